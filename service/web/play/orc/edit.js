// What a player may simply write on the sheet: a name, notes, and the HP that the GM has ruled.

import { form, input, labelled, number, row } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { nameOf } from "../../shared/words.js";
import { api } from "../api.js";
import { ask } from "../dialog.js";
import { current, keeping, withOrc } from "../state/roster.js";
import { act } from "../steps.js";

/** @import { Values } from "../../shared/controls.js" */
/** @import { Member } from "../state/camp.js" */

/**
 * Only what the player changed is written, since another tab may have played on.
 * @param {Member} shown
 * @param {Values} values
 */
function write(shown, values) {
  const before = new Map(Object.entries(shown.orc));
  const fields = ["name", "surname", "hp", "notes"].filter((field) => values[field] !== before.get(field));
  if (!fields.length) return;
  const edits = Object.fromEntries(fields.map((field) => [field, values[field]]));
  act(`${fields.includes("name") ? "Rename" : "Edit"} ${nameOf(shown.orc)}`, async (things) => {
    const member = current(things, shown);
    if (member.game === "olog") {
      const { orc } = await api.post("/v1/olog/sheet", { orc: { ...member.orc, ...edits } });
      return { changes: keeping({ ...member, orc }) };
    }
    const { orc } = await api.post("/v1/grunt/sheet", { orc: { ...member.orc, ...edits } });
    return { changes: keeping(withOrc(member, orc)) };
  });
}

/** @param {Member} member */
export function edit(member) {
  const fields = [
    input("Name", "name", { value: member.orc.name, maxlength: 64 }),
    member.game === "grunt" &&
      row(
        input("Surname", "surname", {
          value: member.orc.surname,
          maxlength: 64,
          placeholder: "Earned by a natural 20",
        }),
        number(`HP, of ${member.orc.max_hp}`, "hp", {
          value: member.orc.hp,
          min: 0,
          max: member.orc.max_hp,
          required: true,
        }),
      ),
    labelled("Notes", h("textarea", { id: "notes", name: "notes", rows: 4, maxlength: 2000 }, member.orc.notes)),
  ];
  ask(`Edit ${nameOf(member.orc)}`, (close) =>
    form(fields, {
      Keep(values) {
        close();
        write(member, values);
      },
    }),
  );
}
