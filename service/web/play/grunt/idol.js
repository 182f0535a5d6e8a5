// The Idol panel.

import { h } from "../../shared/dom.js";
import { chances, histogram } from "../charts.js";
import { form, number, row, select } from "../controls.js";
import { act, verdict } from "../log.js";
import { formWithOdds } from "../odds.js";
import { state } from "../state.js";

const IDOL = "/v1/grunt/idol";

const body = ({ idol, idolDice }) => ({ idol, count: idolDice, orc: state.orc });

const chart = (odds) => [chances({ Success: odds.chances.success }), histogram("Weirdness", odds.weirdness)];

const use = (values) => act(IDOL, body(values), ({ success }) => verdict(success, "It works!", "Nothing stirs"));

const take = ({ loot }) => act("/v1/grunt/gear", { take: [loot], orc: state.orc }, () => "Looted");

export const idol = {
  title: "Idol",
  draw({ orc, tables }) {
    const held = [...orc.idols, ...orc.weapons.filter((weapon) => weapon.idol)];
    if (!held.length) {
      return form([h("p", "This orc has no idol. Loot one?"), select("Idol", "loot", tables.idols.rows)], {
        "Take it": take,
      });
    }
    return formWithOdds(
      row(select("Idol", "idol", held), number("Dice", "idolDice", { min: 1, placeholder: "All" })),
      { path: IDOL, body, chart },
      { "Use the idol": use },
    );
  },
};
