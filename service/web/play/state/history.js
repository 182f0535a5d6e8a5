// Steps, Undo and Redo, as functions from one camp to the next.

/** @import { Camp, Changes, Member, Step, Things } from "./camp.js" */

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

/** @param {Changes} things */
export const membersIn = (things) =>
  /** @type {Member[]} */ (Object.values(things).filter((thing) => thing && "orc" in thing));

/**
 * With nothing to redo. An orc that only Redo could have brought back waits in camp, as it last was.
 * @param {Camp} camp
 * @param {Changes} [coming] what the next step does, which may bring that very orc again
 * @returns {Camp}
 */
function withoutFuture(camp, coming = {}) {
  const lastSeen = new Map(
    camp.future
      .toReversed()
      .flatMap(({ other }) => membersIn(other))
      .map((member) => [member.key, member]),
  );
  const here = [camp.things, coming].flatMap(membersIn);
  const strays = [...lastSeen.values()].filter(
    (stray) => !here.some(({ key, orc }) => key === stray.key || same(orc, stray.orc)),
  );
  const rescued = Object.assign({}, ...strays.map((stray) => ({ [stray.key]: { ...stray, inCamp: true } })));
  return { ...changed(camp, rescued), future: [] };
}

/** @param {Camp} camp @param {Changes} changes @param {Omit<Step, "other">} step @returns {Camp} */
export function stepped(camp, changes, step) {
  const past = [...camp.past, { ...step, other: valuesFor(camp.things, changes) }].slice(-MOST_STEPS);
  return { ...changed(withoutFuture(camp, changes), changes), past };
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
 * With the oldest quarter of its steps forgotten or, when none is left, those that were undone.
 * @param {Camp} camp
 * @returns {Camp}
 */
export function lightened(camp) {
  const { past } = camp;
  return past.length ? { ...camp, past: past.slice(Math.ceil(past.length / 4)) } : withoutFuture(camp);
}
