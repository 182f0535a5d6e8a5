// What an orc carries, and what it may find.

import { labelled, options } from "./controls.js";
import { h } from "./dom.js";
import { itemsIn } from "./tables.js";
import { capital } from "./words.js";

/** @typedef {{id: string, name: string, source: string, quality?: number}} Item */

const LISTS = /** @type {const} */ (["weapons", "armor", "tools", "idols"]);

/** @param {import("warband-api").Orc} orc */
export const carriedBy = (orc) => LISTS.flatMap((list) => /** @type {Item[]} */ (orc[list]));

/** A menu of all gear, named `found`. @param {string} label @param {import("./tables.js").Tables} tables */
export function foundField(label, tables) {
  const groups = LISTS.map((list) =>
    h("optgroup", { label: capital(list) }, options(itemsIn(tables, list).filter(({ id }) => id !== "unarmed"))),
  );
  return labelled(label, h("select", { id: "found", name: "found" }, groups));
}
