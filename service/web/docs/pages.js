// The three kinds of page: the overview, a call and a schema.

import { h } from "../shared/dom.js";
import { badge } from "./menu.js";
import { inline, prose } from "./prose.js";
import { fields, unfolding } from "./schema.js";
import { operations, resolved, spec } from "./spec.js";
import { trial } from "./trial.js";

export function overviewPage() {
  const [first] = operations();
  const schemas = Object.keys(spec.components.schemas).map((name) => h("li", h("a", { href: `#${name}` }, name)));
  return [
    h(
      "section.card",
      h("h2", "Overview"),
      prose(spec.info.description),
      h("p", h("a", { href: `#${first.operationId}` }, h("b", `Try it: ${first.summary.toLowerCase()}`))),
      h("p.note", `Version ${spec.info.version}`),
    ),
    h(
      "section.card",
      unfolding("All schemas", () => h("ul.schemas", schemas)),
    ),
  ];
}

export function schemaPage(name) {
  const schema = spec.components.schemas[name];
  return h("section.card", h("h2", name), prose(schema.description), fields(schema));
}

function response([status, reference]) {
  const { description, content = {} } = resolved(reference);
  const title = [h("b", status), " ", inline(description)];
  if (!Object.keys(content).length) return h("p.bare", title);
  const details = unfolding(title, () => [
    h("p.note", Object.keys(content).join(", ")),
    fields(Object.values(content)[0].schema),
  ]);
  details.open = status === "200";
  return details;
}

export function operationPage(operation) {
  const { method, path, summary, description, requestBody, responses } = operation;
  return [
    h("section.card", h("h2", summary), h("p.path", badge(method), " ", h("code", path)), prose(description)),
    h(
      "div.halves",
      trial(operation),
      h(
        "section.card",
        requestBody && [h("h3", "It takes"), fields(requestBody.content["application/json"].schema)],
        h("h3", "It gives"),
        Object.entries(responses).map(response),
      ),
    ),
  ];
}
