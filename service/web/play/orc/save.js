// The Save panel.

import { chances } from "../../shared/charts.js";
import { choicesOf, radios, select } from "../../shared/controls.js";
import { edgeField, edgeOf } from "../../shared/edge.js";
import { ABILITIES } from "../../shared/sheet.js";
import { spoken } from "../../shared/words.js";
import { formWithOdds } from "../odds.js";
import { verdict } from "../steps.js";
import { actAs, helmetNote } from "./common.js";

/** @param {import("../../shared/controls.js").Values} values */
const body = (values) => ({ ability: values.ability, task: values.task, ...edgeOf(values.edge) });

/** The task matters only to an orc with a talent for it. @param {import("warband-api").Orc} orc */
function taskField({ talents }) {
  const tasks = new Set(talents.flatMap(({ effects }) => effects).flatMap(({ tasks = [] }) => tasks));
  return tasks.size > 0 && select("Task", "task", [{ id: "", name: "Anything else" }, ...choicesOf([...tasks])]);
}

/** @param {import("../state/camp.js").Grunt} member */
export const savePanel = (member) =>
  formWithOdds(
    [
      radios("Ability", "ability", choicesOf(ABILITIES)),
      edgeField("Roll with"),
      taskField(member.orc),
      helmetNote(member.orc),
    ],
    {
      path: "/v1/grunt/save/odds",
      body: (values) => ({ ...body(values), orc: member.orc }),
      chart: (odds) => chances({ Success: odds.chances.success }),
    },
    {
      "Make the save": (values) =>
        actAs(member, `${spoken(values.ability)} save`, "/v1/grunt/save", body(values), ({ success }) =>
          verdict(success, "Saved!", "Failed"),
        ),
    },
  );
