// What an operator relies on: the election, the signals, and a separate target cluster.

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { campaign } from "../../bridge/manager/leader.ts";
import { isWebhookReached, testWebhook } from "../../bridge/manager/webhook-reach.ts";
import { RIGHTS } from "../../install/rights.ts";
import { whole } from "../../kube/client.ts";
import { connect } from "../../kube/connection.ts";
import { kubeconfigOf } from "../../kube/kubeconfig.ts";
import { parseYaml, toYaml } from "../../lib/input/yaml.ts";
import { silentLog } from "../../lib/log.ts";
import { packagePath } from "../../lib/package.ts";
import { pause, until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { startControlPlane } from "../../sandbox/control-plane.ts";
import { execute, freePort } from "../../sandbox/processes.ts";
import { findPrograms } from "../../sandbox/programs.ts";
import { dashboard } from "../../scripts/dashboard.ts";
import { cli, folderWith } from "../support/cli.ts";
import { blocksOf } from "../support/docs.ts";
import { CHECKERS } from "../support/install.ts";
import { faultyProxy } from "../support/proxy.ts";
import { useSandbox } from "../support/sandbox.ts";
import { checksOf, finished, HARDENED, outcomeOf, reportOf, resource, runScan } from "../support/scans.ts";
import { userWith } from "../support/users.ts";

const sandbox = useSandbox();
const operator = () => sandbox.node.pods().find(({ processes }) => processes.has("operator"));
const get = (path) => fetch(`http://${operator().address}:${operator().port}${path}`);

describe("the election", () => {
  const candidate = (name, identity, durationSeconds, connection = sandbox.connection) =>
    campaign({ connection, lease: { name, namespace: "default" }, identity, durationSeconds, log: silentLog });
  const hasHappened = (promise) => Promise.race([promise.then(() => true), pause(500).then(() => false)]);

  // A Lease of an hour would outlast the test, if anyone waited for it.
  test("a clean stop hands over at once, and a restarted container retakes its Lease", async () => {
    const first = candidate("handover", "a", 3600);
    await first.elected;
    const second = candidate("handover", "b", 3600);
    const restarted = candidate("handover", "a", 3600);
    expect([await restarted.elected, await hasHappened(second.elected)]).toEqual([undefined, false]);
    await first.resign();
    await second.elected;
    await restarted.lost;
    await second.resign();
  });

  test("a leader that is cut off stops before another starts", async () => {
    const { cluster, user } = sandbox.connection.access;
    const proxy = await faultyProxy(new URL(cluster.server).port);
    const first = candidate(
      "cut",
      "a",
      3,
      connect({ cluster: { ...cluster, server: `https://127.0.0.1:${proxy.port}` }, user }),
    );
    await first.elected;
    const second = candidate("cut", "b", 3);
    proxy.down = true;
    proxy.mute();
    expect(await Promise.race([first.lost.then(() => "lost"), second.elected.then(() => "elected")])).toBe("lost");
    await second.elected;
    await second.resign();
    proxy.close();
  });
});

test("Prometheus reads the metrics of a restarted operator, and the alerts and panels work on them", async () => {
  const scanTemplate = (outputs) => ({ spec: { ...HARDENED, outputs } });
  await sandbox.apply(
    resource("ReportOutput", "broken", { output: { configMap: { namespace: "absent" } } }),
    resource("ScheduledComplianceScan", "good", { schedule: "@yearly", scanTemplate: scanTemplate([]) }),
    resource("ScheduledComplianceScan", "bad", {
      schedule: "@yearly",
      scanTemplate: scanTemplate([{ name: "broken" }]),
    }),
  );
  for (const name of ["good", "bad"]) await cli(["schedule", "run", name, "--kubeconfig", sandbox.kubeconfig]);
  await until("both runs", async () =>
    (await sandbox.kube.list("ScheduledComplianceScan", {}, whole)).every(({ status }) => status?.lastCompletionTime),
  );
  // As if that failed run had been a slot.
  await pause(2000);
  await sandbox.kube.patch(
    "ScheduledComplianceScan",
    { name: "bad" },
    { status: { lastScheduleTime: new Date().toISOString() } },
    "status",
  );
  const [{ status, metadata }] = await sandbox.kube.list(
    "ComplianceScan",
    { fieldSelector: "status.phase=Completed" },
    whole,
  );
  const blind = status.rulesets.map((one) => ({
    ...one,
    coverage: { incompleteRules: 2 },
  }));
  await sandbox.kube.patch("ComplianceScan", metadata, { status: { rulesets: blind } }, "status");
  const log = await sandbox.kubectl(["logs", "-n", "diki-system", "deploy/diki-operator"]);
  expect(
    new Set(
      log
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
        .filter(({ uid }) => uid === metadata.uid)
        .map((line) => line.function),
    ),
  ).toEqual(new Set(["launch", "status"]));
  await operator().processes.get("operator").stop("SIGKILL");
  await until("the operator", async () => (await get("/readyz")).ok);

  const { prometheus } = await findPrograms(CHECKERS, sandbox.site.machine);
  const scrape = {
    job_name: "diki",
    static_configs: [{ targets: [`${operator().address}:${operator().port}`], labels: { namespace: "diki-system" } }],
  };
  const file = folderWith({
    config: {
      global: { scrape_interval: "1s", evaluation_interval: "1s" },
      rule_files: [packagePath("charts", "diki-operator", "alerts.yaml")],
      scrape_configs: [scrape],
    },
  });
  const address = `127.0.0.1:${await freePort()}`;
  const server = sandbox.site.processes.start({
    command: [
      prometheus,
      `--config.file=${file("config")}`,
      `--storage.tsdb.path=${file("data")}`,
      `--web.listen-address=${address}`,
    ],
    logFile: join(sandbox.site.logDir, "prometheus.log"),
  });
  const query = async (text) =>
    (await (await fetch(`http://${address}/api/v1/query?${new URLSearchParams({ query: text })}`)).json()).data.result;
  await server.ready(() => query("up"));
  const alerts = async () =>
    (await query("ALERTS")).map(({ metric }) => `${metric.alertname} ${metric.schedule ?? metric.output}`).sort();
  await expect
    .poll(alerts)
    .toEqual(["DikiOutputFailing broken", "DikiReportOwed broken", "DikiRulesErrored good", "DikiScheduleStale bad"]);
  expect((await query('diki_findings{schedule="good",severity="high"} > 0'))[0].value[1]).toBe(
    `${status.rulesets[0].results.findings.high}`,
  );
  for (const { title, targets } of JSON.parse(dashboard()).panels)
    expect(await query(targets[0].expr.replace("$namespace", ".*")), title).not.toEqual([]);
  await server.stop();
});

test("the operator is not ready while a watch is forbidden", async () => {
  await sandbox.kubectl(["delete", "clusterrolebinding", "diki-operator"]);
  await operator().processes.get("operator").stop("SIGKILL");
  await expect.poll(async () => (await get("/readyz")).text()).toMatch("cannot watch ComplianceScan");
  expect([(await get("/readyz")).status, (await get("/healthz")).status]).toEqual([503, 200]);
});

test.for([
  [undefined, "Passed", false],
  [true, "Passed", true],
  [false, "Skipped", false],
])(
  "with kubeletAccess %s a kubelet rule is %s, and the runner's nodes/proxy is %s",
  async ([kubeletAccess, status, hasProxy]) => {
    await sandbox.upgrade({ settings: { kubeletAccess } });
    const scan = await runScan(sandbox, `kubelets-${kubeletAccess}`, { rulesets: [{ id: "disa-kubernetes-stig" }] });
    const report = await reportOf(sandbox, scan);
    // The cluster's CA signed the stand-in's certificate.
    expect(annexOf(report).unverifiedKubelets).toBeUndefined();
    expect([scan.status.summary.errored, checksOf(report, "242387")]).toMatchObject([0, [{ status }]]);
    const may = (account, subresource) =>
      sandbox
        .kubectl([
          "auth",
          "can-i",
          "get",
          "nodes",
          `--subresource=${subresource}`,
          `--as=system:serviceaccount:diki-system:${account}`,
        ])
        .then(Boolean, () => false);
    expect([await may("diki-runner", "proxy"), await may("diki-kubelet", "proxy")]).toEqual([hasProxy, false]);
  },
);

describe("on a managed cluster", () => {
  const render = (...args) => sandbox.helm(["template", "diki", packagePath("charts", "diki-operator"), ...args]);

  test("the webhook has a port that the API server may reach, and OpenShift's DNS is allowed", async () => {
    const objects = parseYaml(await render(), { origin: "chart", scalars: "kubernetes" }).filter(Boolean);
    const specOf = (kind, name) => objects.find((one) => one.kind === kind && one.metadata.name === name).spec;
    expect(specOf("Service", "diki-operator").ports).toMatchObject([{ port: 443, targetPort: 10250 }]);
    expect(specOf("NetworkPolicy", "diki-servers").ingress[0].ports).toContainEqual({ port: 10250 });
    expect(specOf("NetworkPolicy", "diki-all").egress[0].ports).toEqual(
      expect.arrayContaining(["UDP", "TCP"].map((protocol) => ({ port: 5353, protocol }))),
    );
    // As after an upgrade with --reuse-values.
    expect(await render("--set=webhook.port=null")).toContain("webhookPort: 10250");
    await expect(render("--set=webhook.port=8080")).rejects.toThrow("webhook.port: 8080 is the port of");
  });

  test("a release's name that is too long for Knative's Services is refused", async () => {
    const chart = [packagePath("charts", "diki-operator"), "--set=knative.enabled=true"];
    await expect(sandbox.helm(["template", "a".repeat(52), ...chart])).rejects.toThrow("may have 51 characters");
  });

  test("the operator says when the API server does not reach the webhook's port", async () => {
    const service = { name: "diki-operator", namespace: "diki-system", port: 9443 };
    await sandbox.upgrade({ webhook: { port: service.port } });
    // On Knative, the operator's pod has no other right to scans.
    const { token } = await userWith(sandbox, "admission", RIGHTS.admission.scanned);
    const asOperator = connect({ cluster: sandbox.connection.access.cluster, user: { token } });
    await expect.poll(() => isWebhookReached(asOperator)).toBe(true);

    // Open connections would outlast a change of the Service, so the configuration names a port that it lacks.
    const callAt = (port) =>
      sandbox.kubectl([
        "patch",
        "mutatingwebhookconfiguration/validation.diki.gardener.cloud",
        "--type=json",
        `--patch=${JSON.stringify([{ op: "replace", path: "/webhooks/0/clientConfig/service/port", value: port }])}`,
        "--field-manager=helm",
      ]);
    await callAt(444);
    const testing = testWebhook(asOperator, service, silentLog, 50);
    await expect
      .poll(() => sandbox.kubectl(["events", "--namespace=diki-system", "--for=service/diki-operator"]))
      .toMatch(/Warning +WebhookUnreachable .*port 9443 .*webhook\.port/);
    await callAt(443);
    await testing;
    expect(await sandbox.kube.get("ComplianceScan", { name: "diki-webhook-trial" })).toBeUndefined();
    asOperator.close();
  });

  test("the README's example works where kube-system takes no writes, and so does a scan without outputs", async () => {
    const metadata = { name: "managed-namespace" };
    const apiVersion = "admissionregistration.k8s.io/v1";
    const rule = { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] };
    const validation = { expression: "request.namespace != 'kube-system'", reason: "Forbidden" };
    await sandbox.apply(
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicy",
        metadata,
        spec: { matchConstraints: { resourceRules: [rule] }, validations: [validation] },
      },
      {
        apiVersion,
        kind: "ValidatingAdmissionPolicyBinding",
        metadata,
        spec: { policyName: metadata.name, validationActions: ["Deny"] },
      },
    );
    const write = ["create", "configmap", "any", "--namespace=kube-system", "--dry-run=server"];
    await expect.poll(() => sandbox.kubectl(write).catch(String)).toContain(metadata.name);

    await sandbox.kubectl(["apply", "--filename=-"], blocksOf("README.md", "yaml")[0]);
    const scans = [await finished(sandbox, "now"), await runScan(sandbox, "no-outputs", HARDENED)];
    for (const { status } of scans)
      expect(status).toMatchObject({
        phase: "Completed",
        outputs: [{ details: { configMapRef: { namespace: "diki-system" } } }],
      });
    await sandbox.kubectl(["delete", "--filename=-"], blocksOf("README.md", "yaml")[0]);
    await sandbox.kubectl(["delete", "validatingadmissionpolicybinding", metadata.name]);
  });
});

