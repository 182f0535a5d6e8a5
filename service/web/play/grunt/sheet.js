// A Grunt orc, drawn.

import { h } from "../../shared/dom.js";
import { act } from "../log.js";
import { state } from "../state.js";
import { task } from "../tasks.js";
import { capital, mark, notes, signed, stat } from "../words.js";
import { ABILITIES } from "./common.js";

// The game leaves healing to the GM, who simply sets the HP.
const heal = () => act("/v1/grunt/sheet", { orc: { ...state.orc, hp: state.orc.max_hp } }, () => "Healed");

export function heading({ orc, portrait }) {
  const { level, xp, kills, hp, max_hp, derived } = orc;
  return [
    h("img", { src: portrait, alt: `Portrait of ${derived.label}`, width: 256, height: 256 }),
    h(
      "div",
      h("h2", capital(derived.label)),
      h("p", `Level ${level} · ${xp.toLocaleString("en")} XP · ${kills} ${kills === 1 ? "kill" : "kills"}`),
      h(
        "div.health",
        h("span.meter", h("i", { style: { width: `${(hp / max_hp) * 100}%` } })),
        h("b", derived.down && "Down! ", `${hp} / ${max_hp} HP`),
        hp < max_hp && h("button.small", { id: "heal", onclick: () => task(heal) }, "Heal"),
      ),
    ),
  ];
}

export function sheet({ orc }) {
  const { derived } = orc;
  const wielded = orc.weapons.find(({ id }) => id === orc.wielding);
  const looks = Object.entries(orc.looks ?? {});

  function list(name, stats = () => []) {
    const entry = ([item, ...copies]) =>
      h(
        "li",
        h("b", item.name, copies.length > 0 && ` ×${copies.length + 1}`),
        mark(item),
        " ",
        h("span", stats(item).filter(Boolean).join(" · ")),
        h("small", [item.description, item.effect].filter(Boolean).join(" ")),
      );
    const title = h("h3", capital(name), derived.over_limit.includes(name) && h("em", " over the limit"));
    const alike = Object.values(Object.groupBy(orc[name], (item) => JSON.stringify(item)));
    return alike.length > 0 && h("div.list", title, h("ul", alike.map(entry)));
  }

  return [
    h(
      "dl.stats",
      ABILITIES.map((id) => stat(capital(id), signed(orc[id]), `save under ${derived.ability_defense[id]}`)),
      stat("Defense", orc.defense),
      stat("Armor", derived.damage_reduction),
      stat("Speed", derived.speed),
    ),
    h(
      "div.lists",
      list("weapons", (weapon) => [
        weapon.damage,
        weapon.hands === 2 && "two hands",
        weapon.range > 5 && `${weapon.range} ft`,
        weapon === wielded && "in hand",
      ]),
      list("armor", ({ quality, reduction }) => (quality ? [`stops ${reduction}`, `quality ${quality}`] : ["broken"])),
      list("tools"),
      list("idols"),
      list("talents"),
      looks.length > 0 &&
        h(
          "div.list",
          h("h3", "Looks"),
          h(
            "dl.looks",
            looks.map(([part, look]) => h("div", h("dt", part), h("dd", look))),
          ),
        ),
      notes(orc),
    ),
  ];
}
