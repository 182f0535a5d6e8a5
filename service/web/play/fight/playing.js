// The steps of a fight. The roster is where orcs live: each goes into the encounter for a call, and comes back out.

import { inWords } from "../../shared/trouble.js";
import { api, call } from "../api.js";
import { same } from "../state/history.js";
import { keeping, withOrc } from "../state/roster.js";
import { act, store, task } from "../steps.js";
import { redraw, view } from "../view.js";
import { raiders } from "../warband/together.js";

/** @import { Action, Encounter, Fighter } from "warband-api" */
/** @import { Body } from "../../shared/client.js" */
/** @import { Entry, Fight, Grunt, Things } from "../state/camp.js" */
/** @import { Outcome } from "../steps.js" */
/** @typedef {Body<"/v1/grunt/encounter/act">["actions"][number] | Action} Order */

const RECAP = 12; // turns under the board: the log has the rest

/** @type {Record<string, Pick<Entry, "title" | "tone">>} */
export const ENDINGS = {
  orcs: { title: "Victory!", tone: "good" },
  foes: { title: "Defeat", tone: "bad" },
  undecided: { title: "Nobody wins" },
};

/**
 * An orc that was deleted in mid-fight fights on without one.
 * @param {Things} things
 * @param {Fight} fight
 * @param {Fighter} fighter
 */
const memberOf = (things, { members }, { id }) => /** @type {Grunt | undefined} */ (things[members[id]]);

/**
 * The encounter, with whatever has been done to its orcs on other screens.
 * @param {Things} things
 * @param {Fight} fight
 * @returns {Encounter}
 */
export function encounterOf(things, fight) {
  const fighters = fight.encounter.fighters.map((fighter) => {
    const orc = memberOf(things, fight, fighter)?.orc;
    if (!orc) return fighter;
    const { label } = orc.derived;
    return { ...fighter, orc, name: label === fighter.orc?.derived.label ? fighter.name : label };
  });
  return { ...fight.encounter, fighters };
}

let checked = "";

/**
 * After such a change, ask again who stands and what they can do. It is no step.
 * @param {Things} things
 * @param {Fight} fight
 */
export function catchUp(things, fight) {
  const edited = JSON.stringify(encounterOf(things, fight));
  if (edited === JSON.stringify(fight.encounter)) checked = "";
  else if (edited !== checked) {
    checked = edited; // once, even if it fails
    task(async () => {
      const { encounter, options } = await api.post("/v1/grunt/encounter/act", {
        encounter: JSON.parse(edited),
        actions: [],
      });
      store.refresh();
      if (same(store.camp.things.fight, fight)) store.settle({ fight: { ...fight, encounter, options } });
      redraw();
    });
  }
}

/** @param {Fight} fight @param {Order} order @returns {Promise<[Fight, Entry]>} */
async function obeyed(fight, order) {
  const { encounter } = fight;
  const { reply, told } = await call("/v1/grunt/encounter/act", {
    actions: [/** @type {Exclude<Order, Action>} */ (order)],
    encounter,
  }).catch((error) => {
    throw new Error(inWords(error, encounter.fighters));
  });
  const { fighters, winner } = reply.encounter;
  const turns = reply.turns.map(({ actor, summary, rolls }) => ({
    side: fighters.find(({ id }) => id === actor)?.side,
    summary,
    rolls,
  }));
  const heading = winner ? ENDINGS[winner] : { title: `Round ${encounter.round}: the ${encounter.side}` };
  const entry = { ...heading, ...told, ...(turns.length > 1 && { turns, rolls: undefined }) };
  return [
    {
      ...fight,
      encounter: reply.encounter,
      options: reply.options,
      recap: [...fight.recap, ...turns].slice(-RECAP),
    },
    entry,
  ];
}

/**
 * Carry out an order, and then let the foes answer.
 * @param {Things} things
 * @param {Fight} before
 * @param {Order} [order]
 * @returns {Promise<Outcome>}
 */
export async function played(things, before, order) {
  /** @type {Fight} */
  let fight = { ...before, encounter: encounterOf(things, before), recap: [] };
  /** @type {Entry[]} */
  const entries = [];
  const obey = async (/** @type {Order} */ next) => {
    const [after, entry] = await obeyed(fight, next);
    fight = after;
    entries.push(entry);
  };
  if (order) await obey(order);
  if (fight.encounter.side === "foes" && !fight.encounter.winner && !view.foesByHand)
    await obey({ do: "auto", until: "side" });

  const changed = fight.encounter.fighters.flatMap((fighter) => {
    const member = memberOf(things, fight, fighter);
    return member && fighter.orc && !same(member.orc, fighter.orc) ? [withOrc(member, fighter.orc)] : [];
  });
  const stillUp = fight.encounter.fighters.find(
    ({ id, acted }) => id === view.fighter && !acted && order?.do === "move",
  );
  return {
    changes: { ...keeping(...changed), fight },
    entries,
    show: { fighter: stillUp?.id },
    spoken: fight.recap.map(({ summary }) => summary).join(" "),
  };
}

/** @param {string} name @param {Order} [order] without one, only the foes' answer is played */
export async function give(name, order) {
  await act(name, (things) => things.fight && played(things, things.fight, order));
  // On a phone the buttons lie below what came of them.
  const recap = document.querySelector(".recap");
  if (recap && recap.getBoundingClientRect().top < 0) recap.scrollIntoView();
}

/** The warband's orcs, if they can fight. @param {Things} things */
export function fightingOrcs(things) {
  const members = raiders(things);
  if (!members.length) throw new Error("The warband has nobody in it. Roll one, or call orcs up from camp.");
  if (members.every(({ orc }) => orc.derived.down)) throw new Error("Every orc is down. Let them rest first.");
  return members;
}

/**
 * @param {Things} things
 * @param {Omit<Body<"/v1/grunt/encounter">, "orcs">} body
 * @param {string} [place] in the raid
 * @returns {Promise<Outcome>}
 */
export async function begun(things, body, place) {
  if (things.fight) throw new Error("Finish or leave the fight that is under way first.");
  const orcs = fightingOrcs(things);
  const { reply, told } = await call("/v1/grunt/encounter", { ...body, orcs: orcs.map(({ orc }) => orc) });
  const members = Object.fromEntries(orcs.map(({ key }, index) => [reply.encounter.fighters[index].id, key]));
  const { encounter, options } = reply;
  const start = encounter.fighters.map(({ at }) => at);
  const { changes, entries = [] } = await played(things, { encounter, options, members, place, start, recap: [] });
  return {
    changes,
    entries: [{ title: "To arms!", ...told }, ...entries],
    show: { screen: "Fight", fighter: undefined },
  };
}

/** In a raid, the foes who still stand hold their place, wounds and all. */
export const leave = () =>
  act("Leave the fight", ({ fight, raid }) => {
    if (!fight) return;
    if (!fight.place || !raid) return { changes: { fight: null } };
    const left = fight.encounter.fighters.flatMap(({ foe, standing }) => (foe && standing ? [{ foe }] : []));
    const defenders = { ...raid.defenders, [fight.place]: left };
    return { changes: { fight: null, raid: { ...raid, defenders } }, show: { screen: "Raid", place: fight.place } };
  });
