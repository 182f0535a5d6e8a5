// The Check panel.

import { h } from "../../shared/dom.js";
import { chances } from "../charts.js";
import { checkbox, chips } from "../controls.js";
import { act, verdict } from "../log.js";
import { formWithOdds } from "../odds.js";
import { state } from "../state.js";
import { signed } from "../words.js";

const CHECK = "/v1/olog/check";

const body = (ticked) => ({ virtues: Object.keys(ticked), orc: state.orc });

export const check = {
  title: "Check",
  draw({ orc, tables }) {
    function box({ id, name }) {
      const held = orc.virtues.find((virtue) => virtue.id === id);
      return checkbox([name, held && h("b", ` ${signed(held.modifier)}`)], id);
    }
    return formWithOdds(
      chips("Which virtues apply?", tables.virtues.rows.map(box)),
      { path: CHECK, body, chart: (odds) => chances({ Success: odds.chances.success }) },
      {
        "Make the check": (values) => act(CHECK, body(values), ({ success }) => verdict(success, "Passed!", "Failed")),
      },
    );
  },
};
