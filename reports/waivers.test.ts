import { expect, test } from "vitest";
import { knownRuleNames } from "../engine/rulesets/lookup.ts";
import { cli, folderWith } from "../test/support/cli.ts";
import { memorySource, pod, scanSource } from "../test/support/engine.ts";
import { reportWith, ruleWith, workloads } from "../test/support/reports.ts";
import { annexOf, withAnnex } from "./annex.ts";
import { coverageOf, withCoverage } from "./coverage/record.ts";
import { applyDecisions } from "./decisions/apply.ts";
import { findingsOf } from "./findings.ts";
import { namespacePart } from "./namespace-part.ts";
import { planOfAction } from "./plan-of-action.ts";
import { mapRules } from "./schema.ts";
import { waiverOfOption } from "./waiver-record.ts";
import { waiversOf, waiverWarnings } from "./waivers.ts";

const RULE = "security-hardened-k8s/2001";
const KNOWN = knownRuleNames();
const waiver = (name, targets, rules = [RULE]) => ({ name, rules, targets, justification: "Fine." });
const waived = (report, waivers, by = "cluster") => applyDecisions(report, [{ by, waivers, attestations: [] }], KNOWN);
const offender = (name, labels, ownerReferences = undefined) =>
  pod(name, { securityContext: {} }, { metadata: { labels, ownerReferences } });
const scan = (pods, ruleOptions = []) => scanSource(memorySource(pods), { id: "security-hardened-k8s", ruleOptions });
const statesIn = (report) => planOfAction({ report, closed: [] }, { fixOf: () => undefined }).map(({ state }) => state);
const saying = (report, message) =>
  mapRules(report, ({ rule }) => ({ ...rule, checks: rule.checks.map((check) => ({ ...check, message })) }));
const option = (rest) => ({ provider: "managedk8s", ruleset: "security-hardened-k8s", ruleID: "2001", ...rest });

test("options and ComplianceWaivers are in one list, also in a namespace's part", async () => {
  const entry = (app) => ({ labelSelector: { matchLabels: { app } }, namespaceLabelSelector: {}, owner: app });
  const pods = ["a", "b"].map((app) => offender(app, { app }));
  const scanned = await scan(pods, [{ ruleID: "2001", args: { acceptedPods: [entry("a"), entry("secret")] } }]);
  const report = JSON.parse(JSON.stringify(waived(scanned, [waiver("for-b", [{ name: "b" }])])));
  const listed = ({ metadata }) =>
    metadata["diki-functions"].waivers.map(({ name, by, rules, accepted }) => [
      `${by}: ${name}, ${rules}`,
      accepted?.[RULE].map((target) => target.name),
    ]);
  const first = [`options: acceptedPods[0] of rule 2001, ${RULE}`, ["a"]];
  const resource = [`cluster: for-b, ${RULE}`, ["b"]];
  expect(listed(report)).toEqual([first, [`options: acceptedPods[1] of rule 2001, ${RULE}`, undefined], resource]);
  expect(report.metadata["diki-functions"].decisions).toEqual({ attestations: [], refused: [] });
  expect(listed(namespacePart(report, "ns"))).toEqual([first, resource]);
  expect(listed(namespacePart(report, "other"))).toEqual([]);
});

test.for([
  ["search-index", "Deployment", "Accepted"],
  ["my-job-name", "Deployment", "Accepted"],
  ["example.com/pod-name", "StatefulSet", "Accepted"],
  ["config-template-hash", "Deployment", "Accepted"],
  ["job-name", "Job", "Accepted"],
  ["job-name", "CronJob", "Failed"],
  ["pod-template-hash", "Deployment", "Failed"],
  ["apps.kubernetes.io/pod-index", "StatefulSet", "Failed"],
])("by the label %s, a %s is %s", async ([key, kind, expected]) => {
  const report = await scan([offender("p", { [key]: "1" }, [{ kind, name: "web" }])]);
  const findings = findingsOf(waived(report, [waiver("w", [{ namespace: "ns", labels: `${key}=1` }])]));
  expect([...findings].filter(({ rule }) => rule.id === "2001").map(({ status }) => status)).toEqual([expected]);
});

