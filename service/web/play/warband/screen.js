// The roster: the warband that raids, and those who wait in camp.

import { h } from "../../shared/dom.js";
import { carriedBy } from "../../shared/gear.js";
import { health } from "../../shared/pieces.js";
import { ABILITIES, career } from "../../shared/sheet.js";
import { counted, nameOf, signed, spoken } from "../../shared/words.js";
import { chooseFile, downloadRoster, leftOut, toolbar } from "../keeping.js";
import { choiceMenu } from "../orc/parts.js";
import { face, heading, sheetOf } from "../orc/screen.js";
import { current, keeping, removing, roster, warband } from "../state/roster.js";
import { act } from "../steps.js";
import { look, showing, view } from "../view.js";
import { recruitForm } from "./recruiting.js";
import { raiders, restForm, xpForm } from "./together.js";

/** @import { Grunt, Member } from "../state/camp.js" */

/** @param {Member} shown */
const move = (shown) =>
  act(shown.inCamp ? `Call up ${nameOf(shown.orc)}` : `Send ${nameOf(shown.orc)} to camp`, (things) => ({
    changes: keeping({ ...current(things, shown), inCamp: !shown.inCamp }),
  }));

/** @param {Member[]} members */
const emptyCamp = (members) =>
  act(`Delete ${counted(members.length, "orc")}`, () => ({
    changes: removing(...members),
    words: `${counted(members.length, "orc")} deleted. Undo brings back all of them.`,
  }));

/** @param {Grunt} member */
function gruntFacts(member) {
  const { orc, key, draft, dead } = member;
  const gear = carriedBy(orc).map(({ name }) => name);
  const grow = () => look({ ...showing(member), panel: "Grow" });
  return [
    h("p", career(orc)),
    dead ? h("p.fallen", "Dead") : health(orc),
    h("p", h("b", ABILITIES.map((id) => `${spoken(id)}\u00a0${signed(orc[id])}`).join(", "))),
    h("p.note", gear.join(", ")),
    draft?.choices.map((choice) =>
      h("label.choice", `Your choice: ${spoken(choice.field).toLowerCase()}`, choiceMenu(member, choice)),
    ),
    orc.derived.can_level_up &&
      !dead &&
      h("button.ready", { id: `grow-${key}`, onclick: grow }, `Ready for level ${orc.level + 1}!`),
  ];
}

/** @param {Member} member */
function card(member) {
  const { key, inCamp } = member;
  const virtues =
    member.game === "olog" &&
    member.orc.virtues.map(({ name, modifier }) => h("p", `${name} `, h("b", signed(modifier))));
  return h(
    "li.card.member",
    h(
      "h3",
      h(
        "button",
        { id: `open-${key}`, onclick: () => look(showing(member)) },
        face(member),
        h("span", nameOf(member.orc)),
      ),
    ),
    member.game === "grunt" ? gruntFacts(member) : virtues,
    !("dead" in member && member.dead) &&
      h(
        "button.small.move",
        { id: `move-${key}`, onclick: () => move(member) },
        inCamp ? "Join the warband" : "Wait in camp",
      ),
  );
}

/** @type {import("../main.js").Screen} */
export const warbandScreen = {
  name: "Warband",
  note: (things) => warband(things, view.game).length > 1 && warband(things, view.game).length,
  draw(things) {
    const band = warband(things, view.game);
    const camp = roster(things, view.game).filter(({ inCamp }) => inCamp);
    /** @type {Record<string, () => void>} */
    const tools =
      band.length + camp.length
        ? { Download: () => downloadRoster(view.game), Load: chooseFile, Print: () => print() }
        : { Load: chooseFile };
    const together = view.game === "grunt" && band.length > 0 && [restForm(), xpForm("Share XP", "Share XP", raiders)];
    const unsaved = view.game === "grunt" && leftOut(things);
    return {
      top: [
        h("div.title", h("h2", "The warband"), toolbar("The whole roster", tools)),
        unsaved && h("p.card.notice", unsaved),
        band.length ? h("ul.members", band.map(card)) : h("p", "Nobody yet."),
        h(
          "div.on-paper",
          band.map((member) => h("div", heading(member), h("div.card", sheetOf(member)))),
        ),
      ],
      work: h("div.card.stack", recruitForm(view.game, band.length < 2), together),
      side: camp.length > 0 && [
        h("div.title", h("h2", "In camp"), toolbar("The camp", { "Delete all in camp": () => emptyCamp(camp) })),
        h("ul.members", camp.map(card)),
      ],
    };
  },
};
