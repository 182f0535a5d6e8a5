// What a player may simply write on the sheet: a name, notes, and the HP that the GM has ruled.

import { form, input, labelled, number, row } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { nameOf } from "../../shared/words.js";
import { completed } from "../api.js";
import { ask } from "../dialog.js";
import { current, keeping, withOrc } from "../state/roster.js";
import { act } from "../steps.js";

/** @import { Orc } from "warband-api" */
/** @import { Values } from "../../shared/controls.js" */
/** @import { Member } from "../state/camp.js" */

/** What was typed for each orc and is not yet kept, so that a failed call costs no words. @type {Map<string, Values>} */
const unsent = new Map();

/**
 * Only what the player changed is written, since another tab may have played on.
 * @param {Member} shown
 * @param {Values} values
 */
function write(shown, values) {
  const before = new Map(Object.entries(shown.orc));
  const fields = ["name", "surname", "hp", "notes"].filter((field) => values[field] !== before.get(field));
  unsent.delete(shown.key);
  if (!fields.length) return;
  const edits = Object.fromEntries(fields.map((field) => [field, values[field]]));
  unsent.set(shown.key, edits);
  act(`${fields.includes("name") ? "Rename" : "Edit"} ${nameOf(shown.orc)}`, async (things) => {
    const member = current(things, shown);
    const orc = await completed({ ...member.orc, ...edits });
    unsent.delete(shown.key);
    const edited = member.game === "grunt" ? withOrc(member, /** @type {Orc} */ (orc)) : { ...member, orc };
    return { changes: keeping(/** @type {Member} */ (edited)) };
  });
}

/** @param {Member} member */
export function edit(member) {
  /** @type {Values} */
  const { name, surname, hp, notes } = { ...member.orc, ...unsent.get(member.key) };
  const fields = [
    input("Name", "name", { value: name, maxlength: 64 }),
    member.game === "grunt" &&
      row(
        input("Surname", "surname", {
          value: surname,
          maxlength: 64,
          placeholder: "Earned by a natural 20",
        }),
        number(`HP, of ${member.orc.max_hp}`, "hp", {
          value: hp,
          min: 0,
          max: member.orc.max_hp,
          required: true,
        }),
      ),
    labelled("Notes", h("textarea", { id: "notes", name: "notes", rows: 4, maxlength: 2000 }, notes)),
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
