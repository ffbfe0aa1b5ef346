// The built-in engine on 10,000 pods: against the floor, Diki and Trivy, and how it grows.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { stig } from "../engine/rulesets/stig/index.ts";
import { toYaml } from "../lib/input/yaml.ts";
import { countOutcomes } from "../reports/summary.ts";
import { HARDENED_KUBELET } from "../sandbox/node/node.ts";
import { CLI, folderWith } from "../test/support/cli.ts";
import { bareCluster } from "../test/support/conformance.ts";
import { resource } from "../test/support/scans.ts";
import { loadWorkloads, prepareCluster, TRUSTED, writeDump } from "./big-cluster.ts";
import { fetchAll, SCANNED } from "./floor.ts";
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

async function scanDump(pods) {
  await writeDump(file("dump.json"), pods);
  const cost = await costOf([process.execPath, CLI, "scan", ...ARGS, "--from", file("dump.json")]);
  const reportMiB = statSync(file("report")).size / 2 ** 20;
  show(`from files, ${pods} pods`, cost.time, `s, ${cost.peak.toFixed(0)} MiB, report ${reportMiB.toFixed(1)} MiB`);
  return cost;
}

/** Each names one container of a workload, and every fifth has a wildcard. */
async function withWaivers(env) {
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
  const scan = (...more) => costOf([process.execPath, CLI, "scan", `--output=${file("report")}`, ...more], env);
  const runs = await repeated(9, async () => [await scan(), await scan(`--waivers=${file("waivers.yaml")}`)]);
  const [without, waived] = [0, 1].map((side) => median(runs.map((run) => run[side].time)));
  show(
    "scan with 5,000 waivers, median of 9",
    waived,
    `s, ${runs[0][1].peak.toFixed(0)} MiB; without them ${without.toFixed(2)} s`,
  );
  goal("time with waivers / without", waived / without, { atMost: 1.2 });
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

async function withAllRules(connection, env) {
  writeFileSync(file("policies.yaml"), toYaml(...POLICIES));
  const all = ["disa-kubernetes-stig", "security-hardened-k8s", "pod-security-standards", "kubernetes-hardening"].map(
    (id) => `--ruleset=${id}`,
  );
  const scan = (...more) => costOf([process.execPath, CLI, "scan", `--output=${file("report")}`, ...all, ...more], env);
  const runs = await repeated(9, async () => [
    { time: await seconds(() => fetchAll(connection, SCANNED)) },
    await scan(),
    await scan(`--policies=${file("policies.yaml")}`),
  ]);
  const [floor, builtIn, withPolicies] = [0, 1, 2].map((side) => median(runs.map((run) => run[side].time)));
  show(
    "all built-in rulesets, median of 9",
    builtIn,
    `s, ${runs[0][1].peak.toFixed(0)} MiB; the floor is ${floor.toFixed(2)} s`,
  );
  goal(
    "rules that errored",
    countOutcomes(JSON.parse(readFileSync(file("report"), "utf8"))).errored,
    { atMost: 0 },
    "",
  );
  goal("their time / floor", builtIn / floor, { atMost: 1.25 });
  goal("their peak memory", runs[0][1].peak, { atMost: 120 }, "MiB");
  goal("time with 20 policies too / without", withPolicies / builtIn, { atMost: 2 });
}

export default async function bench(site) {
  const cluster = await bareCluster(site, () => HARDENED_KUBELET);
  const env = { KUBECONFIG: cluster.kubeconfig };
  async function measure(pods) {
    const runs = await repeated(21, async () => ({
      floor: await seconds(() => fetchAll(cluster.connection)),
      ...(await costOf([process.execPath, CLI, "run", "--all", ...ARGS], env)),
    }));
    const floor = median(runs.map((run) => run.floor));
    const time = median(runs.map((run) => run.time));
    const peak = Math.max(...runs.map((run) => run.peak));
    show(
      `live, ${pods} pods, median of 21`,
      time,
      `s, ${peak.toFixed(0)} MiB at peak; the floor is ${floor.toFixed(2)} s`,
    );
    return { floor, time, peak };
  }
  await prepareCluster(cluster);
  await loadWorkloads(cluster, range(200));
  const small = await measure(1000);
  await loadWorkloads(cluster, range(2000).slice(200));
  show("a pod's size", (await fetchAll(cluster.connection)).Pod / 10_000 / 1000, "KB");
  const big = await measure(10_000);
  goal("time / floor", big.time / big.floor, { atMost: 1.25 });
  goal("peak memory", big.peak, { atMost: 120 }, "MiB");
  goal("time for 10,000 pods / for 1,000", big.time / small.time, { atMost: 11 });

  await withWaivers(env);
  await withAllRules(cluster.connection, env);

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
    if (name === "Diki") goal("Diki's time / ours", time / big.time, { atLeast: 15 });
    else show("Trivy's time / ours", time / big.time, "×");
  }
  await site.stop();

  const fewer = await scanDump(10_000);
  const more = await scanDump(100_000);
  goal("time for 100,000 pods / for 10,000", more.time / fewer.time, { atMost: 11 });
  show("memory for 100,000 pods / for 10,000", more.peak / fewer.peak, "×");
}
