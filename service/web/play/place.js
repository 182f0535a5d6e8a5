// Drawing replaces every control. This keeps the player's place: what was entered, what was opened, and the focus.
// Each belongs to a scope, such as one tab of one orc, and shows nowhere else.

import { byId } from "../shared/dom.js";

/** @type {Map<string, string | boolean>} */
const kept = new Map();
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let scope = "";

/** A control outside any form acts at once, so it shows the camp and needs no keeping. */
const controls = () => /** @type {NodeListOf<HTMLInputElement>} */ (main.querySelectorAll("form [name]"));

/** @param {HTMLInputElement} control */
const keyOf = ({ name }) => `${scope} ${name}`;

main.addEventListener("input", (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (control.form) kept.set(keyOf(control), control.type === "checkbox" ? control.checked : control.value);
});

/** @param {HTMLInputElement | HTMLSelectElement} control @param {string | boolean} value */
function restore(control, value) {
  if (control instanceof HTMLSelectElement) {
    if ([...control.options].some((option) => option.value === value)) control.value = String(value);
  } else if (control.type === "checkbox") control.checked = value === true;
  else if (control.type === "radio") control.checked = control.value === value;
  else control.value = String(value);
}

/** @param {string} next the scope of what is about to be drawn @param {() => void} draw */
export function keepingPlace(next, draw) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const slot = focused.closest("#work") ? "work" : "top";
  const folds = () => /** @type {NodeListOf<HTMLDetailsElement>} */ (main.querySelectorAll("details[id]"));
  for (const fold of folds()) kept.set(`${scope} ${fold.id}`, fold.open);
  scope = next;
  draw();
  for (const control of controls()) {
    const value = kept.get(keyOf(control));
    if (value !== undefined) restore(control, value);
  }
  for (const fold of folds()) fold.open = Boolean(kept.get(`${scope} ${fold.id}`) ?? fold.open);
  if (focused.isConnected) return;
  const twin = document.getElementById(focused.id);
  (twin && !twin.matches(":disabled") ? twin : byId(slot)).focus({ preventScroll: true });
}
