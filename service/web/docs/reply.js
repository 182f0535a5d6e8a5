// What came back from a call that was tried.

import { curl } from "./curl.js";
import { h } from "../shared/dom.js";

function picture(blob) {
  const src = URL.createObjectURL(blob);
  return h("img", { src, alt: "The picture that came back", onload: () => URL.revokeObjectURL(src) });
}

/** `words` for the status line, and the `content` to show under it. */
export async function reply(request, response) {
  const blob = await response.blob();
  const [type] = blob.type.split(";");
  const words = [
    h(response.ok ? "b.good" : "b.bad", response.status),
    ` ${type}, ${blob.size.toLocaleString("en")} bytes`,
  ];
  if (type.startsWith("image/")) {
    return {
      words,
      content: [picture(blob), curl(request, { open: true, output: request.path.match(/[^/]+?(?=\?|$)/)[0] })],
    };
  }
  const text = await blob.text();
  const json = type.endsWith("json") && JSON.parse(text);
  const body = h("pre.reply", { tabindex: 0 }, json ? JSON.stringify(json, null, 2) : text);
  return {
    words: [words, !response.ok && json && h("span.detail", json.detail)],
    content: [body, curl(request, { open: true })],
  };
}
