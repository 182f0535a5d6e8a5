// The Grow panel: gain XP and level up.

import { h } from "../../shared/dom.js";
import { form, input, select } from "../controls.js";
import { act } from "../log.js";
import { state } from "../state.js";
import { capital } from "../words.js";
import { ABILITIES, warPaths } from "./common.js";

const PICKS = ["first", "second", "third"];

const gainXp = ({ deed }) => act("/v1/grunt/xp", { deeds: [deed], orcs: [state.orc] }, ({ gained }) => `+${gained} XP`);

const levelUp = (body) => act("/v1/grunt/level-up", { ...body, orc: state.orc }, ({ orc }) => `Level ${orc.level}!`);

/** Each option's id is the choice as JSON, since a tool or an idol is an object. */
function choiceRows(tables) {
  const option = (choice, name, source) => ({ id: JSON.stringify(choice), name, source });
  const items = (kind) =>
    tables[`${kind}s`].rows.map(({ id, name, source }) => option({ [kind]: id }, `${capital(kind)}: ${name}`, source));
  return [
    option("hp", "More HP"),
    ...["defense", ...ABILITIES].map((id) => option(id, `More ${capital(id)}`)),
    ...warPaths(tables).map(({ id, name, source }) => option(id, `War Path: ${name}`, source)),
    ...items("tool"),
    ...items("idol"),
  ];
}

function prospects({ level, derived }) {
  if (derived.can_level_up) return h("p.ready", `Ready for level ${level + 1}!`);
  return h("p.note", level ? "No new level is earned yet." : "Level 1 takes a first kill.");
}

export const grow = {
  title: "Grow",
  draw({ orc, tables }) {
    const deeds = tables.deeds.rows.map((deed) => ({ ...deed, name: `${deed.name}: ${deed.xp} XP` }));
    const choices = choiceRows(tables);
    return [
      form(select("Risk or raid", "deed", deeds), { "Gain XP": gainXp }),
      form(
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
      ),
    ];
  },
};
