// All that a window can ask of the referee.

import { act, dragFreely, join, start, stop } from "./fights.js";
import { alone, forget, handTo, putBack, rest, xp } from "./orcs.js";
import { noteAdded, step, undo } from "./steps.js";
import { answerAlarm, bringOrcs, dropIn, takeLoot } from "./town.js";

/** @import { Entry, Person, Table } from "../table.js" */
/** @typedef {typeof COMMANDS} Commands */

/**
 * @template Given
 * @param {(table: Table, given: Given, sender: Person) => Promise<Entry[]>} change
 * @returns {(given: Given, sender: Person) => Promise<void>}
 */
const asStep = (change) => (given, sender) => step((table) => change(table, given, sender));

/** These check for themselves whose orc it is. The rest are the GM's. */
export const FOR_PLAYERS = { act: asStep(act), alone: asStep(alone) };

export const COMMANDS = {
  ...FOR_PLAYERS,
  start: asStep(start),
  join: asStep(join),
  dragFreely: asStep(dragFreely),
  stop: asStep(stop),
  xp: asStep(xp),
  rest: asStep(rest),
  handTo: asStep(handTo),
  putBack: asStep(putBack),
  forget: asStep(forget),
  dropIn: asStep(dropIn),
  bringOrcs: asStep(bringOrcs),
  takeLoot: asStep(takeLoot),
  answerAlarm: asStep(answerAlarm),
  noteAdded,
  undo,
};
