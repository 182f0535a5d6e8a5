// The API docs: one page at a time, chosen by the fragment, all drawn from /openapi.json.

import { byId, fill, h } from "../shared/dom.js";
import { drawMenu, markCurrent } from "./menu.js";
import { operationPage, overviewPage, schemaPage } from "./pages.js";
import { loadSpec, operations, spec } from "./spec.js";

const main = document.querySelector("main");
const narrow = matchMedia("(width < 48rem)");

function pageFor(id) {
  if (!id) return overviewPage();
  const operation = operations().find(({ operationId }) => operationId === id);
  if (operation) return operationPage(operation);
  if (Object.hasOwn(spec.components.schemas, id)) return schemaPage(id);
  return [h("section.card", h("h2", "Not found"), h("p", `No call or schema is named ${id}.`)), overviewPage()];
}

const foldMenu = () => (byId("menu").open = !narrow.matches);

function show() {
  fill(main, pageFor(location.hash.slice(1)));
  document.title = `${main.querySelector("h2").textContent} · Warband API`;
  markCurrent();
  foldMenu();
}

try {
  await loadSpec();
  drawMenu();
  show();
  narrow.addEventListener("change", foldMenu);
  addEventListener("hashchange", () => {
    show();
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
} catch (error) {
  fill(main, h("p.card", { role: "alert" }, error.message));
}
