// Steps, Undo and Redo, as functions from one camp to the next.

/** @import { Camp, Changes, Step, Things } from "./camp.js" */

const MOST_STEPS = 200;

/** @type {Camp} */
export const EMPTY = { version: 2, things: {}, past: [], future: [] };

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The present values of the things that `changes` names.
 * @param {Things} things
 * @param {Changes} changes
 * @returns {Changes}
 */
export function valuesFor(things, changes) {
  const values = new Map(Object.entries(things));
  return Object.fromEntries(Object.keys(changes).map((key) => [key, values.get(key) ?? null]));
}

/**
 * A change that is no step.
 * @param {Camp} camp
 * @param {Changes} changes
 * @returns {Camp}
 */
export function changed(camp, changes) {
  const kept = Object.entries({ ...camp.things, ...changes }).filter(([, value]) => value);
  return { ...camp, things: /** @type {Things} */ (Object.fromEntries(kept)) };
}

/** @param {Camp} camp @param {Changes} changes @param {Omit<Step, "other">} step @returns {Camp} */
export function stepped(camp, changes, step) {
  const past = [...camp.past, { ...step, other: valuesFor(camp.things, changes) }].slice(-MOST_STEPS);
  return { ...changed(camp, changes), past, future: [] };
}

/** @param {Camp} camp @param {"past" | "future"} from @param {"past" | "future"} to @returns {Camp} */
function travelled(camp, from, to) {
  const step = camp[from].at(-1);
  if (!step) return camp;
  const reversed = { ...step, other: valuesFor(camp.things, step.other) };
  return { ...changed(camp, step.other), [from]: camp[from].slice(0, -1), [to]: [...camp[to], reversed] };
}

/** @param {Camp} camp */
export const undone = (camp) => travelled(camp, "past", "future");

/** @param {Camp} camp */
export const redone = (camp) => travelled(camp, "future", "past");

/**
 * With the farther quarter of its history forgotten.
 * @param {Camp} camp
 * @returns {Camp}
 */
export function lightened(camp) {
  const nearer = (/** @type {Step[]} */ steps) => steps.slice(Math.ceil(steps.length / 4));
  return { ...camp, past: nearer(camp.past), future: nearer(camp.future) };
}
