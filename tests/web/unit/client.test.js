import assert from "node:assert/strict";
import { afterEach, mock, test } from "node:test";
import { connect } from "../../../service/web/shared/client.js";

const api = connect("https://orcs.example/games/");
const roll = () => api.post("/v1/grunt/orc", {});

/** Answer each call with the next of these, and the rest with the last. @param {...(() => Response)} replies */
function answer(...replies) {
  const last = replies[replies.length - 1];
  return mock.method(globalThis, "fetch", async () => (replies.shift() ?? last)()).mock;
}

/** @param {string} wait */
const busy = (wait) => () =>
  Response.json({ code: "busy", detail: "Try later." }, { status: 503, headers: { "Retry-After": wait } });

afterEach(() => mock.restoreAll());

test("an address keeps the prefix, and leaves out what is absent", () => {
  const query = { seed: "a&b", level: 0, name: undefined, dice: { ego: [1] } };
  const expected = "https://orcs.example/games/v1/grunt/orc?seed=a%26b&level=0&dice=%7B%22ego%22%3A%5B1%5D%7D";
  assert.equal(api.address("/v1/grunt/orc", query), expected);
});

test("a link is brought home, whatever its query holds", () => {
  for (const start of ["", "/v1", "https://public.example/other"]) {
    assert.equal(api.local(`${start}/v1/grunt/orc?seed=/v1/`), "https://orcs.example/games/v1/grunt/orc?seed=/v1/");
  }
});

test("a refusal keeps its code and its facts", async () => {
  const problem = { status: 409, code: "not_enough_xp", detail: "More XP.", needed: 1000 };
  answer(() => Response.json(problem, { status: 409 }));
  await assert.rejects(roll, { code: "not_enough_xp", message: "More XP.", problem });
});

test("a busy service is asked again", async () => {
  answer(busy("0"), () => Response.json({ seed: "grok" }));
  assert.equal((await roll()).seed, "grok");
});

test("but only twice more, and not if it asks for a long wait", async () => {
  for (const [wait, calls] of Object.entries({ 0: 3, 600: 1, "": 1 })) {
    const asked = answer(busy(wait));
    await assert.rejects(roll, { code: "busy" });
    assert.equal(asked.callCount(), calls);
  }
});

test("no answer, and an answer from something else, are told apart", async () => {
  answer(() => assert.fail("offline"));
  await assert.rejects(roll, { code: "unreachable" });
  for (const status of [200, 502]) {
    answer(() => new Response("<html>", { status }));
    await assert.rejects(roll, { code: "bad_reply" });
  }
});

test("a call that its caller gave up is not blamed on the service", async () => {
  answer(() => assert.fail("aborted"));
  await assert.rejects(api.get("/healthz", undefined, { signal: AbortSignal.abort() }), { name: "AbortError" });
});
