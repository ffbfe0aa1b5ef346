import { allow } from "../../kube/rbac.ts";
import type { OutputType } from "../output-type.ts";
import { type PolicyReportSpec, specFields } from "./spec.ts";

const PLURALS = Object.entries({ "openreports.io": "reports", "wgpolicyk8s.io": "policyreports" });

export const policyReport: OutputType<PolicyReportSpec> = {
  description: "Writes the findings as policy reports, in the namespaces of their workloads.",
  fields: specFields,
  takes: "findings",
  isReadable: false,
  creatorNeeds: (self) =>
    PLURALS.flatMap(([group, plural]) =>
      [plural, `cluster${plural}`].map((resource) => ({
        when: `${self}.api == '${group}'`,
        verb: "create",
        group,
        resource,
      })),
    ),
  rights: PLURALS.flatMap(([group, plural]) => [
    allow("list create patch delete", group, plural),
    allow("get list create patch delete", group, `cluster${plural}`),
  ]),
  open: async (spec, context) => (await import("./store.ts")).policyReportStore(spec, context),
};
