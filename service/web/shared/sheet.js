// A Grunt orc's sheet. Styles: sheet.css.

import { h } from "./dom.js";
import { mark, notes, stat, titled } from "./pieces.js";
import { capital, counted, signed } from "./words.js";

/** @import { Armor, Orc } from "warband-api" */

export const ABILITIES = /** @type {const} */ (["strong", "sharp", "ego"]);

/** @param {Orc} orc */
export const career = ({ level, xp, kills }) =>
  `Level ${level} · ${counted(xp, "XP", "XP")} · ${counted(kills, "kill")}`;

/**
 * What a piece costs its wearer, which would otherwise show only as odd dice.
 * @param {Armor} piece
 * @param {Orc} orc
 */
export function drawback({ slot, heavy, quality }, { armor, derived }) {
  if (!quality) return "";
  const promised = armor.reduce((sum, piece) => sum + (piece.quality ? piece.reduction : 0), 0);
  if (slot === "shield" && derived.damage_reduction < promised) return "Stops nothing while both hands hold a weapon.";
  if (slot === "helmet") return "Gives Disadvantage on Sharp: roll two dice, and keep the worse.";
  return heavy ? "Halves its speed." : "";
}

/**
 * @template {{name: string, source: string, description?: string, effect?: string}} Item
 * @param {Orc} orc
 * @param {string} name
 * @param {Item[]} items
 * @param {(item: Item) => (string | false)[]} [stats]
 */
function list(orc, name, items, stats = () => []) {
  const entry = (/** @type {Item[]} */ [item, ...copies]) =>
    h(
      "li",
      h("b", item.name, copies.length > 0 && ` ×${copies.length + 1}`),
      mark(item),
      " ",
      h("span", stats(item).filter(Boolean).join(" · ")),
      h("small", [item.description, item.effect].filter(Boolean).join(" ")),
    );
  const title = [capital(name), orc.derived.over_limit.includes(name) && h("em", " more than it can hold")];
  const alike = [...Map.groupBy(items, (item) => JSON.stringify(item)).values()];
  return alike.length > 0 && titled(title, h("ul", alike.map(entry)));
}

/** @param {Orc} orc */
export function sheet(orc) {
  const { derived } = orc;
  const wielded = orc.weapons.find(({ id }) => id === orc.wielding);
  const armor = orc.armor.map((piece) => ({ ...piece, effect: drawback(piece, orc) }));
  const looks = Object.entries(orc.looks ?? {}).map(([part, look]) => h("div", h("dt", part), h("dd", look)));
  return [
    h(
      "dl.stats",
      ABILITIES.map((id) => stat(capital(id), signed(orc[id]), `save under ${derived.ability_defense[id]}`)),
      stat("Defense", derived.defense),
      stat("Armor", derived.damage_reduction),
      stat("Speed", derived.speed),
    ),
    h(
      "div.lists",
      list(orc, "weapons", orc.weapons, (weapon) => [
        weapon.damage,
        weapon.hands === 2 && "two hands",
        weapon.range > 5 && `${weapon.range} ft`,
        weapon === wielded && "in hand",
      ]),
      list(orc, "armor", armor, ({ quality, reduction }) =>
        quality ? [`stops ${reduction}`, `quality ${quality}`] : ["broken"],
      ),
      list(orc, "tools", orc.tools),
      list(orc, "idols", orc.idols),
      list(orc, "talents", orc.talents),
      looks.length > 0 && titled("Looks", h("dl.looks", looks)),
      notes(orc),
    ),
  ];
}
