// The Save panel.

import { chances } from "../charts.js";
import { radios, select } from "../controls.js";
import { act, verdict } from "../log.js";
import { formWithOdds } from "../odds.js";
import { state } from "../state.js";
import { capital } from "../words.js";
import { ABILITIES, edgeField, edgeOf } from "./common.js";

const SAVE = "/v1/grunt/save";

const body = (values) => ({ ability: values.ability, task: values.task, ...edgeOf(values), orc: state.orc });

const rows = (ids) => ids.map((id) => ({ id, name: capital(id) }));

/** The task matters only to an orc with a talent for it. */
function taskField({ talents }) {
  const tasks = new Set(talents.flatMap(({ effects = [] }) => effects).flatMap(({ tasks = [] }) => tasks));
  return tasks.size > 0 && select("Task", "task", [{ id: "", name: "Anything else" }, ...rows([...tasks])]);
}

export const save = {
  title: "Save",
  draw: ({ orc }) =>
    formWithOdds(
      [radios("Ability", "ability", rows(ABILITIES)), edgeField(), taskField(orc)],
      { path: SAVE, body, chart: (odds) => chances({ Success: odds.chances.success }) },
      { "Make the save": (values) => act(SAVE, body(values), ({ success }) => verdict(success, "Saved!", "Failed")) },
    ),
};
