// The Gear panel: wield, drop, hand over and pick up.

import { form } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { carriedBy, foundField } from "../../shared/gear.js";
import { mark } from "../../shared/pieces.js";
import { nameOf } from "../../shared/words.js";
import { call, portrait, tables } from "../api.js";
import { ask } from "../dialog.js";
import { current, keeping, withOrc } from "../state/roster.js";
import { act } from "../steps.js";
import { actAs } from "./common.js";

/** @import { Item } from "../../shared/gear.js" */
/** @import { Grunt } from "../state/camp.js" */

const GEAR = "/v1/grunt/gear";

/** @param {Grunt} member @param {any} id from a table */
export const pickUp = (member, id) =>
  actAs(member, "Pick up gear", GEAR, { take: [id] }, () => ({ title: "Picked up" }));

/** @param {Grunt} from @param {Grunt} to @param {Item} item */
const handOver = (from, to, item) =>
  act(`Give ${item.name} to ${nameOf(to.orc)}`, async (things) => {
    const [giver, taker] = [current(things, from), current(things, to)];
    const gave = await call(GEAR, { drop: [item.id], orc: giver.orc });
    const took = await call(GEAR, { take: /** @type {any[]} */ (gave.reply.dropped), orc: taker.orc });
    const summary = `${gave.told.summary} ${took.told.summary}`;
    const changes = keeping(withOrc(giver, gave.reply.orc), withOrc(taker, took.reply.orc));
    return { changes, entries: [{ title: "Handed over", ...took.told, summary }], reveal: true };
  });

/** @param {string} question @param {Grunt[]} members @param {(member: Grunt) => void} answer */
export function askWho(question, members, answer) {
  ask(question, (close) => {
    const buttons = members.map((member) => {
      function onclick() {
        close();
        answer(member);
      }
      return h("button", { onclick }, portrait(member.orc), nameOf(member.orc));
    });
    return members.length ? h("div.who", buttons) : h("p", "No orc of the warband is on its feet.");
  });
}

/** @param {Grunt} member @param {Grunt[]} others @param {Item} item @param {number} index */
function line(member, others, item, index) {
  const { weapons, wielding } = member.orc;
  const isWeapon = weapons.some((weapon) => weapon === item);
  /** @type {(verb: string, onclick: () => void) => HTMLElement} */
  const button = (verb, onclick) =>
    h("button.small", { id: `${verb}-${index}`, "aria-label": `${verb} ${item.name}`, onclick }, verb);
  /** @type {(verb: string, title: string, body: object) => HTMLElement} */
  const change = (verb, title, body) =>
    button(verb, () => actAs(member, `${verb} ${item.name}`, GEAR, body, () => ({ title })));
  return h(
    "li",
    h(
      "span",
      h("b", item.name),
      mark(item),
      item.quality === 0 && " broken",
      isWeapon && item.id === wielding && " in hand",
    ),
    isWeapon && item.id !== wielding && change("Wield", "In hand", { wield: item.id }),
    others.length > 0 &&
      button("Give", () => askWho(`Who gets the ${item.name}?`, others, (to) => handOver(member, to, item))),
    change("Drop", "Dropped", { drop: [item.id] }),
  );
}

/** @param {Grunt} member @param {Grunt[]} everyone */
export function gearPanel(member, everyone) {
  const others = everyone.filter(({ key, dead }) => key !== member.key && !dead);
  const carried = carriedBy(member.orc);
  return [
    carried.length
      ? h(
          "ul.gear",
          carried.map((item, index) => line(member, others, item, index)),
        )
      : h("p", "It carries nothing."),
    form(foundField("Something found", tables.grunt), {
      "Pick it up": ({ found }) => pickUp(member, found),
    }),
  ];
}
