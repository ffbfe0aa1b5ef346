// Today's code on what earlier releases wrote, as far as that needs no server.

import { readdirSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { scanSpecSchema, scanStatusSchema } from "../../crds/compliance-scan.ts";
import { attestationSpecSchema, waiverSpecSchema } from "../../crds/decisions.ts";
import { scheduleSpecSchema, scheduleStatusSchema } from "../../crds/scheduled-scan.ts";
import { parsePlan } from "../../engine/plan.ts";
import { fixOf } from "../../engine/rulesets/registry.ts";
import { deliverer } from "../../functions/deliver/index.ts";
import { launch } from "../../functions/launch/index.ts";
import { notifier } from "../../functions/notify/index.ts";
import { functionsFor } from "../../functions/runtime/routes.ts";
import { schedule } from "../../functions/schedule/index.ts";
import { status } from "../../functions/status/index.ts";
import { versions } from "../../functions/versions/index.ts";
import { reportOutputSpecSchema } from "../../install/api.ts";
import { sha256 } from "../../lib/digest.ts";
import { retrieve } from "../../outputs/retrieve.ts";
import { annexOf, withAnnex } from "../../reports/annex.ts";
import { coverageOf } from "../../reports/coverage/record.ts";
import { countChanges, diffReports } from "../../reports/diff.ts";
import { findingsOf } from "../../reports/findings.ts";
import { render } from "../../reports/formats/render.ts";
import { parseReport } from "../../reports/schema.ts";
import { summarise } from "../../reports/summary.ts";
import { waiverLookup, waiversOf, waiverWarnings } from "../../reports/waivers.ts";
import { readPermits } from "../../state/permits.ts";
import { cli, folderWith } from "../support/cli.ts";
import { statusesOf } from "../support/engine.ts";
import { fakeKube, runtimeOn } from "../support/fake-kube.ts";
import { RELEASES } from "./releases.ts";

describe.for(RELEASES)("release $commit", ({ path, has, text, data, objects, pending }) => {
  const scans = objects.filter(({ kind }) => kind === "ComplianceScan");

  test("its resources fit today's schemas, with nothing left out", () => {
    const schemas = {
      ComplianceScan: { spec: scanSpecSchema, status: scanStatusSchema },
      ScheduledComplianceScan: { spec: scheduleSpecSchema, status: scheduleStatusSchema },
      ReportOutput: { spec: reportOutputSpecSchema },
    };
    for (const one of [...objects, ...pending].filter(({ kind }) => kind !== "ConfigMap"))
      for (const [part, schema] of Object.entries(schemas[one.kind]))
        expect(v.parse(schema, one[part]), `${one.metadata.name}.${part}`).toMatchObject(one[part]);
  });

  test("its ConfigMaps give each scan's report, also from several parts", async () => {
    const kube = fakeKube();
    for (const one of objects) await kube.create(one.kind, one);
    const stored = scans.filter(({ status }) => status.report);
    expect(stored.map(({ status }) => status.outputs[0].details.parts)).toContain(2);
    for (const scan of stored) {
      const bytes = await retrieve(kube, scan);
      expect(sha256(bytes)).toBe(scan.status.report.sha256);
      expect(summarise(parseReport(`${bytes}`, "it")).summary).toEqual(scan.status.summary);
    }
  });

  test.for(readdirSync(path("reports")))("its report %s goes whole into each format", async (name) => {
    const report = parseReport(text(`reports/${name}`), name);
    expect(report).toEqual(JSON.parse(text(`reports/${name}`)));
    const failed = [...findingsOf(report)].filter(({ status }) => status === "Failed");
    expect(failed.length).toBeGreaterThan(0);
    for (const format of ["html", "csv", "sarif", "junit"]) {
      const page = await render(format, [report], { fixOf });
      for (const { rule, target } of failed) expect(page).toContain(target.name ?? rule.id);
    }
    expect(countChanges(diffReports(report, report))).toEqual({ new: 0, fixed: 0, waived: 0, unchecked: 0 });
  });

  // Not every release was captured with Diki at hand.
  test.for(["stored", ...(has("reports/by-diki.json") ? ["by-diki"] : [])])(
    "the waivers of %s are reviewed as they were",
    (name) => {
      const { status } = scans.find(({ metadata }) => metadata.name === name);
      expect(status.warnings).toHaveLength(1);
      expect(waiverWarnings(parseReport(text(`reports/${name}.json`), name))).toEqual(status.warnings);
    },
  );

  test("each finding that its options accepted has its waiver", () => {
    const report = parseReport(text("reports/stored.json"), "it");
    const waiverOf = waiverLookup(waiversOf(report));
    const accepted = [...findingsOf(report)].filter(({ status }) => status === "Accepted");
    expect(new Set(accepted.map((one) => `${one.rule.id}: ${waiverOf(one)?.name}`))).toEqual(
      new Set(["2001: acceptedPods[0] of rule 2001", "2006: skip of rule 2006", "2007: skip of rule 2007"]),
    );
  });

  test("its checklist is filled again, and keeps the answer", async () => {
    const args = ["--format=cklb", "--template", path("answered.cklb"), path("reports", "stig.json")];
    const reviews = (checklist) =>
      JSON.parse(checklist).stigs[0].rules.map(({ group_id, status, comments }) => [group_id, status, comments]);
    const filled = reviews((await cli(["report", "generate", ...args])).stdout);
    expect(filled).toEqual(reviews(text("answered.cklb")));
    expect(filled).toContainEqual(["V-242410", "not_a_finding", "The ports are approved."]);
  });

  test("its events are taken", async () => {
    const apps = { launch, deliver: deliverer, status, schedule, versions, notify: notifier };
    expect(data("events.yaml").length).toBeGreaterThan(5);
    for (const event of data("events.yaml")) {
      const names = functionsFor(event.headers["ce-type"]);
      expect(names).not.toEqual([]);
      for (const name of names) {
        const request = new Request("http://localhost/", { method: "POST", ...event });
        expect((await apps[name].fetch(request, runtimeOn(fakeKube()))).status).toBe(202);
      }
    }
  });

  test("the plan of a Job that it started is read", () => {
    expect(parsePlan(text("plan.json"))).toMatchObject(JSON.parse(text("plan.json")));
  });
});

describe.for(RELEASES.filter(({ has }) => has("package")))("format version 2, of $commit", ({ path, text, data }) => {
  test("its waivers and attestations fit today's schemas, and their report opens with them", () => {
    for (const { kind, spec } of data("decisions.yaml"))
      expect(v.parse(kind === "ComplianceWaiver" ? waiverSpecSchema : attestationSpecSchema, spec)).toEqual(spec);
    expect(waiversOf(parseReport(text("reports/decided.json"), "it")).map(({ name }) => name)).toContain("legacy");
  });

  test("its two lists of waivers open as one, which loses nothing and is read back as it is written", () => {
    const report = parseReport(text("reports/decided.json"), "it");
    const { waivers: options, decisions } = report.metadata["diki-functions"];
    const annex = annexOf(report);
    expect(annex.waivers).toMatchObject([
      ...options.map(({ accepted: _, ...option }) => ({ ...option, by: "default" })),
      ...decisions.waivers,
    ]);
    expect(annex.decisions).toEqual({ attestations: decisions.attestations, refused: decisions.refused });
    const waiverOf = waiverLookup(annex.waivers);
    const accepted = [...findingsOf(report)].filter(({ status }) => status === "Accepted");
    expect(new Set(accepted.map((one) => waiverOf(one)?.by))).toEqual(new Set(["default", "cluster"]));
    expect(annexOf(JSON.parse(JSON.stringify(withAnnex(report, {}))))).toEqual(annex);
  });

  test("its package and its signatures verify", async () => {
    const [report] = readdirSync(path("package"), { recursive: true }).filter((name) =>
      /reports\/[^.]*\.json$/.test(name),
    );
    const answers = await Promise.all(
      [
        ["verify-package", path("package")],
        ["verify", path("package", report)],
      ].map((args) => cli(["report", ...args, "--key", path("key.pub")])),
    );
    expect(answers.map(({ code }) => code)).toEqual([0, 0]);
    expect(answers[0].stdout).toContain("have no chain");
  });

  test("its node evidence is judged", async () => {
    const { stdout } = await cli([
      "scan",
      "--from",
      path("node-evidence.json"),
      "--ruleset=disa-kubernetes-stig",
      "--output=-",
    ]);
    expect(statusesOf(JSON.parse(stdout), "242387")).toBe("Failed");
  });
});

describe.for(RELEASES.filter(({ has }) => has("chain-package")))("format version 3, of $commit", (release) => {
  const { path, text, pending } = release;
  const key = ["--key", path("key.pub")];

  test.for(readdirSync(path("reports")))("the coverage that %s records is read as it was", (name) => {
    const recorded = annexOf(JSON.parse(text(`reports/${name}`))).coverage;
    expect(Object.keys(recorded.rules)).not.toEqual([]);
    expect(coverageOf(parseReport(text(`reports/${name}`), name)).rules).toEqual(recorded.rules);
  });

  test("its package of a chain verifies, and the reports make a whole package again", async () => {
    const verified = await cli(["report", "verify-package", path("chain-package"), ...key]);
    expect(verified.code, verified.stderr).toBe(0);
    expect(verified.stdout).not.toContain("have no chain");
    expect(verified.stdout).toMatch(/\d+ open.*neither suspensions and edits.*tables and pages were not compared/s);
    const demanded = await cli([
      "report",
      "verify-package",
      path("chain-package"),
      ...key,
      "--due=7,30,60",
      "--cluster=other",
    ]);
    expect(demanded).toMatchObject({ code: 2, stdout: expect.stringMatching(/Gap: other.*you demand 7 days/s) });

    const reports = path("chain-package", "clusters", "sandbox", "reports");
    const days = readdirSync(reports).map((name) => name.slice(0, 10));
    const period = ["--since", days[0], "--until", days.at(-1)];
    const packed = await cli(["report", "package", reports, "--dir", folderWith()("package"), ...period, ...key]);
    expect(packed).toMatchObject({ code: 0, stdout: expect.stringContaining("2 reports of 1 cluster") });
  });

  test("its permit for a running Job is read", async () => {
    const written = pending.find(({ metadata }) => metadata.name === "diki-slots");
    const [{ scan, jobUID }] = JSON.parse(written.metadata.annotations["diki.gardener.cloud/state"]).permits;
    const kube = fakeKube();
    await kube.create("ConfigMap", written);
    const { permits } = await readPermits(kube, { instance: "diki", namespace: "diki-system" });
    expect(permits).toMatchObject([{ scan, jobUID }]);
  });
});
