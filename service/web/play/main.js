// The playground: draws the page from the state, and opens the first orc.

import { byId, fill, h } from "../shared/dom.js";
import { linkedOrc } from "./formats.js";
import { GAMES } from "./games.js";
import { drawKeeping } from "./keeping.js";
import { forgetLink, onChange, resume, state, visit } from "./state.js";
import { lastGame } from "./storage.js";
import { drawTabs } from "./tabs.js";
import { task } from "./tasks.js";

function draw() {
  const focused = document.activeElement;
  const { panels, heading, sheet } = GAMES[state.game];
  for (const button of byId("games").children) button.ariaPressed = button.value === state.game;
  fill(byId("orc"), state.orc ? heading(state) : h("h2", "No orc yet"));
  fill(byId("sheet"), state.orc && sheet(state));
  drawTabs(state.orc ? panels : panels.slice(0, 1));
  drawKeeping();
  if (!focused.isConnected || focused.disabled) refocus(focused.id);
}

/** Redrawing replaces the controls, so the keyboard moves to the new twin of the one that it was on. */
function refocus(id) {
  const twin = byId(id);
  (twin && !twin.disabled ? twin : byId("panel")).focus({ preventScroll: true });
}

async function play(game) {
  await resume(game);
  if (!state.orc) await GAMES[game].roll();
}

async function open() {
  if (!location.hash) return play(lastGame());
  try {
    await visit(linkedOrc(location.hash));
  } catch (error) {
    await play(lastGame());
    throw new Error(`That link could not be opened. ${error.message}`);
  }
}

for (const button of byId("games").children) {
  button.onclick = () =>
    task(async () => {
      if (button.value === state.game && state.orc) return;
      forgetLink();
      await play(button.value);
    });
}
onChange(draw);
addEventListener("hashchange", () => task(open));
addEventListener("storage", ({ key }) => {
  // Another tab has played this game's orc.
  if (key?.endsWith(state.game) && !state.guest) task(() => resume(state.game));
});
task(open);
