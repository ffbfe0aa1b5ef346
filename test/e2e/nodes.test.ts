// The collector on folders that kubeadm has filled: against DISA's own commands, and as a pod on the stand-in node.

import { execSync } from "node:child_process";
import { chmodSync, chownSync, cpSync, readFileSync, rmSync } from "node:fs";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { collect } from "../../engine/evidence/nodes/collector/collect.ts";
import { readNodes } from "../../engine/evidence/nodes/readings.ts";
import { stig } from "../../engine/rulesets/stig/index.ts";
import { collectorPod } from "../../install/collector.ts";
import { whole } from "../../kube/client.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { ruleKeyOf } from "../../reports/rule-names.ts";
import { rulesOf, verdictOf } from "../../reports/schema.ts";
import { NODE, registerNode } from "../../sandbox/node/node.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { cli, folderWith } from "../support/cli.ts";
import { memorySource, resultsOf, ruleIn, scanSource, statusesOf } from "../support/engine.ts";
import { KUBEADM_CONF, KUBELET, kubeadmHost, PROXY_VOLUME, put, startProcess } from "../support/hosts.ts";
import { kubeadmFiles } from "../support/kubeadm.ts";
import { seeded } from "../support/random.ts";
import { useSandbox } from "../support/sandbox.ts";
import { createScan, reportOf, runScan, scanWhen } from "../support/scans.ts";
import { needsShared, shared } from "../support/shared.ts";

const written = await kubeadmFiles();
const isRoot = process.getuid() === 0;

function judged(host, id = stig.id) {
  const source = memorySource([], { live: false });
  const given = [collect(host())];
  return scanSource({ ...source, nodes: () => readNodes(source, { given }) }, { id });
}

const KUBE = "etc/kubernetes";
const CONFIG = "var/lib/kubelet/config.yaml";
const CONFS = ["admin", "scheduler", "controller-manager"].map((name) => `${KUBE}/${name}.conf`).join(" ");
/** The files as DISA's text names them, with the rules on their owner and on their mode. */
const FILES = [
  [`${KUBE}/manifests/*`, ["242405", "242444"], ["242408"]],
  [CONFIG, ["242406", "242457"], ["242407", "242456"]],
  [CONFS, ["242446"], ["242460"]],
  [`.${PROXY_VOLUME}/kubeconfig.conf`, ["242448"], ["242447"]],
  [`${KUBE}/pki/ca.crt`, ["242450"], ["242449"]],
  [`$(find ${KUBE}/pki)`, ["242451"], []],
  [`${KUBE}/kubelet.conf`, ["242453"], ["242452"]],
  [`.${KUBEADM_CONF}`, ["242454"], ["242455"]],
  // Stricter than the text, which looks only at the first level.
  ["$(find var/lib/etcd -mindepth 1)", ["242445"], [], "981:981"],
  ["$(find var/lib/etcd -type f)", [], ["242459"]],
  [`$(find ${KUBE}/pki -name "*.crt")`, [], ["242466"]],
  [`$(find ${KUBE}/pki -name "*.key")`, [], ["242467"], undefined, 0o600],
];
const words = (host, line) => `${execSync(line, { cwd: host() })}`.trim().split(/\s+/);

function byDisasCommands(host) {
  return FILES.flatMap(([files, ofOwner, ofMode, owner = "0:0", limit = 0o644]) => {
    const stats = words(host, `stat -L -c %u:%g/%a ${files}`).map((one) => one.split("/"));
    return [
      ...(stats.some(([found]) => found !== owner) ? ofOwner : []),
      ...(stats.some(([, mode]) => Number.parseInt(mode, 8) & ~limit) ? ofMode : []),
    ];
  })
    .concat(words(host, "grep -a -c -e --hostname-override proc/100/cmdline || true")[0] === "0" ? [] : "242404")
    .sort();
}

