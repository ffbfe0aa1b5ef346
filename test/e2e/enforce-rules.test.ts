// The built-in rules as policies, held against the scan on a real API server.

import { readdirSync, readFileSync } from "node:fs";
import { loadAll } from "js-yaml";
import { describe, expect, test } from "vitest";
import { knownRules } from "../../engine/rulesets/lookup.ts";
import { whole } from "../../kube/client.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { annexOf } from "../../reports/annex.ts";
import { waivableOf } from "../../reports/decisions/cause.ts";
import { findingsOf } from "../../reports/findings.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import { startControlPlane } from "../../sandbox/control-plane.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { seeded } from "../support/random.ts";
import { useSite } from "../support/sandbox.ts";
import { resource } from "../support/scans.ts";

const sandbox = useSite(async (site) => {
  // Without this gate, Kubernetes before 1.35 drops a volume that mounts an image.
  const cluster = await startControlPlane(site, "enforcing-rules", ["--feature-gates=ImageVolume=true"]);
  const controllers = "deployment,replicaset,serviceaccount,garbagecollector,clusterrole-aggregation";
  await cluster.startControllers({ "use-service-account-credentials": true, controllers });
  await cluster.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: "team", labels: { tier: "shop" } } });
  await cluster.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace: "team" } });
  return { ...cluster, site };
});

const namespace = "team";
const RULESETS = ["pod-security-standards", "kubernetes-hardening", "security-hardened-k8s", "disa-kubernetes-stig"];
const inTeam = { namespaceLabelSelector: { matchLabels: { tier: "shop" } } };
const listed = { ...inTeam, labelSelector: { matchExpressions: [{ key: "listed", operator: "Exists" }] } };
const OPTIONS = {
  "security-hardened-k8s": [
    {
      ruleID: "2005",
      args: {
        allowedImages: [
          { prefix: "registry.example.com" },
          { prefix: "trusted.example.com" },
          { prefix: "docker.io/library/" },
        ],
      },
    },
    { ruleID: "2008", args: { acceptedPods: [{ ...listed, volumeNames: ["log*"] }] } },
    { ruleID: "2007", args: { acceptedClusterRoles: [{ matchLabels: { listed: "yes" } }] } },
  ],
  "disa-kubernetes-stig": [{ ruleID: "242414", args: { acceptedPods: [{ ...listed, ports: [53] }] } }],
  "kubernetes-hardening": [
    { ruleID: "KH-716", args: { acceptedPods: [{ ...listed, environmentVariables: ["TOKEN"] }] } },
    { ruleID: "KH-614", args: { acceptedRoleBindings: [{ ...listed, roles: ["ClusterRole vi*"] }] } },
  ],
};
const versionOf = (id) => knownRules().find(({ ruleset }) => ruleset.id === id).ruleset.versions[0];
const config = {
  providers: [
    { id: "managedk8s", rulesets: RULESETS.map((id) => ({ id, version: versionOf(id), ruleOptions: OPTIONS[id] })) },
  ],
};
const NAMESPACE = { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace, labels: { tier: "shop" } } };

async function inputsFor(objects, waivers = [], rules = RULESETS.map((id) => `--ruleset=${id}`)) {
  const { serverVersion } = JSON.parse(await sandbox.kubectl(["version", "--output=json"]));
  const file = folderWith({
    "objects.yaml": toYaml(NAMESPACE, ...objects),
    "config.yaml": toYaml(config),
    "waivers.yaml": toYaml(
      ...waivers.map((spec, index) => resource("ComplianceWaiver", `w${index}`, { justification: "Known.", ...spec })),
    ),
  });
  return [
    `--from=${file("objects.yaml")}`,
    `--config=${file("config.yaml")}`,
    `--kubernetes-version=1.${Number.parseInt(serverVersion.minor, 10)}`,
    ...rules,
    ...(waivers.length ? [`--waivers=${file("waivers.yaml")}`] : []),
  ];
}

const kubectl = (args, objects) =>
  command([
    sandbox.site.programs.kubectl,
    `--kubeconfig=${sandbox.kubeconfig}`,
    ...args,
    `--filename=${folderWith({ "all.json": { apiVersion: "v1", kind: "List", items: objects } })("all.json")}`,
  ]);
const tryOut = (...objects) => kubectl(["create", "--dry-run=server", "--validate=false", "--output=name"], objects);

let applications = 0;

