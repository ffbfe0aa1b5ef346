// Takes a checkout from any state to a built CLI. Plain JavaScript, since it runs before anything is installed.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const changedAt = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installedByNpm = process.env.npm_lifecycle_event === "prepare";
const missing = !changedAt("node_modules/esbuild/package.json");
const outdated =
  !installedByNpm && changedAt("node_modules/.package-lock.json") + 1000 < changedAt("package-lock.json");

if (missing || outdated) {
  // `npm install --global <git URL>` hands its flags down, which would send the build tools to the global folder.
  const flags = ["--ignore-scripts", "--include=dev", "--global=false", "--location=project", "--dry-run=false"];
  execFileSync("npm", ["ci", ...flags, "--prefix", fileURLToPath(root)], {
    cwd: root,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
}
await import("./build.mjs");
