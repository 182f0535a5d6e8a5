// The choice of Advantage or Disadvantage on a roll.

import { radios } from "./controls.js";

export const EDGES = [
  { id: "", name: "One die" },
  { id: "advantage", name: "Advantage" },
  { id: "disadvantage", name: "Disadvantage" },
];

/** @param {string} legend */
export const edgeField = (legend, name = "edge") => radios(legend, name, EDGES);

/** Its value, as the API takes it. @param {string} [edge] */
export const edgeOf = (edge) => (edge ? { [edge]: true } : {});
