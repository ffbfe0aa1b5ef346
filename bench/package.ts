import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { formatTime } from "../lib/time.ts";
import { withAnnex } from "../reports/annex.ts";
import { advance, withFirstSeen } from "../reports/first-seen.ts";
import { signReport } from "../reports/signatures/signed-report.ts";
import { CLI, cli, folderWith } from "../test/support/cli.ts";
import { keyPair, sealedOf } from "../test/support/reports.ts";
import { xccdfOf } from "../test/support/stig-template.ts";
import { writeDump } from "./big-cluster.ts";
import { costOf, goal, median, range, repeated, show } from "./measure.ts";

// An audit package of 16 clusters over 12 months, against parsing its reports. CLUSTERS names another number.

const CLUSTERS = Number(process.env.CLUSTERS ?? 16);

const PARSE =
  'for (const name of fs.readdirSync(process.argv[1])) if (!name.endsWith(".sigstore.json")) JSON.parse(fs.readFileSync(path.join(process.argv[1], name), "utf8"))';

export default async function bench() {
  const file = folderWith({ "stig.xml": xccdfOf() });
  const key = keyPair();
  await writeDump(file("dump.json"), 1000);
  await cli(["scan", "--from", file("dump.json"), "--output", file("report.json")]);
  const scanned = JSON.parse(readFileSync(file("report.json"), "utf8"));
  show("the report of a cluster with 1,000 pods", JSON.stringify(scanned).length / 1000, "KB");

  async function measure(clusters) {
    const dir = file(`${clusters}`);
    mkdirSync(dir);
    for (const index of range(clusters)) {
      let ledger = new Map();
      for (const month of range(12)) {
        const cluster = { id: `id-${index}`, name: `cluster-${index}` };
        const live = withAnnex(
          { ...scanned, time: formatTime(Date.UTC(2025, month, 15)) },
          { cluster, files: undefined, locations: undefined },
        );
        const report = withFirstSeen(live, ledger, "2025-01-15");
        const { bytes, sha256 } = sealedOf(report);
        if (month === 0) ledger = advance(ledger, report).ledger;
        writeFileSync(`${dir}/${index}-${month}.json`, bytes);
        writeFileSync(
          `${dir}/${index}-${month}.json.sigstore.json`,
          signReport(report, sha256, key.privateKey, "exporter"),
        );
      }
    }
    const flags = [
      `--dir=${file("package")}`,
      "--since=2025-01-01",
      "--until=2025-12-31",
      `--template=${file("stig.xml")}`,
      `--key=${key.public}`,
      `--sign-key=${key.secret}`,
    ];
    const runs = await repeated(3, async () => {
      rmSync(file("package"), { recursive: true, force: true });
      return {
        parse: (await costOf([process.execPath, "-e", PARSE, dir])).cpu,
        ...(await costOf([process.execPath, CLI, "report", "package", dir, ...flags])),
      };
    });
    rmSync(dir, { recursive: true });
    const [parse, cpu, peak] = ["parse", "cpu", "peak"].map((name) => median(runs.map((run) => run[name])));
    show(
      `${clusters} clusters, median of 3`,
      cpu,
      `s of CPU time, ${peak.toFixed(0)} MiB at peak; parsing takes ${parse.toFixed(2)} s`,
    );
    return { parse, cpu, peak };
  }
  const few = await measure(CLUSTERS / 4);
  const many = await measure(CLUSTERS);
  goal("CPU time / that of parsing", many.cpu / many.parse, { atMost: 5 });
  goal("memory / for a quarter of the clusters", many.peak / few.peak, { atMost: 1.15 });
}
