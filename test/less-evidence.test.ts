// Less evidence never gives a better answer. A cluster whose findings are never fixed is scanned week after week.
// Then evidence is taken away at random, and no reader may say anything better than it does with all of it.

import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runScan } from "../engine/engine.ts";
import { withFiles } from "../engine/evidence/files/annex.ts";
import { fileSource } from "../engine/evidence/files/source.ts";
import { KNOWLEDGE } from "../engine/frameworks/frameworks.ts";
import { ApiError } from "../kube/api-error.ts";
import { withAnnex } from "../reports/annex.ts";
import { rulesetsIn } from "../reports/coverage/coverage.ts";
import { coverageOf } from "../reports/coverage/record.ts";
import { sawLess } from "../reports/coverage/status.ts";
import { diffReports } from "../reports/diff.ts";
import { fleetOf, verdictIn } from "../reports/fleet/fleet.ts";
import { gather } from "../reports/fleet/gather.ts";
import { render } from "../reports/formats/render.ts";
import { standingsOf } from "../reports/frameworks.ts";
import { gateFailure } from "../reports/gate.ts";
import { latestOfEach } from "../reports/latest.ts";
import { packageWriter } from "../reports/package/manifest.ts";
import { buildPackage } from "../reports/package/package.ts";
import { changesBetween } from "../reports/pages/app/history.ts";
import { reportData } from "../reports/pages/report-data.ts";
import { planOfAction } from "../reports/plan-of-action.ts";
import { summarise } from "../reports/summary.ts";
import { describeTarget, objectOf } from "../reports/targets.ts";
import { folderWith } from "./support/cli.ts";
import { configFor, memorySource, object, pod, SAFE_CONTAINER } from "./support/engine.ts";
import { xccdfOf } from "./support/stig-template.ts";

const DAY = 86_400_000;
const START = Date.parse("2026-01-01T00:00:00Z");
const WEEKS = 4;
const NODES = ["node-0", "node-1", "node-2", "node-3"];
const RULESET_IDS = ["disa-kubernetes-stig", "security-hardened-k8s", "kubernetes-hardening"];
const KINDS = ["Pod", "Role", "Node", "Service", "Namespace"];

const running = (name, image, container) =>
  pod(
    name,
    { image, ...container },
    { status: { containerStatuses: [{ name: "main", imageID: `${image}@sha256:${"0".repeat(64)}` }] } },
  );

/** Each week adds offenders, and none is ever fixed. */
function objectsOf(week) {
  const upTo = (make) => Array.from({ length: week + 1 }, (_, index) => make(index));
  const ready = { conditions: [{ type: "Ready", status: "True" }] };
  return [
    object("Namespace", "ns", { metadata: { namespace: undefined } }),
    ...NODES.map((name) => object("Node", name, { metadata: { namespace: undefined }, status: ready })),
    running("safe", "trusted.example.com/app"),
    ...upTo((index) => running(`pod-${index}`, "other.example.com/app", { securityContext: { privileged: true } })),
    ...upTo((index) =>
      object("Role", `role-${index}`, { rules: [{ verbs: ["*"], apiGroups: [""], resources: ["pods"] }] }),
    ),
    ...upTo((index) => object("Service", `service-${index}`, { spec: { type: "NodePort" } })),
  ];
}

const configWith = (ids, prefix = "trusted.example.com") =>
  configFor(
    "managedk8s",
    ...ids.map((id) => ({
      id,
      ruleOptions: id === "security-hardened-k8s" ? [{ ruleID: "2005", args: { allowedImages: [{ prefix }] } }] : [],
    })),
  );

async function scanCluster(week, { right, kind, node, ruleset, isLoose, isBare } = {}) {
  const all = memorySource(objectsOf(week));
  const denial = () =>
    Promise.reject(new ApiError(403, 'GET /api: 403 it is forbidden: User "scanner" cannot list it'));
  const cluster = {
    ...all,
    list: (one, ...rest) =>
      right === one || right === "all"
        ? denial()
        : kind === one
          ? Promise.reject(new ApiError(400, "GET /api: 400 broken"))
          : all.list(one, ...rest),
    configz: ({ metadata: { name } }) =>
      right === "all"
        ? denial()
        : name === node
          ? Promise.reject(new ApiError(400, "GET /configz: 400 no route"))
          : Promise.resolve({ kubeletconfig: { readOnlyPort: NODES.indexOf(name) <= week ? 10255 : 0 } }),
  };
  const config = configWith(
    RULESET_IDS.filter((id) => id !== ruleset),
    isLoose ? "other.example.com" : undefined,
  );
  const report = await runScan(config, () => ({ cluster }));
  // Older reports have no recorded coverage.
  const known = { cluster: { id: "c-1", name: "test" }, schedule: "weekly", ...(isBare && { coverage: undefined }) };
  return JSON.parse(
    JSON.stringify({ ...withAnnex(report, known), time: new Date(START + 7 * week * DAY).toISOString() }),
  );
}

