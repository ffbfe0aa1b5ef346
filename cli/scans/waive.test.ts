// One cause, one waiver: from the command that people are shown to what the next scan accepts.
import { execFileSync } from "node:child_process";
import { isDeepStrictEqual } from "node:util";
import { Command } from "commander";
import { describe, expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { waiverSpecSchema } from "../../crds/decisions.ts";
import { objectName } from "../../crds/fields.ts";
import { defaultConfig } from "../../engine/diki/config.ts";
import { isOfObjects } from "../../engine/enforce/exceptions.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { groupBy } from "../../lib/group-by.ts";
import { conformOrThrow } from "../../lib/input/conform.ts";
import { annexOf } from "../../reports/annex.ts";
import { causesOf } from "../../reports/causes.ts";
import { applyDecisions } from "../../reports/decisions/apply.ts";
import { waivableIn, waiveCommandFor } from "../../reports/decisions/cause.ts";
import { waiveCommand } from "../../reports/decisions/command.ts";
import { findingsOf } from "../../reports/findings.ts";
import { toMarkdown } from "../../reports/formats/markdown/markdown.ts";
import { joinParts, namespacePart } from "../../reports/namespace-part.ts";
import { COLUMN } from "../../reports/pages/app/data.ts";
import { reportData } from "../../reports/pages/report-data.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import { describeTarget } from "../../reports/targets.ts";
import { cli, folderWith } from "../../test/support/cli.ts";
import { reportOfAllOn } from "../../test/support/proofs.ts";
import { seeded } from "../../test/support/random.ts";
import { reportWith, ruleWith } from "../../test/support/reports.ts";
import { needsShared, shared } from "../../test/support/shared.ts";
import { waiverForCause } from "../decisions/cause-waiver.ts";
import { judgeFiles } from "../local/scan.ts";
import { addClusterCommands } from "./commands.ts";
import { waiversFor } from "./waive.ts";

const KNOWN = knownRuleNames();
const RBAC = "rbac.authorization.k8s.io";

async function scanned(path) {
  const config = defaultConfig();
  const hardened = config.providers[0].rulesets.find(({ ruleset }) => ruleset.id === "security-hardened-k8s");
  hardened.ruleOptions = [{ ruleID: "2005", args: { allowedImages: [{ prefix: "trusted.example.com" }] } }];
  return (await judgeFiles(config, [path], {})).report;
}
const fileOf = (objects) => folderWith({ "all.json": { apiVersion: "v1", kind: "List", items: objects } })("all.json");
const scanOf = (...objects) => scanned(fileOf(objects));

const having = (report, status) => [...findingsOf(report)].filter((one) => one.status === status);
const lineOf = (finding) => `${ruleNameOf(finding)} ${describeTarget(finding.target)}`;
const waiverOf = (report, finding) => waiverForCause(ruleNameOf(finding), waivableIn(report, finding));
const decided = (report, waiver) =>
  applyDecisions(report, [{ by: "file", waivers: [{ ...waiver, justification: "Fine." }], attestations: [] }], KNOWN);
const acceptedBy = (report, waiver) => having(decided(report, waiver), "Accepted");
const failed = (report, id, text = "") =>
  having(report, "Failed").find((one) => one.rule.id === id && `${lineOf(one)} ${one.message}`.includes(text));

/** What each command makes, after a shell and the command's own parser have read it. */
async function waiversOfCommands(commands) {
  const script = `kubectl() { shift; printf '%s\\0' "$@"; printf '\\1'; }\n${commands.join("\n")}`;
  const printed = execFileSync("bash", { input: script, encoding: "utf8" }).split("\0\u0001").slice(0, -1);
  const waivers = [];
  for (const words of printed) {
    const program = new Command().exitOverride();
    addClusterCommands(program);
    const waive = program.commands.find((one) => one.name() === "waive");
    waive.action(async (...args) => void waivers.push(...(await waiversFor(...args))));
    await program.parseAsync(words.split("\0"), { from: "user" });
  }
  return waivers;
}

async function expectExactWaivers(report) {
  const causes = causesOf(having(report, "Failed"), annexOf(report));
  const names = new Set();
  for (const { lead, findings } of causes) {
    const { name, ...spec } = waiverOf(report, lead);
    conformOrThrow(objectName, name, name);
    conformOrThrow(waiverSpecSchema, { ...spec, justification: "Fine." }, name);
    names.add(name);
    // A finding can have several causes, and other rules then report them one by one.
    const { place, causes: own } = waivableIn(report, lead);
    const isPart = (one) =>
      isDeepStrictEqual(waivableIn(report, one).place, place) &&
      waivableIn(report, one).causes.every((cause) => own.includes(cause));
    const meant = own.length > 1 ? having(report, "Failed").filter(isPart) : findings;
    const linesOf = (some) => [...new Set(some.map(lineOf))].sort();
    expect(linesOf(acceptedBy(report, { name, ...spec })), lineOf(lead)).toEqual(linesOf(meant));
    for (const finding of findings) expect(waiverOf(report, finding), lineOf(finding)).toEqual({ name, ...spec });
  }
  expect(names.size).toBe(causes.length);
  const leads = causes.map(({ lead }) => lead);
  expect(await waiversOfCommands(leads.map((lead) => waiveCommandFor(report, lead)))).toEqual(
    leads.map((lead) => waiverOf(report, lead)),
  );
  return causes.length;
}

const deployment = (name, containers, spec = {}, namespace = "shop") => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name, namespace },
  spec: {
    selector: { matchLabels: { app: "a" } },
    template: {
      metadata: { labels: { app: "a" } },
      spec: { containers: containers.map((one) => ({ name: "app", image: "example.org/app:1", ...one })), ...spec },
    },
  },
});
const withPath = (path) => deployment("web", [{}], { volumes: [{ name: "logs", hostPath: { path } }] });
const adding = (...add) => deployment("web", [{ securityContext: { capabilities: { add } } }]);
const role = (name, ...rules) => ({ apiVersion: `${RBAC}/v1`, kind: "ClusterRole", metadata: { name }, rules });
const binding = (name, ...groups) => ({
  apiVersion: `${RBAC}/v1`,
  kind: "ClusterRoleBinding",
  metadata: { name },
  roleRef: { apiGroup: RBAC, kind: "ClusterRole", name },
  subjects: groups.map((group) => ({ apiGroup: RBAC, kind: "Group", name: group })),
});
const may = (verbs, resources, resourceNames) => ({ apiGroups: [""], verbs, resources, resourceNames });

