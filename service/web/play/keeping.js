// The buttons that share, download, load, print and undo.

import { copyButton } from "../shared/copy.js";
import { byId, fill, h } from "../shared/dom.js";
import { filedOrc, fileOf, linkTo } from "./formats.js";
import { adopt, canUndo, forgetLink, resume, state, undo } from "./state.js";
import { announce, task } from "./tasks.js";

export function drawKeeping() {
  byId("guest").hidden = !state.guest;
  byId("undo").disabled = !canUndo();
  for (const id of ["share", "download", "print"]) byId(id).disabled = !state.orc;
}

function share() {
  const link = fill(byId("link"), linkTo(state.orc));
  const copy = copyButton(link);
  copy.className = "primary";
  fill(byId("copy-link"), copy);
  byId("sharing").showModal();
  copy.focus();
}

function download() {
  const href = URL.createObjectURL(new Blob([fileOf(state.orc)], { type: "application/json" }));
  h("a", { href, download: `${state.orc.name ?? "orc"}.${state.game}.json` }).click();
  URL.revokeObjectURL(href);
}

async function load(file) {
  try {
    await adopt(filedOrc(await file.text()));
  } catch (error) {
    throw new Error(`${file.name} could not be loaded. ${error.message}`);
  }
  announce(`Loaded ${file.name}.`);
}

/** Either answer hides the notice that holds the focused button. */
const settleGuest = (step) => () => task(step).then(() => byId("orc").focus());

byId("share").onclick = share;
byId("download").onclick = download;
byId("print").onclick = () => print();
byId("undo").onclick = () => task(() => undo().then(() => announce("Undone.")));
byId("load").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = ""; // so that the same file can be chosen again
  task(() => load(file));
};
byId("adopt").onclick = settleGuest(() => adopt(state.orc));
byId("dismiss").onclick = settleGuest(() => resume(state.game).then(forgetLink));
