// The service that served this page.

import { connect } from "../shared/client.js";

/** @import { Body, PostPath, Reply } from "../shared/client.js" */

// This file is served at <root>/static/<digest>/play/api.js.
export const api = connect(new URL("../../..", import.meta.url));

/**
 * The reply, and a request that gives that very reply again.
 * @template {PostPath} P
 * @param {P} path
 * @param {Body<P>} body
 */
export async function call(path, body) {
  const reply = await api.post(path, body);
  const seed = "seed" in reply ? reply.seed : undefined;
  return { reply, request: { url: api.address(path), body: JSON.stringify({ seed, ...body }) } };
}
