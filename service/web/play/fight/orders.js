// What can be done now: by the chosen fighter, and by its whole side.

import { fightChances } from "../../shared/charts.js";
import { checkbox } from "../../shared/controls.js";
import { fill, h } from "../../shared/dom.js";
import { optionInWords, optionList } from "../../shared/options.js";
import { isInside } from "../../shared/squares.js";
import { capital } from "../../shared/words.js";
import { api } from "../api.js";
import { task } from "../steps.js";
import { look, view } from "../view.js";
import { around } from "./board.js";
import { faceOf, fighterLine, stateOf } from "./fighters.js";
import { give } from "./playing.js";

/** @import { ActionOption, Encounter, Fighter } from "warband-api" */

const FEW_TRICKS = 2;

/** For what a whole side does, by how far it goes. @type {Record<string, string>} */
const SHORTER = { now: "End the turn", side: "Play this turn for me", end: "Play out the fight" };

/** @param {Encounter} encounter */
const toAct = ({ fighters, side, winner }) => fighters.filter((each) => !winner && each.side === side && each.standing);

/** Whoever the player picked, or else the first who is yet to act. @param {Encounter} encounter */
export const chosenFighter = (encounter) =>
  toAct(encounter).find(({ id }) => id === view.fighter) ?? toAct(encounter).find(({ acted }) => !acted);

/** @param {ActionOption} option @param {Fighter} [actor] */
const pick = ({ label, action }, actor) => give(actor ? `${label} (${capital(actor.name)})` : label, action);

/**
 * The service judges every move and blow. This only says what is being asked for.
 * @param {Encounter} encounter
 * @param {ActionOption[]} options
 * @param {number[]} square
 * @returns {import("./board.js").Offer}
 */
export function offerAt(encounter, options, square) {
  const actor = chosenFighter(encounter);
  const there = encounter.fighters.find(({ at, standing }) => standing && String(at) === String(square));
  const order = (/** @type {ActionOption} */ option) => ({
    words: optionInWords(option),
    go: () => pick(option, actor),
  });
  if (there) {
    const words = `${capital(there.name)}: ${stateOf(there)}`;
    if (!actor) return { words };
    if (there.side === actor.side) return { words, go: () => look({ fighter: there.id }) };
    const listed = options.find(
      ({ action }) => action.actor === actor.id && action.target === there.id && action.do === "attack",
    );
    return order(
      listed ?? { label: `Attack ${there.name}`, action: { do: "attack", actor: actor.id, target: there.id } },
    );
  }
  const hazard = encounter.ground.find(({ squares = [] }) => squares.some((at) => String(at) === String(square)));
  if (!actor || (encounter.area && !isInside(square, encounter.area)))
    return { words: hazard?.name ?? "Out of the fight" };
  if (!isInside(square, around(actor.at, actor.run_left))) return { words: "Too far for this turn" };
  const walks = isInside(square, around(actor.at, actor.move_left));
  const { go } = order({ label: walks ? "Move" : "Run", action: { do: "move", actor: actor.id, to: square } });
  return {
    words: `${walks ? "Move here" : "Run here, which spends the action"}${hazard ? `: ${hazard.name}!` : ""}`,
    go,
  };
}

/** @param {Encounter} encounter @param {ActionOption[]} options */
export function turnOrders(encounter, options) {
  const actor = chosenFighter(encounter);
  const faces = toAct(encounter).map((fighter) => {
    const name = `${capital(fighter.name)}${fighter.acted ? ", who has acted" : ""}`;
    const attributes = {
      id: `pick-${fighter.id}`,
      title: name,
      "aria-label": name,
      "aria-pressed": String(fighter === actor),
    };
    return h(
      fighter.acted ? "button.spent" : "button",
      { ...attributes, onclick: () => look({ fighter: fighter.id }) },
      faceOf(fighter),
    );
  });
  const own = options.filter(({ action }) => action.actor === actor?.id);
  const tricks = own.filter(({ action }) => action.tool ?? action.idol ?? action.spell);
  const folded = tricks.length > FEW_TRICKS ? tricks : [];
  const pickOwn = (/** @type {ActionOption} */ option) => pick(option, actor);
  return [
    faces.length > 1 && h("div.roster", { role: "group", "aria-label": "Who acts" }, faces),
    actor && [
      h("ul.line-up", h("li", fighterLine(actor))),
      actor.conditions.map(({ name, description }) => h("p.note", h("b", `${name}. `), description)),
      own.length
        ? optionList(
            own.filter((option) => !folded.includes(option)),
            pickOwn,
          )
        : h("p.note", "It has acted this round."),
      folded.length > 0 &&
        h(
          "details",
          { id: "tricks" },
          h("summary", actor.orc ? "Tools and idols" : "Spells"),
          optionList(folded, pickOwn, "trick"),
        ),
    ],
  ];
}

/** @param {Encounter} encounter @param {ActionOption[]} options */
export function sideOrders(encounter, options) {
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    look({ foesByHand: !target.checked });
    if (target.checked && encounter.side === "foes") give("The foes' turn");
  }
  const shared = options
    .filter(({ action }) => !action.actor)
    .map(({ action, label }) => ({ action, label: SHORTER[action.until ?? "now"] ?? label }));
  return h(
    "div.stack.apart.sides",
    optionList(shared, pick, "side"),
    checkbox("The foes play by themselves", "foes-auto", { checked: !view.foesByHand, onchange }),
  );
}

/** @param {Encounter} encounter */
export function oddsFromHere(encounter) {
  const show = async () =>
    fill(box, h("div.odds", { tabindex: -1 }, fightChances(await api.post("/v1/grunt/encounter/odds", { encounter }))));
  const box = h("div", { "aria-live": "polite" });
  return [h("button", { id: "odds", onclick: () => task(show) }, "Ask the odds from here"), box];
}
