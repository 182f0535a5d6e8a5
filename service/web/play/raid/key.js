// The open page of the key: the whole town, or one place, with a button beside all that can be done there.

import { chances } from "../../shared/charts.js";
import { checkbox, form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { facts, forTheGm, leaderFacts, lootId, lootLine, placeNotes, readAloud, saveName } from "../../shared/key.js";
import { counted } from "../../shared/words.js";
import { token } from "../api.js";
import { askWho } from "../orc/gear.js";
import { look } from "../view.js";
import { raiders } from "../warband/together.js";
import { open } from "./map.js";
import { attack, attempt, defendersOf, free, isCleared, take } from "./raiding.js";

/** @import { KeyedPlace } from "warband-api" */
/** @import { Grunt, Raid, Things, Town } from "../state/camp.js" */

/** @param {Things} things @param {string} question @param {(member: Grunt) => void} answer */
const byWhom = (things, question, answer) => () =>
  askWho(
    question,
    raiders(things).filter(({ orc }) => !orc.derived.down),
    answer,
  );

/** @param {Things} things @param {Parameters<typeof attempt>[1]} trial */
const saveButton = (things, trial) =>
  h(
    "button.small",
    { id: `try-${trial.letter}`, onclick: byWhom(things, "Who tries it?", (who) => attempt(who, trial)) },
    saveName(trial.save),
  );

/** @param {Things} things @param {Town} town */
export function townPage(things, { towngeon }) {
  const { hook, read_aloud, odds, approaches, route, places, twist, prize, leader, complications } = towngeon;
  const names = route
    .map((id) => places.find((place) => place.id === id))
    .map((place) => `${place?.name} (${place?.number})`);
  const ways = approaches.map((way) =>
    h("li", h("span", h("b", `${way.letter}. `), way.text), saveButton(things, way)),
  );
  return [
    h("h2", "The whole town"),
    readAloud(`${hook} ${read_aloud}`),
    h("div.odds", chances({ Win: odds }), h("p.note", `Fighting straight through with no rest: ${names.join(", ")}.`)),
    h("button.primary", { id: "go-in", onclick: () => open(route[0]) }, "Go in"),
    h("h3", "Ways in"),
    h("ul.deeds", ways),
    forTheGm("town-secrets", [
      facts({ "The prize": prize, "The twist": twist }),
      leaderFacts(leader),
      facts(Object.fromEntries(complications.map((text, index) => [`Complication ${index + 1}`, text]))),
    ]),
  ];
}

/** @param {Things} things @param {KeyedPlace} place @param {Raid} raid */
function defence({ fight }, place, raid) {
  if (fight?.place === place.id)
    return h("button.primary", { id: "do-Fight-here", onclick: () => look({ screen: "Fight" }) }, "Back to the fight");
  if (isCleared(place, raid)) return h("p.ready", "Nobody defends it now.");
  const foes = defendersOf(place, raid).map(({ foe }) => foe);
  if (!foes.length) return null;
  const words = raid.defenders[place.id]
    ? `${counted(foes.length, "foe")}: ${foes.map(({ name }) => name).join(", ")}.`
    : place.defenders;
  return form(
    [
      h(
        "div.defenders",
        foes.map(({ id }) => token(id)),
      ),
      h("p.fact", words),
      checkbox("The orcs are surprised", "surprised"),
    ],
    {
      "Fight here": (values) => attack(place, values),
    },
  );
}

/** @param {Things} things @param {Town} town @param {Raid} raid @param {KeyedPlace} place */
export function placePage(things, { towngeon }, raid, place) {
  /** @type {(id: string, label: string, done: string, onclick: () => void) => HTMLElement} */
  const onlyOnce = (id, label, done, onclick) =>
    raid.done.includes(id) ? h("em", done) : h("button.small", { id: id.replaceAll(" ", "-"), onclick }, label);
  const loot = place.loot.map((each, index) => {
    const id = lootId(place, index);
    const onclick = each.take ? byWhom(things, "Who takes it?", (who) => take(id, each, who)) : () => take(id, each);
    return h("li", lootLine(each), onlyOnce(id, "Take", "Taken", onclick));
  });
  const captives = towngeon.captives.map((captive, index) => {
    const id = `captive ${index}`;
    return (
      captive.place === place.id &&
      h(
        "li",
        h("span", captive.text),
        onlyOnce(id, "Free", "Freed", () => free(id, captive)),
      )
    );
  });
  const exits = towngeon.places
    .filter(({ id }) => place.exits.includes(id))
    .map(({ id, number, name }) =>
      h("button.small.exit", { id: `exit-${id}`, onclick: () => open(id) }, `To ${number}. ${name}`),
    );
  return [
    h("h2", `${place.number}. ${place.name}`),
    readAloud(place.read_aloud),
    defence(things, place, raid),
    h("ul.deeds", h("li", h("span", place.challenge.text), saveButton(things, place.challenge)), loot, captives),
    facts({ "Ways on": place.directions }),
    h("div.buttons", exits),
    forTheGm("place-secrets", [placeNotes(place), towngeon.leader.place === place.id && leaderFacts(towngeon.leader)]),
  ];
}
