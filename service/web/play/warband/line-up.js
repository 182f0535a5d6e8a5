// Who is going, beside a raid or a fight.

import { h } from "../../shared/dom.js";
import { health } from "../../shared/pieces.js";
import { nameOf } from "../../shared/words.js";
import { portrait } from "../api.js";
import { look } from "../view.js";
import { raiders } from "./together.js";

/** @param {import("../state/camp.js").Things} things */
export function lineUp(things) {
  const band = raiders(things);
  const lines = band.map(({ orc }) =>
    h(
      "li",
      portrait(orc),
      h(
        "div",
        h("b", nameOf(orc)),
        ` level\u00a0${orc.level}`,
        orc.derived.can_level_up && h("em", " can level up"),
        health(orc),
      ),
    ),
  );
  return h(
    "div.card.stack",
    h("h2", "Who goes"),
    band.length ? h("ul.line-up", lines) : h("p", "Nobody yet."),
    h(
      "button",
      { id: "to-warband", onclick: () => look({ screen: "Warband" }) },
      band.length > 1 ? "Tend to the warband" : "Gather a warband",
    ),
  );
}
