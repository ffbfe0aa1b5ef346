// The functions as Services of their own, which are stopped whenever they are idle.

import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { toMessage } from "../../functions/runtime/event.ts";
import { OPERATOR_FUNCTIONS, ROUTES } from "../../functions/runtime/routes.ts";
import { whole } from "../../kube/client.ts";
import { reportAudience, scanOf, subjectOf } from "../../kube/scan-objects.ts";
import { parseYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { cli } from "../support/cli.ts";
import { useMode } from "../support/modes.ts";
import { startReceiver } from "../support/receiver.ts";
import { reportWith, ruleWith } from "../support/reports.ts";
import { createScan, finished, HARDENED, outcomeOf, reportOf, resource, runScan } from "../support/scans.ts";
import { needsShared } from "../support/shared.ts";

const real = commandsFor();
const sandbox = useMode("knative", {
  knative: { idleMs: 100 },
  commandOf: (container, pod) =>
    scanOf(pod)?.name.startsWith("hangs") ? ["/bin/sh", "-c", "sleep 600"] : real(container, pod),
});
const urlOf = (name) => sandbox.urls.get(`http://diki-${name}.diki-system.svc.cluster.local`);
const components = async () => [
  ...new Set(
    await sandbox.kube.list(
      "Pod",
      { namespace: "diki-system" },
      ({ metadata }) => metadata.labels["app.kubernetes.io/component"],
    ),
  ),
];

test("a schedule's scan reaches a webhook with its Secret, and then only the bridge runs", async () => {
  const { url, requests } = await startReceiver();
  await sandbox.apply(
    {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: "headers", namespace: "default" },
      stringData: { "X-Key": "k" },
    },
    resource("ReportOutput", "hook", {
      output: { webhook: { url, credentialsRef: { name: "headers", namespace: "default" }, serviceAccountToken: {} } },
    }),
    resource("ScheduledComplianceScan", "yearly", {
      schedule: "@yearly",
      scanTemplate: { spec: { ...HARDENED, outputs: [{ name: "hook" }] } },
    }),
  );
  await cli(["schedule", "run", "yearly", "--kubeconfig", sandbox.kubeconfig]);
  await until(
    "a success",
    async () => (await sandbox.kube.get("ScheduledComplianceScan", { name: "yearly" })).status?.lastSuccessfulTime,
  );
  expect(requests.map(({ headers }) => headers["x-key"])).toEqual(["k"]);
  await expect.poll(() => sandbox.kubectl(["get", "dvc"])).toMatch("v0.28.0");
  await expect.poll(components).toEqual(["operator"]);
});

test("malformed, oversized, forged and replayed events change nothing", async () => {
  const scan = await runScan(sandbox, "target");
  await expect.poll(components).toEqual(["operator"]);
  const state = () =>
    sandbox.kubectl([
      "get",
      "-A",
      "diki,jobs,configmaps,secrets",
      "-o",
      "jsonpath={.items[*].metadata.resourceVersion}",
    ]);
  const before = await state();
  const yearly = await sandbox.kube.get("ScheduledComplianceScan", { name: "yearly" });
  for (const name of OPERATOR_FUNCTIONS) {
    const post = async (message) => (await fetch(urlOf(name), { method: "POST", ...message })).status;
    const subjects = [
      subjectOf(scan),
      subjectOf(yearly),
      { name: "absent", uid: scan.metadata.uid },
      { name: "target", uid: "abc" },
    ];
    const good = ROUTES[name].flatMap((type) =>
      subjects.map((subject) => toMessage({ type, subject: { ...subject, status: { phase: "Pending" } } }, "/forged")),
    );
    const [{ headers }] = good;
    const bad = [
      { body: "{}" },
      { headers, body: "{" },
      { headers, body: '{"name":"../secrets","uid":"1"}' },
      { ...good[0], headers: { ...headers, "ce-type": "other" } },
      { headers, body: " ".repeat(70_000) },
    ];
    expect(await Promise.all([...good, ...bad].map(post))).toEqual([...good.map(() => 202), 400, 400, 400, 400, 413]);
  }
  expect(await state()).toBe(before);
});

