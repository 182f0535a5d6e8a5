// As much of Foundry VTT 13 as the macro touches.
// Reads {macro, token, target} on stdin, runs the macro once, and prints what a player would find.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { macro, token, target } = JSON.parse(readFileSync(0, "utf8"));
/** @type {object[]} */
const chat = [];
/** @type {string[][]} */
const notices = [];

/** @param {Record<string, any>} [data] @returns {FoundryToken | undefined} */
function placed(data) {
  if (!data) return undefined;
  const isOwner = data.owned ?? true;
  /** @type {FoundryToken["document"]} */
  const document = {
    isOwner,
    getFlag: (scope, key) => data[`flags.${scope}.${key}`],
    setFlag(scope, key, value) {
      assert.equal(scope, "world", "Any other scope must be an installed package");
      return this.update({ [`flags.${scope}.${key}`]: value });
    },
    async update(changes) {
      assert(isOwner, "User lacks permission to update Token");
      if ("texture.src" in changes) assert.match(String(changes["texture.src"]), /\.(png|svg|webp|jpg)(\?.*)?$/);
      Object.assign(data, changes);
    },
  };
  return { name: data.name, document };
}

// A term gives its own text and its own sum, so the test can hold the terms to the formula and the total.
/** @type {Record<string, (term: any) => [string, string | number]>} */
const TERMS = {
  /** @param {{number: number, faces: number, modifiers: string[], results: {active: boolean, result: number}[]}} die */
  Die: ({ number, faces, modifiers, results }) => [
    `${number}d${faces}${modifiers.join("")}`,
    results.reduce((sum, { active, result }) => sum + (active ? result : 0), 0),
  ],
  OperatorTerm: ({ operator }) => [operator, operator],
  NumericTerm: ({ number }) => [number, number],
};

class Roll {
  evaluated = false;

  /** @param {{terms: {class: string}[]}} data */
  static fromData(data) {
    const terms = data.terms.map((term) => TERMS[term.class](term));
    const [dice, operator = "+", bonus = 0] = terms.map(([, sum]) => sum);
    const worked = {
      formula: terms.map(([text]) => text).join(""),
      total: Number(dice) + Number(`${operator}${bonus}`),
    };
    return Object.assign(new Roll(), data, { worked });
  }
}

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
/** @type {(level: string) => (message: string) => void} */
const notice = (level) => (message) => notices.push([level, message]);

Object.assign(globalThis, {
  Roll,
  CONFIG: { sounds: { dice: "sounds/dice.wav" } },
  foundry: {
    utils: { escapeHTML: (/** @type {string} */ text) => text.replace(/[&<>"']/g, (mark) => ENTITIES[mark]) },
  },
  game: { user: { targets: { first: () => placed(target) } } },
  ui: { notifications: { warn: notice("warn"), error: notice("error") } },
  ChatMessage: {
    getSpeaker: () => ({ alias: token.name }),
    /** @param {object} message @param {string} rollMode */
    applyRollMode: (message, rollMode) => ({ ...message, rollMode }),
    /** @param {{rolls?: unknown[]}} message */
    async create(message) {
      assert((message.rolls ?? []).every((roll) => roll instanceof Roll && roll.evaluated));
      chat.push(message);
    },
  },
});

const AsyncFunction = (async () => {}).constructor;
await AsyncFunction("speaker", "actor", "token", "character", "scope", `{${macro}\n}`)({}, null, placed(token));
console.log(JSON.stringify({ token, target, chat, notices }));
