// One token's sheet, and what can be done to it.

import { choicesOf, form, input, labelled, options, radios, select } from "../../../service/web/shared/controls.js";
import { h } from "../../../service/web/shared/dom.js";
import { edgeField, edgeOf } from "../../../service/web/shared/edge.js";
import { carriedBy, foundField } from "../../../service/web/shared/gear.js";
import { levelUpForm } from "../../../service/web/shared/level-up.js";
import { stat } from "../../../service/web/shared/pieces.js";
import { ABILITIES, career, sheet } from "../../../service/web/shared/sheet.js";
import { spoken } from "../../../service/web/shared/words.js";
import { plays, turnOf } from "../scene/pieces.js";
import { button, face, folded, wounds } from "./parts.js";
import { look, request, view } from "./view.js";

/** @import { Foe, Orc } from "warband-api" */
/** @import { Piece } from "../table.js" */
/** @import { Room } from "./view.js" */

const PLAIN = { primary: false };

/** @param {Foe} foe */
function foeSheet({ defense, hd, damage, morale, spells }) {
  const stats = Object.entries({ Defense: defense, HD: hd, Damage: damage, Morale: morale });
  return [
    h(
      "dl.stats",
      stats.map(([label, value]) => value !== undefined && stat(label, value)),
    ),
    spells?.length ? h("p", `Spells: ${spells.map(spoken).join(", ")}.`) : undefined,
  ];
}

/** @param {string} id @param {Orc} orc @param {Room} room */
function betweenFights(id, orc, { tables }) {
  /** @type {(call: "level-up" | "gear" | "save", body: object) => unknown} */
  const send = (call, body) => request("alone", { id, call, body });
  const carried = carriedBy(orc).map(({ id, name }) => ({ id, name }));
  return [
    levelUpForm(orc, tables, (body) => send("level-up", body)),
    folded(
      "Make a save",
      form(
        [radios("Ability", "ability", choicesOf(ABILITIES)), edgeField("With", "saveEdge")],
        { Save: ({ ability, saveEdge }) => send("save", { ability, ...edgeOf(saveEdge) }) },
        PLAIN,
      ),
    ),
    folded(
      "Change gear",
      form(foundField("Found", tables), { Take: ({ found }) => send("gear", { take: [found] }) }, PLAIN),
      carried.length > 0 &&
        form(
          select("Carried", "carried", carried),
          {
            Wield: ({ carried }) => send("gear", { wield: carried }),
            Drop: ({ carried }) => send("gear", { drop: [carried] }),
          },
          PLAIN,
        ),
    ),
  ];
}

/** @param {Piece} piece @param {Room} room */
function forTheGm({ id, orc, fighter, owner, dead, gone }, { table: { fight }, me, party }) {
  /** @param {"harm" | "heal"} deed @param {Record<string, any>} values */
  const rule = (deed, { amount }) =>
    request("act", { turn: turnOf(fight), actions: [{ do: deed, targets: [String(fighter?.id)], amount }] });
  const trap = (/** @type {object} */ body) => request("alone", { id, call: "damage", body });
  const amount = input("HP, or dice", "amount", { placeholder: "1d6", required: true });
  const players = [{ id: me.id, name: "The GM" }, ...party.filter(({ role }) => role !== "GM")];
  if (!players.some((player) => player.id === owner)) players.push({ id: owner, name: "Someone else" });
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    request("handTo", { id, owner: target.value });
  const player = h("select", { id: `player-${id}`, onchange }, options(players, owner));
  return [
    orc && labelled("Played by", player),
    fight && !dead && !gone && (!fighter || fighter.fled) && button("Join the fight", () => request("join", { id })),
    fighter
      ? form(amount, { Harm: (values) => rule("harm", values), Heal: (values) => rule("heal", values) }, PLAIN)
      : orc && !dead && folded("Harm it", form(amount, { Harm: trap }, PLAIN)),
  ];
}

/** @param {Room} room */
export function sheetScreen(room) {
  const piece = room.table.pieces[String(view.sheet)];
  const { id, name, orc, foe, fighter, dead } = piece;
  const isGm = room.me.role === "GM";
  return [
    h(
      "div.piece",
      face(piece),
      h("div", h("h2", name), orc && h("p.note", career(orc)), wounds(piece)),
      button("Back", () => look({ screen: "Warband", sheet: undefined })),
    ),
    fighter?.conditions.map(({ name, description }) => h("p", h("b", `${name}. `), description)),
    isGm && forTheGm(piece, room),
    orc && !fighter && !dead && plays(room.me, piece) && betweenFights(id, orc, room),
    orc ? sheet(orc) : foe && isGm && foeSheet(foe),
  ];
}
