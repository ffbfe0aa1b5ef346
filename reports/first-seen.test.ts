import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS, formatTime } from "../lib/time.ts";
import { HASHED } from "../state/ledger-entries.ts";
import { reportWith, ruleWith } from "../test/support/reports.ts";
import { findingsOf } from "./findings.ts";
import { advance, datedBy, firstSeenLookup, withFirstSeen } from "./first-seen.ts";

const day = (index) => formatTime(Date.parse("2027-01-01") + index * DAY_MS);
const web = { kind: "Deployment", namespace: "shop", name: "web" };
const RULES = {
  fails: (index) => [ruleWith("2001", "Failed", [{ ...web, container: "app", imageRef: `app:${index}` }])],
  waived: () => [ruleWith("2001", "Accepted", [{ ...web, container: "app" }])],
  errored: () => [ruleWith("2001", "Errored", [{ kind: "PodList" }])],
  skipped: () => [ruleWith("2001", "Accepted")],
  absent: () => [ruleWith("2002", "Passed")],
  fixed: () => [ruleWith("2001", "Passed", [web])],
  fixedBesideAGap: () => [
    ruleWith("2001", "", [], {
      checks: [
        { status: "Passed", message: "", targets: [web] },
        { status: "Skipped", message: "" },
      ],
    }),
  ],
  gone: () => [ruleWith("2001", "Passed")],
};

test("a finding's date is the start of its last unbroken run, by the ledger and by the reports alike", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.keys(RULES)), { maxLength: 8 }), (history) => {
      const states = [...history, "fails"];
      const reports = states.map((state, index) => reportWith(RULES[state](index), day(index)));
      for (const [index, { providers }] of reports.entries()) providers[0].rulesets[0].version = `v${index}`;
      const lastFix = states.findLastIndex((state) => /^(fixed|gone)/.test(state));
      const expected = day(states.findIndex((state, index) => index > lastFix && /^(fails|waived)/.test(state))).slice(
        0,
        10,
      );
      const ledger = reports.reduce((sofar, report) => advance(sofar, report, HASHED).ledger, new Map());
      for (const report of [withFirstSeen(reports.at(-1), ledger, "2027-01-01"), datedBy(reports)])
        expect([...findingsOf(report)].map(firstSeenLookup(JSON.parse(JSON.stringify(report))))).toEqual([expected]);
    }),
    { seed: 18, numRuns: 500 },
  );
});
