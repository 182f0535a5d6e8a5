// The SDK's calls that the extension makes, by their ids. Any other is refused.

import { checkSize, refuse } from "./room.js";

/** @import { Seat } from "./seat.js" */
/** @typedef {(seat: Seat, data: any) => object | void} Call */

const THEMES = {
  DARK: { background: { default: "#222639", paper: "#3d4051" }, text: { primary: "#fff" } },
  LIGHT: { background: { default: "#dde1ee", paper: "#f1f3f9" }, text: { primary: "rgba(0, 0, 0, 0.87)" } },
};
export const themeOf = (/** @type {Seat} */ { mode }) => ({ mode, ...THEMES[mode] });

/**
 * The room gives players no permission beyond their hands'.
 * @param {(seat: Seat, data: any) => void} write
 * @returns {Call}
 */
const shared = (write) => (seat, data) => {
  if (seat.player.role !== "GM") refuse("PermissionError", "Players may not do that in this room");
  write(seat, data);
  seat.room.itemsChanged();
};

/** @param {(seat: Seat, data: any) => void} write @returns {Call} */
const local = (write) => (seat, data) => {
  write(seat, data);
  seat.onchange();
};

/** @type {Record<string, Call>} */
const CALLS = {
  OBR_PLAYER_GET_ROLE: ({ player }) => ({ role: player.role }),
  OBR_PLAYER_GET_CONNECTION_ID: ({ player }) => ({ connectionId: player.connectionId }),
  OBR_PLAYER_GET_SELECTION: ({ player }) => ({ selection: player.selection }),
  OBR_PLAYER_GET_METADATA: ({ player }) => ({ metadata: player.metadata }),
  OBR_PLAYER_SET_METADATA: (seat, { update }) => seat.change({ metadata: { ...seat.player.metadata, ...update } }),
  OBR_PARTY_GET_PLAYERS: (seat) => ({ players: seat.others() }),
  OBR_THEME_GET_THEME: (seat) => ({ theme: themeOf(seat) }),
  OBR_NOTIFICATION_SHOW: (seat, { message }) => ({ id: String(seat.notify(message)) }),
  OBR_ACTION_GET_IS_OPEN: (seat) => ({ isOpen: Boolean(seat.frames.popover) }),
  OBR_ACTION_OPEN: (seat) => seat.openPopover(),
  OBR_CONTEXT_MENU_CREATE: (seat, menu) => void seat.menus.push(menu),

  OBR_BROADCAST_SEND_MESSAGE(seat, { channel, data, options: { destination = "REMOTE" } = {} }) {
    checkSize(data, "The message");
    const event = { data: JSON.parse(JSON.stringify(data)), connectionId: seat.player.connectionId };
    const hearers = seat.room.seats.filter((each) => [each === seat ? "LOCAL" : "REMOTE", "ALL"].includes(destination));
    for (const each of hearers) each.emit(`OBR_BROADCAST${channel}`, event, `OBR_BROADCAST_MESSAGE_${channel}`);
  },

  OBR_VIEWPORT_GET_WIDTH: (seat) => ({ width: seat.canvas.clientWidth }),
  OBR_VIEWPORT_GET_HEIGHT: (seat) => ({ height: seat.canvas.clientHeight }),
  OBR_VIEWPORT_INVERSE_TRANSFORM_POINT: (seat, { point }) => ({ point: seat.inScene(point) }),
  OBR_VIEWPORT_ANIMATE_TO_BOUNDS: (seat, { bounds }) => seat.lookAt(bounds),

  OBR_SCENE_IS_READY: ({ room }) => ({ ready: room.ready }),
  OBR_SCENE_GRID_GET_DPI: ({ room }) => ({ dpi: room.grid.dpi }),
  OBR_SCENE_GRID_GET_TYPE: ({ room }) => ({ type: room.grid.type }),
  OBR_SCENE_ITEMS_GET_ALL_ITEMS: ({ room }) => ({ items: room.items.all() }),
  OBR_SCENE_ITEMS_GET_ITEMS: ({ room }, { ids }) => ({ items: room.items.all().filter(({ id }) => ids.includes(id)) }),
  OBR_SCENE_ITEMS_ADD_ITEMS: shared(({ room, player }, { items }) => room.items.add(items, player.id)),
  OBR_SCENE_ITEMS_UPDATE_ITEMS: shared(({ room, player }, { updates }) => room.items.update(updates, player.id)),
  OBR_SCENE_ITEMS_DELETE_ITEMS: shared(({ room }, { ids }) => room.items.delete(ids)),
  OBR_SCENE_LOCAL_GET_ALL_ITEMS: (seat) => ({ items: seat.local.all() }),
  OBR_SCENE_LOCAL_ADD_ITEMS: local((seat, { items }) => seat.local.add(items, seat.player.id)),
  OBR_SCENE_LOCAL_DELETE_ITEMS: local((seat, { ids }) => seat.local.delete(ids)),
};

/** @param {Seat} seat @param {string} id @param {unknown} data */
export function answer(seat, id, data) {
  const fault = seat.room.faults[id]?.shift();
  if (fault) refuse(fault, "The stand-in was told to refuse this");
  if (!CALLS[id]) refuse("UnknownMessage", `The stand-in has no ${id}`);
  if (!seat.room.ready && /^OBR_(SCENE_(?!IS_READY)|VIEWPORT)/.test(id)) refuse("MissingDataError", "No scene found");
  return CALLS[id](seat, data) ?? {};
}
