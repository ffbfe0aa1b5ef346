// One test suite for each ruleset, and one case for each rule.

import { html } from "hono/html";
import { withOpenAnswers } from "../../decisions/answers.ts";
import { distinctLabels } from "../../findings.ts";
import { type Report, type RuleReport, type RulesetReport, type Status, verdictOf } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import { describeChecks } from "../../targets.ts";

// Only a rule that wholly passed is a passed test.
const ELEMENTS: Partial<Record<Status, string>> = {
  Failed: "failure",
  Errored: "error",
  Warning: "skipped",
  Accepted: "skipped",
  Skipped: "skipped",
};

function testCase(rule: RuleReport, classname: string): ReturnType<typeof html> {
  const verdict = verdictOf(rule);
  const element = ELEMENTS[verdict];
  const open = rule.checks.filter(({ status }) => status !== "Passed");
  const message = `${verdict}: ${open.find(({ status }) => status === verdict)?.message ?? ""}`;
  return html`    <testcase classname="${classname}" name="${rule.id} ${rule.name}">${element && html`<${element} message="${message}">${describeChecks(open)}</${element}>`}</testcase>\n`;
}

function testSuite({ id, version, rules }: RulesetReport, prefix: string, signature: string): ReturnType<typeof html> {
  const count = (element: string) => rules.filter((rule) => ELEMENTS[verdictOf(rule)] === element).length;
  return html`  <testsuite name="${prefix} ${id} ${version}" tests="${rules.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}">
    <properties><property name="signature" value="${signature}"/></properties>
${rules.map((rule) => testCase(rule, id))}  </testsuite>\n`;
}

export function toJunit(reports: Report[]): string {
  const labels = distinctLabels(reports);
  const suites = reports
    .map(withOpenAnswers)
    .flatMap((report, index) =>
      report.providers.flatMap(({ id, rulesets }) =>
        rulesets.map((ruleset) => testSuite(ruleset, `${labels[index]} ${id}`.trim(), verificationOf(report))),
      ),
    );
  // XML cannot hold these at all, even escaped.
  return `<?xml version="1.0" encoding="UTF-8"?>\n${html`<testsuites>\n${suites}</testsuites>\n`}`.replace(
    /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    "\ufffd",
  );
}
