import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../../../service/web/shared/client.js";
import { inWords } from "../../../service/web/shared/trouble.js";
import { formulaInWords, percent, shares } from "../../../service/web/shared/words.js";

test("chances that exclude each other add up to 100%", () => {
  assert.deepEqual(shares([0.625, 0.375]), ["63%", "37%"]);
  assert.deepEqual(shares([0.334, 0.333, 0.333]), ["34%", "33%", "33%"]);
  assert.deepEqual(shares([0.29, 0.71]), ["29%", "71%"]);
});

test("only a certainty reads as one", () => {
  assert.deepEqual(
    [0, 0.001, 0.999, 1].map((each) => percent(each)),
    ["0%", "<1%", ">99%", "100%"],
  );
});

test("a formula is spelled out", () => {
  assert.equal(formulaInWords("3d6kl1"), "3d6, keep the lowest");
  assert.equal(formulaInWords("2d6r1x-1"), "2d6, reroll ones, exploding −1");
});

test("a fault is named by its field, with no pointer", () => {
  const errors = [
    { pointer: "/foes/0/count", detail: "Too many." },
    { pointer: "/orc/weapons/1", detail: "No such weapon." },
  ];
  const error = new ApiError({ code: "invalid_request", detail: "/foes/0/count: See errors for 1 more.", errors });
  assert.equal(inWords(error), "How many: Too many. Weapons: No such weapon.");
});
