// Bundles the extension into the folder given: see `make owlbear`.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const root = resolve(here, "../..");
const outdir = resolve(process.argv[2]);

const { metafile, outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: {
    background: join(here, "background.js"),
    popover: join(here, "popover/main.js"),
    style: join(here, "popover/style.css"),
  },
  outdir,
  bundle: true,
  format: "esm",
  loader: { ".woff2": "file" },
  minify: true,
  metafile: true,
  write: false,
  banner: { js: "/*! The licenses of the libraries in this file are in licenses.txt. */" },
});

/** The bundle is a copy of these packages, so it carries their licenses. @param {string} folder */
function licenseOf(folder) {
  const file = readdirSync(folder).find((name) => /^license/i.test(name));
  if (!file) throw new Error(`${folder} has no license file.`);
  return readFileSync(join(folder, file), "utf8");
}
const bundled = Object.keys(metafile.inputs).flatMap(
  (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
);
const licenses = [...new Set(bundled)]
  .sort()
  .map((name) => `${name}\n\n${licenseOf(join(root, "node_modules", name))}`);

cpSync(join(here, "public"), outdir, { recursive: true });
for (const file of ["icon.svg", "grenze-license.txt"]) {
  cpSync(join(root, "service/web/shared", file), join(outdir, file));
}
writeFileSync(join(outdir, "licenses.txt"), licenses.join("\n\n"));
for (const { path, contents } of outputFiles) writeFileSync(path, contents);
