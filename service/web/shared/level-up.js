// The form that takes an orc up a level.

import { form, input, select } from "./controls.js";
import { h } from "./dom.js";
import { itemsIn } from "./tables.js";
import { capital } from "./words.js";

/** @import { Orc } from "warband-api" */
/** @import { Tables } from "./tables.js" */
/** @typedef {Omit<import("./client.js").Body<"/v1/grunt/level-up">, "orc">} LevelUp */

const PICKS = ["first", "second", "third"];

/** Each option's id is the choice as JSON, since a tool or an idol is an object. @param {Tables} tables */
function choiceRows(tables) {
  const raises = tables.choices.rows.filter(({ amount }) => amount);
  const warPaths = Object.values(tables).filter(({ id, rows }) => rows[0].path === id);
  const items = (/** @type {string} */ kind) =>
    itemsIn(tables, `${kind}s`).map(({ id, name, source }) => ({
      choice: { [kind]: id },
      name: `${capital(kind)}: ${name}`,
      source,
    }));
  return [
    ...raises.map(({ name, amount }) => ({ choice: name, name: `+${amount} ${name === "hp" ? "HP" : capital(name)}` })),
    ...warPaths.map(({ id, name, source }) => ({ choice: id, name: `War Path: ${name}`, source })),
    ...items("tool"),
    ...items("idol"),
  ].map(({ choice, ...row }) => ({ id: JSON.stringify(choice), ...row }));
}

/** What the next level takes. @param {Orc} orc */
function prospects({ level, xp, derived }) {
  if (derived.can_level_up) return h("p.ready", `Ready for level ${level + 1}!`);
  if (!level) return h("p", "Level 1 takes a first kill.");
  if (!derived.next_level_xp) return h("p", "No orc grows greater than this.");
  const [needed, missing] = [derived.next_level_xp, derived.next_level_xp - xp].map((each) =>
    each.toLocaleString("en"),
  );
  return h("p", `Level ${level + 1} takes ${needed} XP: ${missing} to go.`);
}

/** @param {Orc} orc @param {Tables} tables @param {(body: LevelUp) => unknown} levelUp sends this, with the orc */
export function levelUpForm(orc, tables, levelUp) {
  if (!orc.derived.can_level_up) return prospects(orc);
  const choices = choiceRows(tables);
  return form(
    [
      prospects(orc),
      !orc.name && input("Name", "earnedName", { maxlength: 64, placeholder: "Roll one (house)" }),
      PICKS.map((pick, index) => select(`${capital(pick)} choice`, pick, choices, choices[index].id)),
    ],
    {
      "Level up": (values) =>
        levelUp({ name: values.earnedName, choices: PICKS.map((pick) => JSON.parse(values[pick])) }),
      "Let the dice choose": (values) => levelUp({ name: values.earnedName }),
    },
  );
}
