import { readFileSync } from "node:fs";
import { enlisted, keeping, roster } from "../../../service/web/play/state/roster.js";
import { Store } from "../../../service/web/play/state/store.js";

/** @import { Changes } from "../../../service/web/play/state/camp.js" */

/** What release 1.0 wrote, which people still hold. @param {string} name */
export const frozen = (name) => readFileSync(new URL(`../frozen/${name}`, import.meta.url), "utf8");

/** A browser's storage, with room for so many characters in an item. @param {Record<string, string>} [items] */
export function browser(items = {}) {
  const storage = {
    items,
    room: Infinity,
    getItem: (/** @type {string} */ key) => items[key] ?? null,
    /** @param {string} key @param {string} text */
    setItem(key, text) {
      if (text.length > storage.room) throw new Error("QuotaExceededError");
      items[key] = text;
    },
    newTab: () => new Store(() => storage),
  };
  return storage;
}

/** @type {import("warband-api").Orc} */
export const GROK = JSON.parse(frozen("grok.grunt.json"));

/** @param {string} name */
export const recruit = (name) => enlisted({ ...GROK, name });

/** @param {Store} tab @param {string} name @param {Changes} changes */
export function step(tab, name, changes, before = tab.camp.things) {
  const view = /** @type {const} */ ({ game: "grunt", screen: "Orc", panel: "Roll" });
  tab.take(before, changes, { name, entries: [], from: view, to: view });
}

/** @param {Store} tab @param {string} name */
export function roll(tab, name) {
  const member = recruit(name);
  step(tab, `Roll ${name}`, keeping(member));
  return member;
}

/** @param {Store} tab */
export const names = (tab) => roster(tab.camp.things, "grunt").map(({ orc }) => orc.name);