const FOLDERS = ["a", "b", "c"];
async function scanFiles(week, { file, how } = {}) {
  const manifestOf = (folder) =>
    JSON.stringify({
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: folder, namespace: "ns" },
      spec: { hostPID: FOLDERS.indexOf(folder) <= week, containers: [SAFE_CONTAINER] },
    });
  const release = JSON.stringify({
    apiVersion: "helm.toolkit.fluxcd.io/v2",
    kind: "HelmRelease",
    metadata: { name: file },
    spec: { values: { week } },
  });
  const root = folderWith(
    Object.fromEntries(
      FOLDERS.map((name) => [`${name}/pod.yaml`, name === file && how === "released" ? release : manifestOf(name)]),
    ),
  );
  const files = await fileSource({ paths: [root()], exclude: how === "excluded" ? [`${file}/`] : undefined });
  return withFiles(await runScan(configWith(["kubernetes-hardening"]), () => ({ cluster: files })), files);
}

const stored = (reports) =>
  reports.map((report, index) => ({
    origin: `${index}`,
    fallbackName: "test",
    fetch: async () => ({ bytes: Buffer.from(JSON.stringify(report)) }),
  }));
const nameOf = ({ ruleset, rule, target }) => `${ruleset.id} ${rule.id} ${objectOf(target)}`;
const linesOf = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1).join(" "));

/** Each reader gives the good news that it has of a series. With less evidence it must have no more. */
const READERS = {
  diff: (series) =>
    series.flatMap((newer, index) =>
      series
        .slice(0, index)
        .flatMap((older) => ["fixed", "waived"].flatMap((kind) => diffReports(older, newer)[kind].map(nameOf))),
    ),
  gate: (series) => (gateFailure(series.at(-1), "low", series[0]) ? [] : ["passes"]),
  history(series) {
    const data = reportData(series, KNOWLEDGE);
    for (const to of series.keys())
      for (let from = 0; from < to; from++) {
        const shown = changesBetween(data, { from, to }).map(({ kind, target }) => `${kind} ${target}`);
        const diff = Object.entries(diffReports(series[from], series[to])).flatMap(([kind, all]) =>
          all.map(({ target }) => `${kind} ${describeTarget(target)}`),
        );
        expect(shown.sort()).toEqual(diff.sort());
      }
    return data.history.scans.flatMap(({ changes }) => (changes?.fixed ? ["something was fixed"] : []));
  },
  async fleet(series) {
    const fleet = fleetOf(await gather(stored(series)), {
      clusters: [{ name: "test" }],
      rulesets: RULESET_IDS,
      freshSince: START + (7 * WEEKS - 10) * DAY,
    });
    return fleet.columns.flatMap(({ key }, column) => (verdictIn(fleet.clusters[0], column) === "Passed" ? [key] : []));
  },
  controls: (series) =>
    KNOWLEDGE.frameworksOf(series[0]).flatMap((framework) =>
      standingsOf(series.at(-1), framework).flatMap(({ id, standing }) =>
        standing.startsWith("No finding") ? [`${framework.id} ${id}`] : [],
      ),
    ),
  junit: async (series) =>
    linesOf(await render("junit", [series.at(-1)], KNOWLEDGE), /classname="([^"]*)" name="(\S*)[^>]*><\/testcase>/g),
  async checklist(series) {
    if (!rulesetsIn(coverageOf(series.at(-1))).some((key) => key.endsWith("stig"))) return [];
    const { stigs } = JSON.parse(
      await render("cklb", [series.at(-1)], { ...KNOWLEDGE, template: { text: xccdfOf(), origin: "stig.xml" } }),
    );
    return stigs[0].rules.flatMap(({ group_id, status }) => (/^not_a/.test(status) ? [group_id] : []));
  },
  status: (series) =>
    summarise(series.at(-1)).rulesets.flatMap(({ id, results }) =>
      results.summary.failed + results.summary.errored ? [] : [id],
    ),
};

async function packaged(series) {
  const dir = join(folderWith({})(), "package");
  const terms = {
    ...KNOWLEDGE,
    period: { from: START, to: START + (7 * WEEKS - 6) * DAY },
    intervalDays: 8,
    clusters: [],
    rulesets: RULESET_IDS,
    trust: { keys: [] },
  };
  return buildPackage(stored(series), terms, packageWriter(dir));
}

