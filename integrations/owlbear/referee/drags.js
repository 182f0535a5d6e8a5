// What people do to tokens by hand. In a fight, a drag is a move and a deletion is an exit.

import { CHANNELS, everyone, explained, send } from "../messages.js";
import { plays, same } from "../scene/pieces.js";
import { readScene, tableOf } from "../scene/reading.js";
import { save } from "../scene/saving.js";
import { play } from "./fights.js";
import { step } from "./steps.js";

/** @import { Item, Vector2 } from "@owlbear-rodeo/sdk" */
/** @import { Person, Piece, Table } from "../table.js" */

/**
 * Who last moved each item. Owlbear's own note of that is lost at our next write.
 * @type {Map<string, {to: Vector2, by: string}>}
 */
let moves = new Map();

/** @param {Item[]} items */
export function noteDrags(items) {
  const noted = (/** @type {Item} */ { id, position, lastModifiedUserId }) => {
    const last = moves.get(id);
    return last && same(last.to, position) ? last : { to: position, by: lastModifiedUserId };
  };
  moves = new Map(items.map((item) => [item.id, noted(item)]));
}

/** @param {Piece} piece */
const isDragged = ({ fighter, at, gone }) => Boolean(fighter && !gone && !same(at, fighter.at));

/** @param {Table} table @param {Piece} piece @param {Person} dragger */
async function move(table, { id, at }, dragger) {
  const piece = table.pieces[id];
  if (!piece?.fighter) return [];
  if (!plays(dragger, piece)) throw new Error("It is not yours to move.");
  const isFree = !piece.fighter.standing || (dragger.role === "GM" && table.fight?.free);
  if (isFree) piece.fighter.at = at;
  return play(table, isFree ? [] : [{ do: "move", actor: piece.fighter.id, to: at }]);
}

/**
 * @param {Piece[]} pieces
 * @param {(piece: Piece) => Person} draggerOf
 * @returns {Promise<Map<Piece, string>>} the refusals
 */
async function moveAll(pieces, draggerOf) {
  const refused = new Map();
  for (const piece of pieces) {
    await step((table) => move(table, piece, draggerOf(piece))).catch((trouble) =>
      refused.set(piece, explained(trouble)),
    );
  }
  // Of tokens dragged together, one may have been waiting for another's square.
  return refused.size < pieces.length ? moveAll([...refused.keys()], draggerOf) : refused;
}

export async function judgeTokens() {
  const [scene, people] = await Promise.all([readScene(), everyone()]);
  const pieces = Object.values(tableOf(scene).pieces);

  /** @param {Piece} piece @returns {Person} */
  function draggerOf({ id }) {
    const by = moves.get(id)?.by ?? String(scene.tokens.get(id)?.lastModifiedUserId);
    return people.find((person) => person.id === by) ?? { id: by, role: "PLAYER" };
  }
  const refused = await moveAll(pieces.filter(isDragged), draggerOf);
  const warnings = [...refused].map(([piece, why]) => ({
    to: draggerOf(piece).id,
    warning: `${piece.name} goes back. ${why}`,
  }));

  const targets = pieces.flatMap(({ gone, fighter }) => (gone && fighter?.standing ? fighter.id : []));
  // If Warband cannot be reached, this comes up again before anyone acts.
  if (targets.length) await step((table) => play(table, [{ do: "leave", targets }])).catch(console.warn);

  // Saving also gives a pasted orc its spare, and brings a stale token up to date.
  const before = tableOf(await readScene());
  const after = structuredClone(before);
  for (const { id } of refused.keys()) {
    const piece = after.pieces[id];
    if (piece?.fighter) piece.at = piece.fighter.at;
  }
  await save(before, after);
  for (const warning of warnings) await send(CHANNELS.warn, warning);
}
