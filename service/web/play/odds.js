// A form that shows the odds of its action, and keeps them up to date.

import { form, valuesOf } from "../shared/controls.js";
import { curl } from "../shared/curl.js";
import { fill, h } from "../shared/dom.js";
import { inWords } from "../shared/trouble.js";
import { call } from "./api.js";

/** @import { Body, PostPath, Reply } from "../shared/client.js" */
/** @import { Values } from "../shared/controls.js" */
/** @import { Content } from "../shared/dom.js" */

/**
 * One for each call, so that the old odds hold their place, faded, until the new ones come.
 * @type {Map<string, HTMLElement>}
 */
const boxes = new Map();

/**
 * @template {PostPath} P
 * @param {Content} fields
 * @param {{path: P, body: (values: Values) => Body<P>, chart: (odds: Reply<P>, values: Values) => Content}} odds
 * @param {Parameters<typeof form>[1]} actions
 */
export function formWithOdds(fields, { path, body, chart }, actions) {
  const box = boxes.get(path) ?? h("div.odds");
  boxes.set(path, box);
  const element = form([fields, box], actions);
  let asking = false;

  /** @param {Values} values */
  async function forecast(values) {
    try {
      const { reply, told } = await call(path, body(values));
      return [chart(reply, values), curl(told.request)];
    } catch (error) {
      return h("p.note", inWords(error));
    }
  }

  /** One question at a time, since a fight's odds are costly. */
  async function update() {
    if (asking) return;
    asking = true;
    box.ariaBusy = "true";
    const values = valuesOf(element);
    const content = await forecast(values);
    asking = false;
    if (!element.contains(box)) return;
    if (JSON.stringify(values) !== JSON.stringify(valuesOf(element))) return void update();
    fill(box, content).ariaBusy = "false";
  }

  element.addEventListener("input", update);
  queueMicrotask(update); // once what the player had entered is back in the form
  return element;
}
