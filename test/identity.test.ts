// A finding has one identity. The gate goes by what was found, and every reader tells the same story of it.

import { expect, test } from "vitest";
import { stringify } from "yaml";
import { describeSince } from "../cli/terminal/changes.ts";
import { runScan } from "../engine/engine.ts";
import { withFiles } from "../engine/evidence/files/annex.ts";
import { fileSource } from "../engine/evidence/files/source.ts";
import { KNOWLEDGE } from "../engine/frameworks/frameworks.ts";
import { annexOf, withAnnex } from "../reports/annex.ts";
import { causesOf } from "../reports/causes.ts";
import { changedFindings } from "../reports/changes/tickets.ts";
import { waiveCommandFor } from "../reports/decisions/cause.ts";
import { diffReports } from "../reports/diff.ts";
import { findingsOf } from "../reports/findings.ts";
import { render } from "../reports/formats/render.ts";
import { gateFailure } from "../reports/gate.ts";
import { latestOfEach } from "../reports/latest.ts";
import { changesBetween } from "../reports/pages/app/history.ts";
import { reportData } from "../reports/pages/report-data.ts";
import { planOfAction } from "../reports/plan-of-action.ts";
import { mapRules } from "../reports/schema.ts";
import { describeTarget } from "../reports/targets.ts";
import { dated, readFirstSeen, updateFirstSeen } from "../state/first-seen.ts";
import { cli, folderWith } from "./support/cli.ts";
import { configFor, memorySource, pod, resultsOf, SAFE_CONTAINER, statusesOf } from "./support/engine.ts";
import { fakeKube, testSettings } from "./support/fake-kube.ts";
import { HARMLESS, offenders, WIDENINGS } from "./support/offenders.ts";
import { seeded } from "./support/random.ts";
import { reportWith, ruleWith } from "./support/reports.ts";

const TRUSTED = { ruleID: "2005", args: { allowedImages: [{ prefix: "example.com" }] } };
const RULESETS = [
  { id: "security-hardened-k8s", version: "v0.1.0", ruleOptions: [TRUSTED] },
  { id: "pod-security-standards", version: "v0.1.0" },
  { id: "kubernetes-hardening", version: "v0.1.0" },
];
const stored = (report) => JSON.parse(JSON.stringify(report));
const dayOf = (index) => `2027-01-${`${index + 1}`.padStart(2, "0")}`;

async function scanFiles(files, rulesets = RULESETS) {
  const source = await fileSource({ paths: [folderWith(files)()] });
  return stored(withFiles(await runScan(configFor("managedk8s", ...rulesets), () => ({ cluster: source })), source));
}

async function scanLive(objects, index = 0, rulesets = RULESETS) {
  const all = objects.map((one) => ({ ...one, metadata: { uid: one.metadata.name, ...one.metadata } }));
  const report = await runScan(configFor("managedk8s", ...rulesets), () => ({ cluster: memorySource(all) }));
  return stored({ ...withAnnex(report, { cluster: { id: "one" } }), time: `${dayOf(index)}T00:00:00Z` });
}

const OTHER = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "other", namespace: "shop" } };

/** Lays the objects out under `folder`, with seeded names of files and a seeded spelling. */
function laidOut(all, folder, { pick, below }) {
  const spell = (one) =>
    stringify(one, { collectionStyle: pick(["any", "flow"]), sortMapEntries: pick([true, false]) });
  const files = { "prod/other.yaml": stringify(OTHER) };
  for (const one of Object.values(all)) {
    const name = `${folder}/${pick(["app", "base"])}-${below(3)}.yaml`;
    files[name] = `---\n${spell(one)}${files[name] ?? ""}`;
  }
  return files;
}

function harmlessly(all, random, count) {
  const names = Array.from({ length: count }, () => random.pick(Object.keys(HARMLESS)));
  for (const name of names) HARMLESS[name](all, `x${random.below(200)}`);
  return names;
}

