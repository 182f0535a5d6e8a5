// Odds, drawn. Styles: charts.css.

import { h } from "./dom.js";
import { meter } from "./pieces.js";
import { counted, percent, shares } from "./words.js";

/** @import { Distribution, ValueChance } from "warband-api" */

const TAIL = 0.005;
const MOST_LABELS = 14;

/**
 * One bar for each chance.
 * @param {Record<string, {probability: number}>} named
 * @param {string[]} [figures]
 */
export function chances(named, figures = Object.values(named).map(({ probability }) => percent(probability))) {
  const lines = Object.entries(named).map(([label, { probability }], index) => [
    h("dt", label),
    h("dd", meter(probability), h("b", figures[index])),
  ]);
  return h("dl.chances", lines);
}

/** @param {import("./client.js").Reply<"/v1/grunt/fight/odds">} odds */
export function fightChances({ chances: { orcs, foes, undecided }, trials, mean_rounds }) {
  const named = { Win: orcs, Lose: foes, ...(undecided.probability > 0 && { Undecided: undecided }) };
  return [
    chances(named, shares(Object.values(named).map(({ probability }) => probability))),
    h("p.note", `From ${counted(trials, "fight")} of ${mean_rounds.toFixed(1)} rounds on average.`),
  ];
}

/**
 * A column for each value above 0.
 * @param {string} title
 * @param {Distribution} odds
 */
export function histogram(title, { mean, distribution }, killsFrom = Infinity) {
  const columns = withShortTail(distribution.filter(({ value }) => value > 0));
  if (!columns.length) return null;
  const tallest = Math.max(...columns.map(({ probability }) => probability));
  const every = Math.ceil(columns.length / MOST_LABELS);
  const bars = columns.map(({ value, label, probability }, index) =>
    h(
      value >= killsFrom ? "div.strong" : "div",
      { title: `${label}: ${percent(probability)}` },
      every === 1 && h("small", percent(probability)),
      h("i", { style: { height: `${(probability / tallest) * 4.5}rem` } }),
      h("span", (columns.length - 1 - index) % every === 0 && label),
    ),
  );
  const words = columns.map(({ label, probability }) => `${label}: ${percent(probability)}`).join(", ");
  const kills = columns.some(({ value }) => value >= killsFrom);
  return h(
    "figure",
    h("figcaption", h("b", title), ` averages ${mean.toFixed(1)} a try`, kills && ". Red kills."),
    h("div.histogram", { role: "img", "aria-label": words }, bars),
  );
}

/**
 * Exploding dice have no highest roll, so the rarest values share one last column.
 * @param {ValueChance[]} distribution
 */
function withShortTail(distribution) {
  const columns = distribution.map((entry) => ({ ...entry, label: String(entry.value) }));
  while (columns.length > MOST_LABELS) {
    const [{ value, probability }, last] = columns.slice(-2);
    if (probability + last.probability >= TAIL) break;
    columns.splice(-2, 2, { value, probability: probability + last.probability, label: `${value}+` });
  }
  return columns;
}
