// Release 1.0 kept one list for each game: the last 50 versions of whichever orc was in play, newest first.
// Each orc in a list joins the roster, and each later version of it becomes a step that Undo can take back.
// The lists are left where they are.

import { nameOf } from "../../shared/words.js";
import { changed, EMPTY, same, stepped } from "./history.js";
import { enlisted, keeping, played } from "./roster.js";
import { attempt } from "./store.js";

/** @import { Game } from "../../shared/files.js" */
/** @import { Camp, Member } from "./camp.js" */
/** @typedef {{orc: any, draft?: any}} Version */

const VERSIONS = 50;

/** @param {Version} older @param {Version} newer */
function sameOrc(older, newer) {
  const identity = (/** @type {Version} */ { orc, draft }) =>
    draft?.career?.seed ?? draft?.seed ?? [orc.name, orc.looks, orc.virtues];
  // A change of hair could put a recruit in a veteran's place. Both are kept.
  const setBack = ["level", "xp", "kills"].some((tally) => newer.orc[tally] < older.orc[tally]);
  return same(identity(older), identity(newer)) && !setBack;
}

/**
 * What a Grunt's version says of how it was rolled.
 * @param {Version} version
 * @param {Version[]} versions oldest first
 */
function rolling({ orc, draft }, versions) {
  if (!draft) return {};
  const { locked, parts, choices, career } = draft;
  const rolled = versions.findIndex((each) => same([each.draft?.parts, each.draft?.career], [parts, career]));
  const mayBeCutOff = rolled === 0 && versions.length === VERSIONS;
  const fresh = !mayBeCutOff && !played(versions[rolled].orc, orc);
  return { locked, draft: fresh ? { parts, choices, career: { seed: career.seed, level: career.level } } : undefined };
}

/** @param {Camp} camp @param {Game} game @param {Version[]} versions oldest first */
function withGame(camp, game, versions) {
  /** @type {Version[][]} */
  const lives = [];
  for (const [index, version] of versions.entries()) {
    if (index && sameOrc(versions[index - 1], version)) lives[lives.length - 1].push(version);
    else lives.push([version]);
  }
  let result = camp;
  for (const life of lives) {
    const recruit = { ...enlisted(life[0].orc), inCamp: life !== lives.at(-1) };
    const view = { game, screen: "Orc", panel: "Roll", [game]: recruit.key };
    for (const version of life) {
      const member = /** @type {Member} */ ({
        ...recruit,
        ...version,
        ...(game === "grunt" && rolling(version, versions)),
      });
      const step = { name: `Change ${nameOf(version.orc)}`, entries: [], from: view, to: view };
      result = version === life[0] ? changed(result, keeping(member)) : stepped(result, keeping(member), step);
    }
  }
  return result;
}

/**
 * @param {() => import("./store.js").Shelf} storage
 * @param {(orc: object) => Promise<object>} completed adds to an orc what this release derives
 * @returns {Promise<{camp: Camp, game: Game}>} with the game that was played last
 */
export async function fromFirstRelease(storage, completed) {
  const read = (/** @type {string} */ key) => attempt(() => JSON.parse(storage().getItem(`warband.${key}`) ?? ""));
  /** @type {Game[]} The last game's steps go on top. */
  const games = read("game") === "olog" ? ["grunt", "olog"] : ["olog", "grunt"];
  let camp = EMPTY;
  for (const game of games) {
    /** @type {Version[]} */
    const versions = read(game) ?? [];
    const whole = [];
    for (const { orc, draft } of versions) whole.unshift({ orc: await completed(orc), draft });
    camp = withGame(camp, game, whole);
  }
  return { camp, game: games[1] };
}
