// The steps of a raid. What the GM would cross off on paper is kept in `raid`.

import { lootId, saveName } from "../../shared/key.js";
import { capital, nameOf } from "../../shared/words.js";
import { call } from "../api.js";
import { begun, fightingOrcs } from "../fight/playing.js";
import { current, enlisted, keeping, withOrc } from "../state/roster.js";
import { act, verdict } from "../steps.js";
import { awarded, raiders } from "../warband/together.js";

/** @import { CalledSave, Captive, KeyedPlace, Loot } from "warband-api" */
/** @import { Values } from "../../shared/controls.js" */
/** @import { Grunt, Raid, Things, Town } from "../state/camp.js" */
/** @import { Outcome } from "../steps.js" */

/** @param {KeyedPlace} place @param {Raid} raid @returns {Raid["defenders"][string]} */
export const defendersOf = ({ id, encounter }, raid) => raid.defenders[id] ?? encounter?.foes ?? [];

/** @param {KeyedPlace} place @param {Raid} raid */
export const isCleared = (place, raid) => raid.defenders[place.id]?.length === 0;

/**
 * The XP of the loot taken so far.
 * @param {Town} town
 * @param {Raid} raid
 */
export const haul = ({ towngeon }, { done }) =>
  towngeon.places
    .flatMap((place) => place.loot.filter((_, index) => done.includes(lootId(place, index))))
    .reduce((sum, { xp }) => sum + xp, 0);

/**
 * @param {string} name
 * @param {(things: Things, town: Town, raid: Raid) => ReturnType<Parameters<typeof act>[1]>} work
 */
export const inRaid = (name, work) =>
  act(name, (things) => things.town && things.raid && work(things, things.town, things.raid));

/**
 * Something that can be done only once.
 * @param {string} id
 * @param {string} name
 * @param {(things: Things) => Promise<Outcome> | Outcome} work
 */
const once = (id, name, work) =>
  inRaid(name, async (things, _, raid) => {
    if (raid.done.includes(id)) return;
    const outcome = await work(things);
    return { ...outcome, changes: { ...outcome.changes, raid: { ...raid, done: [...raid.done, id] } } };
  });

/** @param {Values} values */
export const scout = ({ kind, difficulty, seed }) =>
  act("Find a town", async (things) => {
    if (things.town) return;
    const orcs = fightingOrcs(things).map(({ orc }) => orc);
    const { reply, told } = await call("/v1/grunt/towngeon", { seed, kind, difficulty, orcs });
    const { towngeon, links } = reply;
    return {
      changes: { town: { towngeon, links }, raid: { defenders: {}, done: [] }, lead: null },
      entries: [{ title: towngeon.name, ...told, rolls: undefined }],
      show: { place: undefined },
    };
  });

/**
 * @param {Grunt} who
 * @param {{save: CalledSave, success?: string, failure: string, letter?: string}} trial a challenge or a way in
 */
export const attempt = (who, { save, success, failure, letter }) =>
  inRaid(`${saveName(save)} (${nameOf(who.orc)})`, async (things, { towngeon }, raid) => {
    const { reply, told } = await call("/v1/grunt/save", { ...save, orc: current(things, who).orc });
    const summary = [told.summary, reply.success ? success : failure].filter(Boolean).join(" ");
    const entries = [{ ...verdict(reply.success, "Saved!", "Failed"), ...told, summary }];
    const way = towngeon.approaches.find((each) => each.letter === letter);
    return {
      entries,
      words: summary,
      ...(way && { changes: { raid: { ...raid, way: letter } }, show: { place: way.place } }),
    };
  });

/** @param {KeyedPlace} place @param {Values} values */
export const attack = (place, { surprised }) =>
  inRaid(`Fight at ${place.name}`, (things, { towngeon }, raid) => {
    const way = towngeon.approaches.find((each) => each.letter === raid.way && each.place === place.id);
    const body = { ...place.encounter, foes: defendersOf(place, raid), surprised, ...(way && { start: way.start }) };
    return begun(things, body, place.id);
  });

/** @param {string} id @param {Loot} loot @param {Grunt} [who] for gear */
export const take = (id, loot, who) =>
  once(id, `Take ${loot.name}`, async (things) => {
    if (!who) return { words: `${capital(loot.name)}: ${loot.xp} XP in the sack.` };
    const member = current(things, who);
    const { reply, told } = await call("/v1/grunt/gear", { take: [/** @type {any} */ (loot.take)], orc: member.orc });
    return {
      changes: keeping(withOrc(member, reply.orc)),
      entries: [{ title: "Looted", ...told }],
      words: told.summary,
    };
  });

/** @param {string} id @param {Captive} captive */
export const free = (id, { orc }) =>
  once(id, `Free ${nameOf(orc)}`, () => ({
    changes: keeping(enlisted(orc)),
    words: `${nameOf(orc)} joined the warband.`,
  }));

/** @param {Values} values */
export const goHome = ({ razed }) =>
  inRaid("End the raid", async (things, town, raid) => {
    if (things.fight?.place) throw new Error("Finish or leave the fight that is under way first.");
    const deeds = [razed ? town.towngeon.xp.deed : 0, haul(town, raid)].filter(Boolean);
    const award = deeds.length ? await awarded(things, raiders, deeds) : undefined;
    const lead = razed ? town.towngeon.aftermath : null;
    return {
      changes: { ...award?.changes, town: null, raid: null, lead },
      entries: award?.entries,
      words: award?.entries[0].summary,
    };
  });
