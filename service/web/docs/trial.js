// The form that tries a call, starting from the document's example.

import { send } from "./api.js";
import { fill, h } from "../shared/dom.js";
import { inline } from "./prose.js";
import { reply } from "./reply.js";
import { nested, typeInWords } from "./schema.js";
import { forms, schemaOf } from "./spec.js";

function control(parameter) {
  const { name, required, example = "" } = parameter;
  const [form] = forms(schemaOf(parameter));
  const values = form.type === "boolean" ? [true, false] : form.enum;
  const common = { id: `parameter-${name}`, name, required, "aria-describedby": `about-${name}` };
  if (!values) return h("input", { ...common, value: String(example), autocomplete: "off", autocapitalize: "off" });
  return h(
    "select",
    common,
    ["", ...values].map((value) => h("option", { selected: value === example }, String(value))),
  );
}

function field(parameter) {
  const input = control(parameter);
  const schema = schemaOf(parameter);
  const type = input.tagName === "INPUT" && h("span.type", parameter.content && "JSON: ", typeInWords(schema));
  return h(
    "div.parameter",
    h("label", { for: input.id }, h("code.name", parameter.name)),
    input,
    h("div.note", { id: `about-${parameter.name}` }, inline(parameter.description), " ", type),
    nested(schema),
  );
}

function requestOf({ method, path, parameters = [] }, form) {
  const query = new URLSearchParams();
  for (const { name, in: place } of parameters) {
    const { value } = form.elements[name];
    if (place === "path") path = path.replace(`{${name}}`, encodeURIComponent(value));
    else if (value) query.set(name, value);
  }
  return { method, path: query.size ? `${path}?${query}` : path, body: form.querySelector("textarea")?.value };
}

function bodyField({ content }) {
  const example = Object.entries(content["application/json"].example ?? {});
  const lines = example.map(([name, value]) => `  "${name}": ${JSON.stringify(value, null, 1).replace(/\n */g, " ")}`);
  const text = `{\n${lines.join(",\n")}\n}`;
  return h(
    "div",
    h("label", { for: "body" }, h("b", "Body")),
    h("textarea", { id: "body", rows: 10, spellcheck: "false" }, text),
  );
}

export function trial(operation) {
  const { parameters = [], requestBody } = operation;
  const usual = parameters.filter((parameter) => "example" in parameter || parameter.name === "format");
  const others = parameters.filter((parameter) => !usual.includes(parameter));
  const status = h("p.status", { role: "status" });
  const result = h("div.result");
  let latest;

  async function submit(event) {
    event.preventDefault();
    const request = (latest = requestOf(operation, event.target));
    fill(status, "Sending…");
    const { words, content } = await send(request)
      .then((response) => reply(request, response))
      .catch((error) => ({ words: error.message }));
    if (request !== latest) return;
    fill(status, words);
    fill(result, content);
    status.scrollIntoView({ block: "nearest" });
  }

  const form = h(
    "form",
    { onsubmit: submit },
    requestBody && bodyField(requestBody),
    usual.map(field),
    others.length > 0 && h("details", h("summary", `More parameters (${others.length})`), others.map(field)),
    h("div.buttons", h("button.primary", "Send")),
  );
  return h("section.card", h("h3", "Try it"), form, status, result);
}