/** A policy that is applied last shows when the API server has taken up all before it. */
async function enforce(inputs, action, change = (object) => object) {
  const { stdout, stderr, code } = await cli(["enforce", `--action=${action}`, ...inputs]);
  expect(code, stderr).toBe(0);
  const printed = loadAll(stdout).filter(Boolean).map(change);
  const mark = `application-${++applications}`;
  const [policy, binding] = printed.slice(-2).map((one) => ({ ...one, metadata: { name: "mark" } }));
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["limitranges"] }];
  policy.spec = { matchConstraints: { resourceRules }, validations: [{ expression: "false", message: mark }] };
  binding.spec = { policyName: "mark", validationActions: ["Deny"] };
  const applied = await kubectl(["apply", "--server-side", "--validate=false"], [...printed, policy, binding]);
  expect(applied.code, applied.stderr).toBe(0);
  const probe = { apiVersion: "v1", kind: "LimitRange", metadata: { name: "probe", namespace } };
  await expect.poll(async () => (await tryOut(probe)).stderr).toContain(mark);
  return { printed, stdout, stderr };
}

const scan = async (inputs) => JSON.parse((await cli(["scan", "--output=-", ...inputs])).stdout);

/** A denial tells of one policy only, and warnings tell of all. Each must be short, or the server cuts them off. */
function withShortMessage(object) {
  if (!object.spec.variables) return object;
  const validations = [
    { ...object.spec.validations[0], messageExpression: '"object " + string(object.metadata.name)' },
  ];
  return { ...object, spec: { ...object.spec, validations } };
}

/** Each of `denied` and `failed` is a list of "OBJECT RULE". Objects that Kubernetes itself refuses are in neither. */
async function verdictsOn(objects, waivers) {
  const inputs = await inputsFor(objects, waivers);
  const [{ printed }, report] = await Promise.all([enforce(inputs, "Warn", withShortMessage), scan(inputs)]);
  const { stdout, stderr } = await tryOut(...objects);
  const valid = new Set(stdout.split("\n").map((line) => line.split("/")[1]));
  const policies = new Set(printed.map(({ metadata }) => metadata.name));
  const warnings = [...stderr.matchAll(/Policy 'diki-([\w-]+)' with binding '[\w-]+': (.*)/g)];
  expect(
    warnings
      .filter(([, , text]) => !text.startsWith("object "))
      .map(([line]) => line)
      .slice(0, 5),
  ).toEqual([]);
  const failed = [...findingsOf(report)]
    .filter(({ status, rule }) => status === "Failed" && policies.has(`diki-${rule.id.toLowerCase()}`))
    .map(({ target, rule }) => `${target.name} ${rule.id.toLowerCase()}`);
  const ofValid = (lines) => [...new Set(lines)].filter((line) => valid.has(line.split(" ")[0])).sort();
  const denied = ofValid(warnings.map(([, id, text]) => `${text.slice("object ".length)} ${id}`));
  return { denied, failed: ofValid(failed), valid, policies, report, refusals: stderr.match(/^(?!Warning).+/gm) ?? [] };
}

const SAFE = {
  allowPrivilegeEscalation: false,
  readOnlyRootFilesystem: true,
  capabilities: { drop: ["ALL"] },
};
const resources = { limits: { memory: "1Gi", cpu: "1" } };
const container = (name, more = {}) => ({
  name,
  image: "registry.example.com/app:1",
  securityContext: SAFE,
  resources,
  ...more,
});
const safeSpec = (more = {}) => ({
  securityContext: { runAsNonRoot: true, seccompProfile: { type: "RuntimeDefault" } },
  containers: [container("main")],
  ...more,
});

function workload(kind, name, spec, { labels: more, annotations } = {}) {
  const labels = { app: name, ...more };
  const metadata = { name, namespace };
  const template = { metadata: { labels, annotations }, spec };
  const ending = { ...template, spec: { ...spec, restartPolicy: "Never" } };
  if (kind === "Pod") return { apiVersion: "v1", kind, metadata: { ...metadata, labels, annotations }, spec };
  if (kind === "CronJob")
    return {
      apiVersion: "batch/v1",
      kind,
      metadata,
      spec: { schedule: "@daily", jobTemplate: { spec: { template: ending } } },
    };
  return { apiVersion: "apps/v1", kind, metadata, spec: { selector: { matchLabels: labels }, template } };
}

const RBAC = "rbac.authorization.k8s.io";
const API_VERSIONS = {
  Namespace: "v1",
  Pod: "v1",
  Service: "v1",
  Ingress: "networking.k8s.io/v1",
  StorageClass: "storage.k8s.io/v1",
};

