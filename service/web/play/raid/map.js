// The Towngeon's map: whole, with a button on each place, or as the ground of a fight.

import { h } from "../../shared/dom.js";
import { wholeOf } from "../../shared/squares.js";
import { api } from "../api.js";
import { over } from "../fight/board.js";
import { look, view } from "../view.js";
import { defendersOf, isCleared } from "./raiding.js";

/** @import { Raid, Town } from "../state/camp.js" */

/** A map is slow to draw, so the latest one's element is used again. */
let latest = h("img");

/** @param {string} link @param {string} alt @param {object} style */
function picture(link, alt, style) {
  const src = api.local(link);
  if (latest.getAttribute("src") !== src || latest.alt !== alt) latest = h("img", { src, alt });
  Object.assign(latest.style, style);
  return latest;
}

/** @param {Town} town @param {number[]} frame */
export const battleMap = (town, frame) => picture(town.links.player_map, "", over(wholeOf(town.towngeon), frame));

/** @param {Town} town @param {Raid} raid */
export function townMap(town, raid) {
  const { name, size, places } = town.towngeon;
  // The list below is the way for a keyboard, and has room for a finger.
  const areas = places.map(({ id, area, name: title }) =>
    h(id === view.place ? "div.area.open" : "div.area", {
      title,
      style: over(area, wholeOf(town.towngeon)),
      onclick: () => open(id),
    }),
  );
  const buttons = places.map((place) => {
    const state = isCleared(place, raid) ? "cleared" : defendersOf(place, raid).length > 0 && "defended";
    return h(
      "button",
      { id: `place-${place.id}`, "aria-pressed": String(place.id === view.place), onclick: () => open(place.id) },
      h("b", place.number),
      ` ${place.name} `,
      state && h(`small.${state}`, state),
    );
  });
  const link = view.playersMap ? town.links.player_map : town.links.map;
  return [
    h("div.card.map", { style: { aspectRatio: size.join(" / ") } }, picture(link, `The map of ${name}`, {}), areas),
    h(
      "div.places",
      { role: "group", "aria-label": "Places" },
      h(
        "button",
        {
          id: "place-town",
          "aria-pressed": String(!places.some(({ id }) => id === view.place)),
          onclick: () => open(undefined),
        },
        "The whole town",
      ),
      buttons,
    ),
  ];
}

/** @param {string | undefined} place */
export function open(place) {
  look({ place });
  document.querySelector("#work h2")?.scrollIntoView({ block: "nearest" });
}
