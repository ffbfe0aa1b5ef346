// What only real kubelets, a container runtime and a network plugin can show. The tests change files on the nodes, so
// the cluster must be one to throw away: made by kubeadm, with a worker, and with NetworkPolicies enforced.

import { beforeAll, expect, test } from "vitest";
import { isFinished } from "../../crds/compliance-scan.ts";
import { whole } from "../../kube/client.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { retry } from "../../lib/time.ts";
import { rulesOf } from "../../reports/schema.ts";
import { checksOf, createScan, HARDENED, outcomeOf, reportOf, resource } from "../support/scans.ts";
import {
  apply,
  controlPlane,
  createNamespace,
  eventually,
  helm,
  image,
  kube,
  kubectl,
  NAMESPACE,
  OWN_NAMESPACE,
  previousImage,
  shellOn,
  startPod,
  worker,
} from "./cluster.ts";

const STIG = { rulesets: [{ id: "disa-kubernetes-stig" }] };
const cluster = { kube };
const shells = {};
const receiver = {};

const scanWhen = (name, holds) =>
  eventually(`the scan ${name}`, () => kube.get("ComplianceScan", { name }).then((scan) => holds(scan) && scan));
const runScan = (name, spec) => createScan(cluster, name, spec).then(() => scanWhen(name, isFinished));
const operatorPods = () =>
  kube.list("Pod", { namespace: NAMESPACE, labelSelector: "app.kubernetes.io/component=operator" }, whole);

/** Our pods run on the worker, so that their way to the API server and to the receiver leaves their node. */
async function install(settings, chart = packagePath("charts", "diki-operator"), ref = image) {
  const nodeSelector = { "kubernetes.io/hostname": worker };
  const values = {
    image: { ref },
    nodeSelector,
    settings: { ...settings, runner: { nodeSelector, ...settings.runner } },
  };
  const upgrade = () =>
    helm(["upgrade", "--install", "diki", chart, "--values=-", "--disable-openapi-validation"], toYaml(values));
  // An emulated API server can need longer for a request than it allows itself.
  await retry(upgrade, { windowMs: 900_000, isTransient: ({ message }) => /timeout|deadline exceeded/i.test(message) });
  await kubectl(["rollout", "status", `--namespace=${NAMESPACE}`, "deployments", "--timeout=15m"]);
  await eventually("the former operator to go", async () => (await operatorPods()).length === 1);
}

const RECEIVER = `require("http").createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray());
  if (body.length) console.log(require("crypto").createHash("sha256").update(body).digest("hex"));
  response.end();
}).listen(9000)`;

beforeAll(async () => {
  await createNamespace();
  await apply(
    { apiVersion: "v1", kind: "Namespace", metadata: { name: OWN_NAMESPACE } },
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace: OWN_NAMESPACE } },
  );
  const [listening, first, second] = await Promise.all([
    startPod({ name: "receiver", namespace: OWN_NAMESPACE }, controlPlane, {
      command: ["node", "-e", RECEIVER],
      readinessProbe: { tcpSocket: { port: 9000 } },
    }),
    shellOn(controlPlane),
    shellOn(worker),
  ]);
  Object.assign(receiver, listening);
  Object.assign(shells, { [controlPlane]: first, [worker]: second });
});

test("release 68348c9 installs and scans, and its report opens after the upgrade", async ({ skip }) => {
  if (!previousImage) skip("needs --previous-image");
  await install({ engine: "Builtin" }, packagePath("test/compat/68348c9/diki-operator-0.1.0.tgz"), previousImage);
  const before = await runScan("before", HARDENED);
  expect(outcomeOf(before)).toMatchObject({ phase: "Completed" });
  const report = await reportOf(cluster, before);
  await install({ nodeAccess: true });
  expect(await reportOf(cluster, await kube.get("ComplianceScan", before.metadata))).toEqual(report);
});

/** Each is a rule, the node, the file, and the command that breaks the rule. */
const FAULTS = [
  ["242407", worker, "/var/lib/kubelet/config.yaml", "chmod 666"],
  ["242453", worker, "/etc/kubernetes/kubelet.conf", "chown 1234:1234"],
  ["242408", controlPlane, "/etc/kubernetes/manifests/kube-scheduler.yaml", "chmod 664"],
  ["242446", controlPlane, "/etc/kubernetes/scheduler.conf", "chown 4321:4321"],
  ["242467", controlPlane, "/etc/kubernetes/pki/front-proxy-client.key", "chmod 640"],
];

/** One sound setting moves from a flag to a variable, and one unsound setting is added as a variable. */
async function setUpEtcdByVariables() {
  const variables = ["ETCD_CLIENT_CERT_AUTH", "ETCD_AUTO_TLS"].map((name) => `    - {name: ${name}, value: "true"}`);
  const edit = `/- --client-cert-auth=/d; s/^    image: .*/    env:\\n${variables.join("\\n")}\\n&/`;
  const manifest = "/etc/kubernetes/manifests/etcd.yaml";
  await shells[controlPlane](`grep -q ETCD_AUTO_TLS ${manifest} || sed -i '${edit}' ${manifest}`);
  await eventually("etcd to start anew", async () => {
    const { spec } = await kube.get("Pod", { name: `etcd-${controlPlane}`, namespace: "kube-system" });
    return spec.containers[0].env?.length;
  });
}

