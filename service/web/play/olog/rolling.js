// OLOG's Roll panel: roll the virtues, and pick the one to erase. The draft is what was rolled, and its seed.

import { h } from "../../shared/dom.js";
import { call } from "../api.js";
import { form, input } from "../controls.js";
import { record } from "../log.js";
import { change, state } from "../state.js";
import { task } from "../tasks.js";
import { signed } from "../words.js";

async function roll(title, body) {
  const exchange = await call("/v1/olog/orc", body);
  const { orc, seed, rolled, erased, may_reroll } = exchange.reply;
  await change(orc, { seed, rolled, erased, may_reroll });
  record(title, exchange);
}

export const rollVirtues = ({ ologName } = {}) => roll("A new orc", { name: ologName });

const erase = (id) => roll("A virtue erased", { seed: state.draft.seed, name: state.orc.name, erase: id });

function eraser({ rolled, erased, may_reroll }, tables) {
  function choice({ id, copies, sum, modifier }) {
    const onchange = () => task(() => erase(id));
    return h(
      "label.chip",
      h("input", { type: "radio", name: "erase", id: `erase-${id}`, checked: id === erased, onchange }),
      h("span", tables.virtues.rows.find((virtue) => virtue.id === id).name),
      h("small", `rolled ${sum}`, copies > 1 && `, ${copies} copies`),
      h("b", signed(modifier)),
    );
  }
  return [
    h("fieldset.erase", h("legend", "Erase one virtue"), rolled.map(choice)),
    may_reroll && h("p.ready", "More bad than good: the rules let you roll again."),
  ];
}

export const virtues = {
  title: "Roll",
  draw: ({ draft, tables }) => [
    form(input("Name", "ologName", { maxlength: 64, placeholder: "Optional" }), { "Roll an orc": rollVirtues }),
    draft && eraser(draft, tables),
  ],
};
