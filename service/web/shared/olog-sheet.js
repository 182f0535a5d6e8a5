// An OLOG orc's sheet. Styles: sheet.css.

import { h } from "./dom.js";
import { notes, stat, titled } from "./pieces.js";
import { signed } from "./words.js";

/** @param {import("warband-api").OlogOrc} orc @param {import("./tables.js").Tables} tables */
export function ologSheet(orc, tables) {
  const meanings = orc.virtues.map(({ id, name }) =>
    h("li", h("b", name), h("small", tables.virtues.rows.find((virtue) => virtue.id === id)?.description)),
  );
  return [
    h(
      "dl.stats",
      orc.virtues.map(({ name, modifier, value }) => stat(name, signed(modifier), `value ${value}`)),
    ),
    h("div.lists", titled("Virtues", meanings.length ? h("ul", meanings) : h("p", "None at all.")), notes(orc)),
  ];
}
