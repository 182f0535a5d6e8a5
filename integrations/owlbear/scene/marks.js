// What each window draws for itself over the scene: wounds, the fallen, the ground, and for a GM the keyed map.

import OBR, { buildLabel, buildShape } from "@owlbear-rodeo/sdk";
import { enclosing } from "../../../service/web/shared/squares.js";
import { capital } from "../../../service/web/shared/words.js";
import { boundsOf } from "./grid.js";
import { mapBuilder } from "./items.js";
import { healthOf, statusOf } from "./pieces.js";
import { tableOf } from "./reading.js";

/** @import { Item } from "@owlbear-rodeo/sdk" */
/** @import { Fight, Piece } from "../table.js" */
/** @import { Scene } from "./reading.js" */

const KEY = "warband/mark";
const [INK, BLOOD, MOSS, SKY, FLAME] = ["#1c1519", "#a3241f", "#8dbf4f", "#2ec5ff", "#f06a1e"];

/** @param {string} name @param {number} width @param {number} height @param {string} color */
const block = (name, width, height, color) =>
  buildShape().name(name).width(width).height(height).fillColor(color).strokeWidth(0);

/** @param {Piece} piece @param {Item} token @param {number} dpi @param {Fight} [fight] */
function onToken(piece, token, dpi, fight) {
  const { x, y } = token.position;
  const side = dpi * Math.abs(token.scale.x);
  const { hp, most } = healthOf(piece);
  const status = statusOf(piece);
  const words = status === "standing" ? piece.fighter?.conditions.map(({ name }) => name).join(", ") : capital(status);
  const disc = (/** @type {string} */ name) => block(name, side, side, INK).shapeType("CIRCLE").position({ x, y });
  /** @type {(name: string, part: number, color: string) => ReturnType<typeof block>} */
  const bar = (name, part, color) =>
    block(name, side * 0.8 * part, side * 0.12, color).position({ x: x - side * 0.4, y: y - side * 0.46 });

  const marks = [];
  if (status !== "standing") marks.push(disc("Out").fillOpacity(0.6));
  else if (hp < most) {
    marks.push(
      bar("Wounds", 1, BLOOD)
        .strokeColor(INK)
        .strokeWidth(side / 25),
      bar(`${hp} / ${most} HP`, hp / most, MOSS),
    );
  }
  if (status === "standing" && piece.fighter?.side === fight?.state.side && piece.fighter?.acted === false) {
    marks.unshift(
      disc("To act")
        .fillOpacity(0)
        .strokeColor(SKY)
        .strokeWidth(side / 14),
    );
  }
  if (words) {
    marks.push(buildLabel().name(words).plainText(words).backgroundColor(BLOOD).pointerHeight(0).position({ x, y }));
  }
  return marks.map((mark, index) =>
    mark
      .layer("ATTACHMENT")
      .zIndex(index)
      .attachedTo(token.id)
      .disableAttachmentBehavior(["ROTATION", "SCALE", "COPY"]),
  );
}

/** @param {Fight} fight @param {number} dpi */
function onGround({ state: { area, ground } }, dpi) {
  /** @type {(name: string, squares: number[], color: string) => ReturnType<typeof block>} */
  const over = (name, squares, color) => {
    const { min, width, height } = boundsOf(squares, dpi);
    return block(name, width, height, color).position(min).layer("DRAWING").zIndex(0);
  };
  const hazards = ground.map(({ name, kind, squares = [] }) =>
    over(name, enclosing(squares), kind === "fire" ? FLAME : INK).fillOpacity(0.45),
  );
  const edge =
    area &&
    over("The fight's area", area, BLOOD)
      .fillOpacity(0)
      .strokeColor(BLOOD)
      .strokeWidth(dpi / 15);
  return edge ? [edge, ...hazards] : hazards;
}

/**
 * A mark is known by all that it shows, so only those that differ are replaced.
 * @param {Scene} scene
 * @param {boolean} isGm
 */
export async function drawMarks(scene, isGm) {
  const { pieces, fight, town } = tableOf(scene);
  // Marks lie over every token, so of those on one square only the one on top has any.
  const visible = [...scene.tokens.values()].filter(({ visible }) => visible).sort((a, b) => a.zIndex - b.zIndex);
  const tokens = [...new Map(visible.map((token) => [String(pieces[token.id].at), token])).values()];
  const map = scene.maps.at(-1);
  const builders = [
    ...tokens.flatMap((token) => onToken(pieces[token.id], token, scene.dpi, fight)),
    ...(fight ? onGround(fight, scene.dpi) : []),
    ...(isGm && town && map ? [mapBuilder(town, town.keyedMap).zIndex(map.zIndex + 1)] : []),
  ];
  const wanted = new Map(
    builders.map((builder) => {
      const mark = builder.locked(true).disableHit(true).disableAutoZIndex(true).build();
      const look = JSON.stringify({ ...mark, id: undefined, lastModified: undefined });
      return [look, { ...mark, metadata: { [KEY]: look } }];
    }),
  );
  const drawn = await OBR.scene.local.getItems(({ metadata }) => KEY in metadata);
  const stale = drawn.filter(({ metadata }) => !wanted.delete(String(metadata[KEY])));
  if (stale.length) await OBR.scene.local.deleteItems(stale.map(({ id }) => id));
  if (wanted.size) await OBR.scene.local.addItems([...wanted.values()]);
}
