// Makes static/js/vendor/fluent-bundle.js from the version of @fluent/bundle in package.json.
// After changing that version, run `npm run vendor`.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const COPY = new URL("../../static/js/vendor/fluent-bundle.js", import.meta.url);
const PACKAGE = new URL("node_modules/@fluent/bundle/", import.meta.url);

/** The package as one minified module. */
export function bundled() {
  const { name, version, author, license, module } = JSON.parse(readFileSync(new URL("package.json", PACKAGE), "utf8"));
  const banner = `// ${name} ${version}, minified. By ${author}, under ${license}: see LICENSE.txt.\n// @ts-nocheck`;
  const entryPoints = [fileURLToPath(new URL(module, PACKAGE))];
  return buildSync({ entryPoints, bundle: true, minify: true, format: "esm", target: "es2020", banner: { js: banner }, write: false }).outputFiles[0].text;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(COPY, bundled());
