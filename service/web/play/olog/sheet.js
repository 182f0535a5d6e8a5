// An OLOG orc, drawn.

import { h } from "../../shared/dom.js";
import { notes, signed, stat } from "../words.js";

// The game has no appearance tables, and so no portrait.
const EMBLEM = new URL("../../shared/icon.svg", import.meta.url);

export const heading = ({ orc }) => [
  h("img", { src: EMBLEM, alt: "", width: 256, height: 256 }),
  h("div", h("h2", orc.name ?? "A nameless orc"), h("p", "Orc Laws of Glory")),
];

export function sheet({ orc, tables }) {
  const meaning = ({ id, name }) =>
    h("li", h("b", name), h("small", tables.virtues.rows.find((virtue) => virtue.id === id).description));
  return [
    h(
      "dl.stats",
      orc.virtues.map(({ name, modifier, value }) => stat(name, signed(modifier), `value ${value}`)),
    ),
    h(
      "div.lists",
      h(
        "div.list",
        h("h3", "Virtues"),
        orc.virtues.length ? h("ul", orc.virtues.map(meaning)) : h("p", "None at all."),
      ),
      notes(orc),
    ),
  ];
}
