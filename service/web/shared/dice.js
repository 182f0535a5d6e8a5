// A reply's rolls, drawn as dice. Styles: dice.css.

import { h } from "./dom.js";
import { formulaInWords, spoken } from "./words.js";

/** @import { Roll } from "warband-api" */

/** @param {Roll} roll */
function faces({ sides, faces, dropped, overruled = [], total, separate }) {
  const dice = faces.map((face, index) =>
    dropped.includes(index) || overruled.includes(index)
      ? h(`s.die.d${sides}`, face, h("span.unseen", " (not counted)"))
      : h(`span.die.d${sides}`, face),
  );
  return [dice, !separate && (faces.length > 1 || total !== faces[0]) && h("b", `= ${total}`)];
}

/** Like rolls share a heading: a veteran makes dozens. @param {Roll[]} rolls */
function group(rolls) {
  const [{ purpose, formula }] = rolls;
  const heading = h("span.purpose", spoken(purpose), " ", h("small", formulaInWords(formula)));
  return h("li", heading, h("span.faces", rolls.map(faces)));
}

/** @param {Roll[]} [rolls] */
export function dice(rolls = []) {
  const groups = Map.groupBy(rolls, ({ purpose, formula }) => `${purpose} ${formula}`);
  return rolls.length > 0 && h("ul.rolls", [...groups.values()].map(group));
}
