// One place in a Towngeon's key.

import { checkbox, form, select } from "../../../service/web/shared/controls.js";
import { h } from "../../../service/web/shared/dom.js";
import { facts, lootId, lootLine, placeNotes, readAloud, saveName } from "../../../service/web/shared/key.js";
import { titled } from "../../../service/web/shared/pieces.js";
import { capital, nameOf } from "../../../service/web/shared/words.js";
import { foesOf, piecesOf, warbandOf } from "../scene/pieces.js";
import { api, pathOf } from "../service.js";
import { button } from "./parts.js";
import { attempt, look, request } from "./view.js";
import { enlist } from "./warband.js";

/** @import { KeyedPlace, Towngeon } from "warband-api" */
/** @import { Table } from "../table.js" */
/** @import { Room } from "./view.js" */

/** @param {KeyedPlace} place @param {Table} table */
function fightHere({ id, area, encounter }, table) {
  const { foes, ...ready } = encounter ?? { area, start: area.slice(0, 2), morale: true };
  /** @param {Record<string, any>} values */
  const start = ({ ambush }) => request("start", { place: id, setting: { ...ready, surprised: ambush } });
  return (
    !table.fight &&
    foesOf(table, id).length > 0 &&
    form(checkbox("The orcs are surprised", "ambush"), { "Fight here": start })
  );
}

/** @param {KeyedPlace} place @param {Table} table */
function tryAndTake(place, table) {
  /** @type {Parameters<typeof form>[1]} */
  const deeds = {
    "Make the save": ({ who }) => request("alone", { id: who, call: "save", body: place.challenge.save }),
  };
  for (const [index, { name, take: item }] of place.loot.entries()) {
    const loot = lootId(place, index);
    if (!item || table.taken?.includes(loot)) continue;
    deeds[`Take ${name}`] = ({ who }) => request("takeLoot", { id: who, loot, item });
  }
  const orcs = warbandOf(table);
  return orcs.length > 0 && form(select("Who", "who", orcs), deeds, { primary: false });
}

/** @param {Towngeon["captives"][number]} captive @param {Table} table */
function freeing({ orc, link }, table) {
  const which = pathOf(link);
  if (piecesOf(table).some(({ captive }) => captive === which)) return h("p.note", "Freed.");
  async function free() {
    const reply = await api.post("/v1/grunt/sheet", { orc: { ...orc, xp: table.town?.captivesXp ?? orc.xp } });
    await enlist(table, [reply], which);
  }
  return button("Free the captive", () => attempt(free), nameOf(orc));
}

/** @param {KeyedPlace} place @param {Towngeon} town @param {Room} room */
export function placeScreen(place, town, { table }) {
  const { challenge } = place;
  const captives = town.captives.filter((captive) => captive.place === place.id);
  const loot = place.loot.map((each, index) =>
    h("li", lootLine(each), table.taken?.includes(lootId(place, index)) && h("em", "Taken")),
  );
  return [
    h(
      "div.piece",
      h("b.number", place.number),
      h("h2", place.name),
      button("Back", () => look({ screen: "Town", place: undefined })),
    ),
    readAloud([place.read_aloud, place.defenders].filter(Boolean).join(" ")),
    fightHere(place, table),
    facts({ Exits: place.directions, [capital(challenge.do)]: `${challenge.text} ${saveName(challenge.save)}.` }),
    placeNotes(place),
    captives.map((captive) => [facts({ Captive: captive.text }), freeing(captive, table)]),
    loot.length > 0 && titled("Loot", h("ul", loot)),
    tryAndTake(place, table),
  ];
}
