// The Knative mode, on a cluster that has Knative Serving and Eventing.

import { expect, test } from "vitest";
import { isFinished } from "../../crds/compliance-scan.ts";
import { whole } from "../../kube/client.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { createScan, HARDENED, outcomeOf, reportOf } from "../support/scans.ts";
import { createNamespace, eventually, helm, image, kube, kubectl, NAMESPACE } from "./cluster.ts";

const SERVICE_LABEL = "serving.knative.dev/service";
const functionPods = () => kube.list("Pod", { namespace: NAMESPACE, labelSelector: SERVICE_LABEL }, whole);

test("Knative admits our Services, Broker, Triggers and SinkBinding, and each becomes ready", async () => {
  await createNamespace();
  const chart = packagePath("charts", "diki-operator");
  await helm(
    ["upgrade", "--install", "diki", chart, "--values=-", "--disable-openapi-validation"],
    toYaml({ image: { ref: image }, knative: { enabled: true } }),
  );
  const kinds = "services.serving.knative.dev,brokers,triggers,sinkbindings";
  const objects = await eventually("Knative's objects", async () => {
    const { items } = JSON.parse(await kubectl(["get", `--namespace=${NAMESPACE}`, kinds, "--output=json"]));
    const isReady = ({ status }) => status?.conditions?.some((one) => one.type === "Ready" && one.status === "True");
    return items.every(isReady) && items;
  });
  expect(objects.filter(({ kind }) => kind === "Service")).toHaveLength(8);
  await kubectl(["rollout", "status", `--namespace=${NAMESPACE}`, "deployment/diki-operator", "--timeout=15m"]);
});

test("a scan completes, with every function scaled to zero beforehand", async () => {
  await eventually(
    "the versions to be published",
    async () => (await kube.list("DikiVersionConfig", {}, whole)).length,
  );
  await eventually("every function to be scaled to zero", async () =>
    (await functionPods()).every(({ metadata }) => metadata.deletionTimestamp),
  );
  await createScan({ kube }, "cold", HARDENED);
  const started = new Set();
  const scan = await eventually("the scan", async () => {
    for (const { metadata } of await functionPods())
      if (!metadata.deletionTimestamp) started.add(metadata.labels[SERVICE_LABEL]);
    const found = await kube.get("ComplianceScan", { name: "cold" });
    return isFinished(found) && found;
  });
  expect(outcomeOf(scan)).toMatchObject({ phase: "Completed" });
  expect((await reportOf({ kube }, scan)).providers).toHaveLength(1);
  expect([...started]).toEqual(expect.arrayContaining(["diki-launch", "diki-export", "diki-status"]));
});
