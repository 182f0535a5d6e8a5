// The camp, kept under one key of the browser's storage, so that each write is whole. Every tab shares it.

import { changed, EMPTY, lightened, membersIn, redone, same, stepped, undone, valuesFor } from "./history.js";

/** @import { Camp, Changes, Member, Step, Things } from "./camp.js" */
/** @typedef {Pick<Storage, "getItem" | "setItem">} Shelf */

export const KEY = "warband.camp";
const ROOMY = 1_500_000; // characters: browsers allow a site about five million

export class Store {
  camp = EMPTY;
  /** False while the browser refuses to keep the camp, which then lives only in this tab. */
  saved = true;
  /** Orcs that only Redo held, and that have gone to camp. The page takes them off as it says so. @type {Member[]} */
  rescued = [];
  #storage;
  /** What storage held when this tab last looked. @type {string | null} */
  #text = null;
  /** Storage holds something that this release cannot read, and so must not write over. */
  #foreign = false;

  /** @param {() => Shelf} storage it may throw, as `localStorage` does when it is switched off */
  constructor(storage) {
    this.#storage = storage;
    this.refresh();
  }

  /** Whether this browser has never kept a camp. */
  get isNew() {
    return this.#text === null && this.camp === EMPTY;
  }

  /** Catch up with other tabs. */
  refresh() {
    const text = attempt(() => this.#storage().getItem(KEY));
    if (!text || text === this.#text) return;
    this.#text = text;
    const theirs = attempt(() => JSON.parse(text));
    this.#foreign = theirs?.version !== EMPTY.version;
    if (this.#foreign) this.saved = false;
    else this.camp = this.saved ? theirs : { ...this.camp, things: { ...theirs.things, ...this.camp.things } };
  }

  /**
   * Take a step that was worked out from `before`, unless another tab has since changed the same things.
   * @param {Things} before @param {Changes} changes @param {Omit<Step, "other">} step
   */
  take(before, changes, step) {
    this.refresh();
    if (!same(valuesFor(before, changes), valuesFor(this.camp.things, changes))) {
      throw new Error("Another tab changed that a moment ago, so nothing was done here. Look again, and try again.");
    }
    const asked = changed(this.camp, changes);
    this.keep(stepped(this.camp, changes, step), asked.things);
  }

  /** A change that is no step. @param {Changes} changes */
  settle(changes) {
    this.refresh();
    this.keep(changed(this.camp, changes));
  }

  /** Gives the step undone, if there was one. */
  undo() {
    this.refresh();
    const step = this.camp.past.at(-1);
    this.keep(undone(this.camp));
    return step;
  }

  redo() {
    this.refresh();
    const step = this.camp.future.at(-1);
    this.keep(redone(this.camp));
    return step;
  }

  /** @param {Camp} camp @param {Things} asked what the player expects it to hold */
  keep(camp, asked = camp.things) {
    this.#save(camp);
    this.rescued.push(...membersIn(this.camp.things).filter(({ key }) => !asked[key]));
  }

  /** When room is short, the history makes way for the orcs. @param {Camp} camp */
  #save(camp) {
    this.camp = camp;
    this.saved = false;
    if (this.#foreign) return;
    for (let kept = camp; ; kept = lightened(kept)) {
      const text = JSON.stringify(kept);
      const steps = kept.past.length + kept.future.length;
      if ((text.length <= ROOMY || steps <= 2) && this.#write(text)) {
        this.camp = kept;
        this.saved = true;
        return;
      }
      if (!steps) return;
    }
  }

  /** @param {string} text */
  #write(text) {
    return attempt(() => {
      this.#storage().setItem(KEY, text);
      this.#text = text;
      return true;
    });
  }
}

/**
 * Its result, or nothing if it throws.
 * @template T
 * @param {() => T} work
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
