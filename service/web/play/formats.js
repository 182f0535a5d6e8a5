// Share links and orc files. Every later release must open these: see docs/embedding.md.

const FRAGMENT = "#orc=";

export const gameOf = (orc) => ("virtues" in orc ? "olog" : "grunt");

export const fileOf = (orc) => `${JSON.stringify(orc, null, 2)}\n`;

export function filedOrc(text) {
  let orc;
  try {
    orc = JSON.parse(text);
  } catch {
    throw new Error("It is not JSON.");
  }
  if (orc?.constructor !== Object) throw new Error("It holds no orc.");
  return orc;
}

export function linkTo(orc) {
  const bytes = new TextEncoder().encode(JSON.stringify(orc));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const base64url = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.origin + location.pathname + FRAGMENT + base64url;
}

export function linkedOrc(fragment) {
  if (!fragment.startsWith(FRAGMENT)) throw new Error("It holds no orc.");
  try {
    const base64 = fragment.slice(FRAGMENT.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return filedOrc(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Error("It is damaged or cut short. Ask for it again.");
  }
}
