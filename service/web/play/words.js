// Small pieces of a sheet that both games use.

import { h } from "../shared/dom.js";

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** Marks what the games did not print. */
export const mark = ({ source }) => ["house", "custom"].includes(source) && [" ", h("span.mark", source)];

export const stat = (label, value, note) => h("div", h("dt", label), h("dd", h("b", value), note && h("small", note)));

export const notes = (orc) => orc.notes && h("div.list", h("h3", "Notes"), h("p.notes", orc.notes));
