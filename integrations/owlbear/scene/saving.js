// From the table to the scene's items. Every edit goes in one write, so it is whole or not at all.

import OBR, { isImage } from "@owlbear-rodeo/sdk";
import { patiently } from "../patiently.js";
import { api } from "../service.js";
import { middleOf } from "./grid.js";
import { inSpare, inToken, KEYS, labelOf, mapItem, needsSpare, recordItem, tokenItem } from "./items.js";
import { same } from "./pieces.js";
import { kept, readScene, tableOf } from "./reading.js";

/** @import { Item } from "@owlbear-rodeo/sdk" */
/** @import { Piece, Table } from "../table.js" */
/** @import { Scene } from "./reading.js" */
/** @typedef {{added: Item[], edits: Map<string, (item: Item) => void>, removed: (Item | undefined)[]}} Plan */

/** New pieces overwrite nothing, so any GM's window may add them. @param {Piece[]} pieces */
export async function addPieces(pieces) {
  const scene = await readScene();
  /** @type {Plan} */
  const plan = { added: [], edits: new Map(), removed: [] };
  for (const piece of pieces) planPiece(plan, scene, undefined, piece);
  await carryOut(plan);
}

/** Writes only what differs, so a drag made meanwhile is not lost. @param {Table} before @param {Table} after */
export async function save(before, after) {
  const scene = await readScene();
  if (tableOf(scene).log.step !== before.log.step) {
    throw new Error("Something else changed first. Look, and try again.");
  }
  /** @type {Plan} */
  const plan = { added: [], edits: new Map(), removed: [] };
  for (const id of Object.keys({ ...before.pieces, ...after.pieces })) {
    if (after.pieces[id]) planPiece(plan, scene, before.pieces[id], after.pieces[id]);
    else plan.removed.push(scene.tokens.get(id), scene.spares.get(id));
  }
  for (const kind of /** @type {const} */ (["fight", "log", "taken"])) {
    if (same(before[kind], after[kind])) continue;
    const item = scene[kind] ?? recordItem(KEYS[kind], null);
    if (!scene[kind]) plan.added.push(item);
    plan.edits.set(item.id, ({ metadata }) => Object.assign(metadata, { [KEYS[kind]]: after[kind] ?? null }));
  }
  if (!same(before.town, after.town)) {
    plan.removed.push(...scene.maps);
    if (after.town) plan.added.push(mapItem(after.town));
  }
  await carryOut(plan);
}

/** @param {Plan} plan */
async function carryOut({ added, edits, removed }) {
  const { items } = OBR.scene;
  const unwanted = removed.flatMap((item) => item?.id ?? []);
  const edit = (/** @type {Item[]} */ drafts) => {
    for (const draft of drafts) edits.get(draft.id)?.(draft);
  };
  if (added.length) await patiently(() => items.addItems(added));
  try {
    if (edits.size) await patiently(() => items.updateItems([...edits.keys()], edit));
  } catch (refusal) {
    // A write that only timed out may yet be made.
    if (added.length && !(refusal instanceof Error)) {
      await patiently(() => items.deleteItems(added.map(({ id }) => id)));
    }
    throw refusal;
  }
  if (unwanted.length) await patiently(() => items.deleteItems(unwanted));
}

/** @param {Plan} plan @param {Scene} scene @param {Piece | undefined} was @param {Piece} piece */
function planPiece(plan, { tokens, spares, dpi }, was, piece) {
  const [token, spare] = [tokens.get(piece.id), spares.get(piece.id)];
  const editions = [kept(token, "token"), kept(spare, "spare")].flatMap((copy) => copy?.edition ?? []);
  const changed = !same(was, piece) || new Set(editions).size > 1;
  if (!token && !spare && !changed) return; // It went while we worked, or the whole scene did.
  const edition = Math.max(0, ...editions) + Number(changed);

  if (!needsSpare(piece)) plan.removed.push(spare);
  else if (!spare) plan.added.push(recordItem(KEYS.spare, inSpare(piece, edition)));
  else if (changed) {
    plan.edits.set(spare.id, ({ metadata }) => Object.assign(metadata, { [KEYS.spare]: inSpare(piece, edition) }));
  }

  if (!token && !piece.gone && (!was || was.gone)) plan.added.push(tokenItem(piece, dpi, edition));
  if (piece.gone && was?.gone === false) plan.removed.push(token);
  if (!token || !changed) return;
  plan.edits.set(token.id, (item) => {
    const old = kept(item, "token");
    // It comes to the front, as a dragged token does, since it may stand on the fallen.
    if (!same(piece.at, was?.at)) Object.assign(item, { position: middleOf(piece.at, dpi), zIndex: Date.now() });
    if (piece.visible !== was?.visible) item.visible = piece.visible;
    if (piece.owner !== was?.owner) item.createdUserId = piece.owner;
    if (isImage(item) && piece.name !== old.name) [item.name, item.text.plainText] = [piece.name, labelOf(piece)];
    // A picture of the GM's own choosing stays.
    if (isImage(item) && item.image.url.endsWith(old.picture)) item.image.url = api.root + piece.picture;
    item.metadata[KEYS.token] = inToken(piece, edition);
  });
}
