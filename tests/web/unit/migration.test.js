import assert from "node:assert/strict";
import { test } from "node:test";
import { undone } from "../../../service/web/play/state/history.js";
import { fromFirstRelease } from "../../../service/web/play/state/migration.js";
import { roster } from "../../../service/web/play/state/roster.js";
import { browser, frozen } from "./support.js";

// Someone rolled Mog, changed its hair and gained XP; loaded Гром and gained XP; rolled Skugna at level 2, locked its
// Ego and gained XP; and rolled Izec in OLOG, and erased another virtue. Each game began with a nameless orc.
/** @type {Record<string, string>} */
const ITEMS = JSON.parse(frozen("storage-1.0.json"));

/** @param {string} game @returns {{orc: any, draft?: any}[]} newest first */
const versions = (game) => JSON.parse(ITEMS[`warband.${game}`]);

/** @param {Record<string, string>} items */
const migrated = (items) =>
  fromFirstRelease(
    () => browser(items),
    async (orc) => orc,
  );

test("every orc in the old history joins the roster as it last was, and only the one in play raids", async () => {
  const { camp, game } = await migrated(ITEMS);
  const grunts = roster(camp.things, "grunt");
  assert.equal(game, "grunt");
  assert.deepEqual(
    grunts.map(({ orc, inCamp }) => [orc.name, orc.xp, inCamp]),
    [
      [undefined, 0, true],
      ["Mog", 50, true],
      ["Гром", 50, true],
      ["Skugna", 1050, false],
    ],
  );
  assert.deepEqual([grunts[3].orc, grunts[3].locked], [versions("grunt")[0].orc, ["ego"]]);
  const { orc, draft } = roster(camp.things, "olog")[1];
  assert.deepEqual({ orc, draft }, versions("olog")[0]);
});

test("Undo reaches every old version, and removes no orc", async () => {
  let { camp } = await migrated(ITEMS);
  const reached = new Set();
  for (let steps = camp.past.length; steps >= 0; steps -= 1) {
    const members = [...roster(camp.things, "grunt"), ...roster(camp.things, "olog")];
    assert.equal(members.length, 6);
    for (const { orc } of members) reached.add(JSON.stringify(orc));
    camp = undone(camp);
  }
  assert.deepEqual(reached, new Set([...versions("grunt"), ...versions("olog")].map(({ orc }) => JSON.stringify(orc))));
});

test("only an orc that was never played keeps its parts open", async () => {
  const { camp } = await migrated(ITEMS);
  assert.deepEqual(
    roster(camp.things, "grunt").map(({ draft }) => draft?.choices.length),
    [2, undefined, undefined, undefined],
  );
});

test("a veteran that a change of hair had reset comes back, beside the recruit", async () => {
  const [veteran, recruit] = versions("grunt").filter(({ orc }) => orc.name === "Mog");
  const { camp } = await migrated({ "warband.grunt": JSON.stringify([recruit, veteran]) });
  assert.deepEqual(
    roster(camp.things, "grunt").map(({ orc }) => orc.xp),
    [50, 0],
  );
});

test("a browser with nothing in it starts with nothing", async () => {
  assert.deepEqual((await migrated({})).camp.things, {});
});
