// What idle schedules cost the API server.
import { pause, until } from "../lib/time.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { apiRequests, goal, inParallel, memoryOf, range, show } from "./measure.ts";
import { operatorPid } from "./operator.ts";

/** Our own kinds, and what the functions read besides. */
const COUNTED = /group="diki.gardener.cloud"|resource="(jobs|pods|secrets|configmaps|events)"/;

export default async function bench(site) {
  const sandbox = await startSandbox(site, { empty: true });
  const requestCount = () => apiRequests(sandbox, (line) => COUNTED.test(line) && !line.includes('verb="WATCH"'));
  const before = await requestCount();
  await inParallel(range(1000), 8, (index) =>
    sandbox.kube.create("ScheduledComplianceScan", {
      metadata: { name: `idle-${index}` },
      spec: { schedule: "0 0 29 2 *" },
    }),
  );
  await until(
    "the schedules",
    async () => (await sandbox.kube.list("ScheduledComplianceScan", {}, ({ status }) => status)).every(Boolean),
    600_000,
  );
  const { address, port } = sandbox.node.pods().find(({ processes }) => processes.has("operator"));
  await until(
    "an empty queue",
    async () => (await (await fetch(`http://${address}:${port}/metrics`)).text()).includes("\ndiki_queue_depth 0\n"),
    600_000,
  );
  show("the operator with 1,000 schedules, resident", memoryOf(operatorPid(sandbox)).resident, "MiB");
  const settled = await requestCount();
  show("requests to take in 1,000 schedules", settled - before, "");
  await pause(130_000);
  goal("requests beyond watches and the Lease in the next 130 s", (await requestCount()) - settled, { atMost: 0 }, "");
}
