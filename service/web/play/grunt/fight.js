// The Fight panel: the orc against several foes, to the end.

import { h } from "../../shared/dom.js";
import { chances } from "../charts.js";
import { checkbox, chips, number, row } from "../controls.js";
import { dice } from "../dice.js";
import { act, verdict } from "../log.js";
import { formWithOdds } from "../odds.js";
import { state } from "../state.js";
import { mark } from "../words.js";
import { foeField } from "./common.js";

const FIGHT = "/v1/grunt/fight";

const body = ({ foe, count, distance, surprised }) => ({
  foes: [{ id: foe, count }],
  distance,
  surprised: Boolean(surprised),
  orcs: [state.orc],
});

const chart = ({ chances: { orcs, foes, undecided }, trials, mean_rounds }) => [
  chances({ Win: orcs, Lose: foes, ...(undecided.probability > 0 && { Undecided: undecided }) }),
  h("p.note", `From ${trials.toLocaleString("en")} fights of ${mean_rounds.toFixed(1)} rounds on average.`),
];

const heading = ({ winner }) =>
  winner === "undecided" ? "Undecided" : verdict(winner === "orcs", "Victory!", "Defeat");

function rounds(reply) {
  const turn = ({ side, summary, rolls }) => h(`div.turn.${side}`, h("p", summary), dice(rolls));
  const round = ({ number, turns }) =>
    h("details.round", { open: number === reply.rounds.length }, h("summary", `Round ${number}`), turns.map(turn));
  return reply.rounds.map(round);
}

export const fight = {
  title: "Fight",
  draw: ({ tables }) =>
    formWithOdds(
      [
        row(foeField(tables), number("How many", "count", { min: 1, max: 100, value: 2 })),
        row(
          chips("The orc is", checkbox("Surprised", "surprised")),
          number("Feet apart", "distance", { min: 0, value: 30 }),
        ),
        h("p.note", "Both sides fight by", mark({ source: "house" }), " tactics."),
      ],
      { path: FIGHT, body, chart },
      { Fight: (values) => act(FIGHT, body(values), heading, rounds) },
    ),
};
