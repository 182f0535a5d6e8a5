// A Towngeon's key, drawn. Each page puts its own buttons beside the parts. Styles: key.css.

import { choicesOf } from "./controls.js";
import { h } from "./dom.js";
import { capital } from "./words.js";

/** @import { CalledSave, KeyedPlace, Leader, Loot } from "warband-api" */
/** @import { Content } from "./dom.js" */

export const KINDS = choicesOf(["village", "settlement", "castle", "wizard_tower"]);
export const DIFFICULTIES = choicesOf(["easy", "fair", "deadly"]);

/** @param {string} text */
export const readAloud = (text) => h("blockquote.aloud", text);

/** @param {Record<string, Content>} named those that are absent are left out */
export const facts = (named) =>
  Object.entries(named).map(([label, text]) => text && h("p.fact", h("b", `${label}. `), text));

/**
 * Folded away, since players may be looking.
 * @param {string} id
 * @param {Content} content
 */
export const forTheGm = (id, content) => h("details.secret", { id }, h("summary", "For the GM"), h("div", content));

/** @param {CalledSave} save */
export const saveName = ({ ability }) => `${capital(ability)} save`;

/** What a page notes down, once that loot is taken. @param {KeyedPlace} place @param {number} index */
export const lootId = (place, index) => `${place.id} loot ${index}`;

/** @param {Loot} loot */
export const lootLine = ({ name, xp, where }) =>
  h("span", h("b", capital(name)), xp > 0 && ` ${xp} XP`, where && h("small", capital(where)));

/** @param {Leader} leader */
export const leaderFacts = ({ name, looks, want, tactic, price }) =>
  facts({ [capital(name)]: looks, Wants: want, "In a fight": tactic, "Price of surrender": price });

/** @param {KeyedPlace} place */
export const placeNotes = ({ notes, orders, challenge }) => [
  notes.split("\n").map((paragraph) => h("p.fact", paragraph)),
  facts({ "Their orders": orders, "If the save is made": challenge.success, "If it fails": challenge.failure }),
];