const oneOf = (key, values) => fc.constantFrom(...values).map((value) => ({ [key]: value }));
const anyLoss = fc
  .tuple(
    fc.oneof(
      oneOf("right", [...KINDS, "all"]),
      oneOf("kind", KINDS),
      oneOf("node", NODES),
      oneOf("ruleset", RULESET_IDS),
      oneOf("isLoose", [true]),
      oneOf("report", [true]),
      fc.constant({}),
    ),
    fc.boolean(),
  )
  .map(([loss, isBare]) => ({ ...loss, isBare }));

test("taking away a right, a kind, a node, a ruleset or a report makes no reader's answer better", async () => {
  const whole = await Promise.all(Array.from({ length: WEEKS }, (_, week) => scanCluster(week)));
  const withAll = Object.fromEntries(
    await Promise.all(Object.entries(READERS).map(async ([name, read]) => [name, await read(whole)])),
  );
  const firstPlan = planOfAction(latestOfEach([whole[0]])[0], KNOWLEDGE).filter(({ state }) => state === "Open");
  expect([(await packaged(whole)).gaps, withAll.diff, withAll.gate]).toEqual([[], [], []]);
  expect(
    [withAll.fleet, withAll.controls, withAll.junit, withAll.checklist, firstPlan].map(({ length }) => length > 5),
  ).not.toContain(false);

  const each = [
    { right: "all" },
    { right: "Pod" },
    { kind: "Role" },
    { node: "node-0" },
    { ruleset: RULESET_IDS[1] },
    { isLoose: true },
  ];
  const examples = each.map((loss, index) => [[loss, {}, { ...loss, isBare: index % 2 === 0 }]]);
  await fc.assert(
    fc.asyncProperty(fc.tuple(anyLoss, anyLoss, anyLoss), async (losses) => {
      const later = await Promise.all(
        losses.map((loss, index) => (loss.report && index < WEEKS - 2 ? [] : scanCluster(index + 1, loss))),
      );
      const series = [whole[0], ...later.flat()];
      const last = losses.at(-1);
      // Other options change what passes. They must only not count as a fix.
      for (const [name, read] of Object.entries(READERS).filter(
        ([name]) => !last.isLoose || /diff|gate|history/.test(name),
      ))
        expect(
          (await read(series)).filter((news) => !withAll[name].includes(news)),
          name,
        ).toEqual([]);

      const plan = new Map(
        latestOfEach(series)
          .flatMap((report) => planOfAction(report, KNOWLEDGE))
          .map(({ id, due }) => [id, due]),
      );
      expect(firstPlan.filter(({ id, due }) => plan.get(id) !== due).map(nameOf), "due dates").toEqual([]);
      expect(await render("oscal", [series.at(-1)], KNOWLEDGE)).not.toMatch(/"state": ?"satisfied"/);

      const isBlind = ({ right }) => right === "all" || right === "Pod";
      const { gaps } = await packaged(series);
      if (losses.some((loss, index) => isBlind(loss) || loss.ruleset || (loss.report && index < WEEKS - 2)))
        expect(gaps, "package").not.toEqual([]);
      if (losses.every(({ right, kind, ruleset, report }) => !(right || kind || ruleset || report)))
        expect(gaps, "one node voids no scan").toEqual([]);
      if (!isBlind(last)) return;
      const { clusters } = fleetOf(await gather(stored(series)), { clusters: [], rulesets: [], freshSince: START });
      const status = summarise(series.at(-1));
      expect({
        fleet: clusters[0].state,
        history: reportData(series, KNOWLEDGE).history.scans.at(-1).blindness,
        notification: sawLess(status),
        sarif: await render("sarif", [series.at(-1)], KNOWLEDGE),
      }).toEqual({
        fleet: "missing",
        history: expect.stringContaining("does not count"),
        notification: expect.stringContaining("does not count"),
        sarif: expect.stringMatching(/"executionSuccessful": ?false/),
      });
    }),
    { seed: 63, numRuns: 16, examples, endOnFailure: true },
  );
});

test("taking away a file fixes nothing, and turns no gate green", async () => {
  const baseline = await scanFiles(0);
  const anyFile = fc.record({ file: fc.constantFrom(...FOLDERS), how: fc.constantFrom("excluded", "released") });
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 2 }), anyFile, async (week, loss) => {
      const series = [baseline, await scanFiles(week, loss)];
      expect([READERS.diff(series), READERS.gate(series)]).toEqual([[], []]);
      if (loss.how === "released")
        expect(gateFailure(series[1], "low", baseline)).toContain(`HelmRelease default/${loss.file}`);
    }),
    { seed: 63, numRuns: 24 },
  );
});
