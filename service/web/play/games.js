// What each game puts on the page. Its first panel rolls an orc, and needs none.

import { attack } from "./grunt/attack.js";
import { fight } from "./grunt/fight.js";
import { grow } from "./grunt/grow.js";
import { idol } from "./grunt/idol.js";
import { parts } from "./grunt/parts.js";
import { rollOrc } from "./grunt/rolling.js";
import { save } from "./grunt/save.js";
import * as gruntSheet from "./grunt/sheet.js";
import { check } from "./olog/check.js";
import { rollVirtues, virtues } from "./olog/rolling.js";
import * as ologSheet from "./olog/sheet.js";

export const GAMES = {
  grunt: { ...gruntSheet, roll: rollOrc, panels: [parts, attack, save, idol, grow, fight] },
  olog: { ...ologSheet, roll: rollVirtues, panels: [virtues, check] },
};
