// The playground: opens what this browser has kept, and draws the page from it.

import { byId, fill, h } from "../shared/dom.js";
import { fetchTables } from "../shared/tables.js";
import { api, completed, tables } from "./api.js";
import { drawBar, drawGames } from "./bar.js";
import { fightScreen } from "./fight/screen.js";
import { downloadRoster, leftOut, openLink } from "./keeping.js";
import { drawLog } from "./log.js";
import { newOlog } from "./orc/olog-rolling.js";
import { newGrunt } from "./orc/rolling.js";
import { orcScreen } from "./orc/screen.js";
import { keepingPlace } from "./place.js";
import { raidScreen } from "./raid/screen.js";
import { fromFirstRelease } from "./state/migration.js";
import { keeping, roster } from "./state/roster.js";
import { KEY } from "./state/store.js";
import { store, task } from "./steps.js";
import { drawWith, look, redraw, view } from "./view.js";
import { warbandScreen } from "./warband/screen.js";

/** @import { Content } from "../shared/dom.js" */
/** @import { Things } from "./state/camp.js" */
/**
 * @typedef {object} Screen
 * @property {string} name
 * @property {(things: Things) => string | number | false} [note] shown beside its name
 * @property {(things: Things) => {scope?: string, top?: Content, work?: Content, side?: Content}} draw
 */

/** @type {Record<typeof view.game, Screen[]>} */
const SCREENS = { grunt: [orcScreen, warbandScreen, raidScreen, fightScreen], olog: [orcScreen, warbandScreen] };

const NOT_SAVING = "This browser is not saving your orcs. They will go when the tab closes.";

/** @param {string} words @param {string} label @param {() => void} onclick */
const notice = (words, label, onclick) =>
  h("div.card.notice", h("p", words), h("button.small", { id: "mend", onclick }, label));

let drawn = "";

function draw() {
  const { camp, saved } = store;
  const screens = SCREENS[view.game];
  const screen = screens.find(({ name }) => name === view.screen) ?? orcScreen;
  const { scope = "", top, work, side } = screen.draw(camp.things);
  // A raid or a fight that begins or ends is a new page too.
  const page = `${screen.name} ${Boolean(screen.note?.(camp.things))}`;
  keepingPlace(`${view.game} ${screen.name} ${scope}`, () => {
    document.body.dataset.screen = screen.name;
    drawGames((game) => task(() => welcome(game)));
    drawBar(
      camp,
      screens.map(({ name, note }) => ({ name, note: note?.(camp.things) })),
      screen.name,
    );
    fill(
      byId("notice"),
      !saved && notice(`${NOT_SAVING} ${leftOut(camp.things)}`, "Download them", () => downloadRoster("grunt", "olog")),
    );
    fill(byId("top"), top);
    fill(byId("work"), work);
    fill(byId("side"), side);
    drawLog(camp, view.game);
  });
  if (page !== drawn) scrollTo({ top: 0 });
  drawn = page;
}

/** Turn to a game. Whoever has never played it is given an orc. @param {typeof view.game} game */
async function welcome(game) {
  const { things, past, future } = store.camp;
  if (!roster(things, game).length && ![...past, ...future].some(({ to }) => to.game === game)) {
    const { member, entries } = await (game === "grunt" ? newGrunt() : newOlog());
    store.settle({ ...keeping(member), [`welcome.${game}`]: entries });
    look({ game, screen: "Orc", panel: "Roll" });
  } else look({ game });
}

async function start() {
  try {
    [tables.grunt, tables.olog] = await Promise.all([fetchTables(api, "grunt"), fetchTables(api, "olog")]);
    if (store.isNew) {
      const { camp, game } = await fromFirstRelease(() => localStorage, completed);
      store.refresh(); // Another tab may have been quicker.
      if (store.isNew) store.keep(camp);
      look({ game });
    }
  } catch (error) {
    fill(
      byId("notice"),
      notice("The playground could not start. Your orcs are safe.", "Try again", () => task(start)),
    );
    throw error;
  }
  drawWith(draw);
  addEventListener("hashchange", openLink);
  addEventListener("storage", ({ key }) => {
    if (key !== KEY) return;
    store.refresh();
    redraw();
  });
  if (location.hash.startsWith("#orc=")) openLink();
  else await welcome(view.game);
}

task(start);
