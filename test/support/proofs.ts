// Lays a rule's proof out as a cluster, and runs the rule on it.
import { defaultConfig } from "../../engine/diki/config.ts";
import { runScan } from "../../engine/engine.ts";
import { repositoryAround } from "../../engine/evidence/files/repository.ts";
import { fixesFor } from "../../engine/fixes/apply.ts";
import { placeFindings } from "../../engine/fixes/plan.ts";
import { remedyOf } from "../../engine/fixes/remedies.ts";
import { annexOf } from "../../reports/annex.ts";
import { fieldOf } from "../../reports/facts/stored.ts";
import { findingsOf } from "../../reports/findings.ts";
import { locationKey } from "../../reports/locations.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import { folderWith } from "./cli.ts";
import { configFor, memorySource, object } from "./engine.ts";

const COMPONENTS = ["kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd"];

/** Both ways in which a control plane runs: as static pods, and as workloads in another cluster's namespace. */
function componentObjects(provider, name, { flags = [], files = {} } = {}) {
  const namespace = provider === "managedk8s" ? "kube-system" : "ns";
  const data = Object.fromEntries(
    Object.entries(files).map(([key, content]) => [
      key,
      typeof content === "string" ? content : JSON.stringify(content),
    ]),
  );
  const volume = name === "etcd" ? "etcd-config-file" : "config";
  const spec = {
    containers: [
      {
        name,
        image: `example.com/${name}:v1.34.0`,
        command: [name, ...flags],
        volumeMounts: [{ name: volume, mountPath: "/config" }],
      },
    ],
    volumes: [{ name: volume, configMap: { name } }],
  };
  const config = object("ConfigMap", name, { metadata: { namespace }, data });
  if (provider === "managedk8s") {
    const labels = { tier: "control-plane", component: name };
    const ownerReferences = [{ apiVersion: "v1", kind: "Node", name: "node", uid: "node" }];
    return [config, object("Pod", `${name}-node`, { metadata: { namespace, labels, ownerReferences }, spec })];
  }
  const prefix = provider === "virtualgarden" ? "virtual-garden-" : "";
  const [kind, names] = name === "etcd" ? ["StatefulSet", ["etcd-main", "etcd-events"]] : ["Deployment", [name]];
  return [config, ...names.map((one) => object(kind, prefix + one, { spec: { template: { spec } } }))];
}

const NODE = { metadata: { namespace: undefined }, status: { conditions: [{ type: "Ready", status: "True" }] } };

function readingOf({ isControlPlane = false, ...facts }) {
  const plain = {
    processes: [{ name: "kubelet", flags: {}, config: { fields: {} } }],
    sshd: { running: [], enabled: [] },
    kubectl: [],
  };
  return { name: "node", isControlPlane, evidence: { ...plain, collectedAt: "2027-01-01T00:00:00Z", ...facts } };
}

function layOut(sample, provider) {
  const {
    objects = [],
    controlPlane,
    kubelet,
    node,
    options,
    source,
    args: own,
  } = typeof sample === "function" ? sample(provider) : sample;
  const all = [
    ...objects,
    ...(controlPlane ? COMPONENTS.flatMap((name) => componentObjects(provider, name, controlPlane[name])) : []),
    ...(kubelet ? [object("Node", "node", NODE)] : []),
  ];
  const cluster = memorySource(all, {
    configz: async () => ({ kubeletconfig: kubelet }),
    ...(node && { nodes: async () => [readingOf(node)] }),
    ...source,
  });
  return { cluster, options, own };
}

/** What the default rulesets, without options, find in a sample. */
export function reportOfAllOn(sample) {
  const { cluster } = layOut(sample, "managedk8s");
  return runScan(defaultConfig(), () => ({ cluster }));
}

export async function reportOn(sample, { provider, ruleset, version, rule }) {
  const { cluster, options, own } = layOut(sample, provider);
  const args = provider === "garden" ? { shootName: "one", projectNamespace: "ns" } : own;
  const config = configFor(provider, {
    id: ruleset.id,
    version,
    args,
    ruleOptions: [{ ruleID: rule.id, args: options }],
  });
  const [selection] = config.providers[0].rulesets;
  selection.ruleset = { ...ruleset, rules: () => [rule] };
  const hosted = provider === "gardener" || provider === "virtualgarden" ? { cluster, namespace: "ns" } : undefined;
  return runScan(config, () => ({ cluster, hosted }));
}

/** The statuses that one rule gives on a sample. */
export async function statusesOn(sample, place) {
  const report = await reportOn(sample, place);
  return [...new Set(report.providers[0].rulesets[0].rules[0].checks.map(({ status }) => status))];
}

/** The sample after `fix`. Undefined unless it is one object, and each of its findings has a remedy. */
export async function withRemedies(sample, place) {
  if (sample.objects?.length !== 1) return undefined;
  const report = await reportOn(sample, place);
  const findings = [...findingsOf(report)].filter(({ status }) => status === "Failed");
  if (!findings.every((one) => remedyOf(one, fieldOf(annexOf(report), one)))) return undefined;
  const file = folderWith({ "sample.json": sample.objects[0] })("sample.json");
  const locations = new Map(findings.map(({ target }) => [locationKey(target), { file, line: 1 }]));
  const { texts } = fixesFor(
    placeFindings(
      findings,
      annexOf(report),
      { locations, held: [], heldFiles: new Map(), account: { unrendered: [] }, repository: repositoryAround([file]) },
      Number.POSITIVE_INFINITY,
    ),
    findings.map(ruleNameOf),
  );
  return { ...sample, objects: [JSON.parse(texts.get(file)?.after ?? JSON.stringify(sample.objects[0]))] };
}
