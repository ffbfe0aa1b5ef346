// Bundles each file of cli/entries into a folder of dist/entries. dist/cli.js starts one of them.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { inventoryOf } from "./inventory.mjs";
import { librariesOf } from "./libraries.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

/** Only the client's `KubeConfig` is used. Its generated API classes and `node-fetch` would cost 60 MiB. */
const withoutGeneratedClient = {
  name: "without-generated-client",
  setup(bundler) {
    bundler.onResolve({ filter: /^(\.\/gen\/index\.js|node-fetch)$/ }, ({ importer, path }) =>
      importer.includes("client-node") ? { path, namespace: "unused" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({
      contents: "export let createConfiguration, ServerConfiguration, Headers;",
    }));
  },
};

/** What an entry file imports on demand becomes a chunk beside it. Entries share no chunks, so each loads few files. */
const bundleEntry = (file) =>
  build({
    absWorkingDir: root,
    metafile: true,
    entryPoints: { main: `cli/entries/${file}` },
    outdir: `dist/entries/${basename(file, ".ts")}`,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    mainFields: ["module", "main"],
    // The source text of a loaded chunk stays in memory.
    minifyWhitespace: true,
    minifySyntax: true,
    external: ["pg-native"],
    banner: {
      js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url), draftSeed = String(Math.random());',
    },
    // An ES module has no __filename. write-file-atomic names its drafts by a hash of it, and with a random value a
    // repository cannot hold a link under such a name.
    define: { __filename: "draftSeed" },
    plugins: [withoutGeneratedClient],
    logLevel: "warning",
  });

rmSync(`${root}dist`, { recursive: true, force: true });
const entries = await Promise.all(readdirSync(`${root}cli/entries`).map(bundleEntry));
await build({ absWorkingDir: root, entryPoints: { cli: "cli/main.ts" }, outdir: "dist", logLevel: "warning" });
// The scripts of the HTML pages.
const pages = await build({
  absWorkingDir: root,
  metafile: true,
  entryPoints: { page: "reports/pages/browser/main.ts", "page-copy": "reports/pages/browser/copy.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2023",
  logLevel: "warning",
});

// No library is installed beside the bundles, so only these files show a reader or a scanner what they hold.
const inputs = [...entries, pages].flatMap(({ metafile }) => Object.keys(metafile.inputs));
const product = JSON.parse(readFileSync(`${root}package.json`, "utf8"));
for (const [name, text] of Object.entries(inventoryOf(product, librariesOf(root, inputs))))
  writeFileSync(`${root}dist/${name}`, text);
