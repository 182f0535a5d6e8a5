// The service that served this page.

import { connect } from "../shared/client.js";
import { h } from "../shared/dom.js";
import { gameOf } from "../shared/files.js";
import { portraits } from "../shared/portraits.js";

/** @import { Body, PostPath } from "../shared/client.js" */
/** @import { Game } from "../shared/files.js" */
/** @import { Tables } from "../shared/tables.js" */

// This file is served at <root>/static/<digest>/play/api.js.
export const api = connect(new URL("../../..", import.meta.url));

export const portrait = portraits(api);

/** Filled before anything is drawn. @type {Record<Game, Tables>} */
export const tables = { grunt: {}, olog: {} };

/**
 * The reply, and what the log shows of it: with a request that gives that very reply again.
 * @template {PostPath} P
 * @param {P} path
 * @param {Body<P>} body
 */
export async function call(path, body) {
  const reply = await api.post(path, body);
  const { seed, summary, rolls } =
    /** @type {{seed?: string, summary: string, rolls?: import("warband-api").Roll[]}} */ (reply);
  const request = { url: api.address(path), body: JSON.stringify({ ...body, seed }) };
  return { reply, told: { summary, rolls, request } };
}

/** The whole sheet of an orc that came from outside, once the API has found it sound. @param {object} orc */
export const completed = async (orc) => (await api.post(`/v1/${gameOf(orc)}/sheet`, { orc })).orc;

/** A foe's token. One that is in no table gets a stranger's. @param {string} [foe] its id */
export const token = (foe) =>
  h("img", { src: api.address("/v1/grunt/token.svg", { foe }), alt: "", width: 256, height: 256 });
