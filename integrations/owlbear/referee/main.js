// The one writer. It takes requests and drags in turn: read the scene, ask Warband, write once.

import OBR from "@owlbear-rodeo/sdk";
import { CHANNELS, everyone, explained, refereeOf, send } from "../messages.js";
import { COMMANDS, FOR_PLAYERS } from "./commands.js";
import { judgeTokens, noteDrags } from "./drags.js";
import { forgetSteps } from "./steps.js";

/** @import { Person } from "../table.js" */

let queue = Promise.resolve();

/** @param {() => Promise<unknown>} task */
function inTurn(task) {
  queue = queue.then(task).then(() => {}, console.warn);
}

/** @param {{name: keyof typeof COMMANDS, given: never}} request @param {Person} sender */
async function carryOut({ name, given }, sender) {
  await judgeTokens(); // A drag that came first counts first.
  if (sender.role !== "GM" && !Object.hasOwn(FOR_PLAYERS, name)) throw new Error("Only the GM can do that.");
  if (!Object.hasOwn(COMMANDS, name)) throw new Error("The GM's window has another version of Warband. Both reload.");
  await COMMANDS[name](given, sender);
}

/** Who asks is Owlbear's word, not the message's. @param {{data: any, connectionId: string}} message */
async function answer({ data, connectionId }) {
  const people = await everyone();
  const sender = people.find((each) => each.connectionId === connectionId);
  if (!sender || data.referee !== people[0].connectionId) return;
  const refusal = await carryOut(data, sender).then(() => undefined, explained);
  await send(CHANNELS.answer, { id: data.id, refusal });
}

export function referee() {
  let due = false;
  function lookOver() {
    if (due) return;
    due = true;
    inTurn(async () => {
      due = false;
      const people = await everyone();
      if (refereeOf(people) === people[0].connectionId && (await OBR.scene.isReady())) await judgeTokens();
    });
  }

  OBR.broadcast.onMessage(CHANNELS.ask, (message) => inTurn(() => answer(message)));
  OBR.scene.items.onChange((items) => {
    noteDrags(items);
    lookOver();
  });
  OBR.scene.onReadyChange(() => {
    forgetSteps();
    lookOver();
  });
  OBR.party.onChange(lookOver); // The referee may have left.
  lookOver();
}
