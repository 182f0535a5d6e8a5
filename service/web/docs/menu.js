// The list of calls, and its filter.

import { byId, fill, h } from "../shared/dom.js";
import { operations, spec } from "./spec.js";

export const badge = (method) => h(`span.method.${method.toLowerCase()}`, method);

function link({ operationId, method, path, summary }) {
  return h(
    "li",
    h("a", { href: `#${operationId}`, title: summary }, badge(method), " ", path.replace(/^\/v1\/\w+(?=\/)/, "")),
  );
}

export function drawMenu() {
  const wanted = byId("filter").value.trim().toLowerCase();
  const found = operations().filter(({ path, summary }) => `${path} ${summary}`.toLowerCase().includes(wanted));

  function group({ name, description }) {
    const members = found.filter(({ tags }) => tags.includes(name));
    return members.length > 0 && [h("h2", description), h("ul", members.map(link))];
  }

  fill(
    byId("calls"),
    h("a", { href: "#" }, "Overview"),
    found.length ? spec.tags.map(group) : h("p", "No call matches."),
  );
  markCurrent();
}

export function markCurrent() {
  for (const each of byId("calls").querySelectorAll("a"))
    each.ariaCurrent = each.hash === location.hash ? "page" : null;
}

byId("filter").oninput = drawMenu;
