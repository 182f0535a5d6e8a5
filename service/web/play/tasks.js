// Whatever the player starts runs in turn, so that each step begins from the orc that the last one left.

import { byId, fill, h } from "../shared/dom.js";

const main = document.querySelector("main");
let queue = Promise.resolve();
let waiting = 0;

export const announce = (text) => fill(byId("status"), text);

const calm = () => fill(byId("trouble"));

export function complain(words) {
  fill(byId("trouble"), h("p", words), h("button.small", { onclick: calm }, "Dismiss"));
}

export function task(step) {
  waiting += 1;
  main.dataset.busy = true;
  queue = queue
    .then(calm)
    .then(step)
    .catch((error) => complain(error.message))
    .finally(() => (main.dataset.busy = --waiting > 0));
  return queue;
}
