// From the scene's items to the table.

import OBR from "@owlbear-rodeo/sdk";
import { squareAt } from "./grid.js";
import { KEYS } from "./items.js";

/** @import { Item } from "@owlbear-rodeo/sdk" */
/** @import { Piece, Table } from "../table.js" */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** @param {Item | undefined} item @param {keyof typeof KEYS} kind @returns {any} */
export const kept = (item, kind) => item?.metadata[KEYS[kind]] ?? undefined;

/** Our items, by what they hold. @param {Item[]} items @param {number} dpi */
function sceneOf(items, dpi) {
  const holding = (/** @type {keyof typeof KEYS} */ kind) => items.filter(({ metadata }) => KEYS[kind] in metadata);
  return {
    dpi,
    tokens: new Map(holding("token").map((item) => [item.id, item])),
    spares: new Map(holding("spare").map((item) => [String(kept(item, "spare").id), item])),
    fight: holding("fight").at(0),
    log: holding("log").at(0),
    taken: holding("taken").at(0),
    maps: holding("town"),
  };
}

export const readScene = async () =>
  sceneOf(...(await Promise.all([OBR.scene.items.getItems(), OBR.scene.grid.getDpi()])));

/** Of a piece's two copies, the later edition is right: a token can come back stale, by Owlbear's undo. */
function pieceOf(/** @type {Scene} */ { tokens, spares, dpi }, /** @type {string} */ id) {
  const token = tokens.get(id);
  const copies = [kept(token, "token"), kept(spares.get(id), "spare")].filter(Boolean);
  const [{ edition, ...piece }] = copies.sort((a, b) => b.edition - a.edition);
  const placed = token && { at: squareAt(token.position, dpi), visible: token.visible, owner: token.createdUserId };
  return /** @type {Piece} */ ({ ...piece, id, ...placed, gone: !token });
}

/** @param {Scene} scene @returns {Table} */
export function tableOf(scene) {
  const fight = kept(scene.fight, "fight");
  const cast = Object.values(fight?.cast ?? {});
  const pieces = [...new Set([...scene.tokens.keys(), ...scene.spares.keys()])].map((id) => pieceOf(scene, id));
  // A pasted copy of a fighter is not in the fight.
  for (const piece of pieces) {
    if (!cast.includes(piece.id)) Object.assign(piece, { fighter: undefined, options: undefined });
  }
  return {
    pieces: Object.fromEntries(pieces.map((piece) => [piece.id, piece])),
    log: kept(scene.log, "log") ?? { step: 0, told: 0, entries: [], fresh: 0 },
    fight,
    town: kept(scene.maps.at(-1), "town"),
    taken: kept(scene.taken, "taken"),
  };
}

/** Calls back now and after every change, one call at a time. @param {(scene?: Scene) => unknown} listener */
export function watchScene(listener) {
  let latest = Promise.resolve();
  let waiting = false;
  function look() {
    if (waiting) return;
    waiting = true;
    latest = latest
      .then(async () => {
        waiting = false;
        await listener((await OBR.scene.isReady()) ? await readScene() : undefined);
      })
      .catch(console.warn); // The scene closed meanwhile, which brings another call.
  }
  OBR.scene.onReadyChange(look);
  OBR.scene.items.onChange(look);
  look();
  return look;
}
