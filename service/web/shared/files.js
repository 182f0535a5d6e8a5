// Orc files, warband files and share links. Every later release must open these: see docs/playground.md.

import { h } from "./dom.js";

/** @typedef {"grunt" | "olog"} Game */
/** @typedef {{orc: object, inCamp?: boolean, dead?: boolean}} Listed an orc, and how it stands */

/** @param {object} orc @returns {Game} */
export const gameOf = (orc) => ("virtues" in orc ? "olog" : "grunt");

/** What a warband file holds. @param {Listed[]} members */
export function warbandFile(members) {
  /** @type {Record<string, object[]>} */
  const file = { orcs: [] };
  for (const { orc, inCamp, dead } of members) {
    const list = dead ? "dead" : inCamp ? "camp" : "orcs";
    file[list] ??= [];
    file[list].push(orc);
  }
  return file;
}

/** What one orc's file or link holds. An orc document cannot say that it is dead. @param {Listed} member */
export const orcFile = (member) => (member.dead ? warbandFile([member]) : member.orc);

/** @param {string} name @param {object} content */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(content, null, 2)}\n`], { type: "application/json" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * The orcs in a file: an orc, a warband, a list, or a reply saved from the API. Only the API can say if they are sound.
 * @param {string} text
 * @returns {{orcs: object[], camp: object[], dead: object[]}} `camp` holds all who do not raid, the dead among them
 */
export function orcsIn(text) {
  const content = parsed(text);
  const dead = within(content?.dead);
  const found = { orcs: within(content), camp: [...within(content?.camp), ...dead], dead };
  if (!found.orcs.length && !found.camp.length) throw new Error("It holds no orc.");
  return found;
}

/** @param {any} value @returns {object[]} */
function within(value) {
  if (Array.isArray(value)) return value.flatMap(within);
  if (value?.constructor !== Object) return [];
  const held = value.orc ?? value.orcs ?? value.members ?? value.encounter ?? value.fighters;
  if (held) return within(held);
  const isSomethingElse = "summary" in value || "foe" in value || "detail" in value;
  return isSomethingElse || !Object.keys(value).length ? [] : [value];
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/^\s*[[{]/.test(text)) throw new Error("It is not an orc file.");
    // Engines name either the line or the position.
    const [, line, position] = /line (\d+)|position (\d+)/.exec(String(error)) ?? [];
    const near = position ? text.slice(0, Number(position)).split("\n").length : line;
    throw new Error(`It has a slip${near ? ` near line ${near}` : ""}: look for a missing or extra comma or bracket.`);
  }
}

/** The end of a share link, from its `#`. @param {object} content a file's */
export function fragmentOf(content) {
  const bytes = new TextEncoder().encode(JSON.stringify(content));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#orc=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * What a share link holds, if it is one. The full stop or bracket that a chat adds is left off.
 * @param {string} link
 */
export function orcsLinked(link) {
  const [, base64] = /#orc=([\w+/-]*)/.exec(link) ?? [];
  if (base64 === undefined) return undefined;
  try {
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    return orcsIn(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Error("It is damaged or cut short. Ask for it again.");
  }
}
