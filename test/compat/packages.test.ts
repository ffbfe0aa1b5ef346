// Today's command on what `capture-package.ts` kept of each version.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { annexOf } from "../../reports/annex.ts";
import { factsOf } from "../../reports/facts/stored.ts";
import { findingsOf } from "../../reports/findings.ts";
import { parseReport } from "../../reports/schema.ts";
import { cli } from "../support/cli.ts";

const VERSIONS = readdirSync(packagePath("test", "compat")).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

describe.for(VERSIONS)("version %s", (version) => {
  const path = (...names) => packagePath("test", "compat", version, ...names);
  const text = (...names) => readFileSync(path(...names), "utf8");

  test("its package is derived again from its signed reports", async () => {
    expect(JSON.parse(text("package", "summary.json")).formatVersion).toBe(2);
    const keys = ["--key", path("officer.pub"), "--report-key", path("operator.pub")];
    const { code, stdout, stderr } = await cli(["report", "verify-package", path("package"), ...keys]);
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).toMatch(/Its signature holds.*No gap in the period/s);
    expect(stdout).not.toContain("have no chain");
  });

  test("its reports open whole, and show the waiver between them", async () => {
    const folder = ["package", "clusters", "sandbox", "reports"];
    const names = readdirSync(path(...folder)).filter((name) => !name.endsWith(".sigstore.json"));
    expect(names).toHaveLength(2);
    for (const name of names)
      expect(parseReport(text(...folder, name), name)).toEqual(JSON.parse(text(...folder, name)));
    const [before, after] = JSON.parse(text("package", "summary.json")).clusters[0].reports;
    const { stdout } = await cli(["report", "diff", "--old", path("package", before), "--new", path("package", after)]);
    expect(stdout).toMatch(/^Newly waived .*PSS-B005.*Deployment shop\/log-shipper.*Logs\./m);
  });

  test("its report of files opens with the facts that it records", () => {
    const report = parseReport(text("files.json"), "it");
    expect(report).toEqual(JSON.parse(text("files.json")));
    const hostPath = [...findingsOf(report)].find(({ rule, status }) => rule.id === "2008" && status === "Failed");
    // The message of this rule does not say the path.
    expect(factsOf(annexOf(report), hostPath)).toMatchObject([{ path: "hostPath", value: "/var/log" }]);
  });
});
