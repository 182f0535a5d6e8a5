import { h } from "./dom.js";

/** A button that copies an element's text. @param {HTMLElement} source */
export function copyButton(source) {
  const button = h("button.small.copy", { type: "button", "aria-live": "polite", onclick: copy }, "Copy");

  async function copy() {
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from plain-HTTP pages.
      getSelection()?.selectAllChildren(source);
      button.textContent = "Selected: now copy it";
    }
  }

  return button;
}
