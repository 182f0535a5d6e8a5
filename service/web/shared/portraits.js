// Round portraits. Only the API knows how an orc's looks and armor make a picture's address.

import { h } from "./dom.js";

/** @import { Orc } from "warband-api" */

/** A function that gives an orc's `<img>` at once, and its picture when it can. @param {import("./client.js").Client} api */
export function portraits(api) {
  /** @type {Map<string, string>} */
  const known = new Map();

  /** @param {Orc} orc */
  return (orc, alt = "") => {
    const likeness = JSON.stringify([orc.looks, orc.armor]);
    const image = h("img.portrait", { src: known.get(likeness), alt, width: 256, height: 256 });
    if (image.src) return image;
    api.post("/v1/grunt/sheet", { orc }).then(
      ({ links }) => {
        image.src = `${api.local(links.portrait)}&shape=round`;
        known.set(likeness, image.src);
      },
      () => {}, // An orc plays as well with no face, and the next drawing asks again.
    );
    return image;
  };
}
