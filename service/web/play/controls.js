// Form controls. A control's id is its name, and it keeps what the player entered when its panel is redrawn.

import { h } from "../shared/dom.js";
import { task } from "./tasks.js";

const entered = new Map();

const remember = ({ target }) => entered.set(target.name, target.type === "checkbox" ? target.checked : target.value);

const labelled = (label, control) => h("div.field", h("label", { for: control.id }, label), control);

/** Options are table rows, or the like: `{id, name, source}`. */
export const options = (rows, chosen) =>
  rows.map(({ name, id = name, source }) =>
    h("option", { value: id, selected: id === chosen }, name, source === "house" && " (house)"),
  );

export function select(label, name, rows, usual) {
  const chosen = rows.some((row) => row.id === entered.get(name)) ? entered.get(name) : usual;
  return labelled(label, h("select", { id: name, name, onchange: remember }, options(rows, chosen)));
}

export function input(label, name, { value, ...attributes }) {
  const own = { id: name, name, value: entered.get(name) ?? value, autocomplete: "off", oninput: remember };
  return labelled(label, h("input", { ...own, ...attributes }));
}

export const number = (label, name, attributes) => input(label, name, { type: "number", ...attributes });

export function radios(legend, name, rows) {
  const chosen = entered.get(name) ?? rows[0].id;
  const radio = ({ id }) =>
    h("input", { type: "radio", id: `${name}-${id}`, name, value: id, checked: id === chosen, onchange: remember });
  return chips(
    legend,
    rows.map((row) => h("label.chip", radio(row), row.name)),
  );
}

export function checkbox(label, name) {
  const box = h("input", { type: "checkbox", id: name, name, checked: entered.get(name), onchange: remember });
  return h("label.chip", box, label);
}

export const chips = (legend, children) => h("fieldset", h("legend", legend), h("div.chips", children));

export const row = (...fields) => h("div.row", fields);

/** What a form holds, by name. An empty control is absent, as the API would have it. */
export function valuesOf(form) {
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  const typed = ([name, value]) => [name, form.elements[name].type === "number" ? Number(value) : value];
  return Object.fromEntries(filled.map(typed));
}

/** `actions` maps each button's label to what it does with the form's values. The first is the main one. */
export function form(fields, actions) {
  const button = (label, index) =>
    h(index ? "button" : "button.primary", { id: `do-${label.replaceAll(" ", "-")}` }, label);

  function submit(event) {
    event.preventDefault();
    const values = valuesOf(event.target);
    task(() => actions[event.submitter.textContent](values));
  }

  return h("form", { onsubmit: submit }, fields, h("div.buttons", Object.keys(actions).map(button)));
}
