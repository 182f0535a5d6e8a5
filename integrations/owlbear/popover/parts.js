// Small parts that the screens share.

import { dice } from "../../../service/web/shared/dice.js";
import { h } from "../../../service/web/shared/dom.js";
import { meter } from "../../../service/web/shared/pieces.js";
import { capital } from "../../../service/web/shared/words.js";
import { healthOf, statusOf } from "../scene/pieces.js";
import { api } from "../service.js";
import { look } from "./view.js";

/** @import { Content } from "../../../service/web/shared/dom.js" */
/** @import { Entry, Piece } from "../table.js" */

/** @param {string} label @param {() => unknown} onclick @param {string} [of] what it acts on, if it is one of many */
export const button = (label, onclick, of = "") =>
  h(
    "button",
    {
      type: "button",
      id: `press ${label} ${of}`.trim().replaceAll(" ", "-"),
      "aria-label": of && `${label}: ${of}`,
      onclick,
    },
    label,
  );

/** @param {string} title @param {...Content} content */
export const folded = (title, ...content) =>
  h("details", { id: `fold-${title.replaceAll(" ", "-")}` }, h("summary", title), h("div.stack", content));

/** @param {Piece} piece */
export const face = ({ picture }) => h("img.face", { src: api.root + picture, alt: "", width: 44, height: 44 });

/** @param {Piece} piece */
export function wounds(piece) {
  const { hp, most } = healthOf(piece);
  const status = statusOf(piece);
  return h("span.health", meter(hp / most), h("b", status === "standing" ? `${hp} / ${most} HP` : capital(status)));
}

/** A row that opens its sheet. @param {Piece} piece @param {Content} [note] */
export const pieceRow = (piece, note) =>
  h(
    "li",
    h(
      "button.piece",
      { id: `open-${piece.id}`, onclick: () => look({ screen: "Warband", sheet: piece.id }) },
      face(piece),
      h("span", h("b", piece.name), " ", h("small", note), wounds(piece)),
    ),
  );

/** @param {Entry[]} entries */
export const results = (entries, withDice = true) =>
  h(
    "ol.results",
    entries.map(({ summary, rolls }) => h("li", h("p", summary), withDice && dice(rolls))),
  );
