// One token's sheet, and what can be done to it.

import { form, input, labelled, options, radios, select } from "../../../service/web/shared/controls.js";
import { h } from "../../../service/web/shared/dom.js";
import { levelUpForm } from "../../../service/web/shared/level-up.js";
import { stat } from "../../../service/web/shared/pieces.js";
import { ABILITIES, career, sheet } from "../../../service/web/shared/sheet.js";
import { itemsIn } from "../../../service/web/shared/tables.js";
import { capital, spoken } from "../../../service/web/shared/words.js";
import { plays, turnOf } from "../scene/pieces.js";
import { button, face, folded, wounds } from "./parts.js";
import { EDGES, edgeOf } from "./turn.js";
import { look, request, view } from "./view.js";

/** @import { Foe, Orc } from "warband-api" */
/** @import { Piece } from "../table.js" */
/** @import { Room } from "./view.js" */

const LISTS = /** @type {const} */ (["weapons", "armor", "tools", "idols"]);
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
  const carried = LISTS.flatMap((list) => orc[list].map((item) => ({ id: item.id, name: item.name })));
  const found = LISTS.map((list) =>
    h("optgroup", { label: capital(list) }, options(itemsIn(tables, list).filter((item) => item.id !== "unarmed"))),
  );
  const abilities = ABILITIES.map((ability) => ({ id: ability, name: capital(ability) }));
  return [
    levelUpForm(orc, tables, (body) => send("level-up", body)),
    folded(
      "Make a save",
      form(
        [radios("Ability", "ability", abilities), radios("With", "saveEdge", EDGES)],
        { Save: ({ ability, saveEdge }) => send("save", { ability, ...edgeOf(saveEdge) }) },
        PLAIN,
      ),
    ),
    folded(
      "Change gear",
      form(
        labelled("Found", h("select", { id: "found", name: "found" }, found)),
        { Take: ({ found }) => send("gear", { take: [found] }) },
        PLAIN,
      ),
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
