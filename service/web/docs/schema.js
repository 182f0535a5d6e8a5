// A schema as a list of fields. The objects within it unfold on demand.

import { h } from "../shared/dom.js";
import { inline } from "./prose.js";
import { forms, nameOf, resolved } from "./spec.js";

const joined = (parts, separator) => parts.flatMap((part, index) => (index ? [separator, part] : [part]));

function range(least, most, unit = "") {
  if (most === undefined) return least === undefined ? "" : ` (at least ${least}${unit})`;
  if (least === undefined) return ` (up to ${most}${unit})`;
  return least === most ? ` (${most}${unit})` : ` (${least} to ${most}${unit})`;
}

function formInWords(form) {
  if (form.$ref) return h("a", { href: `#${nameOf(form)}` }, nameOf(form));
  if (form.enum)
    return joined(
      form.enum.map((value) => h("code", value)),
      " ",
    );
  if (form.items) return ["list", range(form.minItems, form.maxItems), " of ", typeInWords(form.items)];
  if (form.additionalProperties) return ["map of ", typeInWords(form.additionalProperties)];
  return [
    form.type ?? "anything",
    range(form.minimum, form.maximum),
    range(form.minLength, form.maxLength, " characters"),
  ];
}

export const typeInWords = (schema) => joined(forms(schema).map(formInWords), " or ");

const objectsIn = (schema) =>
  forms(schema).flatMap((form) => (form.items ? objectsIn(form.items) : resolved(form).properties ? [form] : []));

/** A disclosure that draws its content when first opened, since schemas nest deeply. */
export function unfolding(summary, content) {
  const details = h("details", h("summary", summary));
  details.addEventListener("toggle", () => details.append(h("div", content())), { once: true });
  return details;
}

export const nested = (schema) =>
  objectsIn(schema).map((object) =>
    unfolding(object.$ref ? `Fields of ${nameOf(object)}` : "Fields", () => fields(object)),
  );

export function fields(schema) {
  const { properties = {}, required = [] } = resolved(schema);
  const field = ([name, property]) =>
    h(
      "li",
      h("code.name", name),
      required.includes(name) && h("span.required", " required"),
      " ",
      h("span.type", typeInWords(property)),
      h("p", inline(resolved(property).description)),
      nested(property),
    );
  return h("ul.fields", Object.entries(properties).map(field));
}
