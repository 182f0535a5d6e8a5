// An encounter's options, as buttons. Styles: controls.css.

import { h } from "./dom.js";
import { percent } from "./words.js";

/** @import { ActionOption } from "warband-api" */

/** A label with its chance to hit, as text. @param {ActionOption} option */
export const optionInWords = ({ label, hit }) => (hit === undefined ? label : `${label}: ${percent(hit)} to hit`);

/** @param {ActionOption[]} options @param {(option: ActionOption) => unknown} pick */
export function optionList(options, pick, id = "option") {
  const buttons = options.map((option, index) =>
    h(
      option.hit === undefined ? "button" : "button.blow",
      { id: `${id}-${index}`, type: "button", onclick: () => pick(option) },
      h("span", option.label),
      option.hit !== undefined && [" ", h("b", percent(option.hit), h("span.unseen", " to hit"))],
    ),
  );
  return h("div.options", buttons);
}