test.for(Object.keys(WIDENINGS))("%s more stops the gate, whatever else is narrowed", async (name) => {
  for (const seed of [1, 2]) {
    const random = seeded(name.length * 10 + seed);
    const all = offenders();
    harmlessly(all, random, random.below(3));
    const baseline = await scanFiles(laidOut(all, "dev", random));
    const beside = harmlessly(all, random, random.below(4));
    WIDENINGS[name](all, `x${random.below(200)}`);
    const failure = gateFailure(await scanFiles(laidOut(all, "dev", random)), "low", baseline);
    expect(failure, `seed ${seed}, beside ${beside}`).toContain("found something new");
  }
});

test("reordering, reformatting, renaming, a new image version and narrowing pass the gate", async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const random = seeded(seed);
    const all = offenders();
    const baseline = await scanFiles(laidOut(all, "dev", random));
    const edits = harmlessly(all, random, 1 + random.below(4));
    const report = await scanFiles(laidOut(all, random.pick(["dev", "development", "envs/dev"]), random));
    expect(gateFailure(report, "low", baseline), `seed ${seed}: ${edits}`).toBeUndefined();
  }
});

test("an object that moves into a folder that was there is new", async () => {
  const random = seeded(1);
  const baseline = await scanFiles(laidOut(offenders(), "dev", random));
  for (const name of ["web", "service", "wild", "holders"]) {
    const { [name]: moved, ...rest } = offenders();
    const files = { ...laidOut(rest, "dev", random), "prod/moved.yaml": stringify(moved) };
    expect(gateFailure(await scanFiles(files), "low", baseline), name).toContain("found something new");
  }
});

const risky = (spec) =>
  JSON.stringify({ ...offenders().web, spec: { template: { spec: { containers: [SAFE_CONTAINER], ...spec } } } });
const gateFrom = async (before, after, rulesets) =>
  gateFailure(await scanFiles(after, rulesets), "low", await scanFiles(before, rulesets));

test("an object is new in a folder that was there under another name", async () => {
  const before = { "dev/web.json": risky({ hostPID: true }), "dev/a.json": OTHER, "prod/a.json": OTHER };
  const after = { "production/web.json": before["dev/web.json"], "production/a.json": OTHER };
  expect(await gateFrom(before, { ...after, "dev/a.json": OTHER })).toContain("found something new");
  expect(await gateFrom(before, after)).toContain("found something new");
});

test("folders that hold namesakes can be renamed, but not swapped", async () => {
  const named = (wide, narrow) => ({ [`${wide}/web.json`]: risky({ hostPID: true }), [`${narrow}/web.json`]: risky() });
  expect(await gateFrom(named("dev", "prod"), named("test", "live"))).toBeUndefined();
  expect(await gateFrom(named("dev", "prod"), named("production", "development"))).toContain("found something new");
});

test("deleting the last object of a kind fixes its findings, unless the files are a dump", async () => {
  const { web, service, wild } = offenders();
  const before = { "a.json": OTHER, "b.json": web, "c.json": service, "d.json": wild };
  expect(await gateFrom(before, { "a.json": OTHER })).toBeUndefined();
  const dumped = { ...OTHER, metadata: { ...OTHER.metadata, uid: "1" } };
  expect(await gateFrom(before, { "a.json": dumped })).toContain("checked less");
});

test("a policy's finding is new only if its message lists another offender", async () => {
  const offending = "object.spec.containers.map(c, c.image)";
  const policy = {
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingAdmissionPolicy",
    metadata: { name: "images" },
    spec: {
      matchConstraints: {
        resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
      },
      validations: [
        { expression: `size(${offending}) == 0`, messageExpression: `'Untrusted: ' + ${offending}.join(', ')` },
        { expression: "has(object.metadata.labels)", message: "It needs labels." },
      ],
    },
  };
  const file = folderWith({ "policy.json": policy });
  async function scan(...images) {
    const containers = images.map((image, index) => ({ name: `c${index}`, image }));
    const path = folderWith({
      "pod.json": { apiVersion: "v1", kind: "Pod", metadata: { name: "a" }, spec: { containers } },
    })();
    const { stdout } = await cli([
      "scan",
      "--from",
      path,
      "--ruleset=policies",
      "--policies",
      file("policy.json"),
      "--output=-",
    ]);
    return JSON.parse(stdout);
  }
  const baseline = await scan("x.io/a:1", "x.io/b:1");
  const newIn = async (...images) => diffReports(baseline, await scan(...images)).new.map(({ message }) => message);
  expect([await newIn("x.io/b:2", "x.io/a:1"), await newIn("x.io/b:1")]).toEqual([[], []]);
  expect(await newIn("x.io/a:1", "x.io/c:1")).toEqual(["Untrusted: x.io/a:1, x.io/c:1"]);
});

