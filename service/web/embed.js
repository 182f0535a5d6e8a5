// <warband-orc game="grunt" seed="grok" level="3" daily>: an orc on any page. See docs/embedding.md.
/** @import { GruntOrcReply, OlogOrcReply } from "warband-api" */
(() => {
  if (customElements.get("warband-orc")) return;

  const service = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

  // Only an !important rule in here outranks the page's rules for the element. No rem: that is the page's too.
  const styles = new CSSStyleSheet();
  styles.replaceSync(`
    :host { all: initial !important; display: block !important; max-width: 380px !important; }
    :host([hidden]), :host::before, :host::after { display: none !important; }
    article {
      overflow: hidden; overflow-wrap: anywhere; direction: ltr; border: 3px solid #1c1519; border-radius: 12px;
      color: #1c1519; background: #fbf3de; font: 14px/1.4 "Segoe UI", Roboto, Arial, sans-serif;
    }
    header {
      display: flex; gap: 12px; align-items: center; padding: 12px; border-bottom: 3px solid #1c1519; color: #fbf3de;
      background: repeating-conic-gradient(at 72px 50%, #1f3454 0 10deg, #274168 0 20deg);
    }
    header b { display: block; font: 700 23px/1.1 Georgia, serif; text-shadow: 2px 2px #1c1519; }
    img { flex: none; }
    dl { margin: 12px; }
    dd, p { margin: 0; }
    dt { font-weight: 700; }
    .stats { display: flex; flex-wrap: wrap; gap: 4px; text-align: center; }
    .stats div { flex: 1 0 auto; padding: 3px; border: 2px solid; border-radius: 8px; background: #f0bd45; }
    .stats dt { font-size: 11px; }
    .stats dd { font-size: 20px; font-weight: 900; line-height: 1.1; }
    .facts { display: grid; grid-template-columns: max-content 1fr; gap: 3px 10px; }
    .facts dt { color: #a3241f; }
    [role="status"]:not(:empty) { padding: 12px 12px 0; font-weight: 700; }
    footer { display: flex; gap: 12px; align-items: center; justify-content: space-between; margin: 12px; }
    cite { color: #62524a; font-size: 12px; }
    button {
      min-height: 40px; padding: 0 18px; border: 2px solid #1c1519; border-radius: 8px; box-shadow: 0 3px #1c1519;
      color: #fff; background: #a3241f; font: inherit; font-weight: 700; cursor: pointer;
    }
    button:focus-visible { outline: 3px solid #24497a; outline-offset: 2px; }
  `);

  /** @param {string} tag @param {...any} children */
  function h(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.flat(2).filter(Boolean));
    return element;
  }

  const capital = (/** @type {string} */ text) => text[0].toUpperCase() + text.slice(1);
  const signed = (/** @type {number} */ number) => (number < 0 ? `−${-number}` : `+${number}`);
  const pair = (/** @type {unknown[]} */ [term, value]) => [h("dt", {}, term), h("dd", {}, String(value))];
  const stats = (/** @type {unknown[][]} */ pairs) =>
    h(
      "dl",
      { className: "stats" },
      pairs.map((each) => h("div", {}, pair(each))),
    );
  /** @param {string} name @param {string} line @param {Node} [picture] */
  const heading = (name, line, picture) => h("header", {}, picture, h("p", {}, h("b", {}, name), line));

  /** @param {{name: string, damage?: string, source: string}[]} items */
  function listed(items) {
    const words = items.map(({ name, damage, source }) => [name, damage, source === "house" && "(house)"]);
    return words.map((each) => each.filter(Boolean).join(" ")).join(", ");
  }

  /** @param {GruntOrcReply} reply */
  function grunt({ orc, links }) {
    const { weapons, armor, tools, idols, talents, strong, sharp, ego } = orc;
    const { label } = orc.derived;
    // The link may name a public URL other than the one that served this script.
    const src = new URL(`v1/grunt/portrait.svg${new URL(links.portrait, service).search}&shape=round`, service);
    const facts = Object.entries({ weapons, armor, tools, idols, talents }).map(([list, items]) => [
      capital(list),
      listed(items),
    ]);
    const looks = Object.entries(orc.looks ?? {}).map(([part, look]) => `${capital(part)}: ${look}.`);
    const abilities = Object.entries({ strong, sharp, ego }).map(([id, bonus]) => [capital(id), signed(bonus)]);
    return [
      heading(
        capital(label),
        `Level ${orc.level}`,
        h("img", { src, alt: `Portrait of ${label}`, width: 120, height: 120 }),
      ),
      stats([...abilities, ["HP", orc.hp], ["Defense", orc.defense]]),
      h("dl", { className: "facts" }, [...facts.filter(([, text]) => text), ["Looks", looks.join(" ")]].map(pair)),
    ];
  }

  /** @param {OlogOrcReply} reply */
  const olog = ({ orc }) => [
    heading("An orc of glory", orc.virtues.length ? "Its virtues" : "It has no virtues at all"),
    stats(orc.virtues.map(({ name, modifier }) => [name, signed(modifier)])),
  ];

  /** @type {Record<string, {title: string, card: (reply: any) => Node[]}>} */
  const GAMES = {
    grunt: { title: "Project: Grunt (V2)", card: grunt },
    olog: { title: "Orc Laws of Glory", card: olog },
  };

  /** The reader's own date, so that the orc changes at their midnight. */
  function today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  }

  /** @param {string} game @param {Record<string, string>} query */
  async function fetchOrc(game, query) {
    if (!Object.hasOwn(GAMES, game)) throw new Error(`There is no game "${game}". Use grunt or olog.`);
    const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
    let response, reply;
    try {
      response = await fetch(new URL(`v1/${game}/orc?${given}`, service), { signal: AbortSignal.timeout(10_000) });
      reply = await response.json();
    } catch {
      throw new Error("The orc service cannot be reached.");
    }
    if (!response.ok)
      throw new Error(reply.detail?.replace(/^\//, "") ?? `The orc service answered with status ${response.status}.`);
    return reply;
  }

  class WarbandOrc extends HTMLElement {
    static observedAttributes = ["game", "seed", "level", "daily"];

    #sheet = h("div", { ariaLive: "polite" });
    #status = h("p", {}, "Rolling an orc…");
    #credit = h("cite");
    #button = h("button", { type: "button" }, "Reroll");
    /** @type {Promise<unknown> | undefined} */
    #latest;

    constructor() {
      super();
      this.#status.setAttribute("role", "status");
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [styles];
      root.append(h("article", { lang: "en" }, this.#sheet, this.#status, h("footer", {}, this.#credit, this.#button)));
    }

    connectedCallback() {
      if (!this.#latest) this.#roll(this.#seed);
    }

    /** @param {string} _name @param {string?} before @param {string?} after */
    attributeChangedCallback(_name, before, after) {
      if (this.#latest && before !== after) this.#roll(this.#seed);
    }

    get #seed() {
      const seed = this.getAttribute("seed") ?? "";
      return this.hasAttribute("daily") ? `${seed || "daily"}-${today()}` : seed;
    }

    /** @param {string} seed */
    async #roll(seed) {
      const game = (this.getAttribute("game") || "grunt").toLowerCase();
      const asked = fetchOrc(game, { seed, level: this.getAttribute("level") ?? "" });
      this.#latest = asked;
      const { reply, error } = await asked.then(
        (reply) => ({ reply, error: undefined }),
        (error) => ({ reply: undefined, error }),
      );
      if (asked !== this.#latest) return;
      this.#status.textContent = error?.message ?? "";
      this.#button.textContent = error ? "Try again" : "Reroll";
      this.#button.onclick = () => this.#roll(error ? seed : "");
      if (error) return;
      const { title, card } = GAMES[game];
      this.#credit.textContent = title;
      this.#sheet.replaceChildren(...card(reply));
    }
  }

  customElements.define("warband-orc", WarbandOrc);
})();
