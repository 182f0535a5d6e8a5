// Rolling a Grunt orc, whole or a part at a time.

import { nameOf, spoken } from "../../shared/words.js";
import { api, call } from "../api.js";
import { current, enlisted, keeping } from "../state/roster.js";
import { act } from "../steps.js";
import { showing } from "../view.js";

/** @import { OpenChoice, Orc } from "warband-api" */
/** @import { Grunt, Parts } from "../state/camp.js" */

export const LOOKS = ["body", "face", "tusks", "hair", "markings", "attitude"];

/** @param {Orc} orc at level 0 @returns {Parts} */
export function partsOf({ strong, sharp, ego, looks, weapons, armor, tools, idols }) {
  const misc = weapons[1] ?? tools[0] ?? idols[0];
  const gear = { weapon: weapons[0].id, armor: armor[0]?.id ?? "none", misc: misc.id };
  return { strong, sharp, ego, ...looks, ...gear, staff_effect: weapons.find(({ idol }) => idol)?.effect };
}

/**
 * Looks can always change. The rest can until the orc is played.
 * @param {Grunt} member
 * @returns {Parts}
 */
export const openParts = ({ draft, orc }) => ({ ...draft?.parts, ...orc.looks });

/** @param {Grunt} member @param {(part: string) => boolean} keep @returns {Parts} */
function pinsOf(member, keep) {
  const parts = openParts(member);
  const pins = Object.fromEntries(Object.entries(parts).filter(([part]) => keep(part)));
  const keepsStaff = [pins.weapon, pins.misc].includes("crooked_staff");
  return { ...pins, staff_effect: keepsStaff ? parts.staff_effect : undefined };
}

/**
 * @param {string} title
 * @param {Parts} pins
 * @param {{seed?: string, level?: number}} career
 * @param {OpenChoice[]} earlier
 */
async function roll(title, pins, { seed, level }, earlier = []) {
  const recruit = await call("/v1/grunt/orc", pins);
  const parts = partsOf(recruit.reply.orc);
  // A pinned part opens no choice, though the player may still change their mind about it.
  const choices = [...earlier.filter(({ field }) => pins[field] && parts[field]), ...recruit.reply.choices];
  // The career keeps its own seed, so that a new weapon does not reroll a veteran's talents.
  const career = { seed: seed ?? recruit.reply.seed, level };
  const veteran = level ? await call("/v1/grunt/orc", { ...parts, ...career }) : undefined;
  const entries = [{ title, ...recruit.told }];
  if (veteran) entries.push({ title: `Raised to level ${level}`, ...veteran.told });
  return { orc: (veteran ?? recruit).reply.orc, draft: { parts, choices, career }, entries };
}

/** @param {number} [level] @param {Grunt} [like] the orc whose locked parts it shares */
export async function newGrunt(level, like) {
  const locked = like?.locked ?? [];
  const pins = like ? pinsOf(like, (part) => locked.includes(part)) : {};
  const { orc, draft, entries } = await roll("A new orc", pins, { level }, like?.draft?.choices);
  return { member: { ...enlisted(orc), draft, locked: locked.filter((part) => part in pins) }, entries };
}

/** @param {number} [level] @param {Grunt} [shown] */
export const rollOrc = (level, shown) =>
  act("Roll an orc", async (things) => {
    const { member, entries } = await newGrunt(level, shown && current(things, shown));
    return { changes: keeping(member), entries, show: showing(member) };
  });

/** @param {Grunt} member @param {string} part @param {string} [value] */
async function withLook(member, part, value) {
  const rolled = value
    ? undefined
    : await call(
        "/v1/grunt/orc",
        pinsOf(member, (other) => other !== part),
      );
  const look = value ?? (rolled && partsOf(rolled.reply.orc)[part]);
  const { reply, told } = await call("/v1/grunt/sheet", {
    orc: { ...member.orc, looks: { ...member.orc.looks, [part]: look } },
  });
  const rolls = rolled?.reply.rolls.filter(({ purpose }) => purpose === "looks");
  const entry = { ...(rolled?.told ?? told), title: "A new look", summary: `${spoken(part)}: ${look}.`, rolls };
  return { changes: keeping({ ...member, orc: reply.orc }), entries: [entry] };
}

/** @param {Grunt} member @param {string} part @param {string} [value] */
async function withPart(member, part, value) {
  if (!member.draft) throw new Error("This orc has been played, so its abilities and starting gear are settled.");
  const pins = { ...pinsOf(member, (other) => other !== part), [part]: value };
  const title = `${spoken(part)} ${value ? "chosen" : "rerolled"}`;
  const { orc: fresh, draft, entries } = await roll(title, pins, member.draft.career, member.draft.choices);
  const { name, surname, notes } = member.orc;
  const { orc } = await api.post("/v1/grunt/sheet", { orc: { ...fresh, name, surname, notes } });
  return { changes: keeping({ ...member, orc, draft }), entries };
}

/** @param {Grunt} shown @param {string} part @param {string} [value] rolled, if absent */
export const changePart = (shown, part, value) =>
  act(
    `${value ? `${spoken(part)}: ${value.replaceAll("_", " ")}` : `Reroll ${spoken(part)}`} (${nameOf(shown.orc)})`,
    (things) => (LOOKS.includes(part) ? withLook : withPart)(current(things, shown), part, value),
  );

/** @param {Grunt} shown @param {string} part */
export function toggleLock(shown, part) {
  const held = shown.locked?.includes(part);
  act(`${held ? "Unlock" : "Lock"} ${spoken(part)}`, (things) => {
    const member = current(things, shown);
    const others = (member.locked ?? []).filter((other) => other !== part);
    return { changes: keeping({ ...member, locked: held ? others : [...others, part] }) };
  });
}
