import assert from "node:assert/strict";
import { test } from "node:test";
import { keeping, removing, withOrc } from "../../../service/web/play/state/roster.js";
import { KEY, Store } from "../../../service/web/play/state/store.js";
import { browser, GROK, names, recruit, roll, step } from "./support.js";

test("Undo takes back a step that changed no orc, and the orc stays", () => {
  const tab = browser().newTab();
  roll(tab, "Mog");
  step(tab, "Strong save", {});
  assert.equal(tab.undo()?.name, "Strong save");
  assert.deepEqual(names(tab), ["Mog"]);
});

test("a deleted orc comes back in its place, even after a reload", () => {
  const storage = browser();
  const tab = storage.newTab();
  const [, second] = ["Az", "Bo", "Cru"].map((name) => roll(tab, name));
  step(tab, "Delete Bo", removing(second));
  const reloaded = storage.newTab();
  assert.deepEqual(names(reloaded), ["Az", "Cru"]);
  reloaded.undo();
  assert.deepEqual(names(reloaded), ["Az", "Bo", "Cru"]);
  assert.equal(storage.newTab().redo()?.name, "Delete Bo");
  assert.deepEqual(names(storage.newTab()), ["Az", "Cru"]);
});

test("Undo and Redo pass through every state that the steps made, and stop at the ends", () => {
  const tab = browser().newTab();
  const members = ["Az", "Bo", "Cru"].map(recruit);
  const states = [tab.camp.things];
  for (let turn = 0; turn < 30; turn += 1) {
    const [one, other] = [members[turn % 3], members[(turn * turn + 1) % 3]];
    step(tab, "Step", { ...keeping({ ...one, orc: { ...one.orc, xp: turn } }), ...(turn % 4 ? {} : removing(other)) });
    states.push(tab.camp.things);
  }
  for (const state of [...states.slice(0, -1).reverse(), states[0]]) {
    tab.undo();
    assert.deepEqual(tab.camp.things, state);
  }
  for (const state of [...states.slice(1), states[30]]) {
    tab.redo();
    assert.deepEqual(tab.camp.things, state);
  }
});

test("a new step ends Redo, but a newcomer's first orc is no step", () => {
  const tab = browser().newTab();
  roll(tab, "Az");
  tab.undo();
  tab.settle(keeping(recruit("Gift")));
  assert.equal(tab.undo(), undefined);
  assert.equal(tab.camp.future.length, 1);
  roll(tab, "Bo");
  assert.equal(tab.redo(), undefined);
  assert.deepEqual(names(tab), ["Az", "Gift", "Bo"]);
});

test("an orc that Undo took away waits in camp, as it last was, once Redo is gone", () => {
  const tab = browser().newTab();
  const [az, bo] = ["Az", "Bo"].map((name) => roll(tab, name));
  const veteran = { ...bo, orc: { ...bo.orc, xp: 5000 } };
  step(tab, "Raid", keeping(veteran, { ...az, orc: veteran.orc }));
  tab.undo();
  tab.undo();
  step(tab, "Delete Az", removing(az));
  assert.deepEqual(tab.camp.things, keeping({ ...veteran, inCamp: true }));
  assert.deepEqual(tab.rescued, [{ ...veteran, inCamp: true }]);
});

test("an orc that is undone and then loaded again is there once", () => {
  const tab = browser().newTab();
  roll(tab, "Az");
  tab.undo();
  roll(tab, "Az");
  assert.deepEqual([names(tab), tab.rescued], [["Az"], []]);
});

test("when storage is short, an orc that only Redo holds is kept", () => {
  const storage = browser();
  const tab = storage.newTab();
  roll(tab, "Az");
  storage.room = storage.items[KEY].length - 50;
  tab.undo();
  assert.deepEqual([tab.camp.future, names(storage.newTab())], [[], ["Az"]]);
  assert.equal(tab.rescued[0].orc.name, "Az");
});

test("two tabs that have not heard from each other both keep their orcs, in one history", () => {
  const storage = browser();
  const [one, other] = [storage.newTab(), storage.newTab()];
  roll(one, "Az");
  roll(other, "Bo");
  assert.deepEqual(names(storage.newTab()), ["Az", "Bo"]);
  assert.equal(one.undo()?.name, "Roll Bo");
});

test("a step worked out from an orc that another tab has since changed is refused whole", () => {
  const storage = browser();
  const slow = storage.newTab();
  const mog = roll(slow, "Mog");
  const before = slow.camp.things;
  step(storage.newTab(), "Rename", keeping({ ...mog, orc: { ...mog.orc, name: "Gom" } }));
  assert.throws(() => step(slow, "Attack", keeping(mog, recruit("Extra")), before), /Another tab/);
  assert.deepEqual(names(storage.newTab()), ["Gom"]);
});

test("when storage is short, the oldest steps make way for the orcs", () => {
  const storage = browser();
  const tab = storage.newTab();
  const mog = roll(tab, "Mog");
  storage.room = 5 * storage.items[KEY].length;
  for (let xp = 1; xp <= 20; xp += 1) step(tab, `XP ${xp}`, keeping({ ...mog, orc: { ...mog.orc, xp } }));
  assert.ok(tab.saved);
  assert.equal(storage.newTab().camp.things[mog.key].orc.name, "Mog");
  assert.equal(storage.newTab().undo()?.name, "XP 20");
});

test("with no room at all, play goes on, and is saved beside another tab's once there is", () => {
  const storage = browser();
  const tab = storage.newTab();
  roll(tab, "Az");
  storage.room = 0;
  roll(tab, "Bo");
  assert.deepEqual([tab.saved, names(tab), tab.camp.past.length], [false, ["Az", "Bo"], 2]);
  storage.room = Infinity;
  roll(storage.newTab(), "Cru");
  roll(tab, "Dug");
  assert.deepEqual([tab.saved, names(storage.newTab())], [true, ["Az", "Bo", "Cru", "Dug"]]);
});

test("storage that is switched off still lets the tab play and undo", () => {
  const tab = new Store(() => assert.fail("SecurityError"));
  roll(tab, "Az");
  roll(tab, "Bo");
  tab.undo();
  assert.deepEqual([tab.saved, names(tab)], [false, ["Az"]]);
});

test("what a later release wrote is never written over", () => {
  for (const text of ['{"version": 3}', "{damaged"]) {
    const storage = browser({ [KEY]: text });
    const tab = storage.newTab();
    roll(tab, "Az");
    assert.deepEqual([tab.saved, storage.items[KEY]], [false, text]);
  }
});

test("a name or a haircut leaves an orc's parts open, and anything that it earns or suffers settles them", () => {
  const member = { ...recruit("Az"), draft: { parts: {}, choices: [], career: { seed: "a" } } };
  assert.ok(withOrc(member, { ...GROK, name: "Bo", looks: { hair: "Rows" }, notes: "Smells." }).draft);
  for (const change of [{ xp: GROK.xp + 50 }, { hp: 0 }, { weapons: [] }]) {
    assert.equal(withOrc(member, { ...GROK, ...change }).draft, undefined);
  }
});
