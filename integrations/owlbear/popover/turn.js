// One fighter's turn. Its buttons are the `options` that Warband gave.

import { checkbox, form, row, select } from "../../../service/web/shared/controls.js";
import { h } from "../../../service/web/shared/dom.js";
import { EDGES, edgeField, edgeOf } from "../../../service/web/shared/edge.js";
import { optionList } from "../../../service/web/shared/options.js";
import { ABILITIES } from "../../../service/web/shared/sheet.js";
import { capital, spoken } from "../../../service/web/shared/words.js";
import { ask } from "../messages.js";
import { plays, turnOf } from "../scene/pieces.js";
import { face, folded, wounds } from "./parts.js";
import { attempt, look, reset, view } from "./view.js";

/** @import { ActionOption } from "warband-api" */
/** @import { Fight, Piece } from "../table.js" */
/** @import { Room } from "./view.js" */
/** @typedef {Piece & Required<Pick<Piece, "fighter">>} Fighting */

/** @param {Fight} fight @param {any} action */
const perform = (fight, action) => ask("act", { turn: turnOf(fight), actions: [action] });

/** @param {Fight} fight @param {ActionOption[]} options @param {string} whose */
export const buttons = (fight, options, whose) =>
  optionList(options, ({ action }) => attempt(() => perform(fight, action)), `option-${whose}`);

/**
 * `options` are only the likeliest. This offers all that the sheet lists, and Warband judges.
 * @param {Fight} fight
 * @param {Fighting} actor
 * @param {Fighting[]} fighters
 */
function somethingElse(fight, { fighter, orc, foe }, fighters) {
  /** @type {(name: string, action: object) => {id: string, name: string}} */
  const deed = (name, action) => ({ name, id: JSON.stringify(action) });
  const deeds = [
    deed("Attack", { do: "attack" }),
    ...(orc?.weapons ?? []).map(({ id, name }) => deed(`Attack with ${name}`, { do: "attack", weapon: id })),
    ...(orc?.tools ?? []).map(({ id, name }) => deed(`Use ${name}`, { do: "tool", tool: id })),
    ...(orc?.idols ?? []).map(({ id, name }) => deed(`Use ${name}`, { do: "idol", idol: id })),
    ...(foe?.spells ?? []).map((spell) => deed(`Cast ${spoken(spell)}`, { do: "spell", spell })),
    ...(orc ? [deed("Attack a group", { do: "group_attack" })] : []),
    ...(orc ? ABILITIES.map((ability) => deed(`${capital(ability)} save`, { do: "save", ability })) : []),
  ];
  const targets = fighters
    .toSorted((a, b) => Number(b.fighter.standing) - Number(a.fighter.standing))
    .map((each) => ({ id: each.fighter.id, name: each.name }));
  const fields = [
    row(select("Do", "deed-now", deeds), select("To", "target", [{ id: "", name: "Nobody" }, ...targets])),
    edgeField("With"),
    checkbox("Keep the turn open, to move after", "keep_turn"),
  ];
  /** @param {Record<string, any>} values */
  const send = ({ "deed-now": chosen, target, edge, keep_turn }) =>
    attempt(async () => {
      await perform(fight, { ...JSON.parse(chosen), actor: fighter.id, target, keep_turn, ...edgeOf(edge) });
      reset("deed-now", "target", "keep_turn", ...EDGES.map(({ id }) => `edge-${id}`));
    });
  return folded("Something else", form(fields, { "Do it": send }, { primary: false }));
}

/** @param {Fight} fight @param {Fighting[]} fighters @param {Room} room */
export function turn(fight, fighters, { me }) {
  const ready = fighters.filter((piece) => piece.options?.length && !piece.fighter.acted && plays(me, piece));
  const actor = ready.find(({ id }) => id === view.actor) ?? ready.at(0);
  if (!actor) return me.role !== "GM" && h("p", "You have no orc to act with just now.");
  /** @param {Piece} piece */
  function choice(piece) {
    const named = { title: piece.name, "aria-label": piece.name, "aria-pressed": String(piece === actor) };
    return h("button", { id: `actor-${piece.id}`, ...named, onclick: () => look({ actor: piece.id }) }, face(piece));
  }
  const { move_left, run_left } = actor.fighter;
  return [
    ready.length > 1 && h("div.actors", { role: "group", "aria-label": "Still to act" }, ready.map(choice)),
    h("div.piece", face(actor), h("div", h("h3", actor.name), wounds(actor))),
    run_left > 0 && h("p.note", `Drag its token up to ${move_left} ft, or ${run_left} ft by spending its action.`),
    buttons(fight, actor.options ?? [], actor.fighter.id),
    somethingElse(fight, actor, fighters),
  ];
}
