// Orcs and foes as pieces on the table.

import OBR from "@owlbear-rodeo/sdk";
import { nameOf } from "../../../service/web/shared/words.js";
import { api, pathOf } from "../service.js";

/** @import { Fighter, Foe, Orc } from "warband-api" */
/** @import { Fight, Person, Piece, Sheet, Square, Table } from "../table.js" */

/** The side of a token's picture, in pixels. */
export const PICTURE = 256;

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Sheet} sheet @param {Square} at @param {boolean} visible @returns {Piece} */
const piece = (sheet, at, visible) => ({
  ...sheet,
  id: crypto.randomUUID(),
  at,
  visible,
  owner: OBR.player.id,
  gone: false,
});

/** @param {{portrait: string}} links */
export const pictureOf = ({ portrait }) => `${pathOf(portrait).replace(".svg?", ".png?")}&shape=round&size=${PICTURE}`;

/** @param {{orc: Orc, links: {portrait: string}}} reply @param {Square} at */
export const orcPiece = ({ orc, links }, at) => piece({ name: nameOf(orc), picture: pictureOf(links), orc }, at, true);

/** @param {Pick<Fighter, "name" | "foe" | "max_hp" | "at">} fighter @param {boolean} visible */
export function foePiece({ name, foe, max_hp, at }, visible) {
  const picture = pathOf(api.address("/v1/grunt/token.png", { foe: foe?.id, size: PICTURE }));
  return piece({ name, picture, foe, max_hp }, at, visible);
}

/**
 * Warband fills in, numbers and places foes only for a fight, so this starts one and keeps its foes.
 * @param {any} id a house foe's
 * @param {number} count
 */
export async function muster(id, count) {
  const { encounter } = await api.post("/v1/grunt/encounter", { foes: [{ id, count }], orcs: [{ name: "Scout" }] });
  return encounter.fighters.filter(({ foe }) => foe);
}

/** @param {Piece} piece */
export const healthOf = ({ orc, foe, max_hp }) => ({ hp: (orc ?? foe)?.hp ?? 0, most: orc?.max_hp ?? max_hp ?? 1 });

/** @param {Piece} piece */
export function statusOf({ fighter, orc, foe, dead }) {
  if (fighter) return fighter.status;
  if (dead || foe?.hp === 0) return "dead";
  if (foe?.fled) return "fled";
  return orc?.derived.down ? "down" : "standing";
}

/** In an order that does not change as tokens are picked up. @param {Table} table */
export const piecesOf = (table) =>
  Object.values(table.pieces).sort(
    (a, b) => a.name.localeCompare(b.name, "en", { numeric: true }) || a.id.localeCompare(b.id),
  );

/** The living orcs on the scene. @param {Table} table */
export const warbandOf = (table) =>
  /** @type {(Piece & {orc: Orc})[]} */ (piecesOf(table).filter(({ orc, dead, gone }) => orc && !dead && !gone));

/** The foes on the scene who can still fight. @param {Table} table @param {string} [place] only this one's */
export function foesOf(table, place) {
  const able = piecesOf(table).filter((piece) => piece.foe && !piece.gone && statusOf(piece) === "standing");
  return /** @type {(Piece & {foe: Foe})[]} */ (able.filter((piece) => !place || piece.place === place));
}

/** @param {Table} table @param {string} id */
export function pieceIn({ pieces }, id) {
  if (!pieces[id]) throw new Error("That token is no longer on the scene.");
  return pieces[id];
}

/** @param {Fight} [fight] */
export const turnOf = (fight) => `${fight?.state.round} ${fight?.state.side}`;

/** @param {Person} person @param {Piece} [piece] */
export const plays = ({ id, role }, piece) => role === "GM" || Boolean(piece?.orc && piece.owner === id);
