// A fleet view of 500 clusters, against parsing their reports.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { CLI, cli, folderWith } from "../test/support/cli.ts";
import { writeDump } from "./big-cluster.ts";
import { costOf, goal, median, range, repeated, show } from "./measure.ts";

const PARSE =
  'for (const name of fs.readdirSync(process.argv[1])) JSON.parse(fs.readFileSync(path.join(process.argv[1], name), "utf8"))';

export default async function bench() {
  const file = folderWith();
  await writeDump(file("dump.json"), 1000);
  await cli(["scan", "--from", file("dump.json"), "--output", file("report.json")]);
  const report = JSON.parse(readFileSync(file("report.json"), "utf8"));
  show("the report of a cluster with 1,000 pods", JSON.stringify(report).length / 1000, "KB");

  async function measure(count) {
    const dir = file(`${count}`);
    mkdirSync(dir);
    for (const index of range(count)) {
      report.metadata["diki-functions"].cluster = { id: `id-${index}`, name: `cluster-${index}` };
      writeFileSync(`${dir}/${index}.json`, JSON.stringify(report));
    }
    const runs = await repeated(3, async () => ({
      parse: (await costOf([process.execPath, "-e", PARSE, dir])).time,
      ...(await costOf([process.execPath, CLI, "report", "fleet", dir, "--output", file("fleet.html")])),
    }));
    return Object.fromEntries(["parse", "time", "peak"].map((key) => [key, median(runs.map((run) => run[key]))]));
  }
  // Below a few hundred reports, even the bare parser's heap is still growing.
  const many = await measure(500);
  const more = await measure(1000);
  show(
    "500 clusters, median of 3",
    many.time,
    `s, ${many.peak.toFixed(0)} MiB at peak; parsing takes ${many.parse.toFixed(2)} s`,
  );
  goal("time / parsing", many.time / many.parse, { atMost: 2 });
  goal("memory for 1,000 clusters / for 500", more.peak / many.peak, { atMost: 1.3 });
}
