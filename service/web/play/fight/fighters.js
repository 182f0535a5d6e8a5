// Fighters, in words and pictures.

import { h } from "../../shared/dom.js";
import { meter } from "../../shared/pieces.js";
import { capital } from "../../shared/words.js";
import { portrait, token } from "../api.js";

/** @import { Fighter } from "warband-api" */

/** @param {Fighter} fighter */
export const hpOf = ({ orc, foe }) => orc?.hp ?? foe?.hp ?? 0;

/** @param {Fighter} fighter */
export const faceOf = ({ orc, foe }) => (orc ? portrait(orc) : token(foe?.id));

/** What tells namesakes apart. @param {Fighter} fighter */
export const numberOf = ({ name }) => / (\d+)$/.exec(name)?.[1];

/** @param {Fighter} fighter */
export function stateOf(fighter) {
  const { standing, status, max_hp, orc, foe, conditions } = fighter;
  if (!standing) return capital(status);
  const stats = [
    `${hpOf(fighter)} / ${orc?.max_hp ?? max_hp} HP`,
    `Defense ${orc?.derived.defense ?? foe?.defense}`,
    foe && `deals ${foe.damage}`,
  ];
  return [...stats, ...conditions.map(({ name }) => name)].filter(Boolean).join(" · ");
}

/** @param {Fighter} fighter */
export const fighterLine = (fighter) => [
  faceOf(fighter),
  h(
    "div",
    h("b", capital(fighter.name)),
    h("small", stateOf(fighter)),
    fighter.standing && h("div.health", meter(hpOf(fighter) / fighter.max_hp)),
  ),
];

/** Both sides. @param {Fighter[]} fighters */
export const muster = (fighters) =>
  Object.entries({ orcs: "The orcs", foes: "The foes" }).map(([side, title]) => {
    const lines = fighters
      .filter((each) => each.side === side)
      .map((each) => h(each.standing ? "li" : "li.out", fighterLine(each)));
    return h("div.card", h("h3", title), h("ul.line-up", lines));
  });