/** A proof has only what its rule reads, and an API server wants whole objects. */
function completed(sample, name) {
  const object = structuredClone(sample);
  const { kind, metadata, spec } = object;
  const isNamespaced = !/^(Cluster|Storage|Namespace)/.test(kind);
  object.apiVersion = API_VERSIONS[kind] ?? `${RBAC}/v1`;
  object.metadata = {
    name,
    labels: metadata.labels,
    annotations: metadata.annotations,
    ...(isNamespaced && { namespace }),
  };
  object.status = undefined;
  if (kind === "Service") object.spec = { ports: [{ port: 80 }], ...spec };
  if (kind === "StorageClass") object.provisioner = "example.com/disk";
  for (const rule of object.rules ?? []) rule.apiGroups ??= rule.resources && [""];
  if (object.roleRef) object.roleRef.apiGroup = RBAC;
  for (const one of kind === "Pod" ? spec.containers : []) {
    const { securityContext = {}, ports = [], livenessProbe, lifecycle } = one;
    if (securityContext.privileged) securityContext.allowPrivilegeEscalation = undefined;
    if (securityContext.procMount === "Unmasked") spec.hostUsers ??= false;
    if ((securityContext.windowsOptions ?? spec.securityContext?.windowsOptions)?.hostProcess) spec.hostNetwork = true;
    for (const port of ports) port.containerPort ??= 80;
    for (const handler of [livenessProbe?.httpGet, lifecycle?.preStop?.tcpSocket]) if (handler) handler.port = 80;
  }
  return object;
}

async function proofSamples() {
  const files = readdirSync(packagePath("engine", "rulesets"), { recursive: true }).filter(
    (file) => file.endsWith(".proof.ts") && !file.startsWith("hardened-shoot"),
  );
  const proofs = Object.assign(
    {},
    ...(await Promise.all(files.map(async (file) => (await import(packagePath("engine", "rulesets", file))).proofs))),
  );
  const rules = new Map(knownRules().flatMap(({ rule }) => (rule.admission ? [[rule.id, rule.admission.kinds]] : [])));
  return [...rules].flatMap(([id, kinds]) =>
    ["passes", "fails"].flatMap((side) =>
      [proofs[id][side]].flat().flatMap((sample, index) => {
        const { objects = [] } = typeof sample === "function" ? sample("managedk8s") : sample;
        const own = objects.find(({ kind }) => (kinds === "pods" ? kind === "Pod" : kinds.includes(kind)));
        const name = `${id.toLowerCase()}-${side}-${index}`.replace(/^\d/, "r$&");
        // Admission knows only this one of the roles that allow everything.
        const isAdmin = id === "KH-601" && side === "fails";
        const whole =
          own && completed(isAdmin ? { ...own, roleRef: { kind: "ClusterRole", name: "cluster-admin" } } : own, name);
        return whole ? [{ id: id.toLowerCase(), side, object: whole }] : [];
      }),
    ),
  );
}

