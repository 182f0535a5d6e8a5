// What happens to orcs between fights.

import { nameOf } from "../../../service/web/shared/words.js";
import { freeSquares } from "../scene/grid.js";
import { pictureOf, pieceIn, plays, same, warbandOf } from "../scene/pieces.js";
import { api } from "../service.js";

/** @import { Orc } from "warband-api" */
/** @import { Body } from "../../../service/web/shared/client.js" */
/** @import { Person, Piece, Table } from "../table.js" */

/** @param {Piece} piece @param {Orc} orc */
const update = (piece, orc) => Object.assign(piece, { orc, name: nameOf(orc) });

/** @param {Table} table */
function warbandAtEase(table) {
  const warband = warbandOf(table);
  if (table.fight) throw new Error("End the fight first.");
  if (!warband.length) throw new Error("There is no living orc on the scene.");
  return warband;
}

/** @param {Table} table @param {Pick<Body<"/v1/grunt/xp">, "deeds">} given */
export async function xp(table, { deeds }) {
  const warband = warbandAtEase(table);
  const { orcs, summary } = await api.post("/v1/grunt/xp", { orcs: warband.map(({ orc }) => orc), deeds });
  for (const [index, piece] of warband.entries()) update(piece, orcs[index]);
  return [{ summary }];
}

/** @param {Table} table @param {{safe: boolean}} given */
export async function rest(table, { safe }) {
  const warband = warbandAtEase(table);
  const reply = await api.post("/v1/grunt/rest", { orcs: warband.map(({ orc }) => orc), safe });
  for (const [index, piece] of warband.entries()) {
    if (reply.nights[index].outcome === "died") piece.dead = true;
    else update(piece, /** @type {Orc} */ (reply.orcs.shift()));
  }
  return [reply];
}

/**
 * One of the calls that take an orc and give it back changed.
 * @param {Table} table
 * @param {{id: string, call: "level-up" | "gear" | "save" | "damage", body: object}} given
 * @param {Person} sender
 */
export async function alone(table, { id, call, body }, sender) {
  const piece = pieceIn(table, id);
  if (!plays(sender, piece)) throw new Error("You can act only with your own orc.");
  if (piece.fighter) throw new Error("That must wait until the fight is over.");
  const reply = await api.post(`/v1/grunt/${call}`, /** @type {any} */ ({ ...body, orc: piece.orc }));
  const orc = "orc" in reply ? reply.orc : undefined;
  if (orc && !same(orc.armor, piece.orc?.armor)) {
    piece.picture = pictureOf((await api.post("/v1/grunt/sheet", { orc })).links);
  }
  if (orc) update(piece, orc);
  return [reply];
}

/** @param {Table} table @param {{id: string, owner: string}} given */
export async function handTo(table, { id, owner }) {
  pieceIn(table, id).owner = owner;
  return [];
}

/** @param {Table} table @param {{id: string}} given */
export async function putBack(table, { id }) {
  const piece = pieceIn(table, id);
  if (piece.gone) [piece.at] = freeSquares(table, piece.at);
  piece.gone = false;
  return [];
}

/** @param {Table} table @param {{id: string}} given */
export async function forget(table, { id }) {
  if (pieceIn(table, id).fighter) throw new Error("End the fight first.");
  delete table.pieces[id];
  return [];
}
