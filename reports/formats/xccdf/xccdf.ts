// The Kubernetes STIG's results in XCCDF 1.2, with the ids that DISA's own SCAP content has.

import { labelValue } from "../../../kube/label-selector.ts";
import { PACKAGE_VERSION } from "../../../lib/package.ts";
import { toXml } from "../../../lib/xml.ts";
import { timeOf } from "../../findings.ts";
import type { Report } from "../../schema.ts";
import { STIG_ID } from "../cklb/fill.ts";
import type { Checklist } from "../cklb/template.ts";

const RESULTS: Record<string, string> = { open: "fail", not_a_finding: "pass", not_applicable: "notapplicable" };
const DISA = "xccdf_mil.disa.stig";

export function toXccdf({ target_data: target, stigs }: Checklist, report: Report): string {
  const { stig_id, version, rules } = stigs.find((one) => STIG_ID.test(one.stig_id)) as Checklist["stigs"][number];
  const time = timeOf(report);
  const id = `${DISA}_benchmark_${stig_id.replace(`${DISA}_benchmark_`, "")}`;
  const results = rules.map((rule) => ({
    "@_idref": `${DISA}_rule_${rule.rule_id_src.replace(`${DISA}_rule_`, "")}`,
    "@_time": time,
    "@_severity": rule.severity,
    result: labelValue(RESULTS, rule.status) ?? "notchecked",
    ident: [rule.ccis ?? []].flat().map((cci) => ({ "@_system": "http://cyber.mil/cci", "#text": cci })),
    message: [rule.finding_details, rule.comments]
      .filter(Boolean)
      .map((text) => ({ "@_severity": "info", "#text": text })),
  }));
  const count = (...wanted: string[]) => results.filter(({ result }) => wanted.includes(result)).length;
  const TestResult = {
    "@_id": "xccdf_cloud.gardener.diki_testresult_scan",
    "@_end-time": time,
    "@_test-system": `cpe:/a:gardener:diki-functions:${PACKAGE_VERSION}`,
    benchmark: { "@_href": `#${id}`, "@_id": id },
    target: target.host_name,
    "target-facts": {
      fact: { "@_name": "urn:xccdf:fact:asset:identifier:host_name", "@_type": "string", "#text": target.host_name },
    },
    "rule-result": results,
    // What was not checked counts against the score.
    score: {
      "@_system": "urn:xccdf:scoring:flat-unweighted",
      "@_maximum": count("pass", "fail", "notchecked"),
      "#text": count("pass"),
    },
  };
  return toXml({
    Benchmark: {
      "@_xmlns": "http://checklists.nist.gov/xccdf/1.2",
      "@_id": id,
      status: "accepted",
      version,
      TestResult,
    },
  });
}
