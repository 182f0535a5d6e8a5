// What orcs do together: rest, and share XP.

import { form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { mark } from "../../shared/pieces.js";
import { deedsOf, xpFields } from "../../shared/xp.js";
import { call, tables } from "../api.js";
import { current, keeping, warband, withOrc } from "../state/roster.js";
import { act } from "../steps.js";

/** @import { Body } from "../../shared/client.js" */
/** @import { Grunt, Things } from "../state/camp.js" */
/** @typedef {(things: Things) => Grunt[]} Who */

/** @type {Who} */
export const raiders = (things) => warband(things, "grunt");

/** @param {Things} things @param {Who} who */
function gathered(things, who) {
  const members = who(things).map((member) => current(things, member));
  if (!members.length) throw new Error("The warband has nobody in it.");
  return members;
}

/**
 * The dead stay on the roster, in camp.
 * @param {string} name
 * @param {Who} who
 */
export const rest = (name, who, safe = false) =>
  act(name, async (things) => {
    const members = gathered(things, who);
    const { reply, told } = await call("/v1/grunt/rest", { safe, orcs: members.map(({ orc }) => orc) });
    const died = members.filter((_, index) => reply.nights[index].outcome === "died");
    const living = members.filter((member) => !died.includes(member));
    const rested = [
      ...living.map((member, index) => withOrc(member, reply.orcs[index])),
      ...died.map((member) => ({ ...member, dead: true, inCamp: true })),
    ];
    return { changes: keeping(...rested), entries: [{ title: "A rest", ...told }], reveal: true };
  });

export const restForm = () =>
  form(
    h("p.note", "A night heals a little, and home heals all. An orc who is down may die.", mark({ source: "house" })),
    { "Rest a night": () => rest("Rest a night", raiders), "Rest at home": () => rest("Rest at home", raiders, true) },
    { primary: false },
  );

/** @param {Things} things @param {Who} who @param {Body<"/v1/grunt/xp">["deeds"]} deeds */
export async function awarded(things, who, deeds) {
  const members = gathered(things, who);
  const { reply, told } = await call("/v1/grunt/xp", { deeds, orcs: members.map(({ orc }) => orc) });
  const changes = keeping(...members.map((member, index) => withOrc(member, reply.orcs[index])));
  return { changes, entries: [{ title: `+${reply.gained} XP`, ...told }], reveal: true };
}

/** @param {string} label @param {string} name the step's @param {Who} who */
export function xpForm(label, name, who) {
  const award = (/** @type {object} */ values) => act(name, (things) => awarded(things, who, deedsOf(values)));
  return form(xpFields(tables.grunt), { [label]: award }, { primary: false });
}
