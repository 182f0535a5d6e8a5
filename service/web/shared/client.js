// A client for Warband's API, typed from its spec. It needs only `fetch`, so it runs in a page, a worker or Node.

/** @import { paths, Problem } from "warband-api" */

/** @template T @typedef {T extends {content: {"application/json": infer Json}} ? Json : never} JsonOf */
/** @typedef {{[P in keyof paths]: paths[P] extends {get: object} ? P : never}[keyof paths]} GetPath */
/** @typedef {{[P in keyof paths]: paths[P] extends {post: object} ? P : never}[keyof paths]} PostPath */
/** @template {GetPath} P @typedef {paths[P]["get"]["parameters"]["query"]} Query */
/** @template {GetPath} P @typedef {JsonOf<paths[P]["get"]["responses"][200]>} Got */
/** @template {PostPath} P @typedef {JsonOf<NonNullable<paths[P]["post"]["requestBody"]>>} Body */
/** @template {PostPath} P @typedef {JsonOf<paths[P]["post"]["responses"][200]>} Reply */
/** @typedef {{signal?: AbortSignal}} Options */
/** @typedef {ReturnType<typeof connect>} Client */

const BUSY = [429, 503];
const RETRIES = 2;
const LONGEST_WAIT = 10; // seconds

/** A call that failed. `code` is the API's own, or `unreachable`, or `bad_reply` when something else answered. */
export class ApiError extends Error {
  /** @param {Partial<Problem> & {code: string, detail: string}} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "ApiError";
    this.code = problem.code;
    /** All that the API said: `status`, `errors`, and facts such as `needed`. */
    this.problem = problem;
  }
}

/**
 * @param {string | URL} service its address, with its path prefix if it has one
 * @param {{timeout?: number}} [settings] how long one try may take, in milliseconds
 */
export function connect(service, { timeout = 30_000 } = {}) {
  const root = String(service).replace(/\/+$/, "");

  /** @param {string} path @param {object} [query] absent values are left out */
  function address(path, query = {}) {
    const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
    const texts = given.map(([name, value]) => [name, typeof value === "object" ? JSON.stringify(value) : `${value}`]);
    return root + path + (texts.length ? `?${new URLSearchParams(texts)}` : "");
  }

  /**
   * The service keeps nothing, so any call is safe to repeat.
   * @param {string} url
   * @param {RequestInit} request
   */
  async function send(url, request) {
    for (let retries = RETRIES; ; retries -= 1) {
      const signal = AbortSignal.any([AbortSignal.timeout(timeout), ...(request.signal ? [request.signal] : [])]);
      const { response, text } = await fetchText(url, { ...request, signal }).catch(() => {
        request.signal?.throwIfAborted();
        throw new ApiError({ code: "unreachable", detail: `Warband could not be reached at ${root}.` });
      });
      const reply = response.ok && parsed(text);
      if (reply) return reply;
      const wait = Number.parseFloat(response.headers.get("Retry-After") ?? "");
      if (!BUSY.includes(response.status) || !retries || !(wait <= LONGEST_WAIT)) throw refusal(response.status, text);
      await new Promise((resume) => setTimeout(resume, wait * 1000));
    }
  }

  /** @param {number} status @param {string} text */
  function refusal(status, text) {
    const problem = parsed(text);
    if (problem?.code && problem.detail) return new ApiError(problem);
    return new ApiError({ status, code: "bad_reply", detail: `${root} answered ${status}, but not as Warband does.` });
  }

  return {
    root,
    address,

    /** A reply's link, on this service: it may be relative, or name another public URL. @param {string} link */
    local: (link) => root + link.slice(link.split("?")[0].lastIndexOf("/v1/")),

    /** @type {<P extends GetPath>(path: P, query?: Query<P>, options?: Options) => Promise<Got<P>>} */
    get: async (path, query, options) => send(address(path, query), { cache: "no-cache", ...options }),

    // With no Content-Type, a call from another origin needs no preflight.
    /** @type {<P extends PostPath>(path: P, body: Body<P>, options?: Options) => Promise<Reply<P>>} */
    post: async (path, body, options) =>
      send(address(path), { method: "POST", body: JSON.stringify(body), ...options }),
  };
}

/** @param {string} url @param {RequestInit} request */
async function fetchText(url, request) {
  const response = await fetch(url, request);
  return { response, text: await response.text() };
}

/** A proxy's error page is not JSON. @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
