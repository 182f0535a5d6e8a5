// What the GM can do at any time.

import { form, input, row, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { capital } from "../../shared/words.js";
import { tables } from "../api.js";
import { give } from "./playing.js";

/** @param {import("warband-api").Encounter} encounter */
export function rulings({ fighters }) {
  const named = fighters.map(({ id, name }) => ({ id, name: capital(name) }));
  /** @type {(verb: string, order: "harm" | "heal" | "leave") => (values: Record<string, any>) => unknown} */
  const rule =
    (verb, order) =>
    ({ whom, amount }) =>
      give(
        `${verb} ${named.find(({ id }) => id === whom)?.name}`,
        order === "leave" ? { do: order, targets: [whom] } : { do: order, targets: [whom], amount },
      );
  const plain = { primary: false };
  return h(
    "details.apart",
    { id: "rulings" },
    h("summary", "The GM's word"),
    h(
      "div.stack",
      form(
        row(select("Fighter", "whom", named), input("HP, or dice", "amount", { value: "1d6", required: true })),
        { Harm: rule("Harm", "harm"), Heal: rule("Heal", "heal"), "Send off": rule("Send off", "leave") },
        plain,
      ),
      form(
        select("Another foe", "newcomer", tables.grunt.foes.rows),
        { "It joins in": ({ newcomer }) => give("Another foe joins", { do: "join", foes: [newcomer] }) },
        plain,
      ),
    ),
  );
}
