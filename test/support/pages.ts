// Reports for the tests of the pages. They have what makes counts and filters go wrong.

import { DAY_MS } from "../../lib/time.ts";
import { withAnnex } from "../../reports/annex.ts";
import { reportWith, ruleWith, workloads } from "./reports.ts";

const HARDENED = "security-hardened-k8s";

export const daysAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();

export function cluster(name, rules, { days = 1, ruleset = HARDENED, ...identity } = {}) {
  const report = withAnnex(reportWith(rules, daysAgo(days)), {
    cluster: { id: `id-${identity.project}-${name}`, name, ...identity },
  });
  report.providers[0].rulesets[0].id = ruleset;
  return report;
}

/** A rule with targets for each of several statuses. */
export const mixed = (id, byStatus, rest = {}) => ({
  ...ruleWith(id, "Failed"),
  checks: Object.entries(byStatus).map(([status, targets]) => ({ status, message: `It is ${status}.`, targets })),
  ...rest,
});

const waiver = (name, rule, rest) => ({
  name,
  by: "cluster",
  rules: [`${HARDENED}/${rule}`],
  justification: "Soon.",
  ...rest,
});
const month = (number) => `2026-0${number}-01T00:00:00Z`;
const ROLES = Array.from({ length: 7 }, (_, index) => ({ kind: "ClusterRole", name: `role-${index}` }));

function ofMonth(number, failing) {
  const waived = [...workloads(3, "shop"), ...workloads(2, "bank")];
  const rules = [
    mixed("2001", { Failed: [...workloads(failing), ...workloads(3, "bank")], Passed: workloads(2, "web") }),
    mixed("2003", { Failed: workloads(number, "web"), Accepted: waived }, { severity: "Medium" }),
    mixed("2005", { Failed: [...ROLES, {}] }, { severity: "Low" }),
    mixed("2006", { Warning: workloads(2, "bank") }),
    ...["2002", "2004"].map((id) => ruleWith(id, "Skipped")),
    ruleWith("2008", "Passed", workloads(2)),
  ];
  const accepting = (targets) => ({ accepted: { [`${HARDENED}/2003`]: targets } });
  return withAnnex(reportWith(rules, month(number)), {
    schedule: "monthly",
    nodes: [{ name: "node-1", collectedAt: month(number) }],
    waivers: [
      waiver("for-now", "2003", accepting(waived.slice(1))),
      waiver("for-now", "2003", { by: "operator", ...accepting(waived.slice(0, 1)) }),
      waiver("over", "2001", { targets: [{ namespace: "bank" }], expires: "2025-01-01", expired: true }),
    ],
  });
}

const blind = ofMonth(1, 0);
for (const rule of blind.providers[0].rulesets[0].rules) rule.checks = [{ status: "Errored", message: "Forbidden." }];

/** A scan without rights, and three with them. */
export const SEASON = [blind, ofMonth(2, 12), ofMonth(3, 26), ofMonth(4, 30)];

const ofPolicies = withAnnex(reportWith([ruleWith("own", "Failed", workloads(1))], month(5)), { schedule: "daily" });
ofPolicies.providers[0].rulesets[0].id = "policies";
export const OTHER_SCHEDULE = ofPolicies;

/** The first 20 fail 2001. */
export const FIFTY = Array.from({ length: 50 }, (_, index) =>
  cluster(
    `c${index + 10}`,
    [
      index < 20
        ? mixed("2001", { Failed: workloads(1 + (index % 3)), Accepted: workloads(4, "bank") })
        : ruleWith("2001", "Passed"),
      ruleWith("2003", index % 10 ? "Passed" : "Warning", workloads(2), { severity: "Low" }),
      ...Array.from({ length: 12 }, (_, rule) => ruleWith(`${3000 + rule}`, index === 19 - rule ? "Failed" : "Passed")),
    ],
    { project: index % 2 ? "shop" : "bank", seed: index % 3 ? "eu" : "us", days: index % 7 === 6 ? 90 : 1 },
  ),
);
