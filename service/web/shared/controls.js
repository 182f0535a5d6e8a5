// Form controls. A control's id is its name. Styles: controls.css.

import { h } from "./dom.js";
import { spoken } from "./words.js";

/** @import { Attributes, Content } from "./dom.js" */
/** @typedef {{id?: string, name: string, source?: string}} Choice a table's row, or the like */
/** @typedef {Record<string, any>} Values */

/** @param {string} label @param {HTMLElement} control */
export const labelled = (label, control) => h("div.field", h("label", { for: control.id }, label), control);

/** Choices that are named as their ids are spoken. @param {readonly string[]} ids */
export const choicesOf = (ids) => ids.map((id) => ({ id, name: spoken(id) }));

/** @param {Choice[]} rows @param {unknown} [chosen] */
export const options = (rows, chosen) =>
  rows.map(({ name, id = name, source }) =>
    h("option", { value: id, selected: id === chosen }, name, source === "house" && " (house)"),
  );

/** @param {string} label @param {string} name @param {Choice[]} rows @param {string} [chosen] */
export const select = (label, name, rows, chosen) =>
  labelled(label, h("select", { id: name, name }, options(rows, chosen)));

/** @param {string} label @param {string} name @param {Attributes} attributes */
export const input = (label, name, attributes) =>
  labelled(label, h("input", { id: name, name, autocomplete: "off", ...attributes }));

/** @type {typeof input} */
export const number = (label, name, attributes) => input(label, name, { type: "number", ...attributes });

/** @param {string} legend @param {string} name @param {Choice[]} rows */
export function radios(legend, name, rows, chosen = rows[0].id) {
  const radio = (/** @type {Choice} */ { id, name: label }) =>
    h("label.chip", h("input", { type: "radio", id: `${name}-${id}`, name, value: id, checked: id === chosen }), label);
  return chips(legend, rows.map(radio));
}

/** @param {Content} label @param {string} name @param {Attributes} [attributes] */
export const checkbox = (label, name, attributes) =>
  h("label.chip", h("input", { type: "checkbox", id: name, name, ...attributes }), label);

/** @param {string} legend @param {Content} children */
export const chips = (legend, children) => h("fieldset", h("legend", legend), h("div.chips", children));

/** @param {...Content} fields */
export const row = (...fields) => h("div.row", fields);

/** What a form holds, by name. An empty control is absent, as the API would have it. @param {HTMLFormElement} form */
export function valuesOf(form) {
  /** @type {Values} */
  const values = {};
  for (const [name, entry] of new FormData(form)) {
    const { type } = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
    const text = String(entry).trim();
    if (text) values[name] = type === "number" ? Number(text) : type === "checkbox" || text;
  }
  return values;
}

/**
 * @param {Content} fields
 * @param {Record<string, false | undefined | ((values: Values) => unknown)>} actions by their buttons' labels
 * @param {{primary?: boolean}} [look] whether the first button is the main one on its screen
 */
export function form(fields, actions, { primary = true } = {}) {
  const offered = Object.keys(actions).filter((label) => actions[label]);
  const buttons = offered.map((label, index) =>
    h(primary && !index ? "button.primary" : "button", { id: `do-${label.replaceAll(" ", "-")}`, value: label }, label),
  );
  const element = h("form", fields, h("div.buttons", buttons));
  element.onsubmit = (event) => {
    event.preventDefault();
    const action = actions[/** @type {HTMLButtonElement} */ (event.submitter).value];
    if (action) action(valuesOf(element));
  };
  return element;
}
