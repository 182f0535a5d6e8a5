// The tabs, and the open panel. A panel is `{title, draw(state)}`.

import { byId, fill, h } from "../shared/dom.js";
import { state } from "./state.js";

let open;

export function drawTabs(panels) {
  if (!panels.includes(open)) [open] = panels;

  function choose(panel) {
    open = panel;
    drawTabs(panels);
    byId(idOf(panel)).focus();
  }

  function move(event) {
    const here = panels.indexOf(open);
    const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (there === undefined) return;
    event.preventDefault();
    choose(panels.at(there % panels.length));
  }

  function tab(panel) {
    const selected = panel === open;
    const aria = { role: "tab", "aria-selected": String(selected), "aria-controls": "panel" };
    const events = { onclick: () => choose(panel), onkeydown: move };
    return h("button", { id: idOf(panel), tabindex: selected ? 0 : -1, ...aria, ...events }, panel.title);
  }

  fill(byId("tabs"), panels.map(tab));
  fill(byId("panel"), open.draw(state)).setAttribute("aria-labelledby", idOf(open));
}

const idOf = (panel) => `tab-${panel.title}`;