describe.sequential("on a real API server", () => {
  test("whatever fix writes into seeded pods, with all its rules, stays valid", async () => {
    const random = seeded(2);
    const special = [
      (spec) => ({
        ...spec,
        os: { name: "windows" },
        securityContext: {},
        containers: [{ name: "main", image: "a:1" }],
        initContainers: [],
      }),
      (spec) => ({
        hostNetwork: true,
        securityContext: { windowsOptions: { hostProcess: true } },
        containers: spec.containers,
      }),
      (spec) => ({
        ...spec,
        volumes: [{ name: "host", hostPath: { path: "/" } }],
        containers: [
          container("main", {
            securityContext: { privileged: true },
            volumeMounts: [{ name: "host", mountPath: "/host", mountPropagation: "Bidirectional" }],
          }),
        ],
      }),
    ];
    const pods = Array.from({ length: 120 }, (_, index) => {
      const spec = {
        containers: [anyContainer(random, "main")],
        initContainers: [anyContainer(random, "init")],
        hostPID: random.chance(0.3),
      };
      const key = random.pick([
        "seccomp.security.alpha.kubernetes.io/pod",
        "container.seccomp.security.alpha.kubernetes.io/main",
      ]);
      const annotations = random.chance(0.3)
        ? { [key]: random.pick(["unconfined", "localhost/a.json", "runtime/default"]) }
        : undefined;
      return workload("Pod", `p${index}`, random.chance(0.3) ? random.pick(special)(spec) : spec, { annotations });
    });
    const validAmong = async (objects) => (await tryOut(...objects)).stdout.trim().split("\n");
    const valid = await validAmong(pods);
    const file = folderWith({ "pods.yaml": toYaml(...pods) });
    const rules = knownRules().flatMap((one) => (one.rule.remedies?.length ? `--rule=${ruleNameOf(one)}` : []));
    const { stderr } = await cli([
      "fix",
      "--write",
      `--from=${file("pods.yaml")}`,
      ...RULESETS.map((id) => `--ruleset=${id}`),
      ...rules,
    ]);
    expect([valid.length > 80, stderr]).toEqual([true, expect.stringMatching(/Fixed \d{3,} of/)]);
    expect(await validAmong(loadAll(readFileSync(file("pods.yaml"), "utf8")).filter(Boolean))).toEqual(
      expect.arrayContaining(valid),
    );
  });

  test("each rule's policy refuses its proof's failing evidence, and admits the passing one", async () => {
    const samples = await proofSamples();
    const { denied, valid, policies, refusals } = await verdictsOn(samples.map(({ object }) => object));
    // This control is newer than the API server.
    const later = samples.filter(({ id }) => id === "pss-r007").map(({ object }) => object);
    await enforce(
      await inputsFor(later, [], ["--rule=PSS-R007", "--kubernetes-version=1.35"]),
      "Warn",
      withShortMessage,
    );
    for (const [, name] of (await tryOut(...later)).stderr.matchAll(/'diki-pss-r007': object (.*)/g))
      denied.push(`${name} pss-r007`);
    const tried = samples.filter(({ object }) => valid.has(object.metadata.name));
    const wrong = tried.filter(
      ({ id, side, object }) => denied.includes(`${object.metadata.name} ${id}`) !== (side === "fails"),
    );
    expect(wrong.map(({ object }) => JSON.stringify(object))).toEqual([]);
    const untried = [...policies].filter(
      (name) => new Set(tried.filter(({ id }) => `diki-${id}` === name).map(({ side }) => side)).size < 2,
    );
    expect(untried, refusals.join("\n")).toEqual([]);
  });

  test("the API server and the scan agree on seeded objects and waivers", async () => {
    const random = seeded(Number(process.env.SEED ?? 1));
    const objects = Array.from({ length: 150 }, (_, index) => anyObject(random, `o${index}`));
    const plain = await verdictsOn(objects);
    expect(plain.denied).toEqual(plain.failed);
    expect(plain.valid.size, plain.refusals.join("\n")).toBeGreaterThan(110);

    const findings = [...findingsOf(plain.report)].filter(
      ({ status, target }) => status === "Failed" && /^o\d/.test(target.name),
    );
    const waivers = findings
      .filter(() => random.chance(0.4))
      .map((finding) => anyWaiver(random, finding, annexOf(plain.report)));
    const waived = await verdictsOn(objects, waivers);
    expect(waived.denied).toEqual(waived.failed);
    expect(waived.denied.length / plain.denied.length).toSatisfy((share) => share > 0.3 && share < 0.85);
  });

  test("under Deny with 500 waivers, a waived volume admits no second one, and its pods stay manageable", async () => {
    const logs = { name: "logs", hostPath: { path: "/var/log" } };
    const shipper = (...volumes) => workload("Deployment", "shipper", safeSpec({ volumes }));
    const waiverFor = (name) => ({
      rules: ["KH-710", "PSS-B005", "PSS-R001", "security-hardened-k8s/2003", "2008"],
      targets: [{ kind: "Deployment", namespace, name, volume: "logs", cause: "hostPath=/var/log" }],
    });
    const waivers = [...Array.from({ length: 499 }, (_, index) => `other-${index}`), "shipper"].map(waiverFor);
    const second = shipper(logs, { name: "root", hostPath: { path: "/" } });
    const { stderr, stdout } = await enforce(await inputsFor([second], waivers), "Deny");
    expect(stderr).toMatch(
      /refuse 2 objects.*\n {2}Deployment team\/shipper: .*KH-710.*\n {2}Namespace team: KH-802\n/,
    );
    expect(stdout).toMatch(/needs more than one object, and gets no policy: .*KH-602/);
    expect((await tryOut(second)).stderr).toMatch(
      /The cause is hostPath=\/ in the volume root\. .* ComplianceWaiver for /,
    );
    expect(
      (await tryOut(shipper({ ...logs, hostPath: { path: "/var/log\n\tlogs\t\t\thostPath=/var/log" } }))).stderr,
    ).toContain("denied request");

    await sandbox.apply(shipper(logs));
    const pods = () => sandbox.kube.list("Pod", { namespace }, whole);
    await expect.poll(pods).toHaveLength(1);
    const [{ metadata }] = await pods();
    await sandbox.kubectl(["label", "pod", metadata.name, `--namespace=${namespace}`, "seen=yes"]);
    const debug = (securityContext) =>
      sandbox.kubectl([
        ...[
          "debug",
          metadata.name,
          `--namespace=${namespace}`,
          "--image=registry.example.com/sh:1",
          "--profile=restricted",
        ],
        `--custom=${folderWith({ "custom.json": { securityContext } })("custom.json")}`,
      ]);
    await debug(SAFE);
    await expect(debug({ ...SAFE, capabilities: { add: ["SYS_PTRACE"] } })).rejects.toThrow(
      "SYS_PTRACE in the container debugger",
    );

    const options = (await inputsFor([second])).filter((flag) => !/^--(from|kubernetes)/.test(flag));
    const preview = await cli(["enforce", ...options, `--kubeconfig=${sandbox.kubeconfig}`]);
    expect(preview.stderr).toMatch(/Deployment team\/shipper/);
    expect(preview.stderr).not.toMatch(/ClusterRoleBinding cluster-admin|Namespace kube-system/);

    const own = workload("DaemonSet", "kube-proxy", {
      hostNetwork: true,
      containers: [{ name: "main", image: "proxy" }],
    });
    await sandbox.apply({ ...own, metadata: { name: "kube-proxy", namespace: "kube-system" } });
  });
});