test("only a scan's own Pod can post its report, and only one", async () => {
  const [scan, other] = await Promise.all(["hangs-a", "hangs-b"].map((name) => createScan(sandbox, name)));
  const podOf = ({ metadata }) =>
    until("the Pod", async () =>
      (await sandbox.kube.list("Pod", {}, whole)).find((pod) => scanOf(pod)?.uid === metadata.uid),
    );
  async function tokenOf(account, pod, audienceOf = scan) {
    const boundObjectRef = pod && { apiVersion: "v1", kind: "Pod", ...subjectOf(pod) };
    return sandbox.kube.token(
      { name: account, namespace: "diki-system" },
      { audiences: [reportAudience(audienceOf.metadata.uid)], boundObjectRef },
    );
  }
  const report = (status) => gzipSync(JSON.stringify(reportWith([ruleWith("2001", status)])));
  async function post(token, body = report("Passed")) {
    const headers = {
      "ce-specversion": "1.0",
      "ce-type": "cloud.gardener.diki.report.ready",
      "ce-source": "/x",
      "ce-id": scan.metadata.uid,
      "ce-subject": "hangs-a",
      ...(token && { authorization: `Bearer ${token}` }),
    };
    return (await fetch(urlOf("export"), { method: "POST", headers, body })).status;
  }
  const pod = await podOf(scan);
  const otherPod = await podOf(other);
  const own = await tokenOf("diki-runner", pod);
  const refused = [
    undefined,
    "nonsense",
    await tokenOf("diki-runner", otherPod, other),
    await tokenOf("diki-runner", otherPod),
    await tokenOf("diki-runner"),
    await tokenOf("default"),
  ];
  expect(await Promise.all(refused.map((token) => post(token)))).toEqual([401, 401, 401, 403, 403, 403]);
  expect([
    await post(own, "plain"),
    await post(own, gzipSync(Buffer.alloc(257 * 2 ** 20))),
    await post(own, gzipSync("{}")),
  ]).toEqual([400, 400, 422]);
  expect((await sandbox.kube.get("ComplianceScan", scan.metadata)).status.report).toBeUndefined();

  expect(await post(own, report("Failed"))).toBe(202);
  await post(own, report("Passed"));
  const done = await finished(sandbox, "hangs-a");
  expect([
    outcomeOf(done).phase,
    done.status.summary.failed,
    JSON.stringify(await reportOf(sandbox, done)).includes("Passed"),
  ]).toEqual(["Completed", 1, false]);
  expect(pod.spec.volumes.filter(({ secret }) => secret)).toEqual([]);
});

test("the manifests pass Knative's CRDs, and use only what its webhook allows", async (context) => {
  needsShared(context);
  await sandbox.kubectl([
    "create",
    "--dry-run=server",
    "--validate=strict",
    "-n",
    "default",
    "--filename",
    packagePath("knative", "manifests.yaml"),
  ]);
  const values = [
    "knative.enabled=true",
    "part=host",
    "target.operatorKubeconfigSecret=a",
    "target.runnerKubeconfigSecret=b",
    "imagePullSecrets[0].name=c",
    "priorityClassName=d",
    "nodeSelector.e=f",
  ];
  const rendered = await sandbox.helm([
    "template",
    "other",
    packagePath("charts", "diki-operator"),
    `--set=${values}`,
    "--show-only=templates/generated/knative.yaml",
  ]);
  await sandbox.kubectl(["create", "--dry-run=server", "--validate=strict", "--filename=-"], rendered);
  const services = parseYaml(rendered, { origin: "chart", scalars: "kubernetes" }).filter(
    ({ kind }) => kind === "Service",
  );
  const beyond = (object, allowed) => Object.keys(object).filter((key) => !allowed.split(" ").includes(key));
  expect(services).toHaveLength(8);
  for (const { metadata, spec } of services) {
    const {
      containers: [container],
      volumes,
    } = spec.template.spec;
    expect([
      ...beyond(
        spec.template.spec,
        "serviceAccountName imagePullSecrets enableServiceLinks containers volumes containerConcurrency timeoutSeconds responseStartTimeoutSeconds",
      ),
      ...beyond(
        container,
        "name image imagePullPolicy args env ports resources startupProbe readinessProbe livenessProbe securityContext volumeMounts",
      ),
      ...beyond(
        container.securityContext,
        "runAsNonRoot runAsUser runAsGroup readOnlyRootFilesystem allowPrivilegeEscalation seccompProfile capabilities",
      ),
      ...beyond(container.securityContext.capabilities, "drop"),
      ...volumes.flatMap((volume) => beyond(volume, "name secret configMap projected emptyDir")),
    ]).toEqual([]);
    expect([
      metadata.labels["networking.knative.dev/visibility"],
      container.ports.map(({ name }) => name),
      container.volumeMounts.length,
    ]).toEqual(["cluster-local", ["http1"], volumes.length]);
    // A startup probe turns off the activator's own probing, and a readiness probe without a period gets 100 ms a try.
    expect(container.startupProbe).toBeUndefined();
    expect(container.readinessProbe).toMatchObject({ periodSeconds: 1, timeoutSeconds: 5 });
  }
});
