import { isFinished } from "../crds/compliance-scan.ts";
import { watch } from "../kube/watch.ts";
import { until } from "../lib/time.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { createScan } from "../test/support/scans.ts";
import { goal, inParallel, median, memoryOf, range, seconds, show } from "./measure.ts";
import { operatorPid } from "./operator.ts";

const COUNT = 1000;

async function drain(sandbox) {
  const started = new Map();
  const finished = new Map();
  const memory = [];
  const stopping = new AbortController();
  const pid = operatorPid(sandbox);
  void watch(
    sandbox.connection,
    "ComplianceScan",
    { signal: stopping.signal },
    {
      changed(scan) {
        if (scan.status.run) started.set(scan.metadata.name, Date.parse(scan.metadata.creationTimestamp));
        if (isFinished(scan) && finished.set(scan.metadata.name, scan.status.phase))
          memory.push(memoryOf(pid).resident);
      },
      deleted() {},
    },
  );
  const time = await seconds(async () => {
    await inParallel(range(COUNT), 16, (index) => createScan(sandbox, `burst-${`${index}`.padStart(4, "0")}`));
    await until("the scans", () => finished.size === COUNT, 3_600_000);
  });
  stopping.abort();
  show(
    "1,000 scans, 3 at a time",
    time,
    `s, ${[...finished.values()].filter((phase) => phase === "Completed").length} completed`,
  );
  // Three that are granted their slots together may start in any order.
  const created = [...started.values()];
  goal(
    "scans that started over 2 places before an older one",
    created.filter((one, index) => created.slice(index + 3).some((later) => later < one)).length,
    { atMost: 0 },
    "",
  );
  const early = median(memory.slice(100, 200));
  const late = median(memory.slice(-100));
  goal(`memory in the last 100 (${late.toFixed(0)} MiB) / in the second 100`, late / early, { atMost: 1.1 });
}

export default async function bench(site) {
  const sandbox = await startSandbox(site, { empty: true });
  await drain(sandbox);
}
