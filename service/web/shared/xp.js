// The fields that say what earned XP.

import { number, row, select } from "./controls.js";

/** @param {import("./tables.js").Tables} tables */
export function xpFields(tables) {
  const deeds = tables.deeds.rows.map((deed) => ({ ...deed, name: `${deed.name}: ${deed.xp} XP` }));
  return row(
    select("Risk or raid", "deed", [...deeds, { id: "", name: "Only loot" }]),
    number("XP for loot", "loot", { min: 0, placeholder: 0 }),
  );
}

/** Their values, as `/xp` takes them. @param {import("./controls.js").Values} values */
export const deedsOf = ({ deed, loot = 0 }) => (deed && loot ? [deed, loot] : [deed ?? loot]);