describe.runIf(isRoot)("as root, who alone can change owners", () => {
  const ids = [...FILES.flatMap(([, ofOwner, ofMode]) => [...ofOwner, ...ofMode]), "242404"].sort();
  const having = (report, status) => ids.filter((id) => statusesOf(report, id).includes(status));
  function controlPlane() {
    const host = kubeadmHost(written, true);
    execSync("chown -R 981:981 var/lib/etcd", { cwd: host() });
    return host;
  }

  test("breaking each file in turn fails its rules, which passed before", async () => {
    const report = await judged(controlPlane());
    expect(ids.filter((id) => statusesOf(report, id) !== "Passed")).toEqual([]);
    for (const [files, ofOwner, ofMode] of FILES)
      for (const [change, broken] of [
        ["chown 1000", ofOwner],
        ["chmod o+w", ofMode],
      ]) {
        const host = controlPlane();
        execSync(`${change} ${words(host, `echo ${files}`).at(-1)}`, { cwd: host() });
        expect(having(await judged(host), "Failed"), `${change} ${files}`).toEqual(expect.arrayContaining(broken));
      }
  });

  test("on kubeadm's layout the hardening rules fail only where kubeadm's defaults are loose, and each file rule can fail", async () => {
    async function verdicts(host) {
      const report = await judged(host, "kubernetes-hardening");
      const own = rulesOf(report).filter(({ rule }) => rule.id < "KH-6");
      return (verdict) =>
        own.filter(({ rule }) => verdictOf(rule) === verdict).map(({ rule }) => Number(rule.id.slice(3)));
    }
    const host = controlPlane();
    const stock = await verdicts(host);
    expect(stock("Failed").join(" ")).toBe(
      "103 110 112 118 201 204 206 207 209 213 214 215 216 217 225 226 227 228 302 308 508 509 511 512 513 514",
    );
    // The version skew is not in a node's evidence.
    expect(["Errored", "Skipped", "Warning"].flatMap(stock)).toEqual([231]);
    execSync("chmod -R go-rwx etc usr var", { cwd: host() });
    expect((await verdicts(host))("Passed").filter((id) => id < 200)).toHaveLength(19);
    execSync("chmod -R o+w etc usr var && chown -R 1000 etc usr var", { cwd: host() });
    expect((await verdicts(host))("Failed").filter((id) => id < 200)).toHaveLength(19);
  });

  test("over seeded changes of modes, owners and flags, the verdicts are those of DISA's commands", async () => {
    for (let seed = 1; seed <= 25; seed++) {
      const host = controlPlane();
      const { pick, chance } = seeded(seed);
      for (const [files] of FILES.filter(() => chance(0.4))) {
        const path = host(pick(words(host, `echo ${files}`)));
        if (chance(0.5)) chownSync(path, pick([0, 981, 1000]), pick([0, 1000]));
        else chmodSync(path, pick([0o400, 0o600, 0o606, 0o640, 0o644, 0o660, 0o700, 0o755]));
      }
      if (chance(0.3)) startProcess(host, 100, `${KUBELET} --hostname-override=a`);
      expect(having(await judged(host), "Failed"), `seed ${seed}`).toEqual(byDisasCommands(host));
    }
  });
});

