// The Warband screen: who is on the scene, and the GM's ways to add to them and reward them.

import OBR from "@owlbear-rodeo/sdk";
import { checkbox, form, input, labelled, number, row } from "../../../service/web/shared/controls.js";
import { h } from "../../../service/web/shared/dom.js";
import { download, gameOf, orcsIn, warbandFile } from "../../../service/web/shared/files.js";
import { titled } from "../../../service/web/shared/pieces.js";
import { counted } from "../../../service/web/shared/words.js";
import { deedsOf, xpFields } from "../../../service/web/shared/xp.js";
import { ask, explained } from "../messages.js";
import { freeSquares, middleOfView } from "../scene/grid.js";
import { orcPiece, piecesOf } from "../scene/pieces.js";
import { api } from "../service.js";
import { button, face, folded, pieceRow } from "./parts.js";
import { attempt, putOnScene, request, reset } from "./view.js";

/** @import { Piece, Table } from "../table.js" */
/** @import { Room } from "./view.js" */

const MOST_AT_ONCE = 12;

/** @param {Table} table @param {Parameters<typeof orcPiece>[0][]} recruits @param {string} [captive] */
export async function enlist(table, recruits, captive) {
  const squares = freeSquares(table, await middleOfView());
  await putOnScene(recruits.map((each) => ({ ...orcPiece(each, squares.next().value ?? []), captive })));
}

/** All of them or, if one is unsound, none. @param {Table} table @param {File[]} files */
async function load(table, files) {
  const recruits = [];
  const left = { camp: 0, dead: 0 };
  for (const file of files) {
    try {
      const { orcs, camp, dead } = orcsIn(await file.text());
      left.camp += camp.length - dead.length;
      left.dead += dead.length;
      for (const orc of orcs) {
        if (gameOf(orc) !== "grunt") throw new Error("It holds an OLOG orc, and this extension plays Grunt.");
        recruits.push(await api.post("/v1/grunt/sheet", { orc }));
      }
    } catch (trouble) {
      throw new Error(`${file.name} was not loaded. ${explained(trouble)}`);
    }
  }
  if (recruits.length) await enlist(table, recruits);
  if (left.camp) await OBR.notification.show(`Left in camp, as in the playground: ${counted(left.camp, "orc")}.`);
  if (left.dead) await OBR.notification.show(`Left out, being dead: ${counted(left.dead, "orc")}.`);
}

/** @param {Table} table */
function saveWarband(table) {
  const members = piecesOf(table).flatMap(({ orc, dead, gone }) => (orc ? { orc, dead, inCamp: gone } : []));
  download("warband.json", warbandFile(members));
}

/** @param {Room} room */
function recruiting({ table }) {
  const fields = row(
    input("Name", "name", { maxlength: 64, placeholder: "Optional" }),
    number("How many", "count", { min: 1, max: MOST_AT_ONCE, value: 4, required: true }),
    number("Level", "level", { min: 0, value: 0, required: true }),
  );
  /** @param {Record<string, any>} pins */
  const roll = (pins) => attempt(async () => enlist(table, (await api.post("/v1/grunt/warband", pins)).members));
  /** @param {{target: HTMLInputElement}} event */
  function onchange({ target }) {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (files.length) attempt(() => load(table, files));
  }
  return [
    form(fields, { "Roll orcs": roll }),
    labelled(
      "Or load the playground's files",
      h("input", { id: "files", type: "file", accept: ".json", multiple: true, onchange }),
    ),
  ];
}

/** @param {Room} room */
function rewards({ table, tables }) {
  /** @param {Record<string, any>} values */
  const award = (values) => attempt(() => ask("xp", { deeds: deedsOf(values) }).then(() => reset("loot")));
  return [
    form(xpFields(tables), { "Award XP": award }, { primary: false }),
    form(
      checkbox("In their own camp", "safe"),
      { Rest: ({ safe = false }) => request("rest", { safe }) },
      { primary: false },
    ),
    button("Save the warband to a file", () => saveWarband(table)),
    h("p.note", "The file holds the orcs. A town or a fight stays in this scene."),
  ];
}

/** @param {Piece} piece */
const absentee = (piece) =>
  h(
    "li.absent",
    face(piece),
    h("b", piece.name),
    button("Put back", () => request("putBack", { id: piece.id }), piece.name),
    button("Forget", () => request("forget", { id: piece.id }), piece.name),
  );

/** @param {Room} room */
export function warbandScreen(room) {
  const { table, me, party } = room;
  const isGm = me.role === "GM";
  const orcs = piecesOf(table).filter(({ orc, visible }) => orc && (visible || isGm));
  const [present, absent] = [orcs.filter(({ gone }) => !gone), orcs.filter(({ gone }) => gone)];
  /** @param {Piece} piece */
  function note({ orc, owner, dead }) {
    const player =
      owner === me.id && !isGm ? "Yours" : party.find(({ id, role }) => id === owner && role !== "GM")?.name;
    return [`Level ${orc?.level}`, player, !dead && orc?.derived.can_level_up && "can level up"]
      .filter(Boolean)
      .join(" · ");
  }
  return [
    present.length
      ? h(
          "ul.pieces",
          present.map((piece) => pieceRow(piece, note(piece))),
        )
      : h("p", isGm ? "There are no orcs on this scene yet." : "The GM has put no orcs on this scene yet."),
    isGm && [
      absent.length > 0 && titled("Deleted from the scene", h("ul.pieces", absent.map(absentee))),
      present.length ? [folded("XP and rest", rewards(room)), folded("More orcs", recruiting(room))] : recruiting(room),
    ],
  ];
}