test("the chart passes labels, annotations, placement, variables and a CA bundle on, and leaves the user to OpenShift", async () => {
  const values = {
    podLabels: { team: "a" },
    podAnnotations: { note: "b" },
    affinity: { podAntiAffinity: {} },
    topologySpreadConstraints: [{ maxSkew: 1, topologyKey: "zone", whenUnsatisfiable: "ScheduleAnyway" }],
    extraEnv: [{ name: "C", value: "d" }],
    serviceAccount: { annotations: { role: "e" } },
    caBundle: { configMap: "cas" },
    openShift: true,
    reports: { enabled: true },
  };
  const text = await sandbox.helm(
    ["template", "diki", packagePath("charts", "diki-operator"), "--values=-"],
    toYaml(values),
  );
  const objects = parseYaml(text, { origin: "chart", scalars: "kubernetes" }).filter(Boolean);
  const pods = objects.filter(({ kind }) => kind === "Deployment").map(({ spec }) => spec.template);
  const { podLabels: labels, podAnnotations: annotations, affinity, topologySpreadConstraints } = values;
  expect(pods).toMatchObject(
    Array(2).fill({ metadata: { labels, annotations }, spec: { affinity, topologySpreadConstraints } }),
  );
  for (const { spec } of pods)
    expect(spec.containers[0].env.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["C", "NODE_EXTRA_CA_CERTS"]),
    );
  expect(
    objects.find(({ kind, metadata }) => kind === "ServiceAccount" && metadata.name === "diki-runner").metadata
      .annotations,
  ).toMatchObject({ role: "e" });
  const settings = objects.find(({ data }) => data?.["settings.yaml"]).data["settings.yaml"];
  expect(JSON.stringify([pods, settings])).not.toMatch(/runAsUser|runAsGroup|fsGroup/);
  for (const part of ["team", "note", "cas"]) expect(settings).toContain(part);
});

