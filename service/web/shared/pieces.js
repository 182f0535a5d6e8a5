// Small pieces that sheets and cards share. Styles: sheet.css.

import { h } from "./dom.js";

/** @import { Content } from "./dom.js" */

/** Marks what the games did not print. @param {{source?: string}} thing */
export const mark = ({ source = "" }) => ["house", "custom"].includes(source) && [" ", h("span.mark", source)];

/** @param {string} label @param {Content} value @param {string} [note] */
export const stat = (label, value, note) => h("div", h("dt", label), h("dd", h("b", value), note && h("small", note)));

/** @param {Content} title @param {Content} content */
export const titled = (title, content) => h("div.list", h("h3", title), content);

/** @param {{notes?: string}} orc */
export const notes = (orc) => orc.notes && titled("Notes", h("p.notes", orc.notes));

/** @param {number} fraction */
export const meter = (fraction) => h("span.meter", h("i", { style: { width: `${fraction * 100}%` } }));

/** @param {import("warband-api").Orc} orc @param {...Content} more */
export const health = ({ hp, max_hp, derived }, ...more) =>
  h("div.health", meter(hp / max_hp), h("b", derived.down && "Down! ", `${hp} / ${max_hp} HP`), more);
