// The built-in engine against what Kubernetes' own programs say and write.

import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CONTROL_PLANE } from "../../engine/checks/workloads/system-pods.ts";
import { clusterSource } from "../../engine/evidence/cluster/source.ts";
import { parseOneYaml, toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { rulesOf } from "../../reports/schema.ts";
import { HARDENED_KUBELET, registerNode } from "../../sandbox/node/node.ts";
import { cli, folderWith } from "../support/cli.ts";
import { bareCluster } from "../support/conformance.ts";
import { pod, resultsOf, scanSource, statusesOf } from "../support/engine.ts";
import { kubeadmFiles } from "../support/kubeadm.ts";
import { startReceiver } from "../support/receiver.ts";
import { useSite } from "../support/sandbox.ts";
import { needsShared, shared } from "../support/shared.ts";
import { expectWiderAsAuthorized } from "./rights.ts";

const cluster = useSite((site) => bareCluster(site, () => HARDENED_KUBELET));

/** Mostly the first value, so that many pods have no or just one violation. */
const rarely = (usual, ...others) =>
  fc.oneof({ weight: 24, arbitrary: fc.constant(usual) }, { weight: 1, arbitrary: fc.constantFrom(...others) });
const profile = (usual) =>
  rarely(usual, undefined, { type: "Unconfined" }, { type: "Localhost", localhostProfile: "p" });
const seLinuxOptions = rarely(
  undefined,
  { type: "container_engine_t" },
  { type: "spc_t" },
  { user: "u" },
  { level: "s0" },
);
const container = (name) =>
  fc.record({
    name: fc.constant(name),
    image: fc.constant("app"),
    ports: rarely(undefined, [{ containerPort: 80 }], [{ containerPort: 81, hostPort: name === "main" ? 8081 : 8082 }]),
    ...(name === "main" && {
      livenessProbe: rarely(
        undefined,
        { httpGet: { port: 1 } },
        { httpGet: { port: 1, host: "h" } },
        { tcpSocket: { port: 1, host: "h" } },
      ),
      lifecycle: rarely(undefined, { preStop: { httpGet: { port: 1, host: "h" } } }),
    }),
    securityContext: fc.record({
      allowPrivilegeEscalation: rarely(false, true, undefined),
      capabilities: rarely(
        { drop: ["ALL"] },
        undefined,
        { drop: ["all"] },
        ...["NET_BIND_SERVICE", "CHOWN", "NET_RAW"].map((one) => ({ drop: ["ALL"], add: [one] })),
      ),
      runAsNonRoot: rarely(undefined, true, false),
      runAsUser: rarely(undefined, 0, 7),
      procMount: rarely(undefined, "Default", "Unmasked"),
      seccompProfile: profile(undefined),
      appArmorProfile: profile(undefined),
      seLinuxOptions,
    }),
  });
const plain = { name: "main", image: "app" };
const podSpec = fc.oneof(
  {
    weight: 15,
    arbitrary: fc.record({
      containers: fc.tuple(container("main")),
      initContainers: fc.array(container("init"), { maxLength: 1 }),
      hostPID: rarely(undefined, true),
      hostIPC: rarely(undefined, true),
      hostNetwork: rarely(undefined, true),
      volumes: rarely(
        undefined,
        ...[{ emptyDir: {} }, { hostPath: { path: "/" } }, { nfs: { server: "s", path: "/" } }].map((one) => [
          { name: "v", ...one },
        ]),
      ),
      securityContext: fc.record({
        runAsNonRoot: rarely(true, false, undefined),
        runAsUser: rarely(undefined, 0, 7),
        sysctls: rarely(
          undefined,
          ...["kernel.shm_rmid_forced", "net.ipv4.tcp_rmem", "kernel.msgmax"].map((name) => [{ name, value: "1" }]),
        ),
        seccompProfile: profile({ type: "RuntimeDefault" }),
        appArmorProfile: profile(undefined),
        seLinuxOptions,
      }),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom(
      { containers: [{ ...plain, securityContext: { privileged: true } }] },
      { containers: [plain], os: { name: "windows" }, securityContext: { runAsNonRoot: true } },
      { containers: [plain], hostNetwork: true, securityContext: { windowsOptions: { hostProcess: true } } },
      { containers: [{ ...plain, securityContext: { procMount: "Unmasked" } }], hostUsers: false },
    ),
  },
);

test("pod-security-standards agrees with Pod Security admission", async () => {
  const { kube, connection } = cluster;
  await kube.create("Namespace", { metadata: { name: "generated" } });
  const names = new Map();
  for (const [index, spec] of fc.sample(podSpec, { seed: 63, numRuns: 450 }).entries()) {
    const annotations =
      index % 40
        ? {}
        : { "container.apparmor.security.beta.kubernetes.io/main": index % 80 ? "unconfined" : "runtime/default" };
    const pod = { metadata: { name: `p${index}`, annotations }, spec };
    // Some combinations are no valid pod at all.
    const created = await kube
      .create("Pod", { ...pod, metadata: { ...pod.metadata, namespace: "generated" } })
      .catch((error) => (error.status === 422 ? undefined : Promise.reject(error)));
    if (created) names.set(pod.metadata.name, pod);
  }
  expect(names.size).toBeGreaterThan(350);

  for (const profile of ["baseline", "restricted"]) {
    await kube.create("Namespace", {
      metadata: { name: profile, labels: { "pod-security.kubernetes.io/enforce": profile } },
    });
    const refused = [];
    for (const [name, body] of names)
      await connection
        .json({ method: "POST", path: `/api/v1/namespaces/${profile}/pods?dryRun=All`, body })
        .catch((error) => {
          expect(error.message).toContain("violates PodSecurity");
          refused.push(name);
        });
    const report = await scanSource(clusterSource(connection), { id: "pod-security-standards", args: { profile } });
    const failing = rulesOf(report).flatMap(({ rule }) =>
      rule.checks.flatMap((check) => (check.status === "Failed" ? check.targets : [])),
    );
    expect([...new Set(failing.map(({ name }) => name))].sort()).toEqual(refused.sort());
    expect(Math.min(refused.length, names.size - refused.length)).toBeGreaterThan(100);
  }
  // The later tests would print and scan them all.
  await connection.json({ method: "DELETE", path: "/api/v1/namespaces/generated/pods" });
});

test("a finding about rights is new exactly if the authorizer allows more", () =>
  expectWiderAsAuthorized(cluster.kube));

test("a control plane that kubeadm wrote is judged from its mirror pods", async () => {
  const file = await kubeadmFiles();
  await registerNode(cluster.kube, "master", "192.0.2.7");
  for (const name of CONTROL_PLANE.map((component) => `${component}.yaml`)) {
    const { metadata, spec } = parseOneYaml(readFileSync(file(name), "utf8"), { origin: name, scalars: "kubernetes" });
    const mirror = {
      ...metadata,
      name: `${metadata.name}-master`,
      annotations: { "kubernetes.io/config.mirror": "hash" },
    };
    await cluster.kube.create("Pod", { metadata: mirror, spec: { ...spec, nodeName: "master" } });
  }
  const report = await scanSource(clusterSource(cluster.connection), { id: "disa-kubernetes-stig" });
  const checked = rulesOf(report).filter(({ rule }) => rule.checks.some(({ status }) => status !== "Skipped"));
  expect(checked.filter(({ rule }) => statusesOf(report, rule.id).includes("Errored"))).toEqual([]);
  expect(checked).toHaveLength(57);
  expect(resultsOf(report, "242409")).toEqual(["Failed Pod kube-system/kube-controller-manager-master"]);
  expect(["242382", "242423", "242402", "242426"].map((id) => statusesOf(report, id))).toEqual([
    "Passed",
    "Passed",
    "Failed",
    "Passed",
  ]);
});

test("what kubectl prints scans like the cluster itself", async () => {
  const failures = async (args, input) => {
    const { stdout, stderr } = await cli(["scan", "--ruleset=security-hardened-k8s", "--output=-", ...args], {
      input,
      env: { KUBECONFIG: cluster.kubeconfig },
    });
    expect(stderr).toBe("");
    return resultsOf(JSON.parse(stdout), "2008").filter((result) => result.includes(" kube-system/"));
  };
  const live = await failures(["--context=bare"]);
  expect(live.length).toBeGreaterThan(5);
  for (const args of [
    ["get", "pods", "-A", "-o", "yaml"],
    ["get", "all", "-A", "-o", "json"],
    ["cluster-info", "dump"],
    ["cluster-info", "dump", "-o", "yaml"],
  ])
    expect(await failures(["--from", "-"], await cluster.kubectl(args)), args.join(" ")).toEqual(live);
});

test("scan exits 0 whatever it finds, unless a gate is set", async () => {
  const scan = (...args) => cli(["scan", "--from", packagePath("examples", "workloads.yaml"), ...args]);
  expect(await scan()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /2001[\s\S]*shop\/log-shipper \(container: shipper\) .*workloads\.yaml:\d+[\s\S]*Do: [\s\S]*Not checked: \d+ of/,
    ),
  });
  expect((await scan("--fail-on", "high")).code).toBe(2);
  expect((await scan("--fail-on", "high", "--ruleset", "pod-security-standards")).code).toBe(2);
  const harmless = toYaml({ apiVersion: "v1", ...pod("p") });
  expect(
    (await cli(["scan", "--from=-", "--fail-on=high", "--ruleset=security-hardened-k8s"], { input: harmless })).code,
  ).toBe(0);
  expect(await scan("-n", "a", "-n", "b")).toMatchObject({ code: 1, stderr: expect.stringContaining('already "a"') });
  expect((await scan("--fail-on=low", "--fail-on=high")).stderr).toMatch("--fail-on is given twice");
  const [, passed, skipped] = /Rules: (\d+) passed.* (\d+) skipped/.exec((await scan()).stdout);
  expect((await scan("--format=html")).stdout).toMatch(
    new RegExp(`Not checked</dt><dd><a [^>]*>${skipped} rules<.*Passed</dt><dd><a [^>]*>${passed} rules<`),
  );

  await cluster.kubectl(["create", "serviceaccount", "nobody"]);
  const token = (await cluster.kubectl(["create", "token", "nobody"])).trim();
  const file = folderWith({
    kubeconfig: readFileSync(cluster.kubeconfig, "utf8").replace(/token: .*/, `token: ${token}`),
  });
  const forbidden = await cli([
    "scan",
    "--kubeconfig",
    file("kubeconfig"),
    "--ruleset",
    "pod-security-standards",
    "--fail-on",
    "high",
  ]);
  expect(forbidden).toMatchObject({ code: 2, stdout: expect.stringContaining("0 passed, 0 failed, 19 errored") });
});

test("several contexts are scanned as a fleet, and one that cannot be reached is missing", async () => {
  const own = parseOneYaml(readFileSync(cluster.kubeconfig, "utf8"), { origin: "kubeconfig" });
  const [{ context }] = own.contexts;
  await cluster.kubectl(["create", "serviceaccount", "blind"]);
  const { url } = await startReceiver((_, response) => response.writeHead(401));
  const kubeconfig = {
    ...own,
    users: [
      ...own.users,
      { name: "blind", user: { token: (await cluster.kubectl(["create", "token", "blind"])).trim() } },
    ],
    clusters: [...own.clusters, { name: "dead", cluster: { server: url } }],
    contexts: [
      { name: "eu/prod", context },
      { name: "EU--prod", context },
      { name: "prod", context: { cluster: "dead" } },
      { name: "blind", context: { ...context, user: "blind" } },
    ],
  };
  const file = folderWith({ kubeconfig });
  const scan = (...flags) =>
    cli(["scan", "--kubeconfig", file("kubeconfig"), "--ruleset=pod-security-standards", ...flags], { cwd: file() });

  const all = await scan("--all-contexts", "--output=out");
  expect(all).toMatchObject({ code: 0, stderr: expect.stringContaining("[4/4]") });
  expect(all.stdout).toMatch(
    /FIRST\nprod +missing .*401.*\nblind +missing .*Clusters: 2 current, 0 incomplete, 2 missing/s,
  );
  expect(readdirSync(file("out")).sort()).toEqual([
    expect.stringMatching(/^EU_prod-/),
    "blind.json",
    "eu--prod.json",
    "index.html",
  ]);
  for (const name of ['"eu/prod"', '"EU--prod"', '"prod"'])
    expect(readFileSync(file("out", "index.html"), "utf8")).toContain(name);

  const gated = await scan("--context=prod", "--context=eu/prod", "--context=misspelt", "--fail-on=high");
  expect([gated.code, gated.stderr.match(/^\S+(?=: --fail-on high: it is missing)/gm)]).toEqual([
    2,
    ["prod", "misspelt"],
  ]);
  expect(readdirSync(file("diki-reports"), { recursive: true })).toHaveLength(3);
  expect((await scan("--context=prod", "--context=misspelt")).code).toBe(1);
});

test("demo scans the example files where no cluster can be started", async () => {
  const file = folderWith();
  const { code, stdout } = await cli(["demo"], { env: { PATH: file(), XDG_CACHE_HOME: file() } });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^No cluster could be started[\s\S]*2001/)]);
  expect(stdout).not.toContain("Completed");
});

test("public manifests scan from files", async (context) => {
  needsShared(context);

  const report = JSON.parse((await cli(["scan", "--output=-", "--from", shared("samples", "manifests")])).stdout);
  expect(resultsOf(report, "PSS-B002").filter((result) => result.startsWith("Failed"))).toEqual([
    "Failed DaemonSet kube-flannel/kube-flannel-ds",
    "Failed DaemonSet metallb-system/speaker",
  ]);
  expect(resultsOf(report, "242383"), "a manifest without a namespace is not in default").toEqual(["Passed"]);
});
