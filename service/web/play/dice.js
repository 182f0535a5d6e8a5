// A reply's rolls, drawn as dice.

import { h } from "../shared/dom.js";

const hasTotal = ({ separate, faces, total }) => !separate && (faces.length > 1 || total !== faces[0]);

function faces(roll) {
  const die = (face, index) =>
    roll.dropped.includes(index)
      ? h(`s.die.d${roll.sides}`, face, h("span.unseen", " (dropped)"))
      : h(`span.die.d${roll.sides}`, face);
  return [roll.faces.map(die), hasTotal(roll) && h("b", `= ${roll.total}`)];
}

/** Like rolls share a heading: a veteran makes dozens. */
function group(rolls) {
  const [{ purpose, formula }] = rolls;
  const heading = h("span.purpose", purpose.replaceAll("_", " "), " ", h("small", formula));
  return h("li", heading, h("span.faces", rolls.map(faces)));
}

export function dice(rolls = []) {
  const groups = Object.groupBy(rolls, ({ purpose, formula }) => `${purpose} ${formula}`);
  return rolls.length > 0 && h("ul.rolls", Object.values(groups).map(group));
}
