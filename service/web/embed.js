// Defines <warband-orc>, an orc on any page. See docs/embedding.md.
// A classic script, so that one plain tag will do. The card itself is made of modules.
{
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  import(new URL("static/{{digest}}/card/element.js", src).href).catch((error) =>
    console.error(`<warband-orc> did not load. Does WARBAND_CORS_ORIGINS allow ${location.origin}?`, error),
  );
}
