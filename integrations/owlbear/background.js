// Runs in every window for as long as the room is open, with the popover open or not.

import OBR from "@owlbear-rodeo/sdk";
import { wholeOf } from "../../service/web/shared/squares.js";
import { CHANNELS, SHOW } from "./messages.js";
import { referee } from "./referee/main.js";
import { lookAt } from "./scene/grid.js";
import { KEYS } from "./scene/items.js";
import { drawMarks } from "./scene/marks.js";
import { tableOf, watchScene } from "./scene/reading.js";

/** @import { Table } from "./table.js" */

const MOST_ANNOUNCED = 3;

/** The table when we last looked at this scene. @type {Table | undefined} */
let seen;

/** An open popover shows the results itself. @param {Table} table */
async function announce(table) {
  const { town, fight, log } = table;
  const { step, told, entries, fresh } = log;
  const was = seen ?? table;
  const last = was.log.step;
  seen = table;
  if (town && town.key !== was.town?.key) await lookAt(wholeOf(town));
  if (fight?.state.area && !was.fight) await lookAt(fight.state.area);
  if (step < last) await OBR.notification.show("The GM took that back.");
  if (told <= last || (await OBR.action.isOpen())) return;
  // A notification soon goes, so each holds no more than can be read in that time.
  const shown = entries.slice(-Math.min(fresh, MOST_ANNOUNCED));
  for (const { summary } of shown) await OBR.notification.show(summary);
  if (fresh > shown.length) await OBR.notification.show("The log has more.");
}

OBR.onReady(() => {
  referee();

  OBR.scene.onReadyChange(() => {
    seen = undefined;
  });
  const redraw = watchScene(async (scene) => {
    if (!scene) return;
    await drawMarks(scene, (await OBR.player.getRole()) === "GM");
    await announce(tableOf(scene));
  });
  OBR.player.onChange(redraw); // A GM can become a player.

  OBR.broadcast.onMessage(CHANNELS.warn, (/** @type {{data: any}} */ { data }) => {
    if (data.to === OBR.player.id) OBR.notification.show(data.warning, "WARNING");
  });

  const filter = {
    max: 1,
    every: [{ key: ["metadata", KEYS.token], value: undefined, operator: /** @type {const} */ ("!=") }],
  };
  OBR.contextMenu.create({
    id: "warband/sheet",
    icons: [{ icon: new URL("tusks.svg", import.meta.url).href, label: "Warband sheet", filter }],
    async onClick({ items: [token] }) {
      await OBR.player.setMetadata({ [SHOW]: token.id });
      await OBR.action.open();
    },
  });
});