/** A cluster that is edited from day to day, in which objects are deleted and come back. */
async function seriesOf(seed) {
  const random = seeded(seed);
  const all = offenders();
  const reports = [];
  for (let index = 0; index < 5; index++) {
    const edits = { ...WIDENINGS, ...HARMLESS };
    for (let left = index && 2; left > 0; left--) edits[random.pick(Object.keys(edits))](all, `x${index * 10 + left}`);
    reports.push(
      await scanLive(
        Object.values(all).filter(({ kind }) => kind === "Namespace" || random.chance(0.9)),
        index,
      ),
    );
  }
  return reports;
}

const nameOf = ({ rule, target }) => `${rule.id} ${describeTarget(target)}`;
const sorted = (texts) => [...new Set(texts)].sort();
const planAfter = (reports) => planOfAction(latestOfEach(reports)[0], KNOWLEDGE);
const openIds = (plan) => sorted(plan.filter(({ state }) => state !== "Closed").map(({ id }) => id));
const sarifOf = async (report, baseline) =>
  JSON.parse(await render("sarif", [report], { ...KNOWLEDGE, baseline })).runs[0].results;
const printOf = ({ partialFingerprints }) => JSON.stringify(partialFingerprints);

test.for([1, 2, 3, 4, 5, 6])(
  "the diff, the history, the plan of action, SARIF and the events agree, seed %d",
  async (seed) => {
    const reports = await seriesOf(seed);
    const page = reportData(reports, KNOWLEDGE);
    const host = fakeKube();
    const sealed = [];
    for (const report of reports) {
      const dates = await readFirstSeen(host, testSettings(), "user");
      sealed.push(stored(dated(report, dates)));
      await updateFirstSeen(host, dates, report);
    }
    let changes = 0;
    for (let to = 1; to < reports.length; to++) {
      const [older, newer] = reports.slice(to - 1);
      const diff = diffReports(older, newer);
      changes += diff.new.length + diff.fixed.length;
      const shown = changesBetween(page, { from: to - 1, to });
      for (const kind of ["new", "fixed", "waived", "unchecked"])
        expect(
          sorted(shown.filter((one) => one.kind === kind).map(({ rule, target }) => `${rule.id} ${target}`)),
        ).toEqual(sorted(diff[kind].map(nameOf)));

      const [before, after] = [to, to + 1].map((count) => planAfter(reports.slice(0, count)));
      const closed = after.filter(({ closedOn }) => closedOn === dayOf(to));
      expect(sorted(closed.map(nameOf))).toEqual(sorted(diff.fixed.map(nameOf)));
      const opened = after.filter(({ firstSeen }) => firstSeen === dayOf(to));
      expect(diff.new.map(nameOf)).toEqual(expect.arrayContaining(opened.map(nameOf)));

      // A subscriber that opens and closes tickets by the events has the plan's items, and the host has the plan's dates.
      const tickets = new Set(openIds(before));
      for (const { change, id } of changedFindings(diff, sealed[to - 1], sealed[to]).toReversed())
        tickets[change === "fixed" ? "delete" : "add"](id);
      const datesIn = (plan) =>
        sorted(plan.filter(({ state }) => state !== "Closed").map(({ id, firstSeen }) => `${id} ${firstSeen}`));
      expect(datesIn(planAfter([sealed[to]]))).toEqual(datesIn(after));
      expect(openIds(after)).toEqual(expect.arrayContaining([...tickets]));
      expect(sorted(opened.map(({ id }) => id)).filter((id) => !tickets.has(id))).toEqual([]);

      const results = await sarifOf(newer, older);
      const inState = (state) => results.filter(({ baselineState }) => baselineState === state);
      expect(inState("new")).toHaveLength(causesOf(diff.new, annexOf(newer)).length);
      expect(inState("absent")).toHaveLength(causesOf(diff.fixed, annexOf(older)).length);
      expect((await sarifOf(older)).map(printOf)).toEqual(expect.arrayContaining(inState("unchanged").map(printOf)));
    }
    expect(changes).toBeGreaterThan(0);
  },
);

