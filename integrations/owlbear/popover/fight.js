// The Fight screen.

import OBR from "@owlbear-rodeo/sdk";
import { checkbox, chips, form, number, row, select } from "../../../service/web/shared/controls.js";
import { h } from "../../../service/web/shared/dom.js";
import { titled } from "../../../service/web/shared/pieces.js";
import { capital } from "../../../service/web/shared/words.js";
import { ask } from "../messages.js";
import { freeSquares, middleOfView } from "../scene/grid.js";
import { foePiece, muster, piecesOf } from "../scene/pieces.js";
import { button, folded, pieceRow } from "./parts.js";
import { buttons, turn } from "./turn.js";
import { attempt, putOnScene, request } from "./view.js";

/** @import { Fight } from "../table.js" */
/** @import { Fighting } from "./turn.js" */
/** @import { Room } from "./view.js" */

/** @param {Room} room */
function addingFoes({ table, tables }) {
  /** @param {Record<string, any>} values */
  async function add({ foe, foeCount, hidden }) {
    const squares = freeSquares(table, await middleOfView());
    const foes = await muster(foe, foeCount);
    await putOnScene(foes.map((each) => foePiece({ ...each, at: squares.next().value ?? [] }, !hidden)));
  }
  const fields = [
    row(select("Foe", "foe", tables.foes.rows), number("How many", "foeCount", { min: 1, value: 1, required: true })),
    checkbox("Hidden from the players", "hidden"),
  ];
  return form(fields, { "Add foes": (values) => attempt(() => add(values)) }, { primary: false });
}

/** @param {Room} room */
function beforeAFight(room) {
  if (room.me.role !== "GM") return h("p", "There is no fight on.");
  const settings = chips("Settings", [
    checkbox("Orcs are surprised", "surprised"),
    checkbox("Foes may flee", "morale"),
  ]);
  /** @param {Record<string, any>} setting */
  async function startSelected(setting) {
    const selected = await OBR.player.getSelection();
    if (!selected?.length) throw new Error("Select some tokens first.");
    await ask("start", { selected, setting });
  }
  return [
    h("p", "The orcs and foes whose tokens are visible fight, from where they stand."),
    form(settings, {
      "Start a fight": (setting) => request("start", { setting }),
      "Only those selected": (setting) => attempt(() => startSelected(setting)),
    }),
    addingFoes(room),
  ];
}

/** @param {Fighting[]} fighters @param {string} side */
function sideList(fighters, side) {
  const rows = fighters.flatMap((piece) => {
    const { fighter } = piece;
    const notes = [...fighter.conditions.map(({ name }) => name), fighter.acted && fighter.standing && "has acted"];
    return fighter.side === side ? pieceRow(piece, notes.filter(Boolean).join(" · ")) : [];
  });
  return titled(capital(side), h("ul.pieces", rows));
}

/** @param {Fight} fight @param {Room} room */
function gmsSay({ free = false }, room) {
  const onchange = () => request("dragFreely", { free: !free });
  return folded(
    "The GM’s say",
    checkbox("My drags put tokens anywhere", "free", { checked: free, onchange }),
    button("End the fight", () => request("stop")),
    h("p.note", "To harm or heal someone, or bring a token into the fight, open its sheet."),
    addingFoes(room),
  );
}

/** @param {Room} room */
export function fightScreen(room) {
  const { fight } = room.table;
  if (!fight) return beforeAFight(room);
  const { round, side } = fight.state;
  const isGm = room.me.role === "GM";
  const seen = piecesOf(room.table).filter(({ fighter, visible }) => fighter && (visible || isGm));
  const fighters = /** @type {Fighting[]} */ (seen);
  const wholeSide = isGm && titled("The whole side", buttons(fight, fight.options, "side"));
  return [
    h("h2", `Round ${round}: the ${side}’ turn`),
    // The GM's usual move is to let the foes play themselves.
    side === "foes" ? [wholeSide, turn(fight, fighters, room)] : [turn(fight, fighters, room), wholeSide],
    isGm && gmsSay(fight, room),
    sideList(fighters, "orcs"),
    sideList(fighters, "foes"),
  ];
}
