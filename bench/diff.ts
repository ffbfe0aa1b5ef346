// `report diff` on two large reports, against only parsing both.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { rulesOf } from "../reports/schema.ts";
import { CLI, cli, folderWith } from "../test/support/cli.ts";
import { writeDump } from "./big-cluster.ts";
import { costOf, goal, median, range, repeated, show } from "./measure.ts";

const PARSE = 'globalThis.kept = process.argv.slice(1).map((name) => JSON.parse(fs.readFileSync(name, "utf8")))';

export default async function bench() {
  const file = folderWith();
  await writeDump(file("dump.json"), 10_000);
  await cli(["scan", "--from", file("dump.json"), "--output", file("report.json")]);
  const report = JSON.parse(readFileSync(file("report.json"), "utf8"));
  const checks = rulesOf(report)
    .flatMap(({ rule }) => rule.checks)
    .filter(({ targets }) => targets);
  for (const check of checks)
    check.targets = range(11).flatMap((copy) =>
      check.targets.map((target) => ({ ...target, name: `${target.name}-${copy}` })),
    );
  writeFileSync(file("old.json"), JSON.stringify(report));
  // One workload in a hundred is replaced by another.
  for (const check of checks)
    check.targets = check.targets.map((target) =>
      /42-\d+$/.test(target.name) ? { ...target, name: `new-${target.name}` } : target,
    );
  writeFileSync(file("new.json"), JSON.stringify(report));
  show("each report", statSync(file("new.json")).size / 1e6, "MB");
  const runs = await repeated(3, async () => [
    await costOf([process.execPath, "-e", PARSE, file("old.json"), file("new.json")]),
    await costOf([process.execPath, CLI, "report", "diff", "--old", file("old.json"), "--new", file("new.json")]),
  ]);
  const [parse, diff] = [0, 1].map((side) => ({
    time: median(runs.map((run) => run[side].time)),
    peak: median(runs.map((run) => run[side].peak)),
  }));
  show(
    "report diff, median of 3",
    diff.time,
    `s, ${diff.peak.toFixed(0)} MiB; parsing takes ${parse.time.toFixed(2)} s, ${parse.peak.toFixed(0)} MiB`,
  );
  goal("time / parsing", diff.time / parse.time, { atMost: 3 });
  goal("memory / parsing", diff.peak / parse.peak, { atMost: 1.5 });
}
