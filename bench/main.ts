// `npm run bench` runs the default parts, and `npm run bench -- engine` only those named. A folder is scanned as a repository.
import { statSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { thisMachine } from "../cli/environment.ts";
import { openSite } from "../sandbox/site.ts";

/** Together they take at most 20 minutes. */
const PARTS = [
  "engine",
  "limit",
  "files",
  "growth",
  "refusals",
  "diff",
  "fleet",
  "package",
  "pages",
  "operator",
  "start",
];
/** These run only when they are named. `knative` needs a network of its own, which `npm run bench:knative` gives it. */
const LONG_PARTS = ["outputs", "nodes", "enforce", "scale", "schedules", "extension", "shoots", "hostile", "knative"];
const ALL_PARTS = [...PARTS, ...LONG_PARTS];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const isFolder = (name) => !ALL_PARTS.includes(name) && statSync(name, { throwIfNoEntry: false })?.isDirectory();
const unknown = chosen.find((part) => !ALL_PARTS.includes(part) && !isFolder(part));
if (unknown) throw new Error(`There is no part "${unknown}". Name a folder, or one of ${ALL_PARTS.join(", ")}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
for (const part of chosen) {
  console.log(`\n${part}, from minute ${(process.uptime() / 60).toFixed(1)}`);
  if (isFolder(part)) {
    await (await import("./repository.ts")).default(part);
    continue;
  }
  const site = await openSite({ ...thisMachine(), progress() {} }, process.env.TEST_LOGS);
  try {
    await (await import(`./${part}.ts`)).default(site);
  } finally {
    await site.stop();
  }
}
console.log(`\nIt took ${(process.uptime() / 60).toFixed(1)} minutes.`);
process.exit();
