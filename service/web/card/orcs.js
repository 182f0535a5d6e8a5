// Where a card's orc comes from: the dice, a share link or a file. Errors here are worded for the page's author.

import { connect } from "../shared/client.js";
import { gameOf, orcsIn, orcsLinked } from "../shared/files.js";
import { gruntFace, ologFace } from "./faces.js";

const PATIENCE = 10_000; // milliseconds

// This file is served from /static/<digest>/card/.
const api = connect(new URL("../../..", import.meta.url), { timeout: PATIENCE });

/** @param {{orc: import("warband-api").Orc, links: {portrait: string}}} reply */
const faceOfGrunt = ({ orc, links }) => gruntFace(orc, `${api.local(links.portrait)}&shape=round`);

/** @param {{game?: string, seed?: string, level?: string}} wanted @param {AbortSignal} signal */
export async function rolled({ game = "grunt", seed, level }, signal) {
  if (game === "olog") return ologFace((await api.get("/v1/olog/orc", { seed }, { signal })).orc);
  if (game !== "grunt") throw new Error(`There is no game "${game}". Use grunt or olog.`);
  // The API says best what is wrong with a level, so it gets the text as it was typed.
  return faceOfGrunt(await api.get("/v1/grunt/orc", { seed, level: /** @type {any} */ (level) }, { signal }));
}

/** @param {{src: string, member?: string}} wanted @param {AbortSignal} signal */
export async function given({ src, member = "1" }, signal) {
  const { orcs, camp } = orcsLinked(src) ?? (await filed(src, signal));
  const orc = chosen([...orcs, ...camp], member);
  if (gameOf(orc) === "olog") return ologFace((await api.post("/v1/olog/sheet", { orc }, { signal })).orc);
  return faceOfGrunt(await api.post("/v1/grunt/sheet", { orc }, { signal }));
}

/** @param {string} src @param {AbortSignal} cancelled */
async function filed(src, cancelled) {
  const signal = AbortSignal.any([cancelled, AbortSignal.timeout(PATIENCE)]);
  const response = await fetch(src, { signal, cache: "no-cache" }).catch((cause) => {
    throw new Error("The file could not be fetched. On another site, it needs Access-Control-Allow-Origin.", { cause });
  });
  if (!response.ok) throw new Error(`The file's server answered ${response.status}.`);
  return orcsIn(await response.text());
}

/** @param {any[]} orcs @param {string} member a name, or a place counted from 1 */
function chosen(orcs, member) {
  const isNamed = (/** @type {unknown} */ name) => `${name ?? ""}`.toLowerCase() === member.toLowerCase();
  const orc = orcs.find(({ name, derived }) => isNamed(name) || isNamed(derived?.label)) ?? orcs[Number(member) - 1];
  if (orc) return orc;
  const members = orcs.map(({ name }, index) => `${index + 1} (${name ?? "nameless"})`);
  throw new Error(`It has no member "${member}", only ${members.join(", ")}.`);
}
