// The orcs among the things kept.

import { gameOf } from "../../shared/files.js";
import { same } from "./history.js";

/** @import { OlogOrc, Orc } from "warband-api" */
/** @import { Game } from "../../shared/files.js" */
/** @import { Changes, Grunt, Member, Olog, Things } from "./camp.js" */

let latest = 0;

/** Later than every key before it, and unlike any that another tab makes. @returns {Member["key"]} */
function newKey() {
  latest = Math.max(latest + 1, Date.now());
  return `orc.${latest.toString(36)}${Math.random().toString(36).slice(2, 6)}`;
}

/**
 * A new member of the roster.
 * @template {Orc | OlogOrc} O
 * @param {O} orc
 */
export const enlisted = (orc) =>
  /** @type {O extends Orc ? Grunt : Olog} */ ({ key: newKey(), game: gameOf(orc), orc });

/**
 * A game's orcs, in the order that they joined.
 * @template {Game} G
 * @param {Things} things
 * @param {G} game
 */
export function roster(things, game) {
  const members = Object.values(things).filter((thing) => thing.game === game);
  return /** @type {Extract<Member, {game: G}>[]} */ (members.sort((a, b) => (a.key < b.key ? -1 : 1)));
}

/**
 * Those who raid.
 * @template {Game} G
 * @param {Things} things
 * @param {G} game
 */
export const warband = (things, game) => roster(things, game).filter(({ inCamp }) => !inCamp);

/**
 * A member as it is now, for a step that was offered earlier.
 * @template {Member} M
 * @param {Things} things
 * @param {M} member
 */
export function current(things, { key }) {
  if (!things[key]) throw new Error("That orc is no longer on the roster.");
  return /** @type {M} */ (things[key]);
}

/**
 * Whether the two differ in more than what a player may freely choose.
 * @param {Orc} one
 * @param {Orc} other
 */
export function played(one, other) {
  const earned = (/** @type {Orc} */ { name, surname, looks, notes, derived, ...rest }) => rest;
  return !same(earned(one), earned(other));
}

/**
 * The member with its orc changed. Once it has been played, its parts are settled.
 * @param {Grunt} member
 * @param {Orc} orc
 * @returns {Grunt}
 */
export const withOrc = (member, orc) => ({
  ...member,
  orc,
  draft: played(member.orc, orc) ? undefined : member.draft,
  dead: member.dead && orc.derived.down,
});

/** @param {...Member} members @returns {Changes} */
export const keeping = (...members) => Object.assign({}, ...members.map((member) => ({ [member.key]: member })));

/** @param {...Member} members @returns {Changes} */
export const removing = (...members) => Object.fromEntries(members.map(({ key }) => [key, null]));
