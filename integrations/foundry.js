// A Script macro for Foundry VTT 13, in any game system.
// Select a token and run it: the token becomes an orc. Then target another token and run it again to attack.
const WARBAND = "http://localhost:8000";
const PINS = { level: 0 };
const FOE = { id: "guard" }; // What a target counts as when it is first attacked.

/** @param {string} path @param {object} body */
async function call(path, body) {
  const response = await fetch(`${WARBAND}/v1/grunt/${path}`, { method: "POST", body: JSON.stringify(body) }).catch(
    () => {
      throw new Error(`Warband does not answer at ${WARBAND}.`);
    },
  );
  const reply = await response.json().catch(() => ({}));
  if (!reply.orc) throw new Error(reply.detail ?? `${WARBAND} answered ${response.status}, but not as Warband does.`);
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

/** @param {object} message */
const say = (message) =>
  ChatMessage.create(ChatMessage.applyRollMode({ speaker: ChatMessage.getSpeaker(), ...message }, "roll"));

async function enlist() {
  const { orc, links, summary } = await call("orc", PINS);
  const portrait = new URL(links.portrait.replace(".svg?", ".png?shape=round&"), WARBAND);
  await keep(token, "orc", orc);
  await token.document.update({ name: orc.derived.label, "texture.src": portrait.href });
  await say({ content: asText(summary) });
}

/** @param {import("warband-api").Orc} orc */
async function attack(orc) {
  const enemy = game.user.targets.first();
  if (!enemy) throw new Error("Target a token to attack it.");
  const reply = await call("attack", { orc, target: kept(enemy, "foe") ?? { name: enemy.name, ...FOE } });
  await keep(token, "orc", reply.orc);
  await token.document.update({ name: reply.orc.derived.label }); // It may have earned a surname.
  await say({ flavor: asText(reply.summary), rolls: reply.rolls.map(asRoll), sound: CONFIG.sounds.dice });
  if (enemy.document.isOwner) await keep(enemy, "foe", reply.target);
  else if (reply.damage) ui.notifications.warn("You do not own the target, so the GM must note its wounds.");
}

try {
  if (!token) throw new Error("Select a token first.");
  const orc = kept(token, "orc");
  await (orc ? attack(orc) : enlist());
} catch (error) {
  ui.notifications.error(asText(/** @type {Error} */ (error).message));
}
