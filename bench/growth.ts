// Each input of each command at two sizes, the second ten times the first.

import { allow } from "../kube/rbac.ts";
import { toYaml } from "../lib/input/yaml.ts";
import { DAY_MS, formatTime } from "../lib/time.ts";
import { withAnnex } from "../reports/annex.ts";
import { CLI, cli, folderWith } from "../test/support/cli.ts";
import { reportWith, ruleWith, workloads } from "../test/support/reports.ts";
import { resource } from "../test/support/scans.ts";
import { costOf, goal, range } from "./measure.ts";

const deployment = (name, namespace, containers = 1) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name, namespace },
  spec: {
    template: { spec: { containers: range(containers).map((index) => ({ name: `c${index}`, image: "app:1" })) } },
  },
});
const DENY_INGRESS = {
  apiVersion: "networking.k8s.io/v1",
  kind: "NetworkPolicy",
  metadata: { name: "deny", namespace: "shop" },
  spec: { podSelector: {}, policyTypes: ["Ingress"] },
};
const filesOf = (count, entryOf) => folderWith(Object.fromEntries(range(count).map(entryOf)));
const dumpOf = (objects) =>
  folderWith({ "dump.json": objects.map((one) => JSON.stringify(one)).join("\n") })("dump.json");
const HARDENED = "--ruleset=security-hardened-k8s";

function withWaivers(objects, targets) {
  const waivers = targets.map((target, index) =>
    resource("ComplianceWaiver", `w${index}`, {
      rules: ["security-hardened-k8s/2001"],
      targets: [target],
      justification: "Known.",
    }),
  );
  return ["scan", HARDENED, "--from", dumpOf(objects), "--waivers", folderWith({ "w.yaml": toYaml(...waivers) })()];
}

const reportOf = (count, { day = 0, cluster = 0, first = 0 } = {}) =>
  withAnnex(
    reportWith(
      [ruleWith("2001", "Failed", workloads(count).slice(first))],
      formatTime(Date.now() - (day + 1) * DAY_MS),
    ),
    { cluster: { id: `id-${cluster}`, name: `c${cluster}` } },
  );
const reportFile = (...args) => folderWith({ "r.json": reportOf(...args) })("r.json");
const daily = (count) => filesOf(count, (day) => [`${day}.json`, reportOf(100, { day, first: day % 7 })])();
const policyOf = (index) => ({
  kind: "ValidatingAdmissionPolicy",
  metadata: { name: `p${index}` },
  spec: {
    matchConstraints: {
      resourceRules: [{ apiGroups: ["apps"], apiVersions: ["v1"], operations: ["*"], resources: ["*"] }],
    },
    validations: [{ expression: `object.metadata.name != 'app-${index}'` }],
  },
});
const apps = (count) => range(count).map((index) => deployment(`app-${index}`, `team-${index % 100}`));
const policies = (count) => ["--policies", folderWith({ "p.yaml": toYaml(...range(count).map(policyOf)) })()];
const yamlOf = (objects) => folderWith({ "all.yaml": toYaml(...objects) })();

async function gateAt(path) {
  const baseline = folderWith()("baseline.json");
  await cli(["scan", "--from", path, "--output", baseline]);
  return ["scan", "--from", path, "--baseline", baseline];
}
const gateOn = (objects) => gateAt(dumpOf(objects));

function largeBinding(count) {
  const shared = { apiVersion: "rbac.authorization.k8s.io/v1", metadata: { name: "large" } };
  const rules = range(count).map((index) => allow("get", "", "secrets", [`secret-${index}`]));
  const subjects = range(count / 3).map((index) => ({ kind: "User", name: `user-${index}` }));
  return [
    { ...shared, kind: "ClusterRole", rules },
    { ...shared, kind: "ClusterRoleBinding", roleRef: { kind: "ClusterRole", name: "large" }, subjects },
  ];
}

/** What grows, its smaller size, and the command for a size. */
const CASES = [
  ["scan: objects in one YAML file", 500, (count) => ["scan", "--from", yamlOf(apps(count))]],
  ["scan: containers in one pod", 200, (count) => ["scan", "--from", dumpOf([deployment("app", "shop", count)])]],
  [
    "scan --baseline: folders with the same Deployment",
    300,
    (count) =>
      gateAt(filesOf(count, (index) => [`${index}/app.yaml`, toYaml(deployment("app", "shop"), DENY_INGRESS)])()),
  ],
  ["scan --baseline: subjects and rules of one binding", 300, (count) => gateOn(largeBinding(count))],
  ["scan --baseline: namesakes in one file", 300, (count) => gateOn(range(count).map(() => deployment("app", "shop")))],
  [
    "scan: waivers with wildcards, and 20 objects for each",
    500,
    (count) =>
      withWaivers(
        range(20 * count).map((index) => deployment(`team${index % count}-${index}`, "shop")),
        range(count).map((index) => ({ name: `team${index}-*` })),
      ),
  ],
  [
    "scan: waivers with one name in different namespaces",
    500,
    (count) =>
      withWaivers(
        range(count).map((index) => deployment("app", `team-${index}`)),
        range(count).map((index) => ({ name: "app", namespace: `team-${index}` })),
      ),
  ],
  ["scan: policies", 20, (count) => ["scan", "--ruleset=policies", "--from", dumpOf(apps(200)), ...policies(count)]],
  ["fix: objects in one YAML file", 200, (count) => ["fix", "--from", yamlOf(apps(count))]],
  [
    "fix: objects in one List",
    300,
    (count) => ["fix", "--from", yamlOf([{ apiVersion: "v1", kind: "List", items: apps(count) }])],
  ],
  ["enforce: workloads", 1000, (count) => ["enforce", "--from", dumpOf(apps(count)), ...policies(1)]],
  ["findings: findings", 5000, (count) => ["findings", reportFile(count), "--group-by=workload"]],
  ...["html", "sarif", "csv", "markdown", "poam", "oscal"].map((format) => [
    `report generate --format ${format}: findings`,
    5000,
    (count) => ["report", "generate", reportFile(count), `--format=${format}`],
  ]),
  ["report generate: reports", 30, (count) => ["report", "generate", daily(count)]],
  [
    "report diff: findings",
    5000,
    (count) => ["report", "diff", "--old", reportFile(count), "--new", reportFile(count, { first: count / 2 })],
  ],
  [
    "report fleet: clusters",
    100,
    (count) => ["report", "fleet", filesOf(count, (cluster) => [`${cluster}.json`, reportOf(100, { cluster })])()],
  ],
  [
    "report package: reports of one cluster",
    30,
    (count) => {
      const daysAgo = (days) => formatTime(Date.now() - days * DAY_MS).slice(0, 10);
      return [
        "report",
        "package",
        daily(count),
        `--dir=${folderWith()("p")}`,
        `--since=${daysAgo(count)}`,
        `--until=${daysAgo(1)}`,
      ];
    },
  ],
];

export default async function bench() {
  for (const [what, size, commandFor] of CASES) {
    const cpuFor = async (count) => (await costOf([process.execPath, CLI, ...(await commandFor(count))])).cpu;
    const small = await cpuFor(size);
    const large = await cpuFor(10 * size);
    goal(`${what} (${small} s, ${large} s)`, large / small, { atMost: 12 });
  }
}
