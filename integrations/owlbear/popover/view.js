// What this popover is looking at, and how it asks for changes. The game itself is all in the scene.

import { byId, fill } from "../../../service/web/shared/dom.js";
import { ask, explained } from "../messages.js";
import { addPieces } from "../scene/saving.js";

/** @import { Player } from "@owlbear-rodeo/sdk" */
/** @import { Tables } from "../../../service/web/shared/tables.js" */
/** @import { Person, Piece, Table } from "../table.js" */
/** @typedef {Pick<Player, "id" | "name" | "role">} Member */
/** @typedef {{table: Table, me: Person, party: Member[], tables: Tables}} Room all that a screen is drawn from */

/** @type {{screen: string, sheet?: string, actor?: string, place?: string}} */
export const view = { screen: "Warband" };

/** What has been typed, chosen or unfolded, by id. Anyone's action redraws the screen, and must not wipe these. */
const touched = new Map();
let draw = () => {};

/** @param {() => void} listener */
export function drawWith(listener) {
  draw = listener;
  addEventListener("input", (/** @type {{target: any}} */ { target }) => {
    for (const { id, type, value, checked } of target.form?.elements ?? []) {
      if (type !== "file") touched.set(id, { value, checked });
    }
  });
  addEventListener(
    "toggle",
    (/** @type {{target: any}} */ { target }) => touched.set(target.id, { open: target.open }),
    true,
  );
}

/** @param {() => void} redraw */
export function keepingPlace(redraw) {
  const focused = document.activeElement?.id;
  redraw();
  for (const [id, state] of touched) {
    const control = Object.assign(document.getElementById(id) ?? {}, state);
    if (control.selectedIndex === -1) control.selectedIndex = 0; // What was chosen is no longer on offer.
  }
  if (focused) (document.getElementById(focused) ?? byId("screen")).focus({ preventScroll: true });
}

/** For a form whose choices are for one go. @param {string[]} ids */
export function reset(...ids) {
  for (const id of ids) touched.delete(id);
  draw();
}

/** @param {Partial<typeof view>} [changes] */
export function look(changes = {}) {
  if ("screen" in changes) {
    byId("screen").scrollTop = 0;
    fill(byId("trouble"));
  }
  Object.assign(view, changes);
  draw();
}

/** One thing at a time, so that a double click does it once. @param {() => Promise<unknown>} task */
export async function attempt(task) {
  const screen = byId("screen");
  if (screen.ariaBusy) return;
  screen.ariaBusy = "true";
  fill(byId("trouble"));
  await task().catch((trouble) => {
    fill(byId("trouble"), explained(trouble));
    draw(); // A control may be showing what was refused.
  });
  screen.ariaBusy = null;
}

/** The referee is told, so that Undo takes them off again. @param {Piece[]} pieces */
export async function putOnScene(pieces) {
  await addPieces(pieces);
  await ask("noteAdded", { ids: pieces.map(({ id }) => id) });
}

/** @type {typeof ask} */
export const request = (name, given) => attempt(() => ask(name, given));
