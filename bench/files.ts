// All rulesets on pods in files, against only parsing those files.

import { readFileSync, writeFileSync } from "node:fs";
import { toYaml } from "../lib/input/yaml.ts";
import { packagePath } from "../lib/package.ts";
import { CLI, folderWith } from "../test/support/cli.ts";
import { writeDump } from "./big-cluster.ts";
import { costOf, goal, show } from "./measure.ts";

const EACH_LINE =
  "readline.createInterface({ input: fs.createReadStream(process.argv[1]) }).on('line', (line) => JSON.parse(line))";
const EACH_DOCUMENT = `require(${JSON.stringify(packagePath("node_modules", "js-yaml"))}).loadAll(fs.readFileSync(process.argv[1], "utf8"), () => {})`;

export default async function bench() {
  const file = folderWith();
  async function measure(label, name, parser) {
    const parsing = await costOf([process.execPath, "-e", parser, file(name)]);
    const scan = await costOf([process.execPath, CLI, "scan", "--from", file(name), "--output", file("report.json")]);
    show(label, scan.time, `s, ${scan.peak.toFixed(0)} MiB; parsing takes ${parsing.time.toFixed(2)} s`);
    goal("time / parsing", scan.time / parsing.time, { atMost: 2 });
  }
  await writeDump(file("dump.json"), 100_000);
  await measure("100,000 pods as JSON", "dump.json", EACH_LINE);
  await writeDump(file("dump.json"), 10_000);
  const objects = readFileSync(file("dump.json"), "utf8").trim().split("\n");
  writeFileSync(file("dump.yaml"), objects.map((line) => toYaml(JSON.parse(line))).join("---\n"));
  await measure("10,000 pods as YAML", "dump.yaml", EACH_DOCUMENT);
}
