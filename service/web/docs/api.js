// Calls to the public API. A request is `{method, path, body}`, with its body as text.

// This file is served at <root>/static/<diges./api.js.
const ROOT = new URL("../../..", import.meta.url).href.slice(0, -1);

export const address = (path) => ROOT + path;

/** A reply's link, on this host: it may name a public URL that the page was not opened from. */
export const local = (link) => address(link.slice(link.lastIndexOf("/v1/")));

export const post = (path, body) => ({ method: "POST", path, body: JSON.stringify(body) });

export async function send({ method, path, body }) {
  const headers = body === undefined ? {} : { "Content-Type": "application/json" };
  try {
    return await fetch(address(path), {
      method,
      headers,
      body,
      cache: "no-cache",
      signal: AbortSignal.timeout(30_000),
    });
  } catch {
    throw new Error("The service cannot be reached. Check your connection and try again.");
  }
}

/** The JSON reply, or an error that says what went wrong. */
export async function ask(request) {
  const response = await send(request);
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({})); // A proxy's error page is not JSON.
  throw new Error(problem.detail ?? `The service answered with status ${response.status}. Try again.`);
}

export const get = (path) => ask({ method: "GET", path });

/** The reply, and a request that gives that very reply again. */
export async function call(path, body) {
  const reply = await ask(post(path, body));
  return { reply, request: post(path, { seed: reply.seed, ...body }) };
}