const stig = {};

test("a scan visits both nodes, asks both kubelets without nodes/proxy, and delivers through the NetworkPolicies", async () => {
  if (!previousImage) await install({ nodeAccess: true });
  // No probe has killed it while it started. It does start anew if it loses its Lease while etcd is away.
  expect((await operatorPods()).map(({ status }) => status.containerStatuses[0].restartCount)).toEqual([0]);
  await setUpEtcdByVariables();
  for (const [, node, path, command] of FAULTS) await shells[node](`${command} ${path}`);
  await apply(
    resource("ReportOutput", "receiver", { output: { webhook: { url: `http://${receiver.address}:9000` } } }),
  );
  const scan = await runScan("nodes", { ...STIG, outputs: [{ name: "receiver" }] });
  expect(outcomeOf(scan)).toMatchObject({ phase: "Completed" });
  expect((await receiver.logs()).trim()).toBe(scan.status.report.sha256);

  Object.assign(stig, await reportOf(cluster, scan));
  const errors = rulesOf(stig).flatMap(({ rule }) => rule.checks.filter(({ status }) => status === "Errored"));
  expect(errors).toEqual([]);
  const nodesIn = (id) =>
    checksOf(stig, id).flatMap(({ status, targets }) => targets.map(({ name }) => `${status} ${name}`));
  expect(nodesIn("242391").sort()).toEqual([controlPlane, worker].map((name) => `Passed ${name}`).sort());
  const as = `--as=system:serviceaccount:${NAMESPACE}:diki-runner`;
  await expect(kubectl(["get", `--raw=/api/v1/nodes/${worker}/proxy/configz`, as])).rejects.toThrow("Forbidden");
});

test.for(FAULTS)(
  "rule %s fails on %s for %s, with the mode or owner that stat gives",
  async ([id, node, path, command]) => {
    const fact = (await shells[node](`stat -c ${command.startsWith("chmod") ? "%a" : "%u"} ${path}`)).trim();
    expect(checksOf(stig, id).filter(({ status }) => status === "Failed")).toMatchObject([
      { message: expect.stringMatching(`^Its \\w+ is ${fact}\\b`), targets: [{ kind: "Node", name: node, path }] },
    ]);
  },
);

test("an etcd that is set up by variables is judged by them", () => {
  const statuses = (id) => checksOf(stig, id).map(({ status }) => status);
  expect([statuses("242379"), statuses("242423")]).toEqual([["Failed"], ["Passed"]]);
});

test("the NetworkPolicies keep the operator from the receiver, which a pod beside it reaches", async () => {
  const connect = ["timeout", "20", "bash", "-c", `exec 3<>/dev/tcp/${receiver.address}/9000`];
  await kubectl(["exec", `--namespace=${OWN_NAMESPACE}`, `shell-${worker}`, "--", ...connect]);
  const [{ metadata }] = await operatorPods();
  await expect(kubectl(["exec", `--namespace=${NAMESPACE}`, metadata.name, "--", ...connect])).rejects.toThrow(
    "exit code 124",
  );
});

test("a scan whose pod is evicted runs again, and completes", async () => {
  await createScan(cluster, "evicted", HARDENED);
  const { metadata } = await eventually("the scan's pod", async () =>
    (await kube.list("Pod", { namespace: NAMESPACE }, whole)).find((pod) => scanOf(pod)?.name === "evicted"),
  );
  const eviction = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: metadata.name } };
  const path = `/api/v1/namespaces/${NAMESPACE}/pods/${metadata.name}/eviction`;
  await kubectl(["create", `--raw=${path}`, "--filename=-"], JSON.stringify(eviction));
  const scan = await scanWhen("evicted", isFinished);
  expect([outcomeOf(scan).phase, scan.status.lostRuns.length]).toEqual(["Completed", 1]);
  expect((await reportOf(cluster, scan)).providers).toHaveLength(1);
});

/** A registry that cannot be reached may come back, so this one answers, and has no image. */
const REGISTRY = `require("http").createServer((_, response) => response.writeHead(404).end())
  .listen(5999, "127.0.0.1", () => console.log("listening"))`;

test("a scan over its memory limit, and one whose image cannot be pulled, fail and name the cause", async () => {
  const metadata = { name: "registry", namespace: OWN_NAMESPACE };
  const registry = await startPod(metadata, worker, { command: ["node", "-e", REGISTRY] }, { hostNetwork: true });
  await eventually("the registry", registry.logs);
  const memory = { memory: "20Mi" };
  await install({
    dikiRepository: "localhost:5999/diki",
    podStartGraceSeconds: 10,
    runner: { resources: { requests: memory, limits: memory } },
  });
  const [starved, unpullable] = await Promise.all([
    runScan("starved", HARDENED),
    runScan("unpullable", { ...HARDENED, engine: "Diki" }),
  ]);
  expect(outcomeOf(starved)).toMatchObject({ phase: "Failed", message: expect.stringMatching(/memory/) });
  expect(outcomeOf(unpullable)).toMatchObject({
    phase: "Failed",
    reason: "ImagePullFailed",
    message: expect.stringMatching("localhost:5999/diki.*not found"),
  });
});
