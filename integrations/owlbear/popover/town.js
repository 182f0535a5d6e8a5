// The Town screen, for the GM alone. The key is fetched by the GM's own browser, and never put in the scene.

import { form, input, row, select } from "../../../service/web/shared/controls.js";
import { h } from "../../../service/web/shared/dom.js";
import { DIFFICULTIES, facts, KINDS, leaderFacts, readAloud, saveName } from "../../../service/web/shared/key.js";
import { titled } from "../../../service/web/shared/pieces.js";
import { capital, counted, spoken } from "../../../service/web/shared/words.js";
import { explained } from "../messages.js";
import { lookAt } from "../scene/grid.js";
import { foesOf } from "../scene/pieces.js";
import { api } from "../service.js";
import { button, folded } from "./parts.js";
import { placeScreen } from "./place.js";
import { look, request, view } from "./view.js";

/** @import { KeyedPlace, Towngeon } from "warband-api" */
/** @import { Got } from "../../../service/web/shared/client.js" */
/** @import { Room } from "./view.js" */

/**
 * The key of the scene's Towngeon, once it has come.
 * @type {{path?: string, reply?: Got<"/v1/grunt/towngeon">, trouble?: string}}
 */
let key = {};

/** @param {string} path */
async function fetchKey(path) {
  key = { path };
  const fetching = key;
  // We show no odds, which are the slow part.
  const query = { ...Object.fromEntries(new URL(path, api.root).searchParams), trials: 1 };
  try {
    fetching.reply = await api.get("/v1/grunt/towngeon", query);
  } catch (trouble) {
    fetching.trouble = explained(trouble);
  }
  look();
}

/** @param {object} choices */
const dropIn = (choices) => request("dropIn", choices);

const choosing = () =>
  form(
    [
      row(
        select("Kind", "kind", [{ id: "", name: "Any" }, ...KINDS]),
        select("Difficulty", "difficulty", DIFFICULTIES, "fair"),
      ),
      input("Seed", "seed", { placeholder: "A new one" }),
    ],
    { "Drop it in": dropIn },
  );

/** @param {KeyedPlace} place @param {Towngeon} town @param {Room} room */
function placeRow({ id, number, name, area, encounter }, { route }, { table }) {
  const standing = foesOf(table, id).length;
  const garrison = standing ? counted(standing, "foe") : encounter && "cleared";
  const note = [route.includes(id) && "on the route", garrison].filter(Boolean).join(" · ");
  function onclick() {
    look({ screen: "Town", place: id });
    lookAt(area);
  }
  const title = h("span", h("b", name), " ", h("small", note));
  return h("li", h("button.piece", { id: `place-${id}`, onclick }, h("b.number", number), title));
}

/** @param {Towngeon} town @param {Room} room */
function overview(town, room) {
  const { alarm, aftermath, xp } = town;
  const areaOf = (/** @type {string} */ place) => town.places.find(({ id }) => id === place)?.area ?? [];
  const stakes = facts({
    Prize: `${capital(town.prize)}.`,
    Twist: town.twist,
    XP: `${xp.deed} for razing it, and ${xp.loot} in loot.`,
  });
  const ways = town.approaches.map(({ letter, text, save, failure, start, place }) => [
    facts({ [letter]: `${text} ${saveName(save)}. If it fails: ${failure}` }),
    button("Bring the orcs", () => request("bringOrcs", { start, area: areaOf(place) }), `way ${letter}`),
  ]);
  const waves = alarm.waves.map(({ text, origin, place, action }) => {
    const wave = { origin, place, start: action.foes[0].at, area: areaOf(place) };
    return [h("p.fact", text), button("Send them", () => request("answerAlarm", wave), origin)];
  });
  const complications = town.complications.map((text, index) => facts({ [index + 1]: text }));
  const places = town.places.map((place) => placeRow(place, town, room));
  const next = { seed: aftermath.seed, kind: aftermath.kind, difficulty: room.table.town?.difficulty };
  const goOn = button(`Go on to ${aftermath.name}`, () => dropIn(next));
  return [
    folded("The raid", readAloud(town.hook), readAloud(town.read_aloud), stakes),
    folded("Ways in", ways),
    folded("The leader", leaderFacts(town.leader)),
    folded("The alarm", h("p.fact", alarm.trigger), waves),
    folded("Complications", complications),
    titled("Places", h("ul.pieces", places)),
    folded("Afterwards", readAloud(aftermath.text), goOn),
  ];
}

/** @param {Room} room */
export function townScreen(room) {
  const { town } = room.table;
  if (!town) {
    return [
      h("p", "A Towngeon is a human place to raid, tuned to the orcs on the scene. Use a scene with no map."),
      choosing(),
    ];
  }
  if (key.path !== town.key) fetchKey(town.key);
  if (key.trouble) return [h("p", key.trouble), button("Try again", () => fetchKey(town.key))];
  if (!key.reply) return h("p", "Fetching the key…");
  const { towngeon, links, seed } = key.reply;
  const place = towngeon.places.find(({ id }) => id === view.place);
  if (place) return placeScreen(place, towngeon, room);
  const print = h("a", { href: api.local(links.print), target: "_blank" }, "Print it");
  return [
    h("div", h("h2", town.name), h("p.note", `${spoken(towngeon.kind)} (house) · seed ${seed} · `, print)),
    overview(towngeon, room),
    folded("Another Towngeon", h("p.note", "It replaces this one, and its foes."), choosing()),
  ];
}
