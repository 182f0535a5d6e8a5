// The Idol panel.

import { chances, histogram } from "../../shared/charts.js";
import { form, number, row, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { itemsIn } from "../../shared/tables.js";
import { tables } from "../api.js";
import { formWithOdds } from "../odds.js";
import { verdict } from "../steps.js";
import { actAs } from "./common.js";
import { pickUp } from "./gear.js";

/** @param {import("../state/camp.js").Grunt} member */
export function idolPanel(member) {
  const { orc } = member;
  const held = [...orc.idols, ...orc.weapons.filter((weapon) => weapon.idol)];
  if (!held.length) {
    const fields = [h("p", "This orc has no idol. Loot one?"), select("Idol", "loot", itemsIn(tables.grunt, "idols"))];
    return form(fields, { "Take it": ({ loot }) => pickUp(member, loot) });
  }
  return formWithOdds(
    row(select("Idol", "idol", held), number("Dice", "count", { min: 1, placeholder: "All" })),
    {
      path: "/v1/grunt/idol/odds",
      body: (values) => ({ ...values, orc }),
      chart: (odds) => [chances({ Success: odds.chances.success }), histogram("Weirdness", odds.weirdness)],
    },
    {
      "Use the idol": (values) =>
        actAs(member, "Use an idol", "/v1/grunt/idol", values, ({ success }) =>
          verdict(success, "It works!", "Nothing stirs"),
        ),
    },
  );
}