function manifestsOf(seed) {
  const { pick, chance } = seeded(seed);
  const some = (list) => list.filter(() => chance(0.4));
  const maybe = (value) => (chance(0.4) ? value : undefined);
  const shared = () => ({
    seccompProfile: maybe({ type: "Unconfined" }),
    runAsUser: maybe(0),
    runAsNonRoot: maybe(false),
    seLinuxOptions: maybe({ user: "root", type: maybe("spc_t") }),
    appArmorProfile: maybe({ type: "Unconfined" }),
    windowsOptions: chance(0.1) ? { hostProcess: true } : undefined,
  });
  const container = (name) => ({
    name,
    image: pick(["nginx", "example.org/app:1", "example.org/app:latest", "trusted.example.com/app:2"]),
    ports: some([80, 443, 8080]).map((port) => ({ containerPort: port, hostPort: port, hostIP: maybe("127.0.0.1") })),
    env: some([
      { name: "PASSWORD", value: "hunter2" },
      { name: "TOKEN", valueFrom: { secretKeyRef: { name: "a", key: "b" } } },
    ]),
    envFrom: some([{ secretRef: { name: "a" } }, { secretRef: { name: "b" } }]),
    securityContext: {
      ...shared(),
      privileged: maybe(true),
      procMount: maybe("Unmasked"),
      capabilities: { add: some(["NET_ADMIN", "SYS_ADMIN", "NET_RAW", "CAP_SYS_ADMIN", "ALL"]), drop: some(["ALL"]) },
    },
  });
  const workload = (name, namespace) =>
    deployment(
      name,
      [container("app"), container("app-2")],
      {
        hostNetwork: maybe(true),
        hostPID: maybe(true),
        hostIPC: maybe(true),
        securityContext: { ...shared(), sysctls: some([{ name: "kernel.msgmax", value: "1" }]) },
        volumes: some([
          { name: "a", hostPath: { path: pick(["/", "/var/*", "/it's here"]) } },
          { name: "b", hostPath: { path: "/var/log" } },
          { name: "c", nfs: { server: "nfs", path: "/" } },
          { name: "d", image: { reference: pick(["example.org/model:1", "example.org/model"]) } },
        ]),
      },
      namespace,
    );
  const rights = () => [
    may(pick([["*"], ["get", "create"]]), pick([["*"], ["secrets", "pods"]]), maybe(["a*"])),
    ...some([
      may(["*"], ["configmaps"]),
      { nonResourceURLs: ["*"], verbs: ["*"] },
      { ...may(["*"], ["*"]), apiGroups: ["*"] },
    ]),
  ];
  return [
    workload("web", "shop"),
    workload("web", "default"),
    { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } },
    {
      apiVersion: "v1",
      kind: "Service",
      metadata: { name: "web", namespace: "default" },
      spec: { type: "NodePort", externalIPs: some(["192.0.2.1", "192.0.2.2"]) },
    },
    {
      apiVersion: "networking.k8s.io/v1",
      kind: "NetworkPolicy",
      metadata: { name: "open", namespace: "default" },
      spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"], ingress: [{}], egress: maybe([{}]) },
    },
    ...["a*", "a:b"].flatMap((name) => [
      role(name, ...rights()),
      binding(name, "dev*", "devs", ...some(["system:authenticated", "it's $HOME\tnow"])),
    ]),
  ];
}

