// How long a scan takes on the example cluster, and what the operator's process costs.
import { isFinished } from "../crds/compliance-scan.ts";
import { watch } from "../kube/watch.ts";
import { pause } from "../lib/time.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { CLI, folderWith } from "../test/support/cli.ts";
import { createScan } from "../test/support/scans.ts";
import {
  bareNodeMemory,
  costOf,
  goal,
  inParallel,
  median,
  memoryOf,
  range,
  repeated,
  seconds,
  show,
} from "./measure.ts";

export const operatorPid = ({ node }) =>
  node
    .pods()
    .find(({ processes }) => processes.has("operator"))
    .processes.get("operator").pid;

export default async function bench(site) {
  const sandbox = await startSandbox(site);
  const waiting = new Map();
  const stopping = new AbortController();
  void watch(
    sandbox.connection,
    "ComplianceScan",
    { signal: stopping.signal },
    { changed: (scan) => isFinished(scan) && waiting.get(scan.metadata.name)(scan), deleted() {} },
  );
  site.onStop(() => stopping.abort());
  async function scan(name) {
    const done = new Promise((resolve) => waiting.set(name, resolve));
    await createScan(sandbox, name, {});
    if ((await done).status.phase !== "Completed") throw new Error(`the scan ${name} failed`);
  }

  const run = [process.execPath, CLI, "run", "--provider=managedk8s", `--output=${folderWith()("report.json")}`];
  const pairs = await repeated(11, async (index) => {
    await pause(1500);
    return {
      bare: (await costOf(run, { KUBECONFIG: sandbox.kubeconfig })).time,
      whole: await seconds(() => scan(`timed-${index}`)),
    };
  });
  const bare = median(pairs.map((pair) => pair.bare));
  const whole = median(pairs.map((pair) => pair.whole));
  show("a bare run of the engine, median of 11", bare, "s");
  show("from creation to Completed, median of 11", whole, "s");
  goal("creation to Completed / bare run", whole / bare, { atMost: 2 });

  await inParallel(range(89), 3, (index) => scan(`bulk-${index}`));
  await pause(2000);
  const node = await bareNodeMemory();
  const before = memoryOf(operatorPid(sandbox));
  const data = { text: "x".repeat(10_000) };
  await inParallel(range(3000), 8, (index) =>
    sandbox.kube.create("ConfigMap", {
      metadata: { name: `unrelated-${index}`, namespace: index % 2 ? "diki-system" : "kube-system" },
      data,
    }),
  );
  await scan("last");
  await pause(2000);
  const after = memoryOf(operatorPid(sandbox));
  show("a bare Node, resident", node.resident, `MiB (${node.private.toFixed(1)} private)`);
  show("the operator after 100 scans, resident", before.resident, `MiB (${before.private.toFixed(1)} private)`);
  goal("operator / bare Node", before.resident / node.resident, { atMost: 2 });
  goal("with 3,000 unrelated ConfigMaps / without", after.resident / before.resident, { atMost: 1.03 });
}
