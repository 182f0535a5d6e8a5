// What the card shows of an orc, in each game.

import { h } from "../shared/dom.js";
import { capital, nameOf, signed } from "../shared/words.js";

/** @import { OlogOrc, Orc } from "warband-api" */
/** @typedef {{credit: string, nodes: Node[]}} Face */

/** @param {string} kind @param {(string | number)[][]} pairs */
const terms = (kind, pairs) =>
  h(
    `dl.${kind}`,
    pairs.map(([term, value]) => h("div", h("dt", term), h("dd", value))),
  );

/** @param {string} name @param {string} line @param {Node} [picture] */
const heading = (name, line, picture) => h("header", picture, h("p", h("b", name), line));

/** The orc's initial shows until the picture comes, and stays if it never does. @param {string} name @param {string} src */
function portrait(name, src) {
  const image = h("img", { src, alt: "" });
  image.onerror = () => {
    image.remove();
    console.warn(`<warband-orc>: the portrait did not load. Does the page's img-src allow ${src}?`);
  };
  return h("div.portrait", { role: "img", "aria-label": `Portrait of ${name}` }, [...name][0], image);
}

/** @param {{name: string, damage?: string, quality?: number, source: string}} item */
const itemInWords = ({ name, damage, quality, source }) =>
  [name, damage, quality === 0 && "(broken)", source === "house" && "(house)"].filter(Boolean).join(" ");

/** @param {Orc} orc @param {string} picture its address @returns {Face} */
export function gruntFace(orc, picture) {
  const { weapons, armor, tools, idols, talents, strong, sharp, ego, hp, max_hp } = orc;
  const abilities = Object.entries({ strong, sharp, ego }).map(([id, bonus]) => [capital(id), signed(bonus)]);
  const lists = Object.entries({ weapons, armor, tools, idols, talents });
  const looks = Object.entries(orc.looks ?? {}).map(([part, look]) => `${capital(part)}: ${look}.`);
  const facts = [
    ...lists.map(([list, items]) => [capital(list), items.map(itemInWords).join(", ")]),
    ["Looks", looks.join(" ")],
  ].filter(([, text]) => text);
  return {
    credit: "Project: Grunt (V2)",
    nodes: [
      heading(nameOf(orc), `Level ${orc.level}`, portrait(nameOf(orc), picture)),
      terms("stats", [...abilities, ["HP", hp < max_hp ? `${hp}/${max_hp}` : hp], ["Defense", orc.derived.defense]]),
      terms("facts", facts),
    ],
  };
}

/** @param {OlogOrc} orc @returns {Face} */
export function ologFace({ name, virtues }) {
  const modifiers = virtues.map((virtue) => [virtue.name, signed(virtue.modifier)]);
  return {
    credit: "Orc Laws of Glory",
    nodes: [
      heading(name ?? "An orc of glory", virtues.length ? "Its virtues" : "It has no virtues at all"),
      terms("stats", modifiers),
    ],
  };
}
