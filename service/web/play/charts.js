// Odds, drawn.

import { h } from "../shared/dom.js";

const TAIL = 0.005;
const MOST_LABELS = 14;

export function percent(probability) {
  if (probability > 0 && probability < 0.005) return "<1%";
  if (probability < 1 && probability >= 0.995) return ">99%";
  return `${Math.round(probability * 100)}%`;
}

/** One bar for each chance: `{Hit: {probability}}`. */
export function chances(named) {
  const line = ([label, { probability }]) => [
    h("dt", label),
    h("dd", h("span.meter", h("i", { style: { width: `${probability * 100}%` } })), h("b", percent(probability))),
  ];
  return h("dl.chances", Object.entries(named).map(line));
}

/** A column for each value above 0. Those from `strongFrom` up stand out. */
export function histogram(title, { mean, distribution }, strongFrom = Infinity) {
  const columns = withShortTail(distribution.filter(({ value }) => value > 0));
  if (!columns.length) return null;
  const tallest = Math.max(...columns.map(({ probability }) => probability));
  const every = Math.ceil(columns.length / MOST_LABELS);
  const column = ({ value, label, probability }, index) =>
    h(
      value >= strongFrom ? "div.strong" : "div",
      { title: `${label}: ${percent(probability)}` },
      every === 1 && h("small", percent(probability)),
      h("i", { style: { height: `${(probability / tallest) * 4.5}rem` } }),
      h("span", (columns.length - 1 - index) % every === 0 && label),
    );
  const words = columns.map(({ label, probability }) => `${label}: ${percent(probability)}`).join(", ");
  return h(
    "figure",
    h(
      "figcaption",
      h("b", title),
      ` averages ${mean.toFixed(1)} a try`,
      columns.at(-1).value >= strongFrom && ". Red kills.",
    ),
    h("div.histogram", { role: "img", "aria-label": words }, columns.map(column)),
  );
}

/** Exploding dice have no highest roll, so the rarest values share one last column. */
function withShortTail(distribution) {
  const columns = distribution.map((entry) => ({ ...entry, label: String(entry.value) }));
  while (columns.length > MOST_LABELS && columns.at(-1).probability + columns.at(-2).probability < TAIL) {
    const { probability } = columns.pop();
    const last = columns.at(-1);
    Object.assign(last, { probability: last.probability + probability, label: `${last.value}+` });
  }
  return columns;
}
