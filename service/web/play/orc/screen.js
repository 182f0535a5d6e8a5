// One orc: its portrait and sheet, and a tab for each thing that it can do.

import { h } from "../../shared/dom.js";
import { ologSheet } from "../../shared/olog-sheet.js";
import { health } from "../../shared/pieces.js";
import { career, sheet } from "../../shared/sheet.js";
import { nameOf } from "../../shared/words.js";
import { portrait, tables } from "../api.js";
import { chooseFile, downloadOrc, share, toolbar } from "../keeping.js";
import { current, removing, roster, warband } from "../state/roster.js";
import { act } from "../steps.js";
import { chosen, look, showing, view } from "../view.js";
import { rest } from "../warband/together.js";
import { attackPanel } from "./attack.js";
import { edit } from "./edit.js";
import { gearPanel } from "./gear.js";
import { growPanel } from "./grow.js";
import { idolPanel } from "./idol.js";
import { checkPanel } from "./olog-check.js";
import { virtuesPanel } from "./olog-rolling.js";
import { rollPanel } from "./parts.js";
import { savePanel } from "./save.js";
import { tabs } from "./tabs.js";

/** @import { Content } from "../../shared/dom.js" */
/** @import { Member, Things } from "../state/camp.js" */

const MOST_FACES = 13;

// OLOG has no appearance tables, and so no portraits.
const EMBLEM = new URL("../../shared/icon.svg", import.meta.url);

/** @param {Member} member */
export const face = (member, alt = "") =>
  member.game === "grunt"
    ? portrait(member.orc, alt)
    : h("img.portrait", { src: EMBLEM, alt: "", width: 256, height: 256 });

/** @param {Member} member */
export const sheetOf = (member) => (member.game === "grunt" ? sheet(member.orc) : ologSheet(member.orc, tables.olog));

/** @param {Member} member @param {Content} [more] */
export const heading = (member, more) =>
  h(
    "div.orc.card",
    face(member, `Portrait of ${nameOf(member.orc)}`),
    h(
      "div",
      h("h2", nameOf(member.orc)),
      member.game === "olog"
        ? h("p", "Orc Laws of Glory")
        : [h("p", career(member.orc), member.dead && " · Dead"), health(member.orc, more)],
    ),
  );

/** @param {Member} member */
const remove = (member) =>
  act(`Delete ${nameOf(member.orc)}`, (things) => ({
    changes: removing(current(things, member)),
    words: `${nameOf(member.orc)} is deleted. Undo brings it back.`,
  }));

/**
 * The newest of the warband, a click away.
 * @param {Member[]} band
 * @param {Member} shown
 */
function faces(band, shown) {
  const members = [...new Set([...band.slice(-MOST_FACES), shown])];
  const buttons = members.map((member, index) => {
    const name = `${index + 1}. ${nameOf(member.orc)}`;
    const attributes = {
      id: `face-${member.key}`,
      title: name,
      "aria-label": name,
      onclick: () => look(showing(member)),
    };
    return h(
      "button",
      { ...attributes, "aria-pressed": String(member === shown) },
      member.game === "grunt" ? face(member) : index + 1,
    );
  });
  return members.length > 1 && h("div.roster", { role: "group", "aria-label": "Your orcs" }, buttons);
}

/** @param {Things} things @param {Member | undefined} member @returns {Record<string, () => Content>} */
function panels(things, member) {
  if (!member) return { Roll: () => (view.game === "grunt" ? rollPanel() : virtuesPanel()) };
  if (member.game === "olog") return { Roll: () => virtuesPanel(member), Check: () => checkPanel(member) };
  const Roll = () => rollPanel(member);
  const Gear = () => gearPanel(member, roster(things, "grunt"));
  if (member.dead) return { Roll, Gear };
  return {
    Roll,
    Attack: () => attackPanel(member),
    Save: () => savePanel(member),
    Idol: () => idolPanel(member),
    Gear,
    Grow: () => growPanel(member),
  };
}

/** @type {import("../main.js").Screen} */
export const orcScreen = {
  name: "Orc",
  draw(things) {
    const member = chosen(things, view.game);
    const work = tabs(panels(things, member));
    if (!member)
      return { work, top: h("div.orc.card", h("h2", "No orc yet")), side: toolbar("Files", { Load: chooseFile }) };
    const hurt = member.game === "grunt" && member.orc.hp < member.orc.max_hp && !member.dead;
    const restButton =
      hurt &&
      h("button.small", { id: "rest", onclick: () => rest(`Rest ${nameOf(member.orc)}`, () => [member]) }, "Rest");
    const tools = toolbar("This orc", {
      Edit: () => edit(member),
      Share: () => share(member),
      Download: () => downloadOrc(member),
      Load: chooseFile,
      Print: () => print(),
      Delete: () => remove(member),
    });
    return {
      scope: `${member.key} ${view.panel}`,
      top: [faces(warband(things, view.game), member), heading(member, restButton), tools],
      work,
      side: h("section.card", { id: "sheet", "aria-label": "Character sheet" }, sheetOf(member)),
    };
  },
};
