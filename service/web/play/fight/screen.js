// A fight, turn by turn.

import { dice } from "../../shared/dice.js";
import { h } from "../../shared/dom.js";
import { enclosing } from "../../shared/squares.js";
import { toolbar } from "../keeping.js";
import { alarmCard } from "../raid/alarm.js";
import { battleMap } from "../raid/map.js";
import { board } from "./board.js";
import { muster } from "./fighters.js";
import { chosenFighter, oddsFromHere, offerAt, sideOrders, turnOrders } from "./orders.js";
import { catchUp, ENDINGS, encounterOf, leave } from "./playing.js";
import { rulings } from "./rulings.js";
import { setup } from "./setup.js";

const wide = matchMedia("(width >= 48rem)");

/** On a wide screen, more of the map shows on either side. @param {number[]} frame */
function widened([left, top, right, bottom]) {
  const more = wide.matches ? Math.max(0, Math.ceil(((bottom - top + 1) * 1.45 - (right - left + 1)) / 2)) : 0;
  return [left - more, top, right + more, bottom];
}

/** @type {import("../main.js").Screen} */
export const fightScreen = {
  name: "Fight",
  note: ({ fight }) => Boolean(fight) && "on",
  draw(things) {
    const { fight, town, raid } = things;
    if (!fight) return setup(things);
    catchUp(things, fight);
    const encounter = encounterOf(things, fight);
    const { area, fighters, winner, round, side } = encounter;
    const place = town?.towngeon.places.find(({ id }) => id === fight.place);
    const squares = [...fight.start, ...fighters.filter(({ standing }) => standing).map(({ at }) => at)];
    const frame = widened(area ? enclosing([area.slice(0, 2), area.slice(2)], 1) : enclosing(squares, 2));
    const scene = {
      frame,
      chosen: chosenFighter(encounter),
      map: town && place && battleMap(town, frame),
      offer: (/** @type {number[]} */ square) => offerAt(encounter, fight.options, square),
    };
    const orders = winner
      ? [
          h(`h2.${ENDINGS[winner].tone}`, ENDINGS[winner].title),
          h("button.primary", { id: "option-0", onclick: leave }, place ? "Back to the raid" : "Done"),
        ]
      : [
          h("h2", `Round ${round}: the ${side}`),
          turnOrders(encounter, fight.options),
          sideOrders(encounter, fight.options),
          oddsFromHere(encounter),
        ];
    return {
      scope: "under way",
      top: [
        h(
          "div.title",
          h("h2", place?.name ?? "A fight"),
          !winner && toolbar("This fight", { "Leave the fight": leave }),
        ),
        board(encounter, scene),
        fight.recap.length > 0 &&
          h(
            "ul.recap",
            { tabindex: 0, "aria-label": "What just happened" },
            fight.recap.map(({ side, summary, rolls }) => h(`li.${side}`, h("p", summary), dice(rolls))),
          ),
      ],
      work: h("div.card.stack", orders, rulings(encounter)),
      side: h("div.cards", muster(fighters), town && raid && place && alarmCard(town, raid, fight)),
    };
  },
};
