// What people decide about a scan's results: waivers and attestations.

import * as v from "valibot";
import { NOTIFICATION_ROWS } from "./compliance-scan.ts";
import { field, integer, type KubeObject, objectName, optional, text } from "./fields.ts";
import { wakeUpsField } from "./wake-ups.ts";

export const TARGET_KEYS: readonly string[] = [
  "kind",
  "name",
  "namespace",
  "container",
  "volume",
  "imageRef",
  "details",
  "cluster",
  "worker",
  "image",
  "version",
  "classification",
  "digest",
  "labels",
  "cause",
];
export const MAX_TARGET_VALUE: number = 1024;
export const MAX_TARGETS: number = 500;

// An id such as 2008 is a number to YAML.
const ruleId = v.pipe(
  v.union([v.pipe(v.number(), v.integer()), v.string()], "must be a rule's id"),
  v.metadata({ "x-kubernetes-int-or-string": true }),
);
const rules = (description: string) =>
  field(
    v.pipe(v.array(ruleId), v.minLength(1), v.maxLength(200)),
    `${description} Each is \`ID\`, or \`RULESET/ID\` if two rulesets have the id.`,
  );

const words = (maxLength: number) => v.pipe(text(maxLength), v.regex(/\S/, "must not be blank"));

const end = (description: string) =>
  field(
    v.pipe(v.string(), v.maxLength(35)),
    `${description} A date such as 2027-06-30 includes that day, in UTC. A time is in RFC 3339.`,
    {
      rule: "self.matches('^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])(T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]+)?(Z|[-+][0-9]{2}:[0-9]{2}))?$')",
      message: "must be a date such as 2027-06-30, or a time such as 2027-06-30T12:00:00Z",
    },
  );

// A map, and nullable, since the API server would drop an unknown field or an empty value, and so widen the target.
const target = field(
  v.pipe(
    v.record(v.string(), v.pipe(text(MAX_TARGET_VALUE), v.metadata({ nullable: true }))),
    v.metadata({ maxProperties: TARGET_KEYS.length }),
  ),
  `Every key must match, and \`*\` stands for any text. \`labels\` is written as \`app=web,tier=front\`, and needs \`namespace\`. A target with \`cause\` names one finding exactly, and has no patterns. The keys are ${TARGET_KEYS.join(", ")}.`,
  { rule: "size(self) > 0", message: 'a target must not be empty; write {kind: "*"} to mean every finding' },
  {
    rule: `self.all(key, key in [${TARGET_KEYS.map((key) => `'${key}'`).join(", ")}])`,
    message: `a target has only the keys ${TARGET_KEYS.join(", ")}`,
  },
  {
    rule: "self.all(key, type(self[key]) == string)",
    message: "a key of a target has no value; give it one, or remove it",
  },
);

const waiverSpec = v.strictObject({
  rules: rules("The rules whose failed findings are accepted."),
  targets: field(
    v.pipe(v.array(target), v.minLength(1), v.maxLength(MAX_TARGETS)),
    "A finding is accepted if one of these matches its target.",
  ),
  justification: field(words(4000), "Why the findings are acceptable. It becomes their message."),
  owner: optional(text(253), "Who answers for the waiver."),
  ticket: optional(text(253), "Where it is tracked."),
  expires: v.optional(end("When it ends.")),
});

const answer = v.picklist(["NotAFinding", "Open", "NotApplicable"]);

const attestationSpec = v.strictObject({
  rules: rules("The rules that are answered, as far as no machine checked them."),
  answer: field(answer, "What the checklist says of those rules."),
  statement: field(words(32_000), "What was looked at, and what was found."),
  attestedBy: field(words(253), "Who gives the answer."),
  evidence: optional(v.pipe(v.array(text(2048)), v.maxLength(20)), "Links to the evidence."),
  expires: end("When the answer ends, and the rules are not reviewed again."),
});

const announced = optional(v.string(), "The value of `spec.expires` whose coming was announced as an event.");
const notifications = optional(v.object(NOTIFICATION_ROWS), "The subscribers that have not had that event yet.");
const announcing = {
  announced,
  notifications,
  wakeUps: wakeUpsField,
  observedGeneration: optional(integer(0), "The generation of the spec from which `wakeUps` follows."),
  observedSettings: optional(v.string(), "A digest of the operator's settings from which `wakeUps` follows."),
};

const waiverStatus = v.object({
  findings: optional(integer(0), "How many findings it accepted in the latest scan that ran one of its rules."),
  ...announcing,
});
const attestationStatus = v.object(announcing);

export const waiverSpecSchema: typeof waiverSpec = waiverSpec;
export const attestationSpecSchema: typeof attestationSpec = attestationSpec;
export const waiverStatusSchema: typeof waiverStatus = waiverStatus;
export const attestationStatusSchema: typeof attestationStatus = attestationStatus;

export type WaiverSpec = v.InferOutput<typeof waiverSpec>;
export type AttestationSpec = v.InferOutput<typeof attestationSpec>;
export type Answer = v.InferOutput<typeof answer>;

export interface ComplianceWaiver extends KubeObject {
  spec: WaiverSpec;
  status?: v.InferOutput<typeof waiverStatus>;
}

export interface ComplianceAttestation extends KubeObject {
  spec: AttestationSpec;
  status?: v.InferOutput<typeof attestationStatus>;
}

const limits = {
  /** If set, a ComplianceWaiver must end within so many days. */
  maxWaiverDays: v.optional(integer(1)),
  maxAttestationDays: v.optional(integer(1)),
  /** A ComplianceAttestation must have `evidence`. */
  requireEvidence: v.optional(v.boolean()),
};
/** What an operator can demand of its users' decisions. */
export const DECISION_LIMITS: typeof limits = limits;
export type DecisionLimits = v.InferOutput<v.ObjectSchema<typeof limits, undefined>>;

export function limitsOf({ maxWaiverDays, maxAttestationDays, requireEvidence }: DecisionLimits): DecisionLimits {
  return { maxWaiverDays, maxAttestationDays, requireEvidence };
}

export type DecisionKind = "ComplianceWaiver" | "ComplianceAttestation";
export const DECISION_KINDS: readonly DecisionKind[] = ["ComplianceWaiver", "ComplianceAttestation"];

const decisions = v.strictObject({
  waivers: v.optional(v.array(v.strictObject({ name: objectName, ...waiverSpec.entries })), []),
  attestations: v.optional(v.array(v.strictObject({ name: objectName, ...attestationSpec.entries })), []),
});
export const decisionsSchema: typeof decisions = decisions;

/** Specs, each with its name. */
export type Decisions = v.InferOutput<typeof decisions>;
