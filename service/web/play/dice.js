// A reply's rolls, drawn as dice.

import { h } from "../shared/dom.js";

function roll({ purpose, formula, sides, faces, dropped, total }) {
  const die = (face, index) =>
    dropped.includes(index)
      ? h(`s.die.d${sides}`, face, h("span.unseen", " (dropped)"))
      : h(`span.die.d${sides}`, face);
  return h(
    "li",
    h("span.purpose", purpose.replaceAll("_", " "), " ", h("small", formula)),
    h("span.faces", faces.map(die), total !== faces[0] || faces.length > 1 ? h("b", `= ${total}`) : null),
  );
}

export const dice = (rolls = []) => rolls.length > 0 && h("ul.rolls", rolls.map(roll));
