// Every action is one step. It makes its calls first and changes the camp last, so it happens whole or not at all.

import { byId } from "../shared/dom.js";
import { inWords } from "../shared/trouble.js";
import { nameOf } from "../shared/words.js";
import { announce, calm, complain, say, sayToo } from "./messages.js";
import { Store } from "./state/store.js";
import { look, redraw, revisit, view } from "./view.js";

/** @import { Changes, Entry, Things, View } from "./state/camp.js" */
/**
 * @typedef {object} Outcome
 * @property {Changes} [changes]
 * @property {Entry[]} [entries] for the log
 * @property {Partial<View>} [show] where it leads
 * @property {string} [words] said in passing, where the log would not tell it
 * @property {string} [spoken] for a screen reader, if not the entries' summaries
 * @property {boolean} [reveal] whether the log is what the player wants to see next
 */

export const store = new Store(() => localStorage);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let queue = Promise.resolve();
let waiting = 0;

function tellOfRescues() {
  const names = store.rescued.splice(0).map(({ orc }) => nameOf(orc));
  if (!names.length) return;
  const who =
    names.length > 1 ? `${names.length} orcs that Undo took away wait` : `${names[0]}, whom Undo took away, waits`;
  sayToo(`${who} in camp, on the Warband screen.`);
}

/** Run this after whatever is running, and tell the player if it fails. @param {() => unknown} work */
export function task(work) {
  calm();
  waiting += 1;
  main.ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      await work();
      tellOfRescues();
    } catch (error) {
      redraw(); // A control that was changed goes back to what is true.
      complain(inWords(error));
    } finally {
      waiting -= 1;
      main.ariaBusy = String(waiting > 0);
    }
  });
  return queue;
}

/** @type {Set<string>} */
const underWay = new Set();

/**
 * @param {string} name what Undo will call it. A second press while it is under way is the same press.
 * @param {(things: Things) => Outcome | undefined | Promise<Outcome | undefined>} work it may find nothing to do
 */
export async function act(name, work) {
  if (underWay.has(name)) return;
  underWay.add(name);
  const from = view;
  await task(async () => {
    store.refresh();
    const { things } = store.camp;
    const outcome = await work(things);
    if (!outcome) return;
    const { changes = {}, entries = [], show = {}, words, spoken, reveal } = outcome;
    store.take(things, changes, { name, entries, from, to: { ...from, ...show } });
    look(show);
    if (words) say(words);
    else announce(spoken || entries.map(({ summary }) => summary).join(" ") || `Done: ${name}.`);
    if (reveal) byId("log").querySelector("p")?.scrollIntoView({ block: "nearest" }); // On a phone it lies below.
  });
  underWay.delete(name);
}

export const undo = () =>
  task(() => {
    const step = store.undo();
    revisit(step?.from);
    if (step) say(`Undone: ${step.name}`);
  });

export const redo = () =>
  task(() => {
    const step = store.redo();
    revisit(step?.to);
    if (step) say(`Done again: ${step.name}`);
  });

/**
 * A log entry's heading, for an action that can go well or badly.
 * @param {boolean} good
 * @param {string} ifGood
 * @param {string} ifBad
 */
export const verdict = (good, ifGood, ifBad) =>
  /** @type {Pick<Entry, "title" | "tone">} */ (good ? { title: ifGood, tone: "good" } : { title: ifBad, tone: "bad" });
