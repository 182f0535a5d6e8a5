// Rolling a Grunt orc, whole or a part at a time.
// The draft holds the level-0 `parts` as pins, which are `locked`, the open `choices`, and the `career` built on them.

import { call } from "../api.js";
import { record } from "../log.js";
import { change, state } from "../state.js";
import { capital } from "../words.js";

const ORC = "/v1/grunt/orc";

function partsOf({ strong, sharp, ego, looks, weapons, armor, tools, idols }) {
  const misc = weapons[1] ?? tools[0] ?? idols[0];
  const gear = { weapon: weapons[0].id, armor: armor[0]?.id ?? "none", misc: misc.id };
  return { strong, sharp, ego, ...looks, ...gear, staff_effect: weapons.find(({ idol }) => idol)?.effect };
}

async function roll(title, pins, career) {
  const { locked = [], choices: earlier = [] } = state.draft ?? {};
  const recruit = await call(ORC, { ...pins, name: career.name });
  const parts = partsOf(recruit.reply.orc);
  // A pinned part opens no choice, though the player may still change their mind about it.
  const choices = [...earlier.filter(({ field }) => pins[field] && parts[field]), ...recruit.reply.choices];
  // The career keeps its own seed, so that a new hairstyle does not reroll a veteran's talents.
  career = { seed: recruit.reply.seed, ...career };
  const veteran = career.level > 0 && (await call(ORC, { ...parts, ...career }));
  await change((veteran || recruit).reply.orc, { parts, locked, choices, career });
  record(title, recruit);
  if (veteran) record(`Raised to level ${career.level}`, veteran);
}

function pinsFor(keep) {
  const { parts = {} } = state.draft ?? {};
  const pins = Object.fromEntries(Object.entries(parts).filter(([part]) => keep(part)));
  const keepsStaff = [pins.weapon, pins.misc].includes("crooked_staff");
  return { ...pins, staff_effect: keepsStaff ? parts.staff_effect : undefined };
}

const isLocked = (part) => state.draft.locked.includes(part);

export const rollOrc = (career = {}) => roll("A new orc", pinsFor(isLocked), career);

export const reroll = (part) =>
  roll(
    `${label(part)} rerolled`,
    pinsFor((other) => other !== part),
    state.draft.career,
  );

export const choose = (part, value) =>
  roll(`${label(part)} chosen`, { ...pinsFor((other) => other !== part), [part]: value }, state.draft.career);

export function toggleLock(part) {
  const { locked } = state.draft;
  return change(state.orc, {
    ...state.draft,
    locked: isLocked(part) ? locked.filter((id) => id !== part) : [...locked, part],
  });
}

export const label = (part) => capital(part.replace("_", " "));
