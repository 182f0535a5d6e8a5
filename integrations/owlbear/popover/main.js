// The popover: it draws the table, and asks the referee for changes.

import OBR from "@owlbear-rodeo/sdk";
import { byId, fill, h } from "../../../service/web/shared/dom.js";
import { fetchTables } from "../../../service/web/shared/tables.js";
import { listenForAnswers, SHOW } from "../messages.js";
import { same, turnOf } from "../scene/pieces.js";
import { tableOf, watchScene } from "../scene/reading.js";
import { api } from "../service.js";
import { fightScreen } from "./fight.js";
import { button, results } from "./parts.js";
import { sheetScreen } from "./sheet.js";
import { townScreen } from "./town.js";
import { attempt, drawWith, keepingPlace, look, request, view } from "./view.js";
import { warbandScreen } from "./warband.js";

/** @import { Player } from "@owlbear-rodeo/sdk" */
/** @import { Content } from "../../../service/web/shared/dom.js" */
/** @import { Room } from "./view.js" */

/** @type {Record<string, (room: Room) => Content>} */
const SCREENS = {
  Warband: (room) => (room.table.pieces[view.sheet ?? ""] ? sheetScreen : warbandScreen)(room),
  Fight: fightScreen,
  Town: townScreen,
  Log: ({ table: { log } }) =>
    log.entries.length ? results(log.entries.toReversed()) : h("p", "Nothing has happened yet."),
};

/** @type {Partial<Room>} */
const known = { party: [] };

function draw() {
  const { table, me, party, tables } = known;
  if (!me || !party) return;
  const isGm = me.role === "GM";
  const names = Object.keys(SCREENS).filter((name) => isGm || name !== "Town");
  const shown = names.includes(view.screen) ? view.screen : names[0];
  const tab = (/** @type {string} */ screen) =>
    h(
      "button",
      {
        id: `tab-${screen}`,
        "aria-current": screen === shown && "page",
        onclick: () => look({ screen, sheet: undefined }),
      },
      screen,
    );
  keepingPlace(() => {
    fill(byId("tabs"), names.map(tab), isGm && button("Undo", () => request("undo")));
    byId("latest").hidden = shown === "Log" || !table?.log.fresh;
    if (!table) fill(byId("screen"), h("p", "Warband plays on a scene. Open one."));
    else if (!tables) fill(byId("screen"), h("p", "Waiting for Warband."), button("Try again", loadTables));
    else fill(byId("screen"), SCREENS[shown]({ table, me, party, tables }));
  });
}

/** Most changes to a room are nothing to us. @param {Partial<Room>} news */
function learn(news) {
  if (same(known, { ...known, ...news })) return;
  const { table } = known;
  Object.assign(known, news);
  const { log, fight } = known.table ?? {};
  if (fight && !table?.fight) view.screen = "Fight";
  draw();
  if (view.screen === "Fight" && turnOf(fight) !== turnOf(table?.fight)) byId("screen").scrollTop = 0;
  if (!log || log.told === table?.log.told) return;
  const latest = fill(byId("latest"), log.fresh > 0 && results(log.entries.slice(-log.fresh), log.fresh === 1));
  latest.scrollTop = table?.fight && !fight ? latest.scrollHeight : 0; // to who won
}

const loadTables = () => attempt(async () => learn({ tables: await fetchTables(api, "grunt") }));

/** @param {Pick<Player, "role" | "metadata" | "selection">} player */
function follow({ role, metadata, selection = [] }) {
  learn({ me: { id: OBR.player.id, role } });
  if (selection.length === 1 && selection[0] !== view.actor) look({ actor: selection[0] });
  if (!metadata[SHOW]) return;
  look({ screen: "Warband", sheet: String(metadata[SHOW]) });
  OBR.player.setMetadata({ [SHOW]: null });
}

/** @param {{mode: string}} theme */
function paint({ mode }) {
  document.documentElement.dataset.theme = mode.toLowerCase();
}

async function begin() {
  drawWith(draw);
  listenForAnswers();
  loadTables();
  OBR.theme.onChange(paint);
  paint(await OBR.theme.getTheme());
  const meet = (/** @type {Player[]} */ players) =>
    learn({ party: players.map(({ id, name, role }) => ({ id, name, role })) });
  OBR.party.onChange(meet);
  meet(await OBR.party.getPlayers());
  await new Promise((seen) => watchScene((scene) => seen(learn({ table: scene && tableOf(scene) }))));
  OBR.player.onChange(follow);
  follow({ role: await OBR.player.getRole(), metadata: await OBR.player.getMetadata() });
}

if (OBR.isAvailable) OBR.onReady(begin);
else {
  const address = h("code", `${api.root}/owlbear/manifest.json`);
  byId("latest").hidden = true;
  fill(
    byId("screen"),
    h("h2", "Warband for Owlbear Rodeo"),
    h("p", "Add a custom extension to Owlbear, with this link:"),
    address,
  );
}
