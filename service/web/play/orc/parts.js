// The Roll panel: a new orc, and each part of this one to lock, reroll or choose.

import { form, number, options } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { mark } from "../../shared/pieces.js";
import { signed, spoken } from "../../shared/words.js";
import { tables } from "../api.js";
import { changePart, LOOKS, openParts, rollOrc, toggleLock } from "./rolling.js";

/** @import { Choice } from "../../shared/controls.js" */
/** @import { Grunt } from "../state/camp.js" */

/**
 * A staff's effect is in no table.
 * @param {string} id
 * @returns {Choice}
 */
function item(id) {
  const rows = ["weapons", "armor", "tools", "idols", "starting_armor"].flatMap((table) => tables.grunt[table].rows);
  return rows.find((each) => each.id === id) ?? { name: id };
}

/** @param {Grunt} member @param {string} part @param {Choice[]} rows */
function menu(member, part, rows) {
  const now = openParts(member)[part];
  const attributes = { id: `part-${member.key}-${part}`, "aria-label": spoken(part) };
  return h(
    "select",
    { ...attributes, onchange: ({ target }) => changePart(member, part, target.value) },
    !now && h("option", { disabled: true, selected: true }, "Unknown"),
    options(rows, now),
  );
}

/**
 * A choice that the dice left to the player.
 * @param {Grunt} member
 * @param {import("warband-api").OpenChoice} choice
 */
export const choiceMenu = (member, { field, options }) => menu(member, field, options.map(item));

/** @param {Grunt} member @param {string} part */
function buttons(member, part) {
  const held = Boolean(member.locked?.includes(part));
  const named = (/** @type {string} */ verb) => ({ id: `${verb}-${part}`, "aria-label": `${verb} ${spoken(part)}` });
  return [
    h("button.icon.lock", {
      ...named("Lock"),
      title: "Give the next orc this too",
      "aria-pressed": String(held),
      onclick: () => toggleLock(member, part),
    }),
    h("button.icon.reroll", {
      ...named("Reroll"),
      title: "Roll this again",
      disabled: held,
      onclick: () => changePart(member, part),
    }),
  ];
}

/** @param {Grunt} member @param {string} part */
function line(member, part) {
  const value = openParts(member)[part];
  const choice = member.draft?.choices.find(({ field }) => field === part);

  function shown() {
    if (choice) return choiceMenu(member, choice);
    if (LOOKS.includes(part)) return menu(member, part, tables.grunt[part].rows);
    return typeof value === "string" ? h("b", item(value).name, mark(item(value))) : h("b", signed(value ?? 0));
  }

  return h(
    choice ? "li.open" : "li",
    h("span", spoken(part), choice && h("em", "Your choice")),
    shown(),
    part !== "staff_effect" && buttons(member, part),
  );
}

/** @param {Grunt} member */
function partList(member) {
  const parts = member.draft
    ? Object.entries(openParts(member)).flatMap(([part, value]) => (value ? [part] : []))
    : LOOKS;
  return [
    h(
      "ul.parts",
      parts.map((part) => line(member, part)),
    ),
    !member.draft && h("p.note", "Its abilities and starting gear are settled. Its looks can still change."),
  ];
}

/** @param {Grunt} [member] */
export function rollPanel(member) {
  const level = member?.draft?.career.level ?? 0;
  const rolling = form(number("Level", "level", { min: 0, max: 30, value: level }), {
    "Roll an orc": (values) => rollOrc(values.level, member),
  });
  rolling.className = "inline";
  return [rolling, member && partList(member)];
}
