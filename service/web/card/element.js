// <warband-orc>. Its reader is told only that something went wrong; its author finds the cause in the console.

import { ApiError } from "../shared/client.js";
import { h } from "../shared/dom.js";
import { given, rolled } from "./orcs.js";
import { styles } from "./styles.js";

const MINUTE = 60_000;
const ATTRIBUTES = ["game", "seed", "level", "daily", "src", "member"];

/** The reader's own date, so that the orc changes at their midnight. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * MINUTE).toISOString().slice(0, 10);
}

/** @param {unknown} error */
function forReader(error) {
  const isOutage = error instanceof ApiError && ![409, 413, 422].includes(error.problem.status ?? 0);
  return isOutage ? "The orcs cannot be reached just now." : "This orc cannot be shown.";
}

/** The attributes that mean nothing beside these. @param {{src?: string, game?: string}} wanted */
function idle({ src, game }) {
  if (src) return ["game", "seed", "level", "daily"];
  return game === "olog" ? ["member", "level"] : ["member"];
}

class WarbandOrc extends HTMLElement {
  static observedAttributes = ATTRIBUTES;

  #sheet = h("div", { "aria-live": "polite" });
  #status = h("p", { role: "status" });
  #credit = h("cite");
  #button = h("button", { type: "button", hidden: true });
  /** @type {AbortController | undefined} */
  #latest;
  /** The date of the daily orc on show, if that is what is on show. @type {string | undefined} */
  #day;
  /** @type {number | undefined} */
  #clock;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    const footer = h("footer", h("div", this.#status, this.#credit), this.#button);
    root.adoptedStyleSheets = [styles];
    root.append(h("article", { lang: "en" }, this.#sheet, footer));
  }

  connectedCallback() {
    if (!this.#latest) this.#start();
    // Not one timer for midnight: it would not count the hours that a laptop sleeps.
    this.#clock = window.setInterval(() => this.#day && this.#day !== today() && this.#show(), MINUTE);
  }

  disconnectedCallback() {
    clearInterval(this.#clock);
  }

  /** @param {string} _name @param {string?} before @param {string?} after */
  attributeChangedCallback(_name, before, after) {
    if (this.#latest && before !== after) this.#start();
  }

  get #wanted() {
    const text = (/** @type {string} */ name) => this.getAttribute(name)?.trim() || undefined;
    const seed = this.getAttribute("seed") || undefined;
    return {
      game: text("game")?.toLowerCase(),
      seed: this.hasAttribute("daily") ? `${seed ?? "daily"}-${today()}` : seed,
      level: text("level"),
      src: text("src"),
      member: text("member"),
    };
  }

  async #start() {
    const ignored = idle(this.#wanted).filter((name) => this.hasAttribute(name));
    if (ignored.length) console.warn(`<warband-orc>: ignoring ${ignored.join(", ")}, which cannot apply here.`, this);
    this.#day = undefined;
    // The orc of the old attributes must not pass for that of the new.
    if ((await this.#show()) === "failed") this.#sheet.replaceChildren();
  }

  async #show({ reroll = false } = {}) {
    this.#latest?.abort();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const { src, seed, ...wanted } = this.#wanted;
    const day = this.hasAttribute("daily") && !src && !reroll ? today() : undefined;
    this.#status.textContent = src ? "Fetching an orc…" : "Rolling an orc…";
    this.#sheet.ariaBusy = "true";
    try {
      const face = await (src
        ? given({ ...wanted, src }, signal)
        : rolled(reroll ? wanted : { ...wanted, seed }, signal));
      signal.throwIfAborted();
      this.#day = day;
      this.#credit.textContent = face.credit;
      this.#sheet.replaceChildren(...face.nodes);
      this.#settle("", src ? "" : "Reroll", () => this.#show({ reroll: true }));
      return "shown";
    } catch (error) {
      if (signal.aborted) return "overtaken";
      console.error(`<warband-orc>${src ? " src" : ""}: ${/** @type {Error} */ (error).message}`, this, error);
      this.#settle(forReader(error), "Try again", () => this.#show({ reroll }));
      return "failed";
    }
  }

  /** @param {string} status @param {string} label the button's, or none @param {() => unknown} press */
  #settle(status, label, press) {
    this.#sheet.ariaBusy = "false";
    this.#status.textContent = status;
    Object.assign(this.#button, { textContent: label, hidden: !label, onclick: press });
  }
}

if (!customElements.get("warband-orc")) customElements.define("warband-orc", WarbandOrc);