describe("the waiver of each failed finding accepts exactly its cause", () => {
  test.for([1, 2, 3, 4])("in the manifests of seed %i", async (seed) => {
    expect(await expectExactWaivers(await scanOf(...manifestsOf(seed)))).toBeGreaterThan(50);
  });

  test("in the samples", async (context) => {
    needsShared(context);
    expect(await expectExactWaivers(await scanned(shared("samples", "manifests")))).toBeGreaterThan(50);
  });
});

test("in every rule's proof, rules that find one cause give one waiver", async () => {
  const files = Object.values(import.meta.glob("../../engine/rulesets/**/*.proof.ts", { eager: true }));
  const samples = files.flatMap(({ proofs }) => Object.values(proofs).map(({ fails }) => [fails].flat()[0]));
  const differing = new Set();
  let compared = 0;
  for (const sample of samples) {
    const report = await reportOfAllOn(sample);
    const byCause = groupBy(having(report, "Failed"), (finding) => JSON.stringify(waivableIn(report, finding)));
    for (const same of byCause.values()) {
      const { causes } = waivableIn(report, same[0]);
      if (same.length === 1 || causes.includes("*")) continue;
      compared++;
      if (new Set(same.map((one) => waiverOf(report, one).name)).size > 1)
        differing.add(`${causes}: ${same.map(({ rule }) => rule.id)}`);
    }
  }
  expect([compared > 100, [...differing]]).toEqual([true, []]);
});

const reader = (...rules) => [role("r", ...rules), binding("r", "devs", "system:authenticated")];
const image = (name) => [deployment("web", [{ image: name }])];

test.for([
  ["a hostPath", [withPath("/var/log")], "2008", "", "2003 2008 KH-710 PSS-B005 PSS-R001", [withPath("/")]],
  [
    "privileged",
    [deployment("web", [{ securityContext: { privileged: true } }])],
    "KH-701",
    "",
    "2001 KH-701 KH-707 PSS-B003",
    [adding("SYS_ADMIN")],
  ],
  ["NET_ADMIN", [adding("NET_ADMIN", "SYS_ADMIN")], "PSS-B004", "NET_", "KH-708 PSS-B004 PSS-R006", [adding("ALL")]],
  ["an image", image("example.org/app:1"), "2005", "", "2005", image("example.org/app-2:1")],
  [
    "a subject",
    reader(may(["get"], ["secrets"], ["a"])),
    "KH-602",
    "devs",
    "KH-602",
    reader(may(["get"], ["secrets"], ["a", "b"])),
  ],
  [
    "a right with *",
    [role("r", may(["*"], ["secrets"]))],
    "2007",
    "",
    "2007 KH-618",
    [role("r", { ...may(["*"], ["secrets"]), apiGroups: ["*"] })],
  ],
])("%s is accepted under its rules, and no longer once it changes", async ([, before, id, text, ids, after]) => {
  const report = await scanOf(...before);
  const waiver = waiverOf(report, failed(report, id, text));
  expect(
    acceptedBy(report, waiver)
      .map(({ rule }) => rule.id)
      .sort()
      .join(" "),
  ).toBe(ids);
  const changed = await scanOf(...after);
  expect([failed(changed, id) ?? failed(changed, "2001"), acceptedBy(changed, waiver)]).toEqual([
    expect.anything(),
    [],
  ]);
  expect(waiver.targets.some(isOfObjects)).toBe(false);
});