function anyContainer({ chance, pick }, name) {
  const rarely = (fields) => Object.fromEntries(Object.entries(fields).filter(() => chance(0.07)));
  const securityContext = {
    ...SAFE,
    ...rarely({
      allowPrivilegeEscalation: pick([true, undefined]),
      readOnlyRootFilesystem: pick([false, undefined]),
      runAsNonRoot: false,
      runAsUser: pick([0, 1000]),
      seccompProfile: { type: "Unconfined" },
      appArmorProfile: { type: pick(["Unconfined", "RuntimeDefault"]) },
      seLinuxOptions: pick([{ type: "spc_t" }, { type: "container_t" }, { user: "root", role: "admin" }]),
    }),
    ...(chance(0.15) && {
      capabilities: {
        drop: pick([["ALL"], ["all"], ["NET_RAW"], []]),
        add: pick([["NET_RAW"], ["ALL"], ["SYS_ADMIN", "CHOWN"], ["NET_BIND_SERVICE"]]),
      },
    }),
    ...(chance(0.06) && { privileged: true, allowPrivilegeEscalation: undefined }),
  };
  const secretKeyRef = { name: "keys", key: "token" };
  return container(name, {
    securityContext,
    ...(chance(0.25) && {
      image: pick([
        "nginx",
        "nginx:latest",
        "team/app:main",
        "index.docker.io/redis:7",
        "localhost:5000/app",
        "registry.example.com.evil.org/a:1",
        "registry.example.com:5000/a",
        `other.org/a@sha256:${"0".repeat(64)}`,
        "kubernetesui/dashboard:v2",
      ]),
    }),
    ...(chance(0.2) && {
      env: [
        pick([
          { name: "DB_PASSWORD", value: "hunter2" },
          { name: "PASSWORD", value: "/run/file" },
          { name: "URL", value: "postgres://a:b@db" },
        ]),
        { name: pick(["TOKEN", "OTHER"]), valueFrom: { secretKeyRef } },
      ],
    }),
    ...(chance(0.15) && {
      ports: [
        {
          containerPort: 53,
          protocol: pick(["TCP", "UDP"]),
          hostPort: pick([53, 80, 8080, undefined]),
          hostIP: pick([undefined, "0.0.0.0", "127.0.0.1", "::1"]),
        },
      ],
    }),
    ...rarely({
      resources: pick([
        {},
        { limits: { memory: "1Gi" } },
        { requests: { cpu: "0" }, limits: { cpu: "1", memory: "1Gi" } },
      ]),
      envFrom: [
        { secretRef: { name: "all" } },
        { secretRef: { name: "made-dktgddttfb" } },
        { configMapRef: { name: "plain" } },
      ],
      ...(name !== "init" && { livenessProbe: { tcpSocket: { host: "other", port: 80 } } }),
    }),
  });
}

