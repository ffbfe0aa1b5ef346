// Bundles the CLI to dist/cli.js, with chunks that load on demand.
import { rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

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

/** The tables of commands, functions, stores and formats, which load each entry on demand. */
const TABLES = /\b(commands|apps|type|format)\.ts$/;

const keepingOnly = (entries) => ({
  name: "keeping-only",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, importer, path }) =>
      kind === "dynamic-import" && TABLES.test(importer) && !entries.some((entry) => path.endsWith(`/${entry}.ts`))
        ? { path, external: true }
        : undefined,
    );
  },
});

// All commands together share so many small chunks that loading them is a third of a start. So what starts for each
// scan or event has a bundle of its own, with only the entries that it uses.
const OWN_BUNDLES = {
  run: ["run"],
  export: ["export", "store"],
  ...Object.fromEntries(
    ["schedule", "launch", "deliver", "status", "notify"].map((name) => [
      `function-${name}`,
      ["function", `${name}/index`],
    ]),
  ),
};

const MAIN = { main: "cli/main.ts" };

const bundle = (name, entryPoints, ...plugins) =>
  build({
    absWorkingDir: root,
    metafile: true,
    entryPoints,
    outdir: `dist/${name}`,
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
    plugins: [withoutGeneratedClient, ...plugins],
    logLevel: "warning",
  });

rmSync(`${root}dist`, { recursive: true, force: true });
const { metafile } = await bundle("all", { ...MAIN, "package-thread": "cli/reports/package-thread.ts" });
await Promise.all(Object.entries(OWN_BUNDLES).map(([name, entries]) => bundle(name, MAIN, keepingOnly(entries))));
const CHOOSER = `#!/usr/bin/env node
const [command, name] = process.argv.slice(2);
const own = ${JSON.stringify(Object.keys(OWN_BUNDLES))}.find((one) => one === command || one === command + "-" + name);
await import("./" + (own ?? "all") + "/main.js");
`;
writeFileSync(`${root}dist/cli.js`, CHOOSER, { mode: 0o755 });
// The script of the HTML pages.
await build({
  absWorkingDir: root,
  entryPoints: { page: "reports/pages/browser/main.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
  target: "es2023",
  logLevel: "warning",
});

/** The folders of the libraries that the bundle holds. None of them is installed beside it. */
export const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
