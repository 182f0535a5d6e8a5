// How a window asks the referee for a change. The referee is one GM's background page, and the only writer.

import OBR from "@owlbear-rodeo/sdk";
import { inWords } from "../../service/web/shared/trouble.js";
import { patiently } from "./patiently.js";

/** @import { Commands } from "./referee/commands.js" */
/** @import { Person } from "./table.js" */

export const CHANNELS = { ask: "warband/ask", answer: "warband/answer", warn: "warband/warn" };
/** In a player's metadata: the piece whose sheet its popover is to show. */
export const SHOW = "warband/show";

const PATIENCE = 40_000; // milliseconds
const NO_GM = "The GM is not in the room, and Warband plays through the GM's window. Nothing has changed.";
const NO_ANSWER = "The GM's window did not answer. Look at the log before you try again.";

/** @param {string} channel @param {object} data */
export const send = (channel, data) =>
  patiently(() => OBR.broadcast.sendMessage(channel, data, { destination: "ALL" }));

/** Owlbear rejects with a plain object. @param {any} trouble */
export const explained = (trouble) => (trouble?.error ? `Owlbear refused: ${trouble.error.message}` : inWords(trouble));

/** Everyone connected, ourselves first. @returns {Promise<(Person & {connectionId: string})[]>} */
export async function everyone() {
  const { player, party } = OBR;
  const [role, connectionId, others] = await Promise.all([
    player.getRole(),
    player.getConnectionId(),
    party.getPlayers(),
  ]);
  return [{ id: player.id, role, connectionId }, ...others];
}

/**
 * The referee's connection. Every window works out the same one.
 * @param {{role: string, connectionId: string}[]} people
 */
export const refereeOf = (people) =>
  people
    .flatMap(({ role, connectionId }) => (role === "GM" ? connectionId : []))
    .sort()
    .at(0);

/** @type {Map<string, {referee: string, settle: (refusal?: string) => void}>} */
const unanswered = new Map();

export function listenForAnswers() {
  OBR.broadcast.onMessage(CHANNELS.answer, (/** @type {{data: any}} */ { data }) =>
    unanswered.get(data.id)?.settle(data.refusal),
  );
  OBR.party.onChange(async () => {
    const present = (await everyone()).map(({ connectionId }) => connectionId);
    for (const { referee, settle } of unanswered.values()) if (!present.includes(referee)) settle(NO_ANSWER);
  });
}

/** @type {<Name extends keyof Commands>(name: Name, given?: Parameters<Commands[Name]>[0]) => Promise<void>} */
export const ask = async (name, given) => {
  const referee = refereeOf(await everyone());
  if (!referee) throw new Error(NO_GM);
  const id = crypto.randomUUID();
  const refusal = await new Promise((settle, fail) => {
    unanswered.set(id, { referee, settle });
    setTimeout(settle, PATIENCE, NO_ANSWER);
    send(CHANNELS.ask, { id, referee, name, given }).catch(fail);
  }).finally(() => unanswered.delete(id));
  if (refusal) throw new Error(refusal);
};
