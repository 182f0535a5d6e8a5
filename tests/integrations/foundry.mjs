// As much of Foundry VTT 13 or 14 as the macro touches.
// Reads {macro, version, token, target, others} on stdin, runs the macro once, and prints what a player would find.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { macro, version, token, target, others } = JSON.parse(readFileSync(0, "utf8"));
const HOSTILE = -1; // a new token's disposition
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
    x: data.x,
    y: data.y,
    hidden: data.hidden ?? false,
    disposition: data.disposition ?? HOSTILE,
    getFlag: (scope, key) => data[`flags.${scope}.${key}`],
    setFlag(scope, key, value) {
      assert.equal(scope, "world", "Any other scope must be an installed package");
      return this.update({ [`flags.${scope}.${key}`]: value });
    },
    async update(changes) {
      assert(isOwner, "User lacks permission to update Token");
      if ("texture.src" in changes) assert.match(String(changes["texture.src"]), /\.(png|svg|webp|jpg)(\?.*)?$/);
      if ("x" in changes) assert(Number.isInteger(changes.x), "x: must be an integer");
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

// The chat box is set to whisper to the GM. Each version has its own name for that, and 14 warns of the old one.
/** @type {Record<number, object>} */
const MODES = {
  13: {
    /** @param {object} message @param {string} mode */
    applyRollMode: (message, mode) =>
      Object.assign(message, { whisper: ["roll", "gmroll"].includes(mode) ? ["GM"] : [] }),
  },
  14: {
    /** @param {object} message */
    applyMode(message, mode = "gm") {
      assert(["public", "gm", "blind", "self", "ic"].includes(mode), `${mode} is no message mode`);
      return Object.assign(message, { whisper: mode === "gm" ? ["GM"] : [] });
    },
    /** @param {object} message */
    applyRollMode(message) {
      notices.push(["console", "ChatMessage.applyRollMode is deprecated in favor of ChatMessage.applyMode"]);
      return Object.assign(message, { whisper: ["GM"] });
    },
  },
};

const [selected, targeted, ...rest] = [token, target, ...others].map(placed);

Object.assign(globalThis, {
  Roll,
  CONST: { TOKEN_DISPOSITIONS: { HOSTILE } },
  canvas: { grid: { size: 100 }, tokens: { placeables: [...rest, targeted, selected].filter(Boolean) } },
  CONFIG: { sounds: { dice: "sounds/dice.wav" } },
  foundry: {
    utils: { escapeHTML: (/** @type {string} */ text) => text.replace(/[&<>"']/g, (mark) => ENTITIES[mark]) },
  },
  game: { user: { targets: { first: () => targeted } } },
  ui: { notifications: { warn: notice("warn"), error: notice("error") } },
  ChatMessage: {
    getSpeaker: () => ({ alias: token.name }),
    ...MODES[version],
    /** @param {{rolls?: unknown[]}} message */
    async create(message) {
      assert((message.rolls ?? []).every((roll) => roll instanceof Roll && roll.evaluated));
      chat.push(message);
    },
  },
});

const AsyncFunction = (async () => {}).constructor;
await AsyncFunction("speaker", "actor", "token", "character", "scope", `{${macro}\n}`)({}, null, selected);
console.log(JSON.stringify({ token, target, others, chat, notices }));
