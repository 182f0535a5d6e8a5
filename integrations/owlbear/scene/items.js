// The items that hold the table. Players receive every item, hidden or not, so none holds a Towngeon's key.

import { buildImage, buildShape } from "@owlbear-rodeo/sdk";
import { api } from "../service.js";
import { middleOf } from "./grid.js";
import { PICTURE } from "./pieces.js";

/** @import { Piece, Town } from "../table.js" */

/** The keys of items' metadata. A spare is a second copy of a piece, which outlasts its token. */
export const KEYS = {
  token: "warband/token",
  spare: "warband/spare",
  fight: "warband/fight",
  log: "warband/log",
  town: "warband/town",
  taken: "warband/taken",
};

/** A map's pixels to the square. */
const SQUARE = 70;

/** Without what Owlbear keeps of a token itself. @param {Piece} piece @param {number} edition */
export const inToken = ({ id, at, visible, owner, gone, ...sheet }, edition) => ({ ...sheet, edition });

/** @param {Piece} piece @param {number} edition */
export const inSpare = ({ gone, ...piece }, edition) => ({ ...piece, edition });

/** A foe matters only to its fight. @param {Piece} piece */
export const needsSpare = ({ orc, fighter }) => Boolean(orc || fighter);

/** Foes stand in crowds, where whole names would overlap, so a numbered one shows its number. @param {Piece} piece */
export const labelOf = ({ name, foe }) => (foe && / (\d+)$/.exec(name)?.[1]) || name;

/** @param {Piece} piece @param {number} dpi */
export function tokenItem(piece, dpi, edition = 0) {
  const image = { url: api.root + piece.picture, mime: "image/png", width: PICTURE, height: PICTURE };
  return buildImage(image, { dpi: PICTURE, offset: { x: PICTURE / 2, y: PICTURE / 2 } })
    .id(piece.id)
    .layer("CHARACTER")
    .name(piece.name)
    .plainText(labelOf(piece))
    .position(middleOf(piece.at, dpi))
    .visible(piece.visible)
    .createdUserId(piece.owner)
    .metadata({ [KEYS.token]: inToken(piece, edition) })
    .build();
}

/** An item that nobody sees or can click. Unlike the scene's metadata, it is written in one call with the tokens. */
export const recordItem = (/** @type {string} */ key, /** @type {unknown} */ value) =>
  buildShape()
    .name("Warband's record")
    .width(1)
    .height(1)
    .fillOpacity(0)
    .strokeOpacity(0)
    .visible(false)
    .locked(true)
    .disableHit(true)
    .metadata({ [key]: value })
    .build();

/** With its corner at the origin, so that the key's squares are the scene's. @param {Town} town @param {string} path */
export function mapBuilder({ name, size: [columns, rows] }, path) {
  const url = new URL(api.root + path.replace(".svg?", ".png?"));
  url.searchParams.set("square", String(SQUARE));
  const image = { url: url.href, mime: "image/png", width: columns * SQUARE, height: rows * SQUARE };
  return buildImage(image, { dpi: SQUARE, offset: { x: 0, y: 0 } })
    .layer("MAP")
    .name(name)
    .locked(true);
}

/** @param {Town} town */
export const mapItem = (town) =>
  mapBuilder(town, town.map)
    .metadata({ [KEYS.town]: town })
    .build();
