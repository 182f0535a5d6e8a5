// Round portraits. Only the API knows how an orc's looks and armor make a picture's address.

import { h } from "./dom.js";

/** @import { Orc } from "warband-api" */

/**
 * A function that gives an orc's `<img>` at once, and its picture when it can.
 * @param {import("./client.js").Client} api
 */
export function portraits(api) {
  /** @type {Map<string, Promise<string>>} */
  const asked = new Map();

  /** @param {Orc} orc */
  async function address(orc) {
    const { links } = await api.post("/v1/grunt/sheet", { orc });
    return `${api.local(links.portrait)}&shape=round`;
  }

  /** @param {Orc} orc */
  return (orc, alt = "") => {
    const likeness = JSON.stringify([orc.looks, orc.armor]);
    const answer = asked.get(likeness) ?? address(orc);
    asked.set(likeness, answer);
    const image = h("img.portrait", { alt, width: 256, height: 256 });
    answer.then(
      (src) => image.setAttribute("src", src),
      () => asked.delete(likeness), // An orc plays as well with no face, and the next drawing asks again.
    );
    return image;
  };
}
