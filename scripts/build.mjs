// Bundles the CLI to dist/cli.js, with chunks beside it that load on demand.
import { chmodSync, rmSync } from "node:fs";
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

rmSync(`${root}dist`, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  metafile: true,
  entryPoints: { cli: "cli/main.ts" },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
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
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  plugins: [withoutGeneratedClient],
  logLevel: "warning",
});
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
chmodSync(`${root}dist/cli.js`, 0o755);

/** The folders of the libraries that the bundle holds. None of them is installed beside it. */
export const bundled = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
