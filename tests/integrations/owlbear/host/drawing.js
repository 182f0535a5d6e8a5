// The scene as one person sees it, by Owlbear's geometry: enough to tell whether things line up.

import { layerOf } from "./room.js";

/** @import { Item } from "./room.js" */
/** @import { Seat } from "./seat.js" */

/** @param {string} tag @param {object} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} text @param {number} y @param {string} stroke */
const label = (text, y, stroke) =>
  shape(
    "text",
    { y, stroke, fill: "#fff", "stroke-width": 14, "paint-order": "stroke", "font-size": 30, "text-anchor": "middle" },
    text,
  );

/** Kept, so that a redrawing loads nothing. @type {Record<string, Element>} */
const pictures = {};

/** @type {Record<string, (item: Item, dpi: number, viewer: string) => Element[]>} */
const KINDS = {
  // The image's `offset`, in its own pixels, lies on its position, and `grid.dpi` of them fill a square.
  IMAGE({ id, image, grid, text }, dpi, viewer) {
    const scale = dpi / grid.dpi;
    const [x, y, width, height] = [-grid.offset.x, -grid.offset.y, image.width, image.height].map((px) => px * scale);
    const key = `${viewer} ${id} ${image.url}`;
    pictures[key] ??= shape("image", { crossorigin: "anonymous", href: image.url, x, y, width, height });
    return [pictures[key], label(text.plainText, y + height + 12, "#3d4051")];
  },
  // A circle's position is its middle, and a rectangle's is its top left corner.
  SHAPE({ shapeType, width, height, style }) {
    const fill = { fill: style.fillColor, "fill-opacity": style.fillOpacity };
    const stroke = {
      stroke: style.strokeColor,
      "stroke-opacity": style.strokeOpacity,
      "stroke-width": style.strokeWidth,
    };
    const paint = { ...fill, ...stroke, "stroke-dasharray": style.strokeDash.join() };
    return [
      shapeType === "CIRCLE" ? shape("circle", { r: width / 2, ...paint }) : shape("rect", { width, height, ...paint }),
    ];
  },
  LABEL: ({ text, style }) => [label(text.plainText, 0, style.backgroundColor)],
};

/** @param {Seat} seat */
export function draw(seat) {
  const { dpi } = seat.room.grid;
  const seen = [...seat.room.items.all(), ...seat.local.all()].filter(
    (item) => item.visible || seat.player.role === "GM",
  );
  const items = seen.sort((a, b) => layerOf(a) - layerOf(b) || a.zIndex - b.zIndex);
  const drawn = items.map((item) => {
    const transform = `translate(${item.position.x} ${item.position.y})`;
    const events = item.disableHit || item.locked ? "none" : "auto";
    const attributes = { transform, opacity: item.visible ? 1 : 0.5, "pointer-events": events };
    const group = shape("g", attributes, ...KINDS[item.type](item, dpi, seat.player.id));
    group.addEventListener("pointerdown", () =>
      addEventListener("pointerup", (up) => drop(seat, item, up), { once: true }),
    );
    return group;
  });
  const lines = Array.from({ length: 160 }, (_, index) => (index - 80) * dpi).map(
    (at) => `M${at} -1e5V1e5M-1e5 ${at}H1e5`,
  );
  seat.canvas.replaceChildren(...drawn, shape("path", { d: lines.join(""), stroke: "#f0f6", "stroke-width": 2 }));
}

/** @param {Seat} seat @param {Item} item @param {PointerEvent} event */
function drop(seat, item, event) {
  const { left, top } = seat.canvas.getBoundingClientRect();
  const { x, y } = seat.inScene({ x: event.clientX - left, y: event.clientY - top });
  seat.drag(
    item.id,
    [x, y].map((at) => Math.floor(at / seat.room.grid.dpi)),
  );
}
