// OLOG's Check panel.

import { chances } from "../../shared/charts.js";
import { checkbox, chips } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { nameOf, signed } from "../../shared/words.js";
import { call, tables } from "../api.js";
import { formWithOdds } from "../odds.js";
import { current } from "../state/roster.js";
import { act, verdict } from "../steps.js";

/** @import { Values } from "../../shared/controls.js" */
/** @import { Olog } from "../state/camp.js" */

/** @param {Olog} member @param {Values} ticked */
const body = ({ orc }, ticked) => ({ virtues: /** @type {any[]} */ (Object.keys(ticked)), orc });

/** @param {Olog} shown @param {Values} ticked */
const check = (shown, ticked) =>
  act(`Check (${nameOf(shown.orc)})`, async (things) => {
    const { reply, told } = await call("/v1/olog/check", body(current(things, shown), ticked));
    return { entries: [{ ...verdict(reply.success, "Passed!", "Failed"), ...told }], reveal: true };
  });

/** @param {Olog} member */
export function checkPanel(member) {
  const boxes = tables.olog.virtues.rows.map(({ id, name }) => {
    const held = member.orc.virtues.find((virtue) => virtue.id === id);
    return checkbox([name, held && h("b", ` ${signed(held.modifier)}`)], id);
  });
  return formWithOdds(
    chips("Which virtues apply?", boxes),
    {
      path: "/v1/olog/check/odds",
      body: (ticked) => body(member, ticked),
      chart: (odds) => chances({ Success: odds.chances.success }),
    },
    { "Make the check": (ticked) => check(member, ticked) },
  );
}
