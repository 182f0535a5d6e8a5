// Building elements. Strings become text nodes, so data can never become markup.

/** @typedef {Node | string | number | false | null | undefined | Contents} Content */
/**
 * An array of them: JSDoc cannot nest `Content[]` in `Content`.
 * @typedef {{length: number, flat: unknown, [index: number]: Content}} Contents
 */
/** @typedef {{[listener: `on${string}`]: (event: any) => unknown} & Record<string, unknown>} Attributes */
/** @template S @typedef {S extends `${infer Tag}.${string}` ? Tag : S} TagOf */
/** @template T @typedef {T extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[T] : never} ElementOf */

/** An element that the page's own HTML holds. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {unknown} value */
const present = (value) => value !== undefined && value !== null && value !== false;

/**
 * `h("p.note", {id: "x"}, "text", child)`. `on…` attributes are listeners; absent values are left out.
 * @template {string} S
 * @param {S} selector
 * @param {Attributes | Content} [first]
 * @param {...Content} children
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (first?.constructor === Object) setAttributes(element, /** @type {Attributes} */ (first));
  else children.unshift(/** @type {Content} */ (first));
  if (classes.length) element.classList.add(...classes);
  return /** @type {ElementOf<TagOf<S>>} */ (fill(element, children));
}

/** @param {HTMLElement} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!present(value)) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => value(event));
    // The pages' policy forbids the `style` attribute, but not its properties.
    else if (name === "style") Object.assign(element.style, value);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {Content} content @returns {(Node | string)[]} */
function nodes(content) {
  if (Array.isArray(content)) return content.flatMap(nodes);
  if (content instanceof Node) return [content];
  return present(content) ? [String(content)] : [];
}

/** @template {Element} E @param {E} element @param {...Content} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}