test.for(["diki-operator", "gardener-extension-diki"])(
  "the chart %s takes a digest and a whole reference",
  async (chart) => {
    const render = (...args) => sandbox.helm(["template", packagePath("charts", chart), ...args]);
    expect(await render("--set=image.repository=r,image.tag=sha256:ab")).toContain('image: "r@sha256:ab"');
    expect(await render("--set=image.ref=whole:1")).toContain('image: "whole:1"');
  },
);

test("the extension's chart takes Gardener's vpa and imageVectorOverwrite", async () => {
  const values =
    "vpa.resourcePolicy.minAllowed.memory=64Mi,vpa.updatePolicy.updateMode=Initial,imageVectorOverwrite=images: []";
  const text = await sandbox.helm(["template", packagePath("charts", "gardener-extension-diki"), `--set=${values}`]);
  for (const part of [
    '"minAllowed":{"memory":"64Mi"}',
    '{"updateMode":"Initial"}',
    'imageVectorOverwrite: "images: []"',
  ])
    expect(text).toContain(part);
});

test("one cluster scans another", async () => {
  const target = await startControlPlane(sandbox.site, "target");
  const chart = packagePath("charts", "diki-operator");
  await execute([
    sandbox.site.programs.helm,
    `--kubeconfig=${target.kubeconfig}`,
    "install",
    "diki",
    chart,
    "-n",
    "diki-system",
    "--create-namespace",
    "--set=part=target",
  ]);
  for (const name of ["diki-operator", "diki-runner"]) {
    const token = await target.kube.token({ name, namespace: "diki-system" }, {});
    const kubeconfig = kubeconfigOf({ cluster: target.connection.access.cluster, user: { token } });
    await sandbox.apply({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name, namespace: "diki-system" },
      stringData: { kubeconfig },
    });
  }
  await sandbox.upgrade({
    part: "host",
    target: { operatorKubeconfigSecret: "diki-operator", runnerKubeconfigSecret: "diki-runner" },
  });
  const scan = await runScan(target, "remote");
  const report = await reportOf(target, scan);
  const { uid } = (await target.kube.get("Namespace", { name: "kube-system" })).metadata;
  expect([outcomeOf(scan).phase, scan.status.summary.errored, report.metadata["diki-functions"].cluster.id]).toEqual([
    "Completed",
    0,
    uid,
  ]);
  expect(JSON.stringify(report)).not.toContain("storefront");
});

test.for([
  ["replica=2", /replica/],
  ["settings.engine=Trivy", /engine/],
  ["part=host", /KubeconfigSecret is needed/],
])("Helm refuses %s", async ([value, message]) => {
  await expect(sandbox.helm(["template", packagePath("charts", "diki-operator"), `--set=${value}`])).rejects.toThrow(
    message,
  );
});
