// Rolling a whole warband.

import { form, number } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { api, call } from "../api.js";
import { newOlog } from "../orc/olog-rolling.js";
import { partsOf } from "../orc/rolling.js";
import { enlisted, keeping, warband } from "../state/roster.js";
import { act } from "../steps.js";

/** @import { Game } from "../../shared/files.js" */
/** @import { Values } from "../../shared/controls.js" */

const MOST = 20; // A fight takes no more.

/** A veteran's parts are those that it had at level 0. @param {Values} values */
async function grunts({ count, level }) {
  const { reply, told } = await call("/v1/grunt/warband", { count, level });
  const recruits = level ? await api.post("/v1/grunt/warband", { count, seed: reply.seed }) : reply;
  const members = reply.members.map(({ orc, seed, choices = [] }, index) => ({
    ...enlisted(orc),
    draft: { parts: partsOf(recruits.members[index].orc), choices, career: { seed, level } },
  }));
  return { members, told };
}

/** @param {Values} values */
async function ologs({ count }) {
  const { reply, told } = await call("/v1/olog/warband", { count });
  const members = [];
  for (const { seed } of reply.members) members.push((await newOlog(seed)).member);
  return { members, told };
}

/** @param {Game} game @param {Values} values */
const recruit = (game, values) =>
  act("Roll a warband", async (things) => {
    const { members, told } = await (game === "grunt" ? grunts : ologs)(values);
    const relieved = warband(things, game).map((member) => ({ ...member, inCamp: true }));
    return { changes: keeping(...relieved, ...members), entries: [{ title: "A new warband", ...told }] };
  });

/** @param {Game} game @param {boolean} primary */
export function recruitForm(game, primary) {
  const fields = [
    number("Orcs", "count", { min: 1, max: MOST, value: 4, required: true }),
    game === "grunt" && number("Level", "level", { min: 0, max: 30, value: 0 }),
  ];
  const element = form(fields, { "Roll a warband": (values) => recruit(game, values) }, { primary });
  element.className = "inline";
  return [element, h("p.note", "The orcs that you have now will wait in camp.")];
}
