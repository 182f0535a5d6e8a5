// A Script macro for Foundry VTT 13 and 14, in any game system.
// Select a token and run it: the token becomes an orc. To attack, select an orc or a foe, target the other, and run it.
const WARBAND = "http://localhost:8000";
const PINS = { level: 0 };
const FOE = { id: "guard" }; // What a hostile or targeted token counts as, until it is hurt.

/** @param {string} path @param {object} body */
async function call(path, body) {
  const response = await fetch(`${WARBAND}/v1/grunt/${path}`, { method: "POST", body: JSON.stringify(body) }).catch(
    () => {
      throw new Error(
        `Your browser could not reach ${WARBAND}. It may be down, or Foundry may need local network access.`,
      );
    },
  );
  const reply = await response.json().catch(() => ({}));
  if (!reply.summary) {
    throw new Error(reply.detail ?? `${WARBAND} answered ${response.status}, but not as Warband does.`);
  }
  return reply;
}

// Chat is HTML. The zero-width space keeps a name from becoming an [[inline roll]], an @UUID[link] or a URL.
/** @param {string} text */
const asText = (text) => foundry.utils.escapeHTML(text).replace(/[[@]|:(?=\/\/)/g, "$&\u200b");

// One entry of `rolls` as a Roll that has already been evaluated, so Foundry shows our faces and rolls nothing.
/** @param {import("warband-api").Roll} roll */
function asRoll({ purpose, formula, sides, faces, dropped, total }) {
  const [, count, twists, operator, bonus] = formula.match(/^(\d+)d\d+(\w*)(?:([-+])(\d+))?$/) ?? [];
  /** @type {string[]} */
  const modifiers = twists.match(/[a-z]+\d*/g) ?? [];
  const results = faces.map((result, index) =>
    dropped.includes(index)
      ? { result, active: false, [modifiers.includes("r1") ? "rerolled" : "discarded"]: true }
      : { result, active: true, exploded: modifiers.includes("x") && result === sides },
  );
  /** @type {object[]} */
  const terms = [{ class: "Die", number: Number(count), faces: sides, modifiers, results }];
  if (operator) terms.push({ class: "OperatorTerm", operator }, { class: "NumericTerm", number: Number(bonus) });
  return Roll.fromData({ formula, terms, total, evaluated: true, options: { flavor: purpose } });
}

// Sheets are kept as JSON text, because Foundry would merge a new object into the old one.
/** @param {FoundryToken} piece @param {string} key */
const kept = (piece, key) => JSON.parse(piece.document.getFlag("world", key) ?? "null");
/** @param {FoundryToken} piece @param {string} key @param {object} sheet */
const keep = (piece, key, sheet) => piece.document.setFlag("world", key, JSON.stringify(sheet));

/** @param {FoundryToken} piece */
const squareOf = ({ document: { x, y } }) => [x, y].map((pixels) => Math.round(pixels / canvas.grid.size));

/** As publicly as the chat box is set to. Version 14 renamed the call. @param {object} message */
function say(message) {
  const spoken = { speaker: ChatMessage.getSpeaker(), ...message };
  return ChatMessage.create(ChatMessage.applyMode?.(spoken) ?? ChatMessage.applyRollMode(spoken, "roll"));
}

async function enlist() {
  const { orc, links, summary } = await call("orc", PINS);
  const portrait = new URL(links.portrait.replace(".svg?", ".png?shape=round&"), WARBAND);
  await keep(token, "orc", orc);
  await token.document.update({ name: orc.derived.label, "texture.src": portrait.href });
  await say({ content: asText(summary) });
}

/** The two who fight, then the nearest whom a cleave or a stray could reach. @param {FoundryToken} [enemy] */
function sides(enemy) {
  const away = (/** @type {FoundryToken} */ { document: { x, y } }) =>
    Math.hypot(x - token.document.x, y - token.document.y);
  const inSight = canvas.tokens.placeables.filter(({ document }) => !document.hidden).sort((a, b) => away(a) - away(b));
  const pieces = [...new Set([token, enemy ?? token, ...inSight])];
  const isFoe = (/** @type {FoundryToken} */ piece) =>
    piece === token ||
    piece === enemy ||
    kept(piece, "foe") ||
    piece.document.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
  return {
    orcs: pieces.filter((piece) => kept(piece, "orc")).slice(0, 20), // the most that an encounter takes
    foes: pieces.filter((piece) => !kept(piece, "orc") && isFoe(piece)).slice(0, 100),
  };
}

/** @typedef {import("warband-api").Fighter} Fighter */

/** Puts on a token what has changed. @param {FoundryToken} piece @param {Fighter} was @param {Fighter} now */
async function show(piece, was, { orc, foe, at }) {
  const moved = String(at) !== String(was.at);
  if (!moved && JSON.stringify(orc ?? foe) === JSON.stringify(was.orc ?? was.foe)) return;
  if (!piece.document.isOwner) {
    return ui.notifications.warn(asText(`You do not own ${piece.name}, so the GM must note what befell it.`));
  }
  await keep(piece, orc ? "orc" : "foe", orc ?? foe ?? {});
  if (orc && orc.derived.label !== was.orc?.derived.label) await piece.document.update({ name: orc.derived.label });
  if (moved) await piece.document.update({ x: at[0] * canvas.grid.size, y: at[1] * canvas.grid.size });
}

/** One turn, in an encounter made from the tokens as they stand. @param {FoundryToken} [enemy] */
async function attack(enemy) {
  const { orcs, foes } = sides(enemy);
  const pieces = [...orcs, ...foes];
  if (!enemy && orcs.includes(token)) throw new Error("Target a token to attack it.");
  if (enemy && orcs.includes(enemy) === orcs.includes(token)) throw new Error("Target a token of the other side.");
  if (!orcs.length) throw new Error("There is no orc in sight.");
  const { encounter } = await call("encounter", {
    orcs: orcs.map((piece) => ({ orc: kept(piece, "orc"), at: squareOf(piece) })),
    foes: foes.map((piece) => ({ foe: kept(piece, "foe") ?? { name: piece.name, ...FOE }, at: squareOf(piece) })),
    surprised: foes.includes(token), // so that it is the foes' turn
  });
  const idOf = (/** @type {FoundryToken} */ piece) => encounter.fighters[pieces.indexOf(piece)].id;
  const action = enemy ? { do: "attack", target: idOf(enemy), keep_turn: true } : { do: "auto" };
  const reply = await call("encounter/act", { encounter, actions: [{ ...action, actor: idOf(token) }] }).catch(
    (error) => {
      const nameOf = (/** @type {string} */ id) =>
        pieces.find((piece) => idOf(piece) === id.replaceAll("'", ""))?.name ?? id;
      throw new Error(error.message.replace(/'?\b[of]\d+\b'?/g, nameOf)); // A refusal names fighters by id.
    },
  );
  for (const [index, piece] of pieces.entries()) {
    await show(piece, encounter.fighters[index], reply.encounter.fighters[index]);
  }
  for (const { summary, rolls } of reply.turns) {
    const dice = { flavor: asText(summary), rolls: rolls.map(asRoll), sound: CONFIG.sounds.dice };
    await say(rolls.length ? dice : { content: asText(summary) });
  }
}

try {
  if (!token) throw new Error("Select a token first.");
  const enemy = game.user.targets.first();
  const fights = kept(token, "orc") || kept(token, "foe") || (enemy && kept(enemy, "orc"));
  await (fights ? attack(enemy) : enlist());
} catch (error) {
  ui.notifications.error(asText(/** @type {Error} */ (error).message));
}
