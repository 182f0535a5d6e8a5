// A raid on a Towngeon: choosing one, its map and key, and going home.

import { checkbox, form, input, radios } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { DIFFICULTIES, KINDS, readAloud } from "../../shared/key.js";
import { mark } from "../../shared/pieces.js";
import { api } from "../api.js";
import { look, view } from "../view.js";
import { lineUp } from "../warband/line-up.js";
import { alarmCard } from "./alarm.js";
import { placePage, townPage } from "./key.js";
import { townMap } from "./map.js";
import { goHome, haul, scout } from "./raiding.js";

/** @import { Raid, Things, Town } from "../state/camp.js" */

/** @param {Things} things */
function choosing(things) {
  const { lead } = things;
  const fields = [
    lead
      ? readAloud(lead.text)
      : h(
          "p",
          "A Towngeon is a human place to raid, keyed like a dungeon, with defenders to suit your warband.",
          mark({ source: "house" }),
        ),
    radios("What to raid", "kind", [{ id: "", name: "Roll for it" }, ...KINDS]),
    radios("How hard", "difficulty", DIFFICULTIES, "fair"),
    input("Seed", "seed", { maxlength: 64, placeholder: "Optional: the same word gives the same town" }),
  ];
  const onward = lead && {
    [`On to ${lead.name}`]: (/** @type {object} */ values) => scout({ ...values, kind: lead.kind, seed: lead.seed }),
  };
  return {
    top: [h("div.title", h("h2", "Plan a raid")), h("div.card", form(fields, { ...onward, "Find a town": scout }))],
    work: lineUp(things),
  };
}

/** @param {Town} town @param {Raid} raid */
function homeCard(town, raid) {
  const { xp, route } = town.towngeon;
  const won = raid.defenders[route[route.length - 1]]?.length === 0;
  const loot = haul(town, raid);
  const fields = [
    h(
      "p",
      h("b", `${loot} XP`),
      ` of loot is in the sack, of ${xp.loot} to be had. The warband shares the XP when the raid ends.`,
    ),
    checkbox(`It is razed: ${xp.deed} XP`, "razed", { checked: won }),
  ];
  return h("div.card.stack", h("h3", "Going home"), form(fields, { "End the raid": goHome }, { primary: false }));
}

/** @param {Town} town */
function tools({ links }) {
  const onclick = () => look({ playersMap: !view.playersMap });
  return h(
    "div.keep",
    h("button", { id: "map-view", onclick }, view.playersMap ? "Show the GM's map" : "Show the players' map"),
    h("a", { href: api.local(links.print), target: "_blank" }, "Print"),
    h("a", { href: api.local(links.vtt), download: "" }, "VTT map"),
  );
}

/** @type {import("../main.js").Screen} */
export const raidScreen = {
  name: "Raid",
  note: ({ raid }) => Boolean(raid) && "on",
  draw(things) {
    const { town, raid, fight } = things;
    if (!town || !raid) return choosing(things);
    const place = town.towngeon.places.find(({ id }) => id === view.place);
    return {
      scope: `${town.links.self} ${place?.id}`,
      top: [h("div.title", h("h2", town.towngeon.name), tools(town)), townMap(town, raid)],
      work: h("div.card.stack", place ? placePage(things, town, raid, place) : townPage(things, town)),
      side: h("div.cards", alarmCard(town, raid, fight), homeCard(town, raid), lineUp(things)),
    };
  },
};
