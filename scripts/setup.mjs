// Takes a checkout from any state to a built CLI. Plain JavaScript, since it runs before anything is installed.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const changedAt = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installedByNpm = process.env.npm_lifecycle_event === "prepare";
const missing = !changedAt("node_modules/esbuild/package.json");
const outdated =
  !installedByNpm && changedAt("node_modules/.package-lock.json") + 1000 < changedAt("package-lock.json");

// To prepare a git URL, npm runs `npm install` in a temporary clone. Under --global that links the clone in place of the
// package's folder, so the package would be unpacked into a folder that is then deleted.
if (process.env._PACOTE_NO_PREPARE_ && installedByNpm) {
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const target = join(process.env.npm_config_global_prefix ?? "", modules, "diki-functions");
  if (existsSync(target) && realpathSync(target) === realpathSync(root)) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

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
