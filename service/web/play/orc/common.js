// What several of a Grunt orc's panels share.

import { h } from "../../shared/dom.js";
import { drawback } from "../../shared/sheet.js";
import { nameOf } from "../../shared/words.js";
import { call } from "../api.js";
import { current, keeping, withOrc } from "../state/roster.js";
import { act } from "../steps.js";

/** @import { Orc } from "warband-api" */
/** @import { Body, Reply } from "../../shared/client.js" */
/** @import { Entry, Grunt } from "../state/camp.js" */

/** Why a roll may take two dice unasked. @param {Orc} orc */
export function helmetNote(orc) {
  const helmet = orc.armor.find(({ slot, quality }) => slot === "helmet" && quality);
  return helmet && h("p.note", h("b", `${helmet.name}. `), drawback(helmet, orc));
}

/**
 * A step that is one call, which takes the orc and gives it back.
 * @template {`/v1/grunt/${"save" | "idol" | "gear" | "level-up"}`} P
 * @param {Grunt} shown
 * @param {string} name
 * @param {P} path
 * @param {Omit<Body<P>, "orc">} body
 * @param {(reply: Reply<P>) => Pick<Entry, "title" | "tone">} heading
 */
export const actAs = (shown, name, path, body, heading) =>
  act(`${name} (${nameOf(shown.orc)})`, async (things) => {
    const member = current(things, shown);
    const { reply, told } = await call(path, /** @type {Body<P>} */ ({ ...body, orc: member.orc }));
    return { changes: keeping(withOrc(member, reply.orc)), entries: [{ ...heading(reply), ...told }], reveal: true };
  });
