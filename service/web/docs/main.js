// Swagger UI, pointed at the service that served this page.

// This file is served at <root>/static/<digest>/docs/main.js.
const root = new URL("../../..", import.meta.url).href.slice(0, -1);

const spec = await (await fetch(`${root}/openapi.json`, { cache: "no-cache" })).json();

const swaggerUi = Reflect.get(globalThis, "SwaggerUIBundle");

swaggerUi({
  dom_id: "main",
  // The spec may name a public URL that this page was not opened from, and so may not call.
  spec: { ...spec, servers: [{ url: root }] },
  validatorUrl: null,
  deepLinking: true,
  defaultModelsExpandDepth: 0,
});
