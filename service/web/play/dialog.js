// A question put over the page.

import { h } from "../shared/dom.js";

/** @param {string} title @param {(close: () => void) => import("../shared/dom.js").Content} content */
export function ask(title, content) {
  const opener = document.activeElement?.id ?? "";
  const close = () => {
    dialog.close();
    dialog.remove();
    document.getElementById(opener)?.focus(); // The page may have been drawn again since.
  };
  const dialog = h(
    "dialog.card",
    { "aria-labelledby": "dialog-title", oncancel: close },
    h("h2", { id: "dialog-title" }, title),
    content(close),
    h("button.small.close", { type: "button", onclick: close }, "Close"),
  );
  document.body.append(dialog);
  dialog.showModal();
}