test("with every message replaced, nothing changes but text", async () => {
  async function readingsOf(reports) {
    const [older, newer] = reports.slice(-2);
    const diff = diffReports(older, newer);
    return {
      waivers: sorted([...findingsOf(newer)].map((one) => waiveCommandFor(newer, one))),
      gate: gateFailure(newer, "low", older),
      diff: Object.values(diff).map((findings) => sorted(findings.map(nameOf))),
      causes: sorted(
        causesOf(findingsOf(newer), annexOf(newer)).map(({ findings }) => `${sorted(findings.map(nameOf))}`),
      ),
      plan: sorted(planAfter(reports).map(({ id, state, firstSeen }) => `${id} ${state} ${firstSeen}`)),
      sarif: sorted((await sarifOf(newer, older)).map((one) => `${one.ruleId} ${one.baselineState} ${printOf(one)}`)),
    };
  }
  for (const seed of [7, 8, 9]) {
    const reports = await seriesOf(seed);
    let count = 0;
    const reworded = reports.map((report) =>
      stored(
        mapRules(report, ({ rule }) => ({
          ...rule,
          checks: rule.checks.map((one) => ({ ...one, message: seed === 7 ? "The same." : `Text ${count++}` })),
        })),
      ),
    );
    expect(await readingsOf(reworded), `seed ${seed}`).toEqual(await readingsOf(reports));
  }
});

const itemsOf = (reports, id) => planAfter(reports).filter(({ rule }) => rule.id === id);

test("a role that is narrowed from * to pods stays one item of the plan, with its id and its date", async () => {
  const role = (resources) => ({ ...offenders().wild, rules: [{ verbs: ["*"], apiGroups: [""], resources }] });
  const reports = [await scanLive([role(["*"])], 0), await scanLive([role(["pods"])], 1)];
  const [{ id }] = itemsOf(reports.slice(0, 1), "KH-618");
  expect(itemsOf(reports, "KH-618")).toMatchObject([
    { id, state: "Open", firstSeen: dayOf(0), target: { details: "* on pods" } },
  ]);
});

test("a baseline without facts passes what its text shows, and asks for a new one where it shows too little", async () => {
  const withoutFacts = (report) => stored(withAnnex(report, { facts: undefined }));
  const gateOn = async (...names) => {
    const report = await scanFiles({
      "all.json": { apiVersion: "v1", kind: "List", items: names.map((name) => offenders()[name]) },
    });
    return [
      gateFailure(report, "low", withoutFacts(report)),
      describeSince(withoutFacts(report), report, { totals: [] }),
    ].join();
  };
  expect(await gateOn("web", "wild")).toMatch(/^,Nothing has changed/);
  expect(await gateOn("powers", "holders")).toMatch(
    /KH-605, KH-606 cannot .* a new baseline.*Cannot be compared +KH-605/,
  );
});

test("a role's rule that is split by its verbs keeps its waiver", async () => {
  async function commandFor(...verbLists) {
    const { powers, holders } = offenders();
    const rules = verbLists.map((verbs) => ({ verbs, apiGroups: [""], resources: ["secrets"] }));
    const report = await scanLive([{ ...powers, rules }, holders]);
    return waiveCommandFor(
      report,
      [...findingsOf(report)].find(({ rule }) => rule.id === "KH-602"),
    );
  }
  expect(await commandFor(["watch"], ["get"])).toContain("rules=get,watch on secrets");
  expect(await commandFor(["watch"], ["get"])).toBe(await commandFor(["get", "watch"]));
});

