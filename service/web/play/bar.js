// The switch between games, the way to each screen, and Undo and Redo.

import { byId, fill, h } from "../shared/dom.js";
import { redo, undo } from "./steps.js";
import { look, view } from "./view.js";

/** @import { Game } from "../shared/files.js" */
/** @import { Camp, Step } from "./state/camp.js" */

/** @type {[Game, string][]} */
const GAMES = [
  ["grunt", "Grunt"],
  ["olog", "OLOG"],
];

/** @param {(game: Game) => void} play */
export function drawGames(play) {
  const buttons = GAMES.map(([game, name]) =>
    h("button", { id: `game-${game}`, "aria-pressed": String(game === view.game), onclick: () => play(game) }, name),
  );
  fill(byId("games"), buttons);
}

/** @param {string} verb @param {Step | undefined} step @param {() => void} onclick */
function historyButton(verb, step, onclick) {
  const name = step ? `${verb}: ${step.name}` : verb;
  return h(
    "button",
    { id: verb.toLowerCase(), disabled: !step, title: name, "aria-label": name, onclick },
    verb,
    step && h("small", step.name),
  );
}

/** @param {Camp} camp @param {{name: string, note?: string | number | false}[]} screens @param {string} open */
export function drawBar({ past, future }, screens, open) {
  const buttons = screens.map(({ name, note }) =>
    h(
      "button",
      { id: `screen-${name}`, "aria-current": name === open && "page", onclick: () => look({ screen: name }) },
      name,
      note && [" ", h("small", note)],
    ),
  );
  fill(
    byId("bar"),
    h("div.screens", buttons),
    h("div.history", historyButton("Undo", past.at(-1), undo), historyButton("Redo", future.at(-1), redo)),
  );
}

addEventListener("keydown", (event) => {
  const typing = /** @type {Element} */ (event.target).closest(
    "dialog, textarea, input:not([type=checkbox], [type=radio])",
  );
  if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (event.shiftKey) redo();
  else undo();
});
