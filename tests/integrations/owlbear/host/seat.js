// One person's window: the extension's two frames, the messages that they exchange with it, and what a hand can do.

import { answer, themeOf } from "./calls.js";
import { Items } from "./room.js";

/** @import { Room } from "./room.js" */
/** @typedef {{element: HTMLIFrameElement, ref: string, topics: Set<string>}} Frame */

let connections = 0;

export class Seat {
  /** @type {"DARK" | "LIGHT"} */
  mode = "DARK";
  /** @type {Record<string, Frame>} */
  frames = {};
  /** @type {any[]} */
  menus = [];
  /** @type {string[]} */
  notices = [];
  local = new Items();
  onchange = () => {};

  /**
   * @param {Room} room
   * @param {string} name
   * @param {string} role
   * @param {any} manifest
   * @param {(path: string) => string} resolve
   */
  constructor(room, name, role, manifest, resolve) {
    Object.assign(room.people, { [name]: this });
    this.room = room;
    this.manifest = manifest;
    this.resolve = resolve;
    /** @type {Record<string, any>} */
    this.player = { id: `user-${name}`, name, role, metadata: {} };
    this.window = document.body.appendChild(document.createElement("section"));
    this.canvas = this.window.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
    this.toast = this.window.appendChild(document.createElement("output"));
    this.lookAt({ min: { x: -1500, y: -900 }, width: 3000, height: 1800 });
    this.setTheme(this.mode);
    addEventListener("message", (event) => this.#hear(event));
  }

  async connect() {
    connections += 1;
    this.player.connectionId = `connection-${connections}`;
    this.room.seats.push(this);
    this.room.partyChanged();
    await Promise.all([this.#open("background", this.manifest.background_url), this.openPopover()]);
  }

  leave() {
    for (const kind of Object.keys(this.frames)) this.close(kind);
    Object.assign(this, { local: new Items(), menus: [] });
    Object.assign(this.player, { metadata: {}, selection: undefined });
    this.room.seats = this.room.seats.filter((seat) => seat !== this);
    this.room.partyChanged();
  }

  openPopover() {
    const { popover, width, height } = this.manifest.action;
    return this.frames.popover ? undefined : void this.#open("popover", popover, { width, height });
  }

  /** @param {string} kind */
  close(kind) {
    this.frames[kind].element.remove();
    delete this.frames[kind];
  }

  /** @param {string} kind @param {string} path @param {object} [size] */
  async #open(kind, path, size) {
    const src = `${this.resolve(path)}?obrref=${btoa(`${location.origin} room`)}`;
    const title = `${this.player.name} ${kind}`;
    const element = Object.assign(document.createElement("iframe"), { src, title, hidden: !size }, size);
    const frame = { element, ref: crypto.randomUUID(), topics: new Set() };
    this.frames[kind] = frame;
    this.window.prepend(element);
    await new Promise((loaded) => element.addEventListener("load", loaded));
    this.#post(frame, "OBR_READY", { ref: frame.ref, userId: this.player.id });
  }

  /** @param {Frame} frame @param {string} id @param {unknown} data */
  #post({ element }, id, data) {
    element.contentWindow?.postMessage({ id, data }, new URL(element.src).origin);
  }

  /** @param {MessageEvent} event */
  #hear({ source, data: { id, data, ref, nonce } }) {
    const frame = Object.values(this.frames).find((each) => each.ref === ref && each.element.contentWindow === source);
    if (!frame) return;
    const [, topic, stop] = /^(\w+)_(UN)?SUBSCRIBE$/.exec(id) ?? [];
    if (topic) return void frame.topics[stop ? "delete" : "add"](topic + (data.channel ?? ""));
    try {
      this.#post(frame, `${id}_RESPONSE${nonce}`, answer(this, id, data));
    } catch (refusal) {
      if (refusal instanceof Error) throw refusal;
      this.#post(frame, `${id}_ERROR${nonce}`, refusal);
    }
  }

  /** Only to the frames that have subscribed. @param {string} topic @param {unknown} data */
  emit(topic, data, id = `${topic}_EVENT_CHANGE`) {
    for (const frame of Object.values(this.frames)) if (frame.topics.has(topic)) this.#post(frame, id, data);
    this.onchange();
  }

  others = () => this.room.seats.filter((seat) => seat !== this).map(({ player }) => player);

  /** @param {object} changes */
  change(changes) {
    this.emit("OBR_PLAYER", { player: Object.assign(this.player, changes) });
    this.room.partyChanged();
  }

  /** @param {string} message */
  notify(message) {
    this.toast.textContent = message;
    return this.notices.push(message);
  }

  /** @param {"DARK" | "LIGHT"} mode */
  setTheme(mode) {
    this.mode = mode;
    const theme = themeOf(this);
    this.window.style.cssText = `background: ${theme.background.default}; --paper: ${theme.background.paper}`;
    this.emit("OBR_THEME", { theme });
  }

  /** @param {{min: {x: number, y: number}, width: number, height: number}} bounds */
  lookAt({ min, width, height }) {
    this.canvas.setAttribute("viewBox", `${min.x} ${min.y} ${width} ${height}`);
  }

  /** @param {{x: number, y: number}} point in the canvas's pixels */
  inScene(point) {
    const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(this.canvas.getCTM()?.inverse());
    return { x, y };
  }

  /** @param {string} id @param {object} changes as Owlbear's own tools make them */
  edit(id, changes) {
    this.room.items.update([{ id, ...changes }], this.player.id);
    this.room.itemsChanged();
  }

  /** It snaps to the grid, and comes to the front. @param {string} id @param {number[]} square */
  drag(id, [column, row]) {
    const { dpi } = this.room.grid;
    this.change({ selection: [id] });
    this.edit(id, { position: { x: (column + 0.5) * dpi, y: (row + 0.5) * dpi }, zIndex: Date.now() });
  }

  /** @param {string} id */
  remove(id) {
    this.room.items.delete([id]);
    this.room.itemsChanged();
  }

  /** Select an item, and choose this from its menu. @param {string} id @param {string} label */
  choose(id, label) {
    const item = this.room.items.byId.get(id);
    /** @param {{key: string[], value: unknown, operator: string}} filter */
    const passes = ({ key, value, operator }) =>
      (key.reduce((/** @type {any} */ part, name) => part?.[name], item) === value) !== (operator === "!=");
    const offers = (/** @type {any} */ icon) => icon.label === label && icon.filter.every.every(passes);
    const menu = this.menus.find(({ icons }) => icons.some(offers));
    this.change({ selection: [id] });
    this.#post(this.frames.background, "OBR_CONTEXT_MENU_EVENT_CLICK", { id: menu.id, context: { items: [item] } });
  }
}
