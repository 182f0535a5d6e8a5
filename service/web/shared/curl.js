// A request as a command for a POSIX shell.

import { copyButton } from "./copy.js";
import { h } from "./dom.js";

/** @typedef {{url: string, body: string}} Request */

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @param {Request} request */
export function curl({ url, body }, { open = false } = {}) {
  const text = h("pre", { tabindex: 0 }, `curl ${quoted(url)} --data-raw ${quoted(body)}`);
  return h("details.curl", { open }, h("summary", "curl"), copyButton(text), text);
}
