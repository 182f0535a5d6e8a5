// A fight of your own: the warband against any mix of foes, with its odds.

import { fightChances } from "../../shared/charts.js";
import { checkbox, chips, number, row } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { mark } from "../../shared/pieces.js";
import { tables, token } from "../api.js";
import { formWithOdds } from "../odds.js";
import { act } from "../steps.js";
import { lineUp } from "../warband/line-up.js";
import { begun, fightingOrcs } from "./playing.js";

/** @import { Values } from "../../shared/controls.js" */

/** @param {Values} values */
function body(values) {
  const foes = tables.grunt.foes.rows.filter(({ id }) => values[id]).map(({ id }) => ({ id, count: values[id] }));
  if (!foes.length) throw new Error("Choose at least one foe.");
  const { distance, surprised, morale } = values;
  return { foes: /** @type {any[]} */ (foes), distance, surprised, morale };
}

/** @param {import("../../shared/tables.js").Row} foe */
const foeField = ({ id, name, hp, defense, damage }) =>
  h(
    "li",
    token(id),
    h("label", { for: id }, h("b", name), h("small", `${hp} HP · Defense ${defense} · ${damage}`)),
    h("input", { type: "number", id, name: id, min: 0, max: 100, value: id === "guard" ? 2 : 0 }),
  );

/** @param {import("../state/camp.js").Things} things */
export function setup(things) {
  const form = formWithOdds(
    [
      h(
        "fieldset",
        h("legend", "How many of each foe", mark({ source: "house" })),
        h("ul.bestiary", tables.grunt.foes.rows.map(foeField)),
      ),
      row(
        chips("How it begins", [checkbox("The orcs are surprised", "surprised"), checkbox("Foes may flee", "morale")]),
        number("Feet apart", "distance", { min: 0, max: 200, step: 5, value: 30 }),
      ),
    ],
    {
      path: "/v1/grunt/fight/odds",
      body: (values) => ({ ...body(values), orcs: fightingOrcs(things).map(({ orc }) => orc) }),
      chart: fightChances,
    },
    { "Start the fight": (values) => act("Start a fight", (now) => begun(now, body(values))) },
  );
  return { top: [h("div.title", h("h2", "Pick a fight")), h("div.card", form)], work: lineUp(things) };
}
