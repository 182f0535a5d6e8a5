// The Roll panel: a new orc, and each of its parts to lock, reroll or choose.

import { h } from "../../shared/dom.js";
import { form, input, number, options, row } from "../controls.js";
import { task } from "../tasks.js";
import { mark, signed } from "../words.js";
import { ABILITIES } from "./common.js";
import { choose, label, reroll, rollOrc, toggleLock } from "./rolling.js";

const GEAR = ["weapon", "armor", "misc"];

function partList({ parts, locked, choices }, tables) {
  const items = ["weapons", "armor", "tools", "idols", "starting_armor"].flatMap((id) => tables[id].rows);
  const item = (id) => items.find((each) => each.id === id) ?? { name: id };

  function menu(part, rows) {
    const onchange = ({ target }) => task(() => choose(part, target.value));
    return h("select", { id: `part-${part}`, "aria-label": label(part), onchange }, options(rows, parts[part]));
  }

  function buttons(part) {
    const held = locked.includes(part);
    const button = (verb, action, more) => {
      const name = `${verb} ${label(part)}`;
      const onclick = () => task(() => action(part));
      return h(`button.icon.${verb.toLowerCase()}`, {
        id: `${verb}-${part}`,
        "aria-label": name,
        title: name,
        onclick,
        ...more,
      });
    };
    return [button("Lock", toggleLock, { "aria-pressed": String(held) }), button("Reroll", reroll, { disabled: held })];
  }

  function value(part) {
    if (ABILITIES.includes(part)) return h("b", signed(parts[part]));
    if (!GEAR.includes(part)) return menu(part, tables[part].rows);
    return h("b", item(parts[part]).name, mark(item(parts[part])));
  }

  function line(part) {
    const choice = choices.find(({ field }) => field === part);
    return h(
      choice ? "li.open" : "li",
      h("span", label(part), choice && h("em", "Your choice")),
      choice ? menu(part, choice.options.map(item)) : value(part),
      part !== "staff_effect" && buttons(part),
    );
  }

  return h(
    "ul.parts",
    Object.keys(parts)
      .filter((part) => parts[part])
      .map(line),
  );
}

export const parts = {
  title: "Roll",
  draw: ({ draft, tables }) => [
    form(
      row(
        input("Name", "name", { maxlength: 64, placeholder: "Earned at level 1" }),
        number("Level", "level", { min: 0, max: 30, value: 0 }),
      ),
      { "Roll an orc": rollOrc },
    ),
    draft && [
      partList(draft, tables),
      h("p.note", "Changing a part starts this orc afresh. Undo brings it back, or Back for a shared orc."),
    ],
  ],
};
