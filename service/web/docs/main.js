// Swagger UI, pointed at the service that served this page.

// This file is served at <root>/static/<digest>/docs/main.js.
const root = new URL("../../..", import.meta.url).href.slice(0, -1);

const spec = await (await fetch(`${root}/openapi.json`, { cache: "no-cache" })).json();

/** @param {string[]} path */
const at = (path) => path.reduce((part, key) => part?.[key], spec);

/**
 * With its references written out, and named by `$$ref`.
 * @param {any} part
 * @param {string[]} open
 * @returns {unknown}
 */
function inlined(part, open = []) {
  if (Array.isArray(part)) return part.map((each) => inlined(each, open));
  if (part?.constructor !== Object) return part;
  const { $ref, ...rest } = part;
  if ($ref && !open.includes($ref))
    return inlined({ ...at($ref.split("/").slice(1)), ...rest, $$ref: $ref }, [...open, $ref]);
  return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, inlined(value, open)]));
}

// The stock resolver reads the whole document again for each call that is opened, which takes seconds.
// Ours need only follow references within it.
/** @param {unknown} _ @param {string[]} path */
const resolveSubtree = async (_, path) => ({ spec: inlined(at(path)), errors: [] });

const swaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

swaggerUi({
  dom_id: "main",
  // The spec may name a public URL that this page was not opened from, and so may not call.
  spec: { ...spec, servers: [{ url: root }] },
  plugins: [() => ({ fn: { resolveSubtree } })],
  validatorUrl: null,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
});
