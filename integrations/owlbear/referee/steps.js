// A step is one change to the table, which the GM can take back.

import { ApiError } from "../../../service/web/shared/client.js";
import { inWords } from "../../../service/web/shared/trouble.js";
import { readScene, tableOf } from "../scene/reading.js";
import { save } from "../scene/saving.js";

/** @import { Entry, Log, Table } from "../table.js" */

const MOST_STEPS = 30;
/** In bytes. Owlbear states no limit for an item, so we keep under the 16 kB that it states for other things. */
const LOG_SIZE = 12_000;

/** This scene's steps, latest last. @type {{before: Table, after: Table}[]} */
let steps = [];

export function forgetSteps() {
  steps = [];
}

/** @param {(table: Table) => Promise<Entry[]>} change alters the table that it is given, and says what happened */
export async function step(change) {
  const ofThisScene = steps;
  const before = tableOf(await readScene());
  const after = structuredClone(before);
  const told = await change(after).catch((trouble) => {
    const fighters = Object.values(before.pieces).flatMap(({ fighter }) => fighter ?? []);
    throw trouble instanceof ApiError ? new Error(inWords(trouble, fighters)) : trouble;
  });
  after.log = logged(before.log, told);
  if (steps !== ofThisScene) throw new Error("The scene has changed, so nothing was done.");
  await save(before, after);
  remember(before, after);
}

/** A popover adds new tokens itself, as orcs would not fit in a message. @param {{ids: string[]}} added */
export async function noteAdded({ ids }) {
  const after = tableOf(await readScene());
  const before = structuredClone(after);
  for (const id of ids) delete before.pieces[id];
  remember(before, after);
}

/** @param {Table} before @param {Table} after */
function remember(before, after) {
  if (steps.push({ before, after }) > MOST_STEPS) steps.shift();
}

export async function undo() {
  const last = steps.at(-1);
  if (!last) throw new Error("There is nothing to take back since the GM's window opened this scene.");
  const { before, after } = structuredClone(last);
  const { pieces } = tableOf(await readScene());
  // Fighters' tokens go back too, wherever they are now, or it would look as if they had just been dragged or deleted.
  for (const piece of Object.values(before.pieces)) {
    if (!piece.fighter) continue;
    const { at = [], gone = true } = pieces[piece.id] ?? {};
    Object.assign(after.pieces[piece.id], { at, gone });
    Object.assign(piece, { at: piece.fighter.at, gone: gone && !piece.fighter.standing });
  }
  await save(after, before);
  steps.pop();
}

/**
 * What does not fit goes oldest first: dice, then whole entries.
 * @param {Log} log
 * @param {Entry[]} told
 * @returns {Log}
 */
function logged(log, told) {
  const step = log.step + 1;
  if (!told.length) return { ...log, step };
  const size = (/** @type {Entry} */ entry) => new Blob([JSON.stringify(entry)]).size + 1;
  const entries = [];
  let room = LOG_SIZE;
  for (const { summary, rolls } of [...log.entries, ...told].reverse()) {
    const entry = rolls?.length && room - size({ summary, rolls }) > LOG_SIZE * 0.6 ? { summary, rolls } : { summary };
    room -= size(entry);
    if (room < 0) break;
    entries.unshift(entry);
  }
  return { step, told: step, entries, fresh: Math.min(told.length, entries.length) };
}
