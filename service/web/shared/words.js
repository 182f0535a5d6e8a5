// Numbers and names as a player reads them.

/** @import { OlogOrc, Orc } from "warband-api" */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** `wizard_tower` as "Wizard tower". @param {string} id */
export const spoken = (id) => capital(id.replaceAll("_", " "));

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {number} number @param {string} one */
export const counted = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

/** @param {Orc | OlogOrc} orc */
export const nameOf = (orc) => ("derived" in orc ? capital(orc.derived.label) : (orc.name ?? "A nameless orc"));

/** Only a certainty reads as 0% or 100%. @param {number} probability */
export function percent(probability, rounded = Math.round(probability * 100)) {
  if (rounded === 0 && probability > 0) return "<1%";
  if (rounded === 100 && probability < 1) return ">99%";
  return `${rounded}%`;
}

/** Chances of which exactly one comes true, rounded so that they add up to 100%. @param {number[]} probabilities */
export function shares(probabilities) {
  const rounded = probabilities.map((probability) => Math.floor(probability * 100));
  const spare = 100 - rounded.reduce((sum, each) => sum + each, 0);
  const remainders = probabilities.map((probability, index) => ({ index, lost: probability * 100 - rounded[index] }));
  for (const { index } of remainders.sort((a, b) => b.lost - a.lost).slice(0, spare)) rounded[index] += 1;
  return probabilities.map((probability, index) => percent(probability, rounded[index]));
}

/** `3d6kl1` as "3d6, keep the lowest". @param {string} formula */
export const formulaInWords = (formula) =>
  formula
    .replace("kh1", ", keep the highest")
    .replace("kl1", ", keep the lowest")
    .replace("r1", ", reroll ones")
    .replace("x", ", exploding")
    .replace(/[-+]\d+$/, (bonus) => ` ${signed(Number(bonus))}`);
