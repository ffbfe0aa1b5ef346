// The operator under Knative Serving's and Eventing's own programs. Only the node and the ingress are stand-ins.
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { until } from "../../lib/time.ts";
import { startKnativeCluster } from "../knative/cluster.ts";
import { follow } from "../knative/follow.ts";
import { NODE_ADDRESS } from "../knative/network.ts";
import { startReceiver } from "../support/receiver.ts";
import { withSite } from "../support/sandbox.ts";
import { createScan, finished, HARDENED, outcomeOf, reportOf, resource, scanWhen } from "../support/scans.ts";
import { needsPeer } from "../support/shared.ts";

const WAIT_MS = 180_000;

async function refusesWhatServingForbids({ kubectl }) {
  const spec = { template: { spec: { hostNetwork: true, containers: [{ image: "app" }] } } };
  const forbidden = { apiVersion: "serving.knative.dev/v1", kind: "Service", metadata: { name: "a" }, spec };
  await expect(kubectl(["create", "--validate=false", "--dry-run=server", "-f-"], toYaml(forbidden))).rejects.toThrow(
    "must not set the field(s): spec.template.spec.hostNetwork",
  );
}

async function scanCompletes(cluster) {
  await createScan(cluster, "from-zero", {});
  const scan = await finished(cluster, "from-zero", WAIT_MS);
  expect(outcomeOf(scan)).toMatchObject({ phase: "Completed" });
  expect(JSON.stringify(await reportOf(cluster, scan))).toContain("storefront");
}

async function scheduleFires(cluster) {
  const name = "each-minute";
  await cluster.apply(
    resource("ScheduledComplianceScan", name, { schedule: "* * * * *", scanTemplate: { spec: HARDENED } }),
  );
  const statusOf = async () => (await cluster.kube.get("ScheduledComplianceScan", { name })).status;
  await until("the schedule's first success", async () => (await statusOf())?.lastSuccessfulTime, WAIT_MS);
  expect((await statusOf()).lastScheduleTime).toMatch(/:00Z$/);
  await cluster.kubectl(["delete", "scheduledcompliancescan", name]);
}

async function reportArrivesLate(cluster) {
  let isDown = true;
  const accepted = [];
  const { port } = await startReceiver(({ body }, response) =>
    isDown ? response.writeHead(400) : accepted.push(body),
  );
  await cluster.apply(
    resource("ReportOutput", "hook", { output: { webhook: { url: `http://${NODE_ADDRESS}:${port}` } } }),
  );
  await createScan(cluster, "late", { ...HARDENED, outputs: [{ name: "hook" }] });
  expect(outcomeOf(await finished(cluster, "late", WAIT_MS))).toMatchObject({ reason: "OutputFailed" });
  isDown = false;
  const isDelivered = ({ status }) =>
    status.outputs.find(({ outputName }) => outputName === "hook").phase === "Completed";
  const scan = await scanWhen(cluster, "late", isDelivered, WAIT_MS);
  expect(accepted.map((body) => JSON.parse(body))).toEqual([await reportOf(cluster, scan)]);
}

test("from zero, a scan completes, a report is delivered late and a schedule fires", (context) => {
  const homes = { serving: needsPeer(context, "KNATIVE_SERVING"), eventing: needsPeer(context, "KNATIVE_EVENTING") };
  return withSite(async (site) => {
    const cluster = await startKnativeCluster(site, homes, { maxJitterSeconds: 0 });
    await refusesWhatServingForbids(cluster);

    /** The functions for which Knative had to start a pod. */
    async function wokenBy(step) {
      await cluster.atZero();
      const before = new Set(cluster.node.pods().map(({ pod }) => pod.metadata.uid));
      const woken = new Set();
      follow(site, cluster, "/api/v1/namespaces/diki-system/pods", ({ metadata }) => {
        if (!before.has(metadata.uid)) woken.add(metadata.labels["serving.knative.dev/service"]);
      });
      await step(cluster);
      return [...woken];
    }
    const including = (...names) => expect.arrayContaining(names.map((name) => `diki-${name}`));
    expect(await wokenBy(scanCompletes)).toEqual(including("launch", "export", "status"));
    expect(await wokenBy(reportArrivesLate)).toEqual(including("launch", "export", "deliver"));
    expect(await wokenBy(scheduleFires)).toEqual(including("schedule", "launch", "export"));
  });
}, 900_000);
