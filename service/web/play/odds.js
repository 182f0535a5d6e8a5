// A form that shows the odds of its action, and keeps them up to date.

import { curl } from "../shared/curl.js";
import { fill, h } from "../shared/dom.js";
import { call } from "./api.js";
import { form, valuesOf } from "./controls.js";

const boxes = new Map(); // One for each call, so that the old odds hold their place until the new ones come.

/** `body` makes the call's body from the form's values, and `chart` draws the reply. */
export function formWithOdds(fields, { path, body, chart }, actions) {
  if (!boxes.has(path)) boxes.set(path, h("div.odds"));
  const box = boxes.get(path);
  const element = form([fields, box], actions);
  let latest;

  async function forecast() {
    const values = valuesOf(element);
    const asked = call(`${path}/odds`, body(values));
    latest = asked;
    const content = await asked.then(
      ({ reply, request }) => [chart(reply, values), curl(request)],
      (error) => h("p.note", error.message),
    );
    if (asked === latest && element.contains(box)) fill(box, content);
  }

  element.addEventListener("input", forecast);
  forecast();
  return element;
}
