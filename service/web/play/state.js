// The orc in play. `draft` is how it was rolled; a `guest` came by link, and lives in the address bar, not in storage.

import { api, call } from "./api.js";
import { gameOf, linkTo } from "./formats.js";
import * as storage from "./storage.js";

export const state = { game: "grunt", tables: {}, orc: undefined, portrait: undefined, draft: undefined, guest: false };

const tables = {};
let redraw;

export function onChange(listener) {
  redraw = listener;
}

/** Every orc passes through the API before it is drawn, wherever it came from. OLOG has no /sheet. */
async function checked(game, orc) {
  const { reply } = await call(game === "grunt" ? "/v1/grunt/sheet" : "/v1/olog/check", { orc });
  return { orc: reply.orc, portrait: reply.links && `${api.local(reply.links.portrait)}&shape=round` };
}

async function seat(game, { orc, draft } = {}, guest = false) {
  tables[game] ??= Object.fromEntries((await api.get(`/v1/${game}/tables`)).tables.map((table) => [table.id, table]));
  const sheet = orc ? await checked(game, orc) : { orc, portrait: undefined };
  Object.assign(state, { game, tables: tables[game], draft, guest, ...sheet });
}

function keep() {
  if (state.guest) {
    history.replaceState(null, "", linkTo(state.orc));
  } else {
    history.replaceState(null, "", location.pathname);
    storage.save(state.game, { orc: state.orc, draft: state.draft });
  }
  redraw();
}

/** A guest has no other home, so its link stays in the history, where Back finds it. */
export function forgetLink() {
  if (location.hash) history.pushState(null, "", location.pathname);
}

/** Go on with the orc saved for this game, if there is one. */
export async function resume(game) {
  try {
    await seat(game, storage.saved(game));
  } catch (error) {
    await seat(game); // so that a new orc can still be rolled
    throw new Error(`Your saved orc could not be opened. ${error.message}`);
  } finally {
    redraw();
  }
  if (state.orc) storage.rememberGame(game);
}

export async function change(orc, draft = state.draft) {
  await seat(state.game, { orc, draft }, state.guest);
  if (state.guest) history.pushState(null, "", location.href); // Back is a guest's Undo
  keep();
}

/** Make this orc the saved one. */
export async function adopt(orc) {
  await seat(gameOf(orc), { orc });
  keep();
}

/** Play this orc, leaving any saved one alone. */
export async function visit(orc) {
  const game = gameOf(orc);
  await seat(game, { orc }, Boolean(storage.saved(game)));
  keep();
}

export const canUndo = () => !state.guest && Boolean(storage.previous(state.game));

export async function undo() {
  if (!canUndo()) return;
  await seat(state.game, storage.previous(state.game));
  storage.dropLatest(state.game);
  redraw();
}