describe("in a cluster", () => {
  const own = commandsFor();
  const sandbox = useSandbox({
    empty: true,
    values: [{ settings: { nodeAccess: true, allowedEngines: ["Builtin"] } }],
    commandOf(container, pod) {
      const script =
        container.name === "collect" &&
        (scanOf(pod)?.name === "killed" ? "sleep 600" : { liar: "echo {}", full: "exit 1" }[pod.spec.nodeName]);
      return script ? ["/bin/sh", "-c", script] : own(container, pod);
    },
  });
  const STIG = { rulesets: [{ id: stig.id }] };
  const collectors = () => sandbox.kube.list("Pod", { namespace: "diki-nodes" }, whole);
  async function addNode(name, host, labels = {}) {
    sandbox.node.hostFolders.set(name, host());
    await registerNode(sandbox.kube, name, `192.0.2.${sandbox.node.hostFolders.size + 1}`);
    await sandbox.kube.patch("Node", { name }, { metadata: { labels } });
  }
  const undecided = (report) =>
    rulesOf(report)
      .filter(
        (one) =>
          !annexOf(report).notApplicable.includes(ruleKeyOf(one)) &&
          !["Passed", "Failed"].includes(verdictOf(one.rule)),
      )
      .map(({ rule }) => rule.id);

  test("on a managed cluster, every rule about workers is decided, and sshd and kubectl fail when broken", async () => {
    const worker = kubeadmHost(written, false);
    sandbox.node.hostFolders.set(NODE, worker());
    cpSync(sandbox.site.programs.kubectl, worker("usr/bin/kubectl"), { dereference: true });
    const report = await reportOf(sandbox, await runScan(sandbox, "managed", STIG));
    const ids = ["242393", "242394", "242396"];
    expect([undecided(report).length, ids.map((id) => statusesOf(report, id))]).toEqual([51, Array(3).fill("Passed")]);
    rmSync(worker("usr/bin/kubectl"));
    put(worker, "usr/bin/kubectl", "-X k8s.io/kubernetes/pkg/version.gitVersion=v1.12.8");
    put(worker, "etc/systemd/system/sockets.target.wants/ssh.socket", "");
    startProcess(worker, 300, { args: ["sshd: /usr/sbin/sshd -D [listener]"] });
    const broken = await judged(worker);
    expect(ids.map((id) => statusesOf(broken, id))).toEqual(Array(3).fill("Failed"));
  });

  test("on kubeadm, one scan leaves only the six rules that need a person, with what they need", async (context) => {
    const flags = ["--audit-policy-file=/etc/kubernetes/pki/audit.yaml"];
    const host = kubeadmHost(written, true, flags);
    put(host, "etc/kubernetes/pki/audit.yaml", "rules: [{level: RequestResponse}]");
    await addNode("control", host, { "node-role.kubernetes.io/control-plane": "" });
    await sandbox.kubectl(["taint", "node", "control", "a=b:NoExecute"]);
    const { uid } = (await sandbox.kube.get("Node", { name: "control" })).metadata;
    for (const name of ["kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd"]) {
      const { metadata, spec } = load(readFileSync(written(`${name}.yaml`), "utf8"));
      if (name === "kube-apiserver") spec.containers[0].command.push(...flags);
      await sandbox.kube.create("Pod", {
        metadata: {
          ...metadata,
          annotations: { "kubernetes.io/config.mirror": "a" },
          ownerReferences: [{ apiVersion: "v1", kind: "Node", name: "control", uid }],
        },
        spec: { ...spec, nodeName: "control", tolerations: [{ operator: "Exists" }] },
      });
    }
    const report = await reportOf(
      sandbox,
      await runScan(sandbox, "kubeadm", {
        rulesets: [{ id: stig.id, version: "v2r4" }, { id: "pod-security-standards" }],
      }),
    );
    const SIX = ["242410", "242411", "242412", "242413", "274883", "274884"];
    expect([undecided(report).filter((id) => !id.startsWith("PSS")), statusesOf(report, "242403")]).toEqual([
      SIX,
      "Passed",
    ]);
    expect(JSON.stringify(ruleIn(report, "242413"))).toContain("etcd uses the ports 2379, 2380, 2381.");
    expect(JSON.stringify(ruleIn(report, "274884"))).toContain(
      "Group system:masters may read Secrets in all namespaces",
    );
    expect([
      annexOf(report).nodes.map(({ name }) => name),
      JSON.stringify(report).includes("diki-collect-"),
      await collectors(),
    ]).toEqual([["control", NODE], false, []]);
    needsShared(context);
    const template = shared("samples", "checklists", "kubernetes-stig-v2r4-xccdf.xml");
    const { stdout } = await cli([
      "report",
      "generate",
      "--format=cklb",
      "--template",
      template,
      folderWith({ report })("report"),
    ]);
    expect(
      JSON.parse(stdout)
        .stigs[0].rules.filter(({ status }) => status === "not_reviewed")
        .map(({ group_id }) => group_id.slice(2)),
    ).toEqual(SIX);
  });

  test("the namespace admits no other pod, and the runner can start none elsewhere", async () => {
    const changes = [
      ({ containers: [one] }) => Object.assign(one, { image: "other" }),
      ({ containers: [one] }) => Object.assign(one, { command: ["sh"] }),
      ({ containers: [one] }) => Object.assign(one, { env: [{ name: "NODE_OPTIONS", value: "a" }] }),
      ({ containers: [one] }) => one.securityContext.capabilities.add.push("SYS_PTRACE"),
      ({ containers: [one] }) => Object.assign(one.volumeMounts[0], { readOnly: false, recursiveReadOnly: undefined }),
      ({ volumes: [one] }) => Object.assign(one.hostPath, { path: "/" }),
      (spec) => Object.assign(spec, { hostNetwork: true }),
      (spec) => Object.assign(spec, { automountServiceAccountToken: true }),
    ];
    const image = (await sandbox.kube.list("Deployment", { namespace: "diki-system" }, whole))[0].spec.template.spec
      .containers[0].image;
    const offer = (change) => {
      const body = structuredClone(collectorPod({ namespace: "diki-nodes", image, paths: [] }, { name: NODE }, "a"));
      change(body.spec);
      return sandbox.connection.json({ method: "POST", path: "/api/v1/namespaces/diki-nodes/pods?dryRun=All", body });
    };
    await offer(() => {});
    for (const change of changes) await expect(offer(change), `${change}`).rejects.toThrow("ValidatingAdmissionPolicy");
    await expect(
      sandbox.kubectl([
        "auth",
        "can-i",
        "create",
        "pods",
        "-n=kube-system",
        "--as=system:serviceaccount:diki-system:diki-runner",
      ]),
    ).rejects.toThrow();
  });

  test("no pod outlives a scan whose Job is killed", async () => {
    await createScan(sandbox, "killed", STIG);
    await until("the collectors", async () => (await collectors()).length === 2);
    const first = (await collectors()).map(({ metadata }) => metadata.uid);
    await sandbox.node
      .pods()
      .find(({ pod, processes }) => scanOf(pod)?.name === "killed" && processes.has("diki-scan"))
      .processes.get("diki-scan")
      .stop("SIGKILL");
    const { metadata } = await scanWhen(sandbox, "killed", ({ status }) => status.lostRuns);
    const uids = async () => (await sandbox.kube.list("Pod", {}, whole)).map((pod) => pod.metadata.uid);
    await expect.poll(async () => (await uids()).filter((uid) => first.includes(uid))).toEqual([]);
    await sandbox.kube.delete("ComplianceScan", metadata);
    await expect.poll(collectors).toEqual([]);
  });

  test("scan takes evidence from files or starts the pods itself, and names each node that gave none", async () => {
    const worker = kubeadmHost(written, false);
    for (const name of ["liar", "full"]) await addNode(name, worker);
    await addNode("windows", worker, { "kubernetes.io/os": "windows" });
    const scan = async (...flags) =>
      resultsOf(
        JSON.parse(
          (await cli(["scan", "--ruleset", stig.id, "--format=json", "--kubeconfig", sandbox.kubeconfig, ...flags]))
            .stdout,
        ),
        "242404",
      ).sort();
    expect(await scan("--collect-nodes=default", "--collector-image=diki-functions")).toEqual([
      "Errored Node full",
      "Errored Node liar",
      "Passed Node control",
      `Passed Node ${NODE}`,
      "Skipped Node windows",
    ]);
    const file = folderWith({ "a.json": (await cli(["collect", "--root", worker(), "--node", NODE])).stdout });
    expect(await scan("--node-evidence", file())).toEqual([
      `Passed Node ${NODE}`,
      ...["control", "full", "liar", "windows"].map((name) => `Skipped Node ${name}`),
    ]);
    expect(await scan("--from", file("a.json"))).toEqual([`Passed Node ${NODE}`]);
  });
});
