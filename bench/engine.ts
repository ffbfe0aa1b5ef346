// The built-in engine on 10,000 pods: against the floor, Diki and Trivy.

import { readFileSync, writeFileSync } from "node:fs";
import { stig } from "../engine/rulesets/stig/index.ts";
import { toYaml } from "../lib/input/yaml.ts";
import { countOutcomes } from "../reports/summary.ts";
import { HARDENED_KUBELET } from "../sandbox/node/node.ts";
import { CLI, folderWith } from "../test/support/cli.ts";
import { bareCluster } from "../test/support/conformance.ts";
import { resource } from "../test/support/scans.ts";
import { loadWorkloads, prepareCluster, TRUSTED } from "./big-cluster.ts";
import { fetchAll } from "./floor.ts";
import { costOf, goal, median, range, repeated, seconds, show } from "./measure.ts";

// Diki would start privileged pods for the node rules.
const withoutNodes = stig
  .rules("managedk8s", "v2r6")
  .filter((rule) => rule.needsNodeAccess)
  .map(({ id }) => ({ ruleID: id, skip: { enabled: true } }));
const rulesets = [
  {
    id: "disa-kubernetes-stig",
    version: "v2r6",
    ruleOptions: [...withoutNodes, { ruleID: "242400", args: { kubeProxy: { disabled: true } } }],
  },
  { id: "security-hardened-k8s", version: "v0.1.0", ruleOptions: [TRUSTED] },
];
const file = folderWith({ config: { providers: [{ id: "managedk8s", name: "bench", rulesets }] } });
const ARGS = [`--config=${file("config")}`, `--output=${file("report")}`];

/** Each names one container of a workload, and every fifth has a wildcard. */
function writeWaivers() {
  const waivers = range(5000).map((index) =>
    resource("ComplianceWaiver", `waiver-${index}`, {
      rules: ["security-hardened-k8s/2001", "PSS-R002", "2008"],
      targets: [
        {
          kind: "Deployment",
          namespace: `team-${index % 100}`,
          name: `app-${index % 2000}${index % 5 ? "" : "*"}`,
          container: index < 2000 ? "server" : "proxy",
        },
      ],
      justification: `Accepted in review ${index}.`,
      owner: `team-${index % 100}`,
      expires: "2099-06-30",
    }),
  );
  writeFileSync(file("waivers.yaml"), toYaml(...waivers));
}

const CHECKS = [
  "has(c.resources.limits) && has(c.resources.limits.memory)",
  "quantity(c.resources.?limits.memory.orValue('1Pi')).isLessThan(quantity('2Gi'))",
  "!c.image.endsWith(':latest') && c.image.matches('^[a-z0-9./-]+:[a-z0-9.]+$')",
  "has(c.readinessProbe)",
  "!c.?securityContext.privileged.orValue(false)",
  "!has(c.ports) || c.ports.all(port, port.containerPort > 1024)",
  "!has(c.env) || c.env.all(one, !one.name.lowerAscii().contains('password') || !has(one.value))",
  "!has(c.volumeMounts) || c.volumeMounts.all(mount, !mount.mountPath.startsWith('/etc'))",
  "!has(object.metadata.labels) || 'app' in object.metadata.labels",
  "c.imagePullPolicy != 'Never'",
];

/** Each is about pods and Deployments, and names the object in its message. */
const POLICIES = range(20).map((index) => ({
  kind: "ValidatingAdmissionPolicy",
  metadata: { name: `policy-${index}` },
  spec: {
    matchConstraints: {
      resourceRules: [
        { apiGroups: ["", "apps"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods", "deployments"] },
      ],
    },
    variables: [{ name: "pod", expression: "object.kind == 'Pod' ? object.spec : object.spec.template.spec" }],
    validations: [
      {
        expression: `variables.pod.containers.all(c, ${CHECKS[index % 10]})`,
        messageExpression: "object.metadata.name + ' breaks the rule.'",
      },
    ],
  },
}));

const RUNS = 7;

export default async function bench(site) {
  const cluster = await bareCluster(site, () => HARDENED_KUBELET);
  const env = { KUBECONFIG: cluster.kubeconfig };
  await prepareCluster(cluster);
  await loadWorkloads(cluster, range(2000));
  writeWaivers();
  writeFileSync(file("policies.yaml"), toYaml(...POLICIES));
  show("a pod's size", (await fetchAll(cluster.connection)).Pod / 10_000 / 1000, "KB");

  const scan = (...more) => costOf([process.execPath, CLI, "scan", `--output=${file("report")}`, ...more], env);
  // The sides take turns, so that a slow minute of the machine hits them all.
  const runs = await repeated(RUNS, async () => ({
    floor: { time: await seconds(() => fetchAll(cluster.connection)), peak: 0 },
    likeDiki: await costOf([process.execPath, CLI, "run", "--all", ...ARGS], env),
    waivers: await scan(`--waivers=${file("waivers.yaml")}`),
    policies: await scan(`--policies=${file("policies.yaml")}`),
    all: await scan(),
  }));
  function medianOf(side, label) {
    const [time, peak] = ["time", "peak"].map((key) => median(runs.map((run) => run[side][key])));
    show(`${label}, median of ${RUNS}`, time, peak ? `s, ${peak.toFixed(0)} MiB` : "s");
    return { time, peak };
  }
  const floor = medianOf("floor", "the floor");
  const all = medianOf("all", "all rulesets");
  const { errored } = countOutcomes(JSON.parse(readFileSync(file("report"), "utf8")));
  goal("rules that errored", errored, { atMost: 0 }, "");
  goal("time / floor", all.time / floor.time, { atMost: 1.2 });
  goal("peak memory", all.peak, { atMost: 120 }, "MiB");
  goal("time with them / without", medianOf("waivers", "with 5,000 waivers").time / all.time, { atMost: 1.2 });
  goal("time with them / without", medianOf("policies", "with 20 policies").time / all.time, { atMost: 2 });
  const likeDiki = medianOf("likeDiki", "the two rulesets that Diki has");

  const { DIKI_BINARY: diki, TRIVY_BINARY: trivy } = process.env;
  const offline = ["--skip-check-update", "--skip-version-check", "--disable-telemetry", "--disable-node-collector"];
  for (const [name, program, args] of [
    ["Diki", diki, ["run", "--all", ...ARGS]],
    [
      "Trivy",
      trivy,
      [
        "k8s",
        "--compliance=k8s-pss-restricted-0.1",
        "--report=summary",
        "--scanners=misconfig",
        "--timeout=30m",
        `--cache-dir=${file("trivy")}`,
        ...offline,
      ],
    ],
  ]) {
    if (!program) {
      console.log(`  Set ${name.toUpperCase()}_BINARY to compare with ${name}.`);
      continue;
    }
    const { time, peak } = await costOf([program, ...args], env);
    show(name, time, `s, ${peak.toFixed(0)} MiB at peak`);
    if (name === "Diki") goal("Diki's time / ours", time / likeDiki.time, { atLeast: 15 });
    else show("Trivy's time / ours", time / all.time, "×");
  }
}
