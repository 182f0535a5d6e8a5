// Orcs on their way in and out: links, files and paper.

import { copyButton } from "../shared/copy.js";
import { byId, h } from "../shared/dom.js";
import { download, fragmentOf, orcFile, orcsIn, orcsLinked, warbandFile } from "../shared/files.js";
import { inWords } from "../shared/trouble.js";
import { counted, nameOf } from "../shared/words.js";
import { completed } from "./api.js";
import { ask } from "./dialog.js";
import { say } from "./messages.js";
import { same } from "./state/history.js";
import { enlisted, keeping, roster } from "./state/roster.js";
import { act, store } from "./steps.js";
import { look, showing, view } from "./view.js";

/** @import { Game } from "../shared/files.js" */
/** @import { Member, Things } from "./state/camp.js" */

/** @param {Member} member */
export function share(member) {
  const link = h("pre", { id: "link", tabindex: 0 }, location.origin + location.pathname + fragmentOf(orcFile(member)));
  const copy = Object.assign(copyButton(link), { className: "primary", autofocus: true });
  ask(`Share ${nameOf(member.orc)}`, () => [
    h("p", "The link holds the whole orc, as it is now."),
    link,
    h("div.buttons", copy),
  ]);
}

/** @param {Member} member */
export const downloadOrc = (member) => download(`${member.orc.name ?? "orc"}.${member.game}.json`, orcFile(member));

/** @param {...Game} games */
export function downloadRoster(...games) {
  const members = games.flatMap((game) => roster(store.camp.things, game));
  download(`warband.${games.join(".")}.json`, warbandFile(members));
}

/** What the roster's file would lack, to be said beside the button that saves it. @param {Things} things */
export function leftOut({ raid, fight }) {
  const underWay = [raid && "the raid", fight && "the fight"].filter(Boolean).join(" or ");
  return underWay && `A download holds the orcs as they are now, and not ${underWay} under way.`;
}

/**
 * Add the orcs that the roster does not already hold.
 * @param {Things} things @param {ReturnType<typeof orcsIn>} found
 * @returns {Promise<import("./steps.js").Outcome | undefined>}
 */
async function joining(things, { orcs, camp, dead }) {
  /** @type {Member[]} */
  const arrivals = [];
  for (const orc of [...orcs, ...camp]) {
    const state = { inCamp: camp.includes(orc), ...(dead.includes(orc) && { dead: true }) };
    arrivals.push({ ...enlisted(await completed(orc)), ...state });
  }
  const twins = (/** @type {Member} */ member, /** @type {Member[]} */ among) =>
    among.filter((other) => same(orcFile(other), orcFile(member)));
  const held = (/** @type {Member} */ member) => twins(member, roster(things, member.game));
  // Of three alike in a file, a roster that holds one lacks two.
  const recruits = arrivals.filter((member) => twins(member, arrivals).indexOf(member) >= held(member).length);
  const [first] = arrivals;
  const show = arrivals.length > 1 ? { game: first.game, screen: "Warband" } : showing(held(first)[0] ?? first);
  const who = (/** @type {Member[]} */ members) =>
    members.length > 1 ? counted(members.length, "orc") : nameOf(members[0].orc);
  if (recruits.length) return { changes: keeping(...recruits), show, words: `${who(recruits)} joined your roster.` };
  look(show);
  say(`Your roster already has ${who(arrivals)}.`);
}

/** @param {string} what @param {() => ReturnType<typeof joining>} work */
const orSayWhyNot = (what, work) =>
  work().catch((error) => {
    throw new Error(`${what} could not be opened. ${inWords(error)}`);
  });

/** The link leaves the address bar only once its orc is stored, so that a reload can try again. */
export async function openLink() {
  let opened = false;
  await act("Open a link", (things) =>
    orSayWhyNot("That link", async () => {
      const found = orcsLinked(location.hash);
      const outcome = found && (await joining(things, found));
      opened = true;
      return outcome;
    }),
  );
  if (opened && store.saved) history.replaceState(view, "", location.pathname);
}

export const chooseFile = () => byId("file").click();

const picker = /** @type {HTMLInputElement} */ (byId("file"));
picker.onchange = () => {
  for (const file of picker.files ?? []) {
    act(`Load ${file.name}`, (things) =>
      orSayWhyNot(file.name, async () => joining(things, orcsIn(await file.text()))),
    );
  }
  picker.value = ""; // so that the same file can be chosen again
};

/**
 * A row of small buttons.
 * @param {string} label
 * @param {Record<string, () => unknown>} actions
 */
export const toolbar = (label, actions) =>
  h(
    "div.keep",
    { role: "group", "aria-label": label },
    // A double click counts once, or Delete would take the next orc too.
    Object.entries(actions).map(([name, action]) =>
      h("button", { id: `keep-${name.replaceAll(" ", "-")}`, onclick: ({ detail }) => detail < 2 && action() }, name),
    ),
  );
