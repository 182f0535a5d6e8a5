// The tabs of the orc's screen, and the open panel.

import { byId, h } from "../../shared/dom.js";
import { look, view } from "../view.js";

/** @import { Content } from "../../shared/dom.js" */

/** @param {string} title */
function choose(title) {
  look({ panel: title });
  byId(`tab-${title}`).focus();
}

/** @param {Record<string, () => Content>} panels by title */
export function tabs(panels) {
  const titles = Object.keys(panels);
  const open = titles.includes(view.panel) ? view.panel : titles[0];

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const here = titles.indexOf(open);
    const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (there === undefined) return;
    event.preventDefault();
    choose(titles[(there + titles.length) % titles.length]);
  }

  const buttons = titles.map((title) => {
    const aria = { role: "tab", "aria-selected": String(title === open), "aria-controls": "panel" };
    const tabindex = title === open ? 0 : -1;
    return h("button", { id: `tab-${title}`, tabindex, ...aria, onclick: () => choose(title), onkeydown }, title);
  });
  return [
    h("div", { id: "tabs", role: "tablist", "aria-label": "Actions" }, buttons),
    h("div.card.stack", { id: "panel", role: "tabpanel", "aria-labelledby": `tab-${open}` }, panels[open]()),
  ];
}
