// OLOG's Roll panel: roll the virtues, and pick the one to erase.

import { form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { signed } from "../../shared/words.js";
import { call, tables } from "../api.js";
import { current, enlisted, keeping } from "../state/roster.js";
import { act } from "../steps.js";
import { showing } from "../view.js";

/** @import { Olog } from "../state/camp.js" */

/** @param {string} title @param {{seed?: string, erase?: any}} body */
async function roll(title, body) {
  const { reply, told } = await call("/v1/olog/orc", body);
  const { orc, seed, rolled, erased, may_reroll } = reply;
  return { orc, draft: { seed, rolled, erased, may_reroll }, entries: [{ title, ...told }] };
}

/** @param {string} [seed] */
export async function newOlog(seed) {
  const { orc, draft, entries } = await roll("A new orc", { seed });
  return { member: { ...enlisted(orc), draft }, entries };
}

const rollOrc = () =>
  act("Roll an orc", async () => {
    const { member, entries } = await newOlog();
    return { changes: keeping(member), entries, show: showing(member) };
  });

/** @param {Olog} shown @param {string} id @param {string} [name] */
const erase = (shown, id, name) =>
  act(`Erase ${name}`, async (things) => {
    const member = current(things, shown);
    const { orc, draft, entries } = await roll("A virtue erased", { seed: member.draft?.seed, erase: id });
    return { changes: keeping({ ...member, orc: { ...member.orc, virtues: orc.virtues }, draft }), entries };
  });

/** @param {Olog} member @param {NonNullable<Olog["draft"]>} draft */
function eraser(member, { rolled, erased, may_reroll }) {
  const choices = rolled.map(({ id, copies, sum, modifier }) => {
    const name = tables.olog.virtues.rows.find((virtue) => virtue.id === id)?.name;
    const onchange = () => erase(member, id, name);
    return h(
      "label.chip",
      h("input", { type: "radio", name: "erase", id: `erase-${id}`, checked: id === erased, onchange }),
      h("span", name),
      h("small", `rolled ${sum}`, copies > 1 && `, ${copies} copies`),
      h("b", signed(modifier)),
    );
  });
  return [
    h("fieldset.erase", h("legend", "Erase one virtue"), choices),
    may_reroll && h("p.ready", "More bad than good: the rules let you roll again."),
  ];
}

/** @param {Olog} [member] */
export const virtuesPanel = (member) => [
  form([], { "Roll an orc": rollOrc }),
  member?.draft && eraser(member, member.draft),
];
