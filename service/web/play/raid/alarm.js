// The alarm, and the defenders who leave their own places to answer it. The GM says when they arrive.

import { h } from "../../shared/dom.js";
import { played } from "../fight/playing.js";
import { inRaid } from "./raiding.js";

/** @import { Wave } from "warband-api" */
/** @import { Fight, Raid, Town } from "../state/camp.js" */

const raise = () =>
  inRaid("Raise the alarm", (_, { towngeon }, raid) => ({
    changes: { raid: { ...raid, alarm: true } },
    entries: [{ title: "The alarm!", tone: "bad", summary: towngeon.alarm.waves.map(({ text }) => text).join(" ") }],
  }));

/**
 * Those of a wave who are still at their own place, and not fighting there.
 * @param {Wave} wave
 * @param {Raid} raid
 * @param {Fight} [fight]
 */
const coming = ({ origin, action }, raid, fight) =>
  origin === fight?.place ? [] : (raid.defenders[origin] ?? action.foes);

/**
 * They join the fight, wherever it is. With none under way, they wait at the place that they were called to.
 * @param {Wave} wave
 */
const arrive = (wave) =>
  inRaid("Help arrives", async (things, { towngeon }, raid) => {
    const fight = things.fight?.place ? things.fight : undefined;
    const foes = coming(wave, raid, fight);
    if (!foes.length) return;
    const defenders = { ...raid.defenders, [wave.origin]: [] };
    if (!fight) {
      const there = towngeon.places.find(({ id }) => id === wave.place);
      const all = [
        ...(raid.defenders[wave.place] ?? there?.encounter?.foes ?? []),
        ...foes.map(({ foe }) => ({ foe })),
      ];
      return {
        changes: { raid: { ...raid, defenders: { ...defenders, [wave.place]: all } } },
        words: `They now defend ${there?.name}.`,
      };
    }
    const outcome = await played(things, fight, {
      do: "join",
      foes: fight.place === wave.place ? foes : foes.map(({ foe }) => foe),
    });
    return { ...outcome, changes: { ...outcome.changes, raid: { ...raid, defenders } } };
  });

/** @param {Town} town @param {Raid} raid @param {Fight} [fight] */
export function alarmCard({ towngeon: { alarm } }, raid, fight) {
  const waves = alarm.waves.map((wave, index) =>
    h(
      "li",
      h("span", wave.text),
      coming(wave, raid, fight).length
        ? h(
            "button.small",
            { id: `wave-${index}`, onclick: () => arrive(wave) },
            fight?.place ? "They join the fight" : "They arrive",
          )
        : h("em", "Nobody else comes"),
    ),
  );
  return h(
    "div.card.stack",
    h(raid.alarm ? "h3.bad" : "h3", raid.alarm ? "The alarm is raised!" : "The alarm"),
    raid.alarm
      ? h("ul.deeds", waves)
      : [h("p.fact", alarm.trigger), h("button", { id: "wave-0", onclick: raise }, "Raise the alarm")],
  );
}
