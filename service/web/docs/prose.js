// The little Markdown that the document's descriptions use: paragraphs, `code` and *emphasis*.

import { h } from "../shared/dom.js";

export function inline(text = "") {
  const styled = (piece) => h(piece.startsWith("`") ? "code" : "em", piece.slice(1, -1));
  return text.split(/(`[^`]+`|\*[^*]+\*)/).map((piece, index) => (index % 2 ? styled(piece) : piece));
}

export const prose = (text) => text?.split("\n\n").map((paragraph) => h("p", inline(paragraph)));
