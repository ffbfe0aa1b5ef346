// The CustomResourceDefinitions, generated from the schemas.

import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { scanSpecSchema, scanStatusSchema } from "./compliance-scan.ts";
import { attestationSpecSchema, attestationStatusSchema, waiverSpecSchema, waiverStatusSchema } from "./decisions.ts";
import { defaulted, field, GROUP, immutable, type KubeObject, optional, VERSION } from "./fields.ts";
import { scheduleSpecSchema, scheduleStatusSchema } from "./scheduled-scan.ts";
import { versionConfigSpecSchema } from "./version-config.ts";

interface Definition {
  kind: string;
  shortName: string;
  description: string;
  fields: v.ObjectEntries;
  columns: [name: string, type: string, jsonPath: string, priority?: number][];
  selectable?: string[];
}

const definitions = (reportOutputSpecSchema: v.GenericSchema): Definition[] => [
  {
    kind: "ComplianceScan",
    shortName: "cscan",
    description: "One compliance scan of this cluster. Its summary appears in the status.",
    fields: {
      // Without the default, removing the spec and adding another would get past the rule.
      spec: defaulted(scanSpecSchema, {}, "What to scan, and where the report goes.", immutable("ComplianceScan")),
      status: defaulted(scanStatusSchema, {}, "How far the scan is, and what it found."),
    },
    columns: [
      ["Phase", "string", ".status.phase"],
      ["Passed", "integer", ".status.outcomes.passed"],
      ["Failed", "integer", ".status.outcomes.failed"],
      ["Errored", "integer", ".status.outcomes.errored"],
      ["Skipped", "integer", ".status.outcomes.skipped", 1],
      ["New", "integer", ".status.changes.new", 1],
      ["Fixed", "integer", ".status.changes.fixed", 1],
      ["Engine", "string", ".status.run.engine", 1],
      ["Reason", "string", '.status.conditions[?(@.type=="Completed")].reason', 1],
      ["Pending", "string", ".status.owed.outputs", 1],

      ["Schedule", "string", '.metadata.ownerReferences[?(@.kind=="ScheduledComplianceScan")].name', 1],
      ["Created", "string", ".metadata.creationTimestamp", 1],
    ],
    selectable: [".status.phase"],
  },
  {
    kind: "ReportOutput",
    shortName: "ro",
    description: "A destination for full reports, which any number of scans can name.",
    fields: { spec: field(reportOutputSpecSchema, "Where reports go.", immutable("ReportOutput")) },
    columns: [],
  },
  {
    kind: "ScheduledComplianceScan",
    shortName: "scscan",
    description: "Creates ComplianceScans on a schedule, as a CronJob creates Jobs.",
    fields: {
      spec: defaulted(scheduleSpecSchema, {}, "When and what to scan."),
      status: optional(scheduleStatusSchema, "The last and the next run."),
    },
    columns: [
      ["Schedule", "string", ".spec.schedule"],
      ["Time Zone", "string", ".spec.timeZone", 1],
      ["State", "string", '.status.conditions[?(@.type=="Ready")].reason'],
      ["Active", "string", ".status.active.name"],
      ["Last Schedule", "date", ".status.lastScheduleTime"],
      ["Last Success", "date", ".status.lastSuccessfulTime"],
      ["Next Run", "string", ".status.nextScheduleTime"],
    ],
  },
  {
    kind: "ComplianceWaiver",
    shortName: "cwaiver",
    description: "Accepts failed findings in every scan of this cluster.",
    fields: {
      spec: field(waiverSpecSchema, "What is accepted, why, and until when."),
      status: optional(waiverStatusSchema, "What it covered."),
    },
    columns: [
      ["Owner", "string", ".spec.owner"],
      ["Expires", "string", ".spec.expires"],
      ["Findings", "integer", ".status.findings"],
      ["Rules", "string", ".spec.rules", 1],
      ["Ticket", "string", ".spec.ticket", 1],
    ],
  },
  {
    kind: "ComplianceAttestation",
    shortName: "cattest",
    description: "A person's answer to rules that no machine checked. It never overrides what a scan found.",
    fields: {
      spec: field(attestationSpecSchema, "The answer, who gives it, and until when."),
      status: optional(attestationStatusSchema, "What was announced."),
    },
    columns: [
      ["Answer", "string", ".spec.answer"],
      ["By", "string", ".spec.attestedBy"],
      ["Expires", "string", ".spec.expires"],
      ["Rules", "string", ".spec.rules", 1],
    ],
  },
  {
    kind: "DikiVersionConfig",
    shortName: "dvc",
    description: "What scans can run here. It is a read-only copy of the operator's settings.",
    fields: { spec: field(versionConfigSpecSchema, "The engines, releases and rulesets.") },
    columns: [
      ["Engine", "string", ".spec.defaultEngine"],
      ["Rulesets", "string", ".spec.summary.rulesets"],
      ["Diki Versions", "string", ".spec.summary.dikiVersions"],
    ],
  },
];

function openApiSchema({ description, fields }: Definition): object {
  const { $schema: _, ...schema } = toJsonSchema(field(v.object(fields), description));
  const properties = { apiVersion: { type: "string" }, kind: { type: "string" }, metadata: { type: "object" } };
  const isNoise = (key: string, value: unknown) =>
    (key === "required" && Array.isArray(value) && value.length === 0) ||
    // A structural schema has neither.
    key === "propertyNames" ||
    (key === "additionalProperties" && value === false);
  const whole = { ...schema, properties: { ...properties, ...schema.properties } };
  return JSON.parse(JSON.stringify(whole, (key, value) => (isNoise(key, value) ? undefined : value)));
}

function define(definition: Definition): KubeObject & { spec: object } {
  const { kind, shortName, fields, columns, selectable } = definition;
  const singular = kind.toLowerCase();
  const version = {
    name: VERSION,
    served: true,
    storage: true,
    ...(fields.status && { subresources: { status: {} } }),
    ...(selectable && { selectableFields: selectable.map((jsonPath) => ({ jsonPath })) }),
    additionalPrinterColumns: [...columns, ["Age", "date", ".metadata.creationTimestamp"]].map(
      ([name, type, jsonPath, priority]) => ({ name, type, jsonPath, ...(priority && { priority }) }),
    ),
    schema: { openAPIV3Schema: openApiSchema(definition) },
  };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${singular}s.${GROUP}` },
    spec: {
      group: GROUP,
      scope: "Cluster",
      names: {
        kind,
        listKind: `${kind}List`,
        singular,
        plural: `${singular}s`,
        shortNames: [shortName],
        categories: ["diki"],
      },
      versions: [version],
    },
  };
}

export function definitionsWith(reportOutputSpec: v.GenericSchema): KubeObject[] {
  return definitions(reportOutputSpec).map(define);
}
