// What went wrong, in a player's words.

import { ApiError } from "./client.js";
import { capital, spoken } from "./words.js";

/** The API's other refusals already read well at a table. @type {Record<string, string>} */
const PLAINER = {
  unreachable: "Warband cannot be reached. Nothing has changed, so check your connection and try again.",
  bad_reply: "Warband is not answering properly. Nothing has changed, so try again in a moment.",
  body_too_large: "That is far too big to be an orc.",
  fight_is_over: "The fight is over.",
  hp_above_max: "An orc cannot have more HP than its maximum.",
  orc_is_down: "An orc at 0 HP can do nothing until it rests or is healed.",
  slot_taken: "An orc wears one set of armor, one shield and one helmet. Drop the old one first.",
};
const BUSY = "Warband is busy. Nothing has changed, so try again in a moment.";
const MOST_FAULTS = 3;

/** @type {Record<string, string>} */
const FIELDS = {
  amount: "HP, or dice",
  count: "How many",
  hp: "HP",
  max_hp: "Maximum HP",
  xp: "XP",
  deeds: "XP",
  distance: "Feet apart",
};

/** `/foes/0/count` becomes "How many". @param {import("warband-api").FieldError} fault */
function faultInWords({ pointer, detail }) {
  const [, most] = /^Must have \d+ to (\d+) entries/.exec(detail) ?? [];
  if (pointer === "/orcs" && most) return `That takes a warband of 1 to ${most} orcs. Any more must stay behind.`;
  const field = pointer.split("/").findLast((part) => /\D/.test(part));
  if (!field || detail.startsWith("Unknown field")) return detail;
  return `${Object.hasOwn(FIELDS, field) ? FIELDS[field] : spoken(field)}: ${detail}`;
}

/** @param {string} detail @param {{id: string, name: string}[]} fighters */
const withNames = (detail, fighters) =>
  detail
    .replace(/'?\b([of]\d+)\b'?/g, (text, id) => fighters.find((fighter) => fighter.id === id)?.name ?? text)
    .replace(/ \[-?\d+(, -?\d+){3}\]/g, "") // an area's corners
    .replace(/\[-?\d+, -?\d+\]/g, "that square")
    .replace(/(?<=^|\. )./g, capital);

/** @param {unknown} error @param {{id: string, name: string}[]} [fighters] whom a refusal may name by id */
export function inWords(error, fighters = []) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { status, errors } = error.problem;
  if (status === 429 || status === 503) return BUSY;
  if (errors?.length) return [...new Set(errors.map(faultInWords))].slice(0, MOST_FAULTS).join(" ");
  return PLAINER[error.code] ?? withNames(error.message, fighters);
}
