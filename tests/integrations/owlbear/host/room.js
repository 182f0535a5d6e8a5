// What everyone in a room shares, and what Owlbear refuses to put in it.

/** @import { Seat } from "./seat.js" */
/** @typedef {Record<string, any>} Item */

/** Owlbear's stated limit for a broadcast. It states none for an item, so the stand-in applies the same. */
const LIMIT = 16_000;
const LAYERS =
  "MAP GRID DRAWING PROP MOUNT CHARACTER ATTACHMENT NOTE TEXT RULER FOG POINTER POST_PROCESS CONTROL POPOVER";

export const layerOf = (/** @type {Item} */ item) => LAYERS.split(" ").indexOf(item.layer);

/** Owlbear rejects with a plain object, not an Error. @param {string} name @param {string} message */
export function refuse(name, message) {
  throw { error: { name, message } };
}

/** @param {unknown} value @param {string} what */
export function checkSize(value, what) {
  if (new Blob([JSON.stringify(value)]).size > LIMIT) refuse("ValidationError", `${what} is over ${LIMIT} bytes`);
}

/** @param {Item} item */
function check(item) {
  const isPoint = (/** @type {any} */ point) => Number.isFinite(point?.x) && Number.isFinite(point?.y);
  const isImage = () => /^https?:/.test(item.image.url) && item.image.width > 0 && item.grid.dpi > 0;
  const texts = [item.id, item.name, item.createdUserId].every((text) => typeof text === "string" && text);
  const sound = texts && isPoint(item.position) && layerOf(item) >= 0 && typeof item.visible === "boolean";
  if (!sound || (item.type === "IMAGE" && !isImage())) refuse("ValidationError", `"${item.name}" is not a valid item`);
  checkSize(item, `"${item.name}"`);
}

/** The scene's items, or one window's local ones. A batch is taken or refused whole. */
export class Items {
  /** @type {Map<string, Item>} */
  byId = new Map();

  all = () => [...this.byId.values()];

  /** @param {Item[]} items @param {string} by */
  #put(items, by) {
    items.forEach(check);
    const stamp = { lastModifiedUserId: by, lastModified: new Date().toISOString() };
    for (const item of items) this.byId.set(item.id, JSON.parse(JSON.stringify({ ...item, ...stamp })));
  }

  /** @param {Item[]} items @param {string} by */
  add(items, by) {
    if (items.some(({ id }) => this.byId.has(id))) refuse("ValidationError", "An item with that id already exists");
    this.#put(items, by);
  }

  /**
   * Each top-level key is replaced whole, `metadata` too, and the last write wins.
   * @param {Item[]} updates
   * @param {string} by
   */
  update(updates, by) {
    const changed = updates
      .filter(({ id }) => this.byId.has(id))
      .map((each) => ({ ...this.byId.get(each.id), ...each }));
    this.#put(changed, by);
  }

  /** @param {string[]} ids */
  delete(ids) {
    for (const id of ids) this.byId.delete(id);
  }
}

export class Room {
  items = new Items();
  ready = true;
  grid = { dpi: 150, type: "SQUARE" };
  /** Those connected. @type {Seat[]} */
  seats = [];
  /** Everyone who has joined, by name. @type {Record<string, Seat>} */
  people = {};
  /** Errors to answer the next calls with, by the call's id. @type {Record<string, string[]>} */
  faults = {};

  /** Hidden items and their metadata go to the players too. */
  itemsChanged() {
    for (const seat of this.seats) seat.emit("OBR_SCENE_ITEMS", { items: this.items.all() });
  }

  partyChanged() {
    for (const seat of this.seats) seat.emit("OBR_PARTY", { players: seat.others() });
  }

  /** @param {Item[]} [items] those of the next scene; none closes it */
  openScene(items) {
    this.ready = Boolean(items);
    this.items = new Items();
    for (const item of items ?? []) this.items.byId.set(item.id, item);
    for (const seat of this.seats) {
      seat.local = new Items();
      seat.emit("OBR_SCENE_READY", { ready: false }, "OBR_SCENE_EVENT_READY_CHANGE");
      if (items) seat.emit("OBR_SCENE_READY", { ready: true }, "OBR_SCENE_EVENT_READY_CHANGE");
    }
  }
}
