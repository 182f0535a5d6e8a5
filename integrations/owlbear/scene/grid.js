// Squares, and where they lie in the scene.

import OBR from "@owlbear-rodeo/sdk";

/** @import { Vector2 } from "@owlbear-rodeo/sdk" */
/** @import { Square, Table } from "../table.js" */

/** @param {Vector2} point @param {number} dpi @returns {Square} */
export const squareAt = ({ x, y }, dpi) => [Math.floor(x / dpi), Math.floor(y / dpi)];

/** @param {Square} square @param {number} dpi */
export const middleOf = ([column, row], dpi) => ({ x: (column + 0.5) * dpi, y: (row + 0.5) * dpi });

/** @param {number[]} area `[left, top, right, bottom]`, edges included @param {number} dpi */
export function boundsOf([left, top, right, bottom], dpi) {
  const min = { x: left * dpi, y: top * dpi };
  const max = { x: (right + 1) * dpi, y: (bottom + 1) * dpi };
  const center = { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 };
  return { min, max, center, width: max.x - min.x, height: max.y - min.y };
}

export async function checkSquare() {
  if ((await OBR.scene.grid.getType()) !== "SQUARE") {
    throw new Error("Warband needs a square grid. Change the scene's.");
  }
}

export async function middleOfView() {
  const [width, height] = await Promise.all([OBR.viewport.getWidth(), OBR.viewport.getHeight()]);
  const point = await OBR.viewport.inverseTransformPoint({ x: width / 2, y: height / 2 });
  return squareAt(point, await OBR.scene.grid.getDpi());
}

/** @param {number[]} area */
export async function lookAt([left, top, right, bottom]) {
  const withMargin = [left - 2, top - 2, right + 2, bottom + 2];
  await OBR.viewport.animateToBounds(boundsOf(withMargin, await OBR.scene.grid.getDpi()));
}

/** The squares that hold no token, in rings from the one given. @param {Table} table @param {Square} middle */
export function* freeSquares(table, [column, row]) {
  const taken = new Set(Object.values(table.pieces).flatMap(({ at, gone }) => (gone ? [] : String(at))));
  for (let ring = 0; ; ring += 1) {
    for (let down = -ring; down <= ring; down += 1) {
      for (let across = -ring; across <= ring; across += 1) {
        const square = [column + across, row + down];
        if (Math.max(Math.abs(across), Math.abs(down)) === ring && !taken.has(String(square))) yield square;
      }
    }
  }
}
