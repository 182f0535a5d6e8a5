// Roll an orc in each game, and play with the very objects that come back. Usage: node play.js URL
import createClient from "openapi-fetch";
import type { components, paths } from "./warband.js";

// Naming the JSON media types keeps the text of `?format=` out of every reply's type.
const api = createClient<paths, "application/json" | "application/problem+json">({ baseUrl: process.argv[2] });

function reply<Reply>({ data, error }: { data?: Reply; error?: components["schemas"]["Problem"] }): Reply {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const { orc } = reply(await api.GET("/v1/grunt/orc", { params: { query: { seed: "grok", level: 5 } } }));
const first = reply(
  await api.POST("/v1/grunt/attack", { body: { orc, target: { hp: 500 }, close: [{ orc }, { hd: 1 }], seed: "one" } }),
);
const second = reply(
  await api.POST("/v1/grunt/attack", {
    body: { orc: first.orc, target: first.target, close: first.close, seed: "two" },
  }),
);
const fight = reply(await api.POST("/v1/grunt/fight", { body: { orcs: [orc], foes: [second.target], seed: "three" } }));
const izec = reply(await api.GET("/v1/olog/orc", { params: { query: { seed: "izec" } } })).orc;
const check = reply(await api.POST("/v1/olog/check", { body: { orc: izec, seed: "four" } }));
const { error } = await api.POST("/v1/grunt/attack", { body: { orc, target: {}, weapon: "spoon" } });

console.log(JSON.stringify({ attack: second, winner: fight.winner, check: check.summary, refusal: error?.detail }));
