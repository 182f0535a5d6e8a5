// What the page says of its own accord.

import { byId, fill, h } from "../shared/dom.js";

/** For a screen reader alone: others can see it in the log. @param {string} text */
export const announce = (text) => fill(byId("status"), h("span.unseen", text));

/** Shown for a few seconds. @param {string} text */
export const say = (text) => fill(byId("status"), h("span.toast", text));

/** Shown after whatever has just been said. @param {string} text */
export const sayToo = (text) => byId("status").append(" ", h("span.toast", text));

export function calm() {
  fill(byId("trouble"));
  fill(byId("status"));
}

/** @param {string} words */
export const complain = (words) =>
  fill(byId("trouble"), h("p", words), h("button.small", { onclick: calm }, "Dismiss"));
