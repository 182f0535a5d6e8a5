// The ground and the fighters on it. A click, or the arrow keys and Enter, picks a square.

import { fill, h } from "../../shared/dom.js";
import { meter } from "../../shared/pieces.js";
import { isInside } from "../../shared/squares.js";
import { faceOf, hpOf, numberOf } from "./fighters.js";

/** @import { Encounter, Fighter } from "warband-api" */
/** @typedef {{words: string, go?: () => unknown}} Offer what a square holds, and what picking it does */

const FEET = 5; // to a square
const STEPS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Where each fighter was last drawn, so that a move can be seen. @type {Map<string, number[]>} */
let drawnAt = new Map();

/** @param {number[]} square @param {number} feet */
export const around = ([column, row], feet, reach = Math.floor(feet / FEET)) => [
  column - reach,
  row - reach,
  column + reach,
  row + reach,
];

/**
 * The style that lays an element over an area.
 * @param {number[]} area
 * @param {number[]} frame the area on show
 */
export function over([left, top, right = left, bottom = top], frame) {
  const [columns, rows] = [frame[2] - frame[0] + 1, frame[3] - frame[1] + 1];
  return {
    left: `${((left - frame[0]) / columns) * 100}%`,
    top: `${((top - frame[1]) / rows) * 100}%`,
    width: `${((right - left + 1) / columns) * 100}%`,
    height: `${((bottom - top + 1) / rows) * 100}%`,
  };
}

/** @param {Fighter} fighter @param {number[]} frame @param {Encounter} encounter @param {Fighter} [chosen] */
function piece(fighter, frame, encounter, chosen) {
  const { id, at, side, standing, acted, max_hp, conditions } = fighter;
  const element = h(
    `div.piece.${side}`,
    { style: over(at, frame), "data-id": id },
    faceOf(fighter),
    standing && [meter(hpOf(fighter) / max_hp), h("b", numberOf(fighter)), conditions.length > 0 && h("em", "!")],
  );
  element.classList.toggle("fallen", !standing);
  element.classList.toggle("spent", standing && acted && side === encounter.side);
  element.classList.toggle("chosen", id === chosen?.id);
  const before = drawnAt.get(id);
  if (before && !calm.matches)
    element.animate([over(before, frame), over(at, frame)], { duration: 350, easing: "ease-out" });
  return element;
}

/**
 * How far the chosen fighter can walk, and run.
 * @param {Fighter} fighter
 * @param {number[]} frame
 * @param {number[]} limits
 */
function reach({ at, move_left, run_left }, frame, limits) {
  const shade = (/** @type {number} */ feet) => {
    const area = around(at, feet).map((edge, side) => (side < 2 ? Math.max : Math.min)(edge, limits[side]));
    return feet > 0 && h("div.reach", { style: over(area, frame) });
  };
  return [shade(run_left), shade(move_left)];
}

/**
 * @param {Encounter} encounter
 * @param {{frame: number[], chosen?: Fighter, map?: HTMLElement, offer: (square: number[]) => Offer}} scene
 */
export function board(encounter, { frame, chosen, map, offer }) {
  const [columns, rows] = [frame[2] - frame[0] + 1, frame[3] - frame[1] + 1];
  const hint = h(
    "p.hint",
    { id: "hint", "aria-live": "polite" },
    chosen ? "Pick a square to move, or a foe to strike." : "The fight is over.",
  );
  const cursor = h("div.cursor");
  let square = chosen?.at ?? frame.slice(0, 2);

  /** @param {number[]} next */
  function point(next) {
    if (!isInside(next, frame)) return;
    square = next;
    Object.assign(cursor.style, over(square, frame));
    const { words } = offer(square);
    if (hint.textContent !== words) fill(hint, words);
  }

  /** @param {MouseEvent} event */
  function onpointermove({ clientX, clientY }) {
    const { left, top, width, height } = ground.getBoundingClientRect();
    point([
      frame[0] + Math.floor(((clientX - left) / width) * columns),
      frame[1] + Math.floor(((clientY - top) / height) * rows),
    ]);
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    onpointermove(event);
    offer(square).go?.();
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = STEPS.get(event.key);
    if (step) point([square[0] + step[0], square[1] + step[1]]);
    else if (event.key === "Enter" || event.key === " ") offer(square).go?.();
    else return;
    event.preventDefault();
    cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  const present = encounter.fighters.filter(({ status }) => status !== "fled");
  const width = `max(${columns * 1.75}rem, min(100%, ${columns * 4.5}rem, ${(62 * columns) / rows}vh))`;
  const ground = h(
    map ? "div.ground" : "div.ground.field",
    {
      id: "board",
      role: "application",
      tabindex: 0,
      "aria-label": "The ground. The arrow keys choose a square, and Enter picks it.",
      style: { width, aspectRatio: `${columns} / ${rows}`, backgroundSize: `${100 / columns}% ${100 / rows}%` },
      ...{ onpointermove, onclick, onkeydown },
    },
    h(
      "div",
      { "aria-hidden": "true" },
      map,
      chosen && reach(chosen, frame, encounter.area ?? frame),
      encounter.ground.map(({ kind, squares = [] }) =>
        squares.map((at) => h(`div.hazard.${kind}`, { style: over(at, frame) })),
      ),
      present.map((fighter) => piece(fighter, frame, encounter, chosen)),
      cursor,
    ),
  );
  Object.assign(cursor.style, over(square, frame));
  drawnAt = new Map(encounter.winner ? [] : present.map(({ id, at }) => [id, at]));
  const window = h("div.window", ground);
  // On a narrow screen the ground scrolls, and opens on whoever is chosen.
  queueMicrotask(() => window.scrollTo({ left: cursor.offsetLeft - window.clientWidth / 3 }));
  return h("div.card.board", window, hint);
}
