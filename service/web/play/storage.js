// What this browser keeps: for each game, the latest versions of its orc, newest first.

import { complain } from "./tasks.js";

const VERSIONS = 50;

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(`warband.${key}`));
  } catch {
    return null; // Storage is switched off, which the first write reports.
  }
}

function write(key, value) {
  try {
    localStorage.setItem(`warband.${key}`, JSON.stringify(value));
  } catch {
    complain("This browser will not save your orc. Download it to keep it.");
  }
}

const versions = (game) => read(game) ?? [];

export const lastGame = () => read("game") ?? "grunt";
export const rememberGame = (game) => write("game", game);
export const saved = (game) => versions(game)[0];
export const previous = (game) => versions(game)[1];
export const dropLatest = (game) => write(game, versions(game).slice(1));

export function save(game, version) {
  const older = versions(game);
  if (JSON.stringify(older[0]?.orc) === JSON.stringify(version.orc)) older.shift(); // Nothing to undo.
  write(game, [version, ...older].slice(0, VERSIONS));
  rememberGame(game);
}
