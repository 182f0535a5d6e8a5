// Building elements. Strings become text nodes, so data can never become markup.

export const byId = (id) => document.getElementById(id);

const present = (value) => value !== undefined && value !== null && value !== false;

/** `h("p.note", {id: "x"}, "text", child)`. `on…` attributes are listeners; absent values are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style")
      Object.assign(element.style, value); // The pages' policy forbids the attribute.
    else if (present(value)) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}
