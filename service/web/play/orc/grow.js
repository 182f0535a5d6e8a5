// The Grow panel: level up, and gain XP.

import { levelUpForm } from "../../shared/level-up.js";
import { nameOf } from "../../shared/words.js";
import { tables } from "../api.js";
import { xpForm } from "../warband/together.js";
import { actAs } from "./common.js";

/** @param {import("../state/camp.js").Grunt} member */
export const growPanel = (member) => [
  levelUpForm(member.orc, tables.grunt, (body) =>
    actAs(member, "Level up", "/v1/grunt/level-up", body, ({ orc }) => ({
      title: `Level ${orc.level}!`,
      tone: "good",
    })),
  ),
  xpForm("Gain XP", `Gain XP (${nameOf(member.orc)})`, () => [member]),
];