test("SARIF calls a finding updated when it is newly waived, and unchanged from then on", async () => {
  const [failed, waived] = ["Failed", "Accepted"].map((status) => reportWith([ruleWith("2001", status)]));
  const statesOf = async (report, baseline) => (await sarifOf(report, baseline)).map((one) => one.baselineState);
  expect([await statesOf(waived, failed), await statesOf(waived, waived)]).toEqual([["updated"], ["unchanged"]]);
});

test("a finding about named objects says which", async () => {
  const report = await scanLive(Object.values(offenders()));
  expect([...findingsOf(report)].find(({ rule }) => rule.id === "KH-605").message).toBe(
    "The subject may impersonate others, for objects that the role names: a, b.",
  );
});

test("an accepted finding without a target is waived in the plan", () => {
  expect(itemsOf([reportWith([ruleWith("2001", "Accepted")])], "2001").map(({ state }) => state)).toEqual(["Waived"]);
});

test.for([
  ["other options", { args: { acceptedPods: [{ matchLabels: { a: "b" }, namespaceMatchLabels: { a: "b" } }] } }],
  ["a skip", { skip: { enabled: true, justification: "Later." } }],
])("a deleted workload is fixed under %s, and one that is still there is not", async ([, option]) => {
  const pods = ["gone", "kept"].map((name) => pod(name, { securityContext: { privileged: true } }));
  const changed = [{ ...RULESETS[0], ruleOptions: [{ ruleID: "2001", ...option }] }];
  const reports = [await scanLive(pods, 0, [RULESETS[0]]), await scanLive(pods.slice(1), 1, changed)];
  const closed = itemsOf(reports, "2001").filter(({ state }) => state === "Closed");
  expect(closed.map(({ target }) => target.name)).toEqual(["gone"]);
});

test("a rule that was answered Open stays in the plan when the answer is deleted", () => {
  const unanswered = (index) => reportWith([ruleWith("242", "Skipped")], `${dayOf(index)}T00:00:00Z`);
  const rules = [`${unanswered(0).providers[0].rulesets[0].id}/242`];
  const answer = { name: "a", by: "file", rules, answer: "Open", statement: "Not yet.", attestedBy: "Security" };
  const answered = withAnnex(unanswered(0), { decisions: { waivers: [], attestations: [answer], refused: [] } });
  expect(itemsOf([answered, unanswered(1)], "242")).toMatchObject([{ state: "Open", firstSeen: dayOf(0) }]);
});

test("a node selector makes a pod one for Windows, except under Pod Security", async () => {
  const report = await scanLive([
    pod("win", { securityContext: {} }, { spec: { nodeSelector: { "kubernetes.io/os": "windows" } } }),
  ]);
  for (const id of ["2001", "KH-705", "KH-707", "KH-708", "KH-712", "KH-713"])
    expect(statusesOf(report, id), id).toBe("Passed");
  expect(resultsOf(report, "PSS-R002")).toEqual(["Failed Pod ns/win (container: main)"]);
});

test("the facts take less than a quarter of a large report, even if each workload has causes of its own", async () => {
  const workloads = Array.from({ length: 300 }, (_, index) => {
    const all = offenders();
    for (const name of ["a path", "a port", "a capability"]) WIDENINGS[name](all, `x${index}`);
    all.web.spec.template.spec.containers[0].image = `example.org/app-${index}:1`;
    return { ...all.web, metadata: { name: `web-${index}`, namespace: "shop" } };
  });
  const report = await scanLive(workloads);
  const facts = JSON.stringify(annexOf(report).facts).length;
  expect(facts / (JSON.stringify(report).length - facts)).toBeLessThan(0.25);
});