function anyObject(random, name) {
  const { chance, pick } = random;
  const labels = chance(0.3) ? { listed: "yes" } : {};
  const some = (values) => values.filter(() => chance(0.4));
  const make = (kind, rest, annotations) => completed({ kind, metadata: { labels, annotations }, ...rest }, name);
  const kind = pick([
    "Pod",
    "Deployment",
    "CronJob",
    "DaemonSet",
    "Pod",
    "Deployment",
    "Namespace",
    "Service",
    "Ingress",
    "Role",
    "ClusterRole",
    "RoleBinding",
    "ClusterRoleBinding",
  ]);
  if (kind === "Namespace") {
    labels["pod-security.kubernetes.io/enforce"] = pick([undefined, "privileged", "baseline", "restricted"]);
    return make(kind);
  }
  if (kind === "Service")
    return make(kind, {
      spec: { type: pick(["NodePort", "ClusterIP"]), externalIPs: some(["192.0.2.1", "192.0.2.2"]) },
    });
  if (kind === "Ingress") {
    const spec = {
      rules: [{ host: "a.example.com" }, ...some([{ host: "b.example.org" }, {}])],
      tls: some([{ hosts: ["*.example.com"] }, { hosts: ["b.example.org"] }]),
    };
    return make(kind, { spec }, chance(0.2) ? { "route.openshift.io/termination": pick(["edge", "none"]) } : undefined);
  }
  if (kind.endsWith("Role")) {
    const rule = () => ({
      verbs: pick([["*"], ["get", "list"]]),
      apiGroups: pick([[""], ["*"], ["apps", ""]]),
      resources: pick([["*"], ["pods"], ["*/scale"]]),
      ...(chance(0.2) && { resourceNames: ["a"] }),
    });
    return make(kind, {
      rules: some([rule(), rule(), ...(kind === "Role" ? [] : [{ verbs: ["*"], nonResourceURLs: ["/metrics"] }])]),
    });
  }
  if (kind.endsWith("Binding")) {
    const subjects = some([
      { kind: "User", name: pick(["system:anonymous", "system:serviceaccount:team:default", "someone"]) },
      { kind: "Group", name: pick(["system:authenticated", "system:masters", "system:serviceaccounts:team"]) },
      { kind: "ServiceAccount", name: "default", namespace },
    ]);
    return make(kind, { roleRef: { kind: "ClusterRole", name: pick(["view", "cluster-admin"]) }, subjects });
  }
  const volumes = some([
    { name: pick(["logs", "data"]), hostPath: { path: pick(["/var/log", "/"]) } },
    {
      name: "more",
      ...pick([
        { nfs: { server: "files", path: pick(["/", "/exports"]) } },
        { iscsi: { targetPortal: "192.0.2.1:3260", iqn: "iqn.2020-01.example:disk", lun: pick([0, 1]) } },
        { cephfs: { monitors: ["192.0.2.1"] } },
        {
          flexVolume: { driver: "fstab/cifs", options: pick([undefined, { networkPath: "//files/shop", user: "a" }]) },
        },
        { emptyDir: {} },
        { image: { reference: pick(["a:1", "a", "registry.example.com/a:1", "registry.example.com/a:latest"]) } },
      ]),
    },
  ]);
  const spec = safeSpec({
    containers: [anyContainer(random, "main"), ...some([anyContainer(random, "side")])],
    initContainers: some([anyContainer(random, "init")]),
    ...(chance(0.5) && { volumes }),
    ...(chance(0.3) &&
      pick([
        { hostNetwork: true },
        { hostPID: true, hostIPC: true },
        { hostUsers: false },
        { nodeSelector: { "kubernetes.io/os": "windows" } },
        {
          securityContext: {
            runAsUser: pick([0, 7]),
            sysctls: [
              { name: pick(["kernel.msgmax", "net/ipv4/tcp_syncookies", "net.ipv4.tcp_syncookies"]), value: "1" },
            ],
          },
        },
      ])),
  });
  return workload(kind, name, spec, { labels });
}

function anyWaiver({ chance, pick }, finding, annex) {
  const { place, causes } = waivableOf(annex, finding);
  const { kind, namespace: home, name, ...rest } = finding.target;
  const wider = pick([
    { kind, name },
    { name, ...rest },
    { name: `${name}*`, container: "m*" },
    { name, volume: "*" },
    ...(home ? [{ name, namespace: home, labels: "listed=yes" }] : []),
  ]);
  return {
    rules: [ruleNameOf(finding)],
    targets: chance(0.6) ? causes.map((cause) => ({ ...place, cause })) : [wider],
  };
}
