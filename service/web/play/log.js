// The record of the steps taken: what happened, its dice and its curl command. Undo takes an entry back with its step.

import { curl } from "../shared/curl.js";
import { dice } from "../shared/dice.js";
import { byId, fill, h } from "../shared/dom.js";

/** @import { Camp, Entry, Turn } from "./state/camp.js" */

const ENTRIES = 20;
const FEW_TURNS = 8;
const wide = matchMedia("(width >= 70rem)");
let drawn = "";

/** A long run of turns is drawn only when it is opened. @param {Turn[]} turns */
function blows(turns) {
  const lines = () => turns.map(({ side, summary, rolls }) => h(`div.turn.${side}`, h("p", summary), dice(rolls)));
  if (turns.length <= FEW_TURNS) return lines();
  const summary = h("summary", `All ${turns.length} turns`);
  return h("details", { ontoggle: ({ target }) => target.children.length > 1 || target.append(...lines()) }, summary);
}

/** @param {Entry} entry @param {boolean} latest */
const card = ({ title, tone, summary, rolls, turns, request }, latest) =>
  h(
    latest ? "article.card.latest" : "article.card",
    h(tone ? `h3.${tone}` : "h3", title),
    h("p", summary),
    turns ? blows(turns) : dice(rolls),
    request && curl(request, { open: latest && wide.matches && !turns }),
  );

/** @param {Camp} camp @param {import("../shared/files.js").Game} game */
export function drawLog({ past, things }, game) {
  const played = past.filter(({ to }) => to.game === game).flatMap(({ entries }) => entries);
  const [latest, ...earlier] = [...(things[`welcome.${game}`] ?? []), ...played].slice(-ENTRIES).reverse();
  // Drawn again only when it changes, or the dice would tumble at every click.
  const text = JSON.stringify([latest, earlier]);
  if (text === drawn) return;
  drawn = text;
  byId("results").hidden = !latest;
  const older = earlier.map((entry) => card(entry, false));
  fill(
    byId("log"),
    latest && card(latest, true),
    older.length > 0 && h("details.earlier", { open: wide.matches }, h("summary", "Earlier"), older),
  ).scrollTop = 0;
}
