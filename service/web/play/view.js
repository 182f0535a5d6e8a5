// What this tab is looking at. It lives in the tab's history, so a reload keeps it and Back leaves a screen.

import { roster, warband } from "./state/roster.js";
import { attempt } from "./state/store.js";

/** @import { Game } from "../shared/files.js" */
/** @import { Member, Things, View } from "./state/camp.js" */

const KEY = "warband.view"; // where a new tab starts

/** @type {View} */
export let view = history.state ??
  attempt(() => JSON.parse(localStorage.getItem(KEY) ?? "")) ?? { game: "grunt", screen: "Orc", panel: "Roll" };

let draw = () => {};

export const redraw = () => draw();

/** @param {() => void} listener */
export function drawWith(listener) {
  draw = listener;
  addEventListener("popstate", ({ state }) => revisit(state));
}

/** @param {Partial<View>} changes */
export function look(changes) {
  view = { ...view, ...changes };
  // A share link is not left behind, or Back would open it again.
  if (!history.state || history.state.screen === view.screen || location.hash) history.replaceState(view, "");
  else history.pushState(view, "");
  attempt(() => localStorage.setItem(KEY, JSON.stringify(view)));
  draw();
}

/** Go back to an earlier view, with today's preferences. @param {Partial<View>} [earlier] */
export const revisit = (earlier) => look({ ...earlier, playersMap: view.playersMap, foesByHand: view.foesByHand });

/**
 * The changes to a view that put this orc on show.
 * @param {Member} member
 * @returns {Partial<View>}
 */
export const showing = ({ game, key }) => ({ game, screen: "Orc", [game]: key });

/**
 * The orc on show: the one chosen, or else the newest.
 * @template {Game} G
 * @param {Things} things
 * @param {G} game
 */
export function chosen(things, game) {
  const members = roster(things, game);
  return members.find(({ key }) => key === view[game]) ?? warband(things, game).at(-1) ?? members.at(-1);
}
