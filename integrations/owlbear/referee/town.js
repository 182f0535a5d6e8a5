// A Towngeon on the scene: its map, and its foes, hidden until they fight.

import OBR from "@owlbear-rodeo/sdk";
import { isInside } from "../../../service/web/shared/squares.js";
import { checkSquare, freeSquares } from "../scene/grid.js";
import { foePiece, foesOf, piecesOf, warbandOf } from "../scene/pieces.js";
import { api, pathOf } from "../service.js";
import { play } from "./fights.js";
import { alone } from "./orcs.js";

/** @import { Body } from "../../../service/web/shared/client.js" */
/** @import { Person, Piece, Square, Table } from "../table.js" */
/** @typedef {{start: Square, area: number[]}} Spot */

/**
 * Puts them on the free squares nearest to `start`, in the area for as long as it has room.
 * @param {Table} table
 * @param {Piece[]} pieces
 * @param {Spot} spot
 */
function gather(table, pieces, { start, area }) {
  const others = { ...table, pieces: { ...table.pieces } };
  for (const { id } of pieces) delete others.pieces[id];
  const squares = freeSquares(others, start);
  const near = Array.from({ length: 12 * pieces.length }, () => /** @type {Square} */ (squares.next().value));
  near.sort((a, b) => Number(isInside(b, area)) - Number(isInside(a, area)));
  for (const [index, piece] of pieces.entries()) piece.at = near[index];
}

/** It takes the place of the last one. @param {Table} table @param {Body<"/v1/grunt/towngeon">} choices */
export async function dropIn(table, choices) {
  if (table.fight) throw new Error("End the fight first.");
  await checkSquare();
  const warband = warbandOf(table);
  if (!warband.length) throw new Error("Put the orcs on the scene first, since the town is tuned to them.");
  const { towngeon, links, summary } = await api.post("/v1/grunt/towngeon", {
    ...choices,
    orcs: warband.map(({ orc }) => orc),
  });
  const { name, size, places, approaches, captives, difficulty } = towngeon;
  const [map, keyedMap, key] = [links.player_map, links.map, links.self].map(pathOf);
  table.town = { name, size, map, keyedMap, key, captivesXp: captives[0].orc.xp, difficulty };
  table.taken = undefined;

  for (const { id, place } of piecesOf(table)) if (place) delete table.pieces[id];
  for (const place of places) {
    for (const { foe, at } of place.encounter?.foes ?? []) {
      const piece = {
        ...foePiece({ name: String(foe.name), foe, max_hp: Number(foe.hp), at }, false),
        place: place.id,
      };
      table.pieces[piece.id] = piece;
    }
  }
  const [{ start, place }] = approaches;
  gather(table, warband, { start, area: places.find(({ id }) => id === place)?.area ?? [] });
  OBR.notification.show(summary); // It has the odds, so it is for this GM's window and not the log.
  return [{ summary: `The warband comes to ${name}.` }];
}

/** @param {Table} table @param {Spot} spot */
export async function bringOrcs(table, spot) {
  if (table.fight) throw new Error("End the fight first.");
  gather(table, warbandOf(table), spot);
  return [];
}

/**
 * @param {Table} table
 * @param {{id: string, loot: string, item: string}} given the orc's piece, the loot's id, and its `take`
 * @param {Person} sender
 */
export async function takeLoot(table, { id, loot, item }, sender) {
  if (table.taken?.includes(loot)) throw new Error("That has already been taken.");
  table.taken = [...(table.taken ?? []), loot];
  return alone(table, { id, call: "gear", body: { take: [item] } }, sender);
}

/**
 * Those still at their post go to another place, or into the fight if one is on.
 * @param {Table} table
 * @param {Spot & {origin: string, place: string}} wave
 */
export async function answerAlarm(table, { origin, place, ...spot }) {
  const idle = foesOf(table, origin).filter(({ fighter }) => !fighter);
  if (!idle.length) throw new Error("Nobody is left there to come.");
  gather(table, idle, spot);
  for (const piece of idle) piece.place = place;
  return table.fight ? play(table, [{ do: "join", foes: idle.map(({ foe, at }) => ({ foe, at })) }], idle) : [];
}
