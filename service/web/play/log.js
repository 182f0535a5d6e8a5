// Taking an action, and the record of it: what happened, its dice and its curl command.

import { curl } from "../shared/curl.js";
import { byId, h } from "../shared/dom.js";
import { call } from "./api.js";
import { dice } from "./dice.js";
import { change } from "./state.js";
import { announce } from "./tasks.js";

const ENTRIES = 20;

/** A heading for an action that can go well or badly. */
export const verdict = (good, ifGood, ifBad) => h(good ? "h3.good" : "h3.bad", good ? ifGood : ifBad);

export function record(heading, { reply, request }, details = dice(reply.rolls)) {
  const log = byId("log");
  for (const earlier of log.querySelectorAll("details")) earlier.open = false;
  const title = typeof heading === "string" ? h("h3", heading) : heading;
  log.prepend(h("li.card", title, h("p", reply.summary), details, curl(request, { open: true })));
  log.children[ENTRIES]?.remove();
  log.scrollTop = 0;
  announce(reply.summary);
}

/** Keep the orc that a call returned, and record the result. `heading` and `details` read the reply. */
export async function settle(exchange, heading, details) {
  const { reply } = exchange;
  await change(reply.orc ?? reply.orcs[0]);
  record(heading(reply), exchange, details?.(reply));
  byId("log").querySelector("p").scrollIntoView({ block: "nearest" }); // On a phone it lies below the form.
}

export const act = async (path, body, heading, details) => settle(await call(path, body), heading, details);