test.for([
  ["cluster", ["Passed"], /w matches nothing/],
  ["cluster", ["Passed", "Skipped"], /w matches nothing/],
  ["cluster", ["Skipped"], /w accepts nothing, since the scan checks none of its rules/],
  ["file", [], /w accepts nothing, since the scan runs none of its rules/],
  ["cluster", ["Passed", "Errored"], undefined],
  ["operator", ["Passed"], undefined],
  ["operator", [], undefined],
])("a waiver of the %s whose rules are %j gives the warning %s", ([by, statuses, warning]) => {
  const rules = statuses.map((status, index) => ruleWith(`200${index + 3}`, status));
  const report = waived(
    reportWith(rules),
    [
      waiver(
        "w",
        [{ name: "gone" }],
        ["2003", "2004"].map((id) => `security-hardened-k8s/${id}`),
      ),
    ],
    by,
  );
  expect(waiverWarnings(report)).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

test("a scan of files warns of a waiver that accepts nothing, whatever it prints", async () => {
  const { name, ...spec } = waiver("typo", [{ name: "wbe" }]);
  const folder = folderWith({
    "in/pod.json": { apiVersion: "v1", ...offender("web", {}) },
    "w.json": { apiVersion: "diki.gardener.cloud/v1alpha1", kind: "ComplianceWaiver", metadata: { name }, spec },
  });
  const run = (...args) => cli(["scan", "--from", folder("in"), "--waivers", folder("w.json"), ...args]);
  const warning = "The waiver typo matches nothing in these files.";
  expect((await run("--output", folder("base.json"))).stdout).toContain(warning);
  expect((await run("--baseline", folder("base.json"))).stdout).toContain(warning);
  expect((await run("--format", "sarif")).stderr).toContain(warning);
});

test.for(["Accepted by the default options: it is.", "Mine.", "It is forbidden: User x.", "The node is not ready"])(
  "where the report records it, the message %j changes no waiver, state or gap",
  (message) => {
    const [own, platforms] = workloads(2);
    const rules = [ruleWith("2001", "Accepted", [own, platforms]), ruleWith("2002", "Skipped", [own])];
    const waivers = [
      { ...waiverOfOption(option({ id: "a", field: "skip" })), accepted: { [RULE]: [own] } },
      { ...waiverOfOption(option({ id: "b", field: "own", byDefault: true })), accepted: { [RULE]: [platforms] } },
      waiverOfOption(option({ id: "c", field: "acceptedPods[0]", justification: "Mine." })),
    ];
    const report = saying(withCoverage(withAnnex(reportWith(rules), { waivers }), new Map()), message);
    expect(waiverWarnings(report)).toEqual([expect.stringMatching(/acceptedPods\[0] of rule 2001 matches nothing/)]);
    for (const one of [report, namespacePart(report, "shop")]) {
      expect(statesIn(one)).toEqual(["Waived", "Accepted by default"]);
      expect(Object.values(coverageOf(one).rules)[1]).toMatchObject({ gaps: ["no-evidence"], loss: undefined });
    }
  },
);

test("a report that records neither is read for what accepted a finding, and for why a rule was not checked", () => {
  const [a, b, c] = workloads(3);
  const accepted = (message, target) => ({ status: "Accepted", message, targets: [target] });
  const checks = [accepted("Mine.", a), accepted("Twice.", b), accepted("Accepted by the default options: it is.", c)];
  const denied = [{ status: "Skipped", message: "This account may not list jobs." }];
  const report = reportWith([ruleWith("2001", "", [], { checks }), ruleWith("2002", "", [], { checks: denied })]);
  report.metadata["diki-functions"].waivers = ["Mine.", "Twice.", "Twice."].map((justification, index) =>
    option({ field: `acceptedPods[${index}]`, justification }),
  );
  expect(waiversOf(report).map((one) => one.accepted?.[RULE])).toEqual([[a], undefined, undefined, [c]]);
  expect(annexOf(report).waivers.map((one) => one.accepted)).toEqual([undefined, undefined, undefined]);
  expect(statesIn(report)).toEqual(["Waived", "Waived", "Not checked", "Accepted by default"]);
  expect(waiverWarnings(report)).toEqual([]);
  expect(Object.values(coverageOf(report).rules)[1].gaps).toEqual(["forbidden"]);
});
