// A request as a command for a POSIX shell.

import { address } from "./api.js";
import { copyButton } from "../shared/copy.js";
import { h } from "../shared/dom.js";

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function command({ path, body }) {
  const start = `curl ${quoted(address(path))}`;
  return body === undefined ? start : `${start} --data-raw ${quoted(body)}`;
}

export function curl(request, { open = false, output } = {}) {
  const text = h("pre", { tabindex: 0 }, command(request), output && ` --output ${quoted(output)}`);
  return h("details.curl", { open }, h("summary", "curl"), copyButton(text), text);
}
