// A stand-in for Owlbear Rodeo: one room, with everyone's windows on one page. It loads the extension at `?manifest=`.
// With `&draw`, each window also draws the scene, and tokens can be dragged by hand.

import { draw } from "./drawing.js";
import { Room } from "./room.js";
import { Seat } from "./seat.js";

const query = new URLSearchParams(location.search);
const address = new URL(String(query.get("manifest")));
const manifest = await (await fetch(address)).json();

const fits = (/** @type {unknown} */ text, most = Infinity) => typeof text === "string" && text.length <= most;
if (
  !(fits(manifest.name, 45) && fits(manifest.description, 128) && fits(manifest.version) && manifest.manifest_version)
) {
  throw new Error("Unable to load extension");
}

const room = new Room();

/** @param {string} name @param {"GM" | "PLAYER"} role */
function join(name, role) {
  // Owlbear joins the texts, so a relative path does not work.
  const seat = new Seat(room, name, role, manifest, (path) => (path.startsWith("http") ? path : address.origin + path));
  if (query.has("draw")) seat.onchange = () => draw(seat);
  return seat.connect();
}

Object.assign(window, { room, join });
