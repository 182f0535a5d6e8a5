import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, orcFile, orcsIn, orcsLinked } from "../../../service/web/shared/files.js";
import { frozen, GROK } from "./support.js";

test("files and links from the first release hold the same orcs", () => {
  for (const name of ["grok.grunt", "izec.olog"]) {
    const orc = JSON.parse(frozen(`${name}.json`));
    assert.deepEqual(orcsIn(frozen(`${name}.json`)).orcs, [orc]);
    assert.deepEqual(orcsLinked(frozen(`${name}.link`))?.orcs, [orc]);
  }
});

test("a link survives any alphabet, and whatever a chat puts after it", () => {
  const orc = { name: "Гром ✓ ???>>>" };
  for (const after of ["", ".", ")", ").", "==", ",%20look"])
    assert.deepEqual(orcsLinked(fragmentOf(orc) + after)?.orcs, [orc]);
  assert.throws(() => orcsLinked(fragmentOf(orc).slice(0, -5)), /cut short/);
  assert.equal(orcsLinked("#top"), undefined);
});

test("a living orc's file is the orc alone, and a dead one's says that it is dead", () => {
  assert.equal(orcFile({ orc: GROK, inCamp: true }), GROK);
  assert.deepEqual(orcFile({ orc: GROK, dead: true }), { orcs: [], dead: [GROK] });
});

test("the orcs in a saved reply are found", () => {
  const fighters = [
    { id: "o1", orc: GROK },
    { id: "f1", foe: {} },
  ];
  const replies = [{ orc: GROK }, { orcs: [GROK] }, { members: [{ orc: GROK }] }, { encounter: { fighters } }];
  for (const reply of replies) assert.deepEqual(orcsIn(JSON.stringify({ summary: "", ...reply })).orcs, [GROK]);
  assert.deepEqual(orcsIn(JSON.stringify({ orcs: [], camp: [GROK] })), { orcs: [], camp: [GROK], dead: [] });
});

test("a file with no orc is refused, and a slip is given its line", () => {
  for (const text of ["{}", "[]", "null", "3", "[1]", '{"summary": "Odds."}', '{"status": 404, "detail": "No."}']) {
    assert.throws(() => orcsIn(text), /holds no orc/);
  }
  assert.throws(() => orcsIn("\x89PNG"), /not an orc file/);
  assert.throws(() => orcsIn('{\n  "name": "Mog"\n  "strong": 3\n}'), /line 3/);
});
