// The encounter, put together from the tokens for each call, and dealt back out to them.

import { isInside } from "../../../service/web/shared/squares.js";
import { capital, nameOf } from "../../../service/web/shared/words.js";
import { checkSquare } from "../scene/grid.js";
import { foePiece, foesOf, pieceIn, piecesOf, plays, same, turnOf, warbandOf } from "../scene/pieces.js";
import { api } from "../service.js";

/** @import { ActionOption, Encounter } from "warband-api" */
/** @import { Body } from "../../../service/web/shared/client.js" */
/** @import { Entry, Person, Piece, Table } from "../table.js" */
/** @typedef {Body<"/v1/grunt/encounter/act">["actions"]} Actions */
/** @typedef {Omit<Body<"/v1/grunt/encounter">, "orcs" | "foes">} Setting */

const ENDINGS = { orcs: "The orcs win.", foes: "The foes win.", undecided: "The fight ends with no winner." };

/** @param {Table} table */
function fightOf({ fight }) {
  if (!fight) throw new Error("There is no fight on.");
  return fight;
}

/**
 * @param {Table} table
 * @param {{encounter: Encounter, options: ActionOption[]}} reply
 * @param {Piece[]} newcomers the pieces of the fighters not yet in the cast, in the reply's order
 */
function deal(table, { encounter: { fighters, ...state }, options }, newcomers) {
  const optionsOf = (/** @type {string=} */ id) => options.filter(({ action }) => action.actor === id);
  const cast = { ...table.fight?.cast };
  for (const whole of fighters) {
    const { orc, foe, ...fighter } = whole;
    const piece = table.pieces[cast[fighter.id]] ?? newcomers.shift() ?? foePiece(whole, true);
    if (!piece.fighter) piece.visible = true;
    if (!same(piece.fighter?.at, fighter.at)) piece.at = fighter.at;
    const name = orc ? nameOf(orc) : fighter.name;
    Object.assign(piece, { name, orc, foe, max_hp: foe && Math.max(piece.max_hp ?? 0, fighter.max_hp) });
    Object.assign(piece, { fighter, options: optionsOf(fighter.id) });
    table.pieces[piece.id] = piece;
    cast[fighter.id] = piece.id;
  }
  table.fight = { ...table.fight, state, cast, options: optionsOf(undefined) };
}

/** @param {Table} table @param {Actions} actions @param {Piece[]} [newcomers] @returns {Promise<Entry[]>} */
export async function play(table, actions, newcomers = []) {
  const { state, cast } = fightOf(table);
  const pieces = Object.values(cast).flatMap((id) => table.pieces[id] ?? []);
  const fighters = pieces.flatMap(({ fighter, orc, foe }) => (fighter ? { ...fighter, orc, foe } : []));
  const reply = await api.post("/v1/grunt/encounter/act", { encounter: { ...state, fighters }, actions });
  deal(table, reply, newcomers);
  const { winner } = reply.encounter;
  if (winner) close(table);
  return [...reply.turns, ...(winner ? [{ summary: ENDINGS[winner] }] : [])];
}

/** @param {Table} table */
function close(table) {
  table.fight = undefined;
  for (const piece of piecesOf(table)) Object.assign(piece, { fighter: undefined, options: undefined });
}

/**
 * Of each side, those selected fight or, if none is, all who can be seen. In a Towngeon's place, its own foes do.
 * @param {Table} table
 * @param {{selected?: string[], place?: string, setting: Setting}} given
 */
export async function start(table, { selected = [], place, setting }) {
  if (table.fight) throw new Error("A fight is already on. End it first.");
  await checkSquare();
  /** @template {Piece} P @param {P[]} side */
  function chosen(side) {
    const picked = side.filter(({ id }) => selected.includes(id));
    return picked.length ? picked : side.filter(({ visible }) => visible);
  }
  const orcs = chosen(warbandOf(table));
  const foes = place ? foesOf(table, place) : chosen(foesOf(table));
  if (!orcs.length) throw new Error("There is no orc to fight. Roll some, or show their tokens.");
  if (!foes.length) throw new Error("There is no foe to fight. Add some, or select hidden ones.");

  // Whoever is outside the area comes in, where Warband forms them up.
  const squareOf = (/** @type {Piece} */ { at }) => (!setting.area || isInside(at, setting.area) ? at : undefined);
  const reply = await api.post("/v1/grunt/encounter", {
    ...setting,
    orcs: orcs.map((piece) => ({ orc: piece.orc, at: squareOf(piece) })),
    foes: foes.map((piece) => ({ foe: piece.foe, at: squareOf(piece) })),
  });
  deal(table, reply, [...orcs, ...foes]);
  return [{ summary: reply.summary }];
}

/**
 * @param {Table} table
 * @param {{actions: Actions, turn: string}} given `turn` as its sender saw it
 * @param {Person} sender
 */
export async function act(table, { actions, turn }, sender) {
  const fight = fightOf(table);
  if (turn !== turnOf(fight)) throw new Error("The turn passed before that arrived, so it was not done.");
  const actors = actions.map((action) => table.pieces[fight.cast[("actor" in action && action.actor) || ""]]);
  if (!actors.every((actor) => plays(sender, actor))) throw new Error("You can act only with your own orc.");
  return play(table, actions);
}

/**
 * A token comes into the fight where it stands, for the first time or after it fled.
 * @param {Table} table
 * @param {{id: string}} given
 */
export async function join(table, { id }) {
  const piece = pieceIn(table, id);
  const { at, orc, foe, fighter } = piece;
  if (foe) foe.fled = undefined;
  const arrival = { orcs: orc && [{ orc, at }], foes: foe && [{ foe, at }] };
  if (!fighter) return play(table, [{ do: "join", ...arrival }], [piece]);
  fighter.fled = false;
  return [{ summary: `${capital(fighter.name)} comes back.` }, ...(await play(table, []))];
}

/** @param {Table} table @param {{free: boolean}} given */
export async function dragFreely(table, { free }) {
  fightOf(table).free = free;
  return [];
}

/** @param {Table} table */
export async function stop(table) {
  fightOf(table);
  close(table);
  return [{ summary: "The GM ends the fight." }];
}