test("the page and Markdown show the terminal's commands", async () => {
  const report = await scanOf(withPath("/var/log"));
  const { rows, rules, texts } = reportData([report], { fixOf: () => undefined });
  const onThePage = rows
    .filter((row) => row[COLUMN.waiveCause])
    .map((row) =>
      waiveCommand(rules[row[COLUMN.rule]].name, {
        place: texts[row[COLUMN.waivePlace]],
        causes: texts[row[COLUMN.waiveCause]],
      }),
    );
  expect(onThePage.sort()).toEqual(
    having(report, "Failed")
      .map((one) => waiveCommandFor(report, one))
      .sort(),
  );
  const baseline = await scanOf(deployment("web", [{}]));
  const markdown = toMarkdown(report, { baseline, fixOf: () => undefined });
  expect(markdown.match(/^kubectl .*/gm)).toEqual([waiveCommandFor(report, failed(report, "PSS-B005"))]);
});

test("an image's waiver outlasts a new version", async () => {
  const report = await scanOf(...image("example.org/app:1"));
  const next = await scanOf(...image("example.org/app:2"));
  expect(acceptedBy(next, waiverOf(report, failed(report, "2005")))).toHaveLength(1);
});

const FOR_ONE_APP = {
  apiVersion: "networking.k8s.io/v1",
  kind: "NetworkPolicy",
  metadata: { name: "one-app", namespace: "shop" },
  spec: { podSelector: { matchLabels: { app: "a" } } },
};

test("each direction of a namespace's traffic has its own waiver", async () => {
  const report = await scanOf({ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" } }, FOR_ONE_APP);
  const left = having(decided(report, waiverOf(report, failed(report, "2000", "ingress"))), "Failed");
  expect(left.filter(({ rule }) => ["2000", "KH-801"].includes(rule.id)).map(({ message }) => message)).toEqual(
    Array(2).fill("No policy denies egress traffic by default."),
  );
});

test("a team's parts of a report give the same commands", async () => {
  const bound = { ...binding("r", "devs"), kind: "RoleBinding", metadata: { name: "r", namespace: "shop" } };
  const report = await scanOf(...manifestsOf(1), role("r", may(["get"], ["secrets"])), bound);
  const part = joinParts([namespacePart(report, "default"), namespacePart(report, "shop")]);
  const own = having(part, "Failed");
  expect(own.length).toBeGreaterThan(20);
  expect(own.map((one) => waiveCommandFor(part, one))).toEqual(own.map((one) => waiveCommandFor(report, one)));
});

test("a waiver also holds in Diki's reports, which do not say the cause", async () => {
  const report = await scanOf(withPath("/var/log"));
  const volume = (name) => ({ kind: "deployment", namespace: "shop", name: "web", volume: name });
  const dikis = reportWith([ruleWith("2008", "Failed", [volume("logs"), volume("other")])]);
  const accepted = acceptedBy(dikis, waiverOf(report, failed(report, "2008")));
  expect(accepted.map(({ target }) => target.volume)).toEqual(["logs"]);
});

test("the page offers no command for an Open answer", () => {
  const answer = { name: "a", rules: [2008], answer: "Open", statement: "No.", attestedBy: "x", expires: "2099-01-01" };
  const rules = [ruleWith("2008", "Skipped", []), ruleWith("2005", "Failed", [])];
  const report = applyDecisions(reportWith(rules), [{ by: "file", waivers: [], attestations: [answer] }], KNOWN);
  const page = reportData([report], { fixOf: () => undefined });
  const failing = page.rows.filter((row) => row[COLUMN.outcome] === 0);
  expect(
    Object.fromEntries(failing.map((row) => [page.rules[row[COLUMN.rule]].id, row[COLUMN.waiveCause] > 0])),
  ).toEqual({
    2005: true,
    2008: false,
  });
});

test("waive judges the object, and says so when it cannot", async () => {
  const file = fileOf([withPath("/var/log")]);
  const waive = (id, ...args) =>
    cli(["waive", id, "deploy/web", "-n", "shop", "--justification=Why.", "--dry-run", ...args]);
  const report = await scanned(file);
  const { name, ...spec } = waiverOf(report, failed(report, "KH-710"));
  const made = parseAllDocuments((await waive("2008", "--from", file)).stdout).map((one) => one.toJS());
  expect(made).toMatchObject([{ metadata: { name }, spec }]);
  expect(await waive("PSS-B003", "--from", file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no finding of/),
  });
  const blind = await waive("2008");
  expect([blind.stderr, parse(blind.stdout).spec.targets]).toEqual([
    expect.stringContaining("could not be read"),
    [{ kind: "Deployment", namespace: "shop", name: "web" }],
  ]);
});
