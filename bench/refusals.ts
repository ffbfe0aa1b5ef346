// Input that is too large or of the wrong shape is refused quickly, and in little memory.

import { CLI, folderWith } from "../test/support/cli.ts";
import { costOf, goal, range } from "./measure.ts";

const emptyObjects = (megabytes) => `[${"{},".repeat((megabytes * 1e6) / 3)}{}]`;

/** Each mapping merges all that came before it. */
function merges(count) {
  const mappings = range(count).map((index) => {
    const earlier = range(index).map((one) => `*a${one}`);
    return `m${index}: &a${index} {k${index}: 1, <<: [${earlier}]}`;
  });
  return `apiVersion: v1\nkind: Pod\n${mappings.join("\n")}\n`;
}

export default async function bench() {
  const file = folderWith({
    "merges.yaml": merges(270),
    "report.json": emptyObjects(180),
    "manifest.json": emptyObjects(15),
  });
  const cases = {
    "YAML that merges the same anchors over and over": `scan --from ${file("merges.yaml")}`,
    "zeros without end, on standard input": "report generate - </dev/zero",
    "zeros without end, as a file": "report generate /dev/zero",
    "zeros without end, as manifests": "scan --from - </dev/zero",
    "a report of 180 MB of empty objects": `report generate ${file("report.json")}`,
    "a manifest of 15 MB of empty objects": `scan --from ${file("manifest.json")}`,
  };
  for (const [what, words] of Object.entries(cases)) {
    const { time, peak } = await costOf(["sh", "-c", `exec "$0" "$1" ${words}`, process.execPath, CLI], {}, 1);
    goal(what, time, { atMost: 2 }, "s");
    goal("  its peak memory", peak, { atMost: 400 }, "MiB");
  }
}
