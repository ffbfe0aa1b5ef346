import * as v from "valibot";
import {
  conditionSchema,
  dataKey,
  defaulted,
  field,
  GROUP,
  integer,
  type KubeObject,
  namespaceName,
  objectName,
  optional,
  text,
  timestamp,
} from "./fields.ts";
import { wakeUpsField } from "./wake-ups.ts";

// The admission policy checks each reference, and its cost budget allows 28 checks.
export const MAX_RULESETS: number = 8;
export const MAX_OUTPUTS: number = 10;

const engine = v.picklist(["Diki", "Builtin"]);
export type Engine = v.InferOutput<typeof engine>;
export const engineSchema: typeof engine = engine;

const provider = v.picklist(["managedk8s", "gardener", "virtualgarden", "garden"]);
export const providerSchema: typeof provider = provider;

const optionSource = (defaultKey: string) =>
  v.object({
    configMapRef: optional(
      v.object({
        name: field(objectName, "The name of the ConfigMap."),
        namespace: field(namespaceName, "The namespace of the ConfigMap."),
        key: optional(dataKey, `The key that holds the options as YAML. Defaults to ${defaultKey}.`),
      }),
      "A key of a ConfigMap, read once when the scan starts.",
    ),
  });

const rulesetRequest = v.object({
  id: field(text(63), "The ruleset, such as `disa-kubernetes-stig` or `security-hardened-k8s`."),
  version: optional(text(32), "The version of the ruleset. Defaults to the newest that fits the rest of the spec."),
  provider: optional(
    provider,
    "The Diki provider, which says what is looked at. Defaults to each that this install offers for the ruleset.",
  ),
  options: optional(
    v.object({
      useDefaults: optional(
        v.boolean(),
        "If false, the default options that accept the platform's own objects are left out.",
      ),
      ruleset: optional(optionSource("the ruleset's id"), "Arguments of the ruleset as a whole."),
      rules: optional(
        optionSource("the ruleset's id followed by `-rules`"),
        "A list of `ruleID` with `args` or `skip`: what to accept, allow or leave out.",
      ),
    }),
    "Where the options come from.",
  ),
});

const outputRequest = v.object({
  name: field(objectName, "The name of a ReportOutput."),
  optional: defaulted(v.boolean(), false, "If true, the scan completes even if this output fails."),
});

const spec = v.object({
  engine: optional(
    engine,
    "`Diki` runs Diki's image and `Builtin` this operator's own engine. The operator sets the default.",
  ),
  dikiVersion: optional(
    text(32),
    "A Diki release such as `v0.24.0`, or `v0.24` for its newest patch. Defaults to the newest that fits the rulesets.",
  ),
  rulesets: optional(
    v.pipe(v.array(rulesetRequest), v.maxLength(MAX_RULESETS)),
    "The rulesets to run. Defaults to all that the engine can run here.",
  ),
  outputs: optional(
    v.pipe(v.array(outputRequest), v.maxLength(MAX_OUTPUTS)),
    "Where the full report goes. Without outputs it is kept in ConfigMaps.",
    { rule: "self.all(a, self.exists_one(b, a.name == b.name))", message: "name each ReportOutput only once" },
  ),
  ignoreDecisions: optional(
    v.boolean(),
    "If true, no ComplianceWaiver or ComplianceAttestation applies, nor one of the operator's.",
  ),
});

function rulesByStatus(describe: (status: string) => string) {
  const count = (status: string) => field(integer(0), describe(status));
  return v.object({
    passed: count("Passed"),
    skipped: count("Skipped"),
    accepted: count("Accepted"),
    warning: count("Warning"),
    failed: count("Failed"),
    errored: count("Errored"),
  });
}

const summary = rulesByStatus((status) => `The number of rules with at least one ${status} check.`);

const ruleList = (status: string) =>
  optional(
    v.array(v.object({ id: field(v.string(), "The rule's id."), name: field(v.string(), "The rule's title.") })),
    `The rules with at least one ${status} check.`,
  );

const findingCount = (severity: string) => field(integer(0), `The number of failed findings of ${severity} severity.`);

const rulesetIdentity = {
  id: field(v.string(), "The ruleset's id."),
  version: field(v.string(), "The ruleset's version."),
  provider: optional(v.string(), "The Diki provider that ran it."),
};

const rulesetResult = v.object({
  ...rulesetIdentity,
  coverage: optional(
    v.object({
      incompleteRules: field(integer(0), "The number of rules that lack evidence which should have been there."),
      notCounted: optional(v.string(), "Why the scan saw too little to count as one of this ruleset."),
    }),
    "How much the scan saw.",
  ),
  results: field(
    v.object({
      summary: field(summary, "Rules by status. A rule with mixed checks counts once under each status."),
      findings: optional(
        v.object({ high: findingCount("high"), medium: findingCount("medium"), low: findingCount("low") }),
        "Failed findings by their rule's severity. A finding is one target of one check.",
      ),
      rules: optional(
        v.object({ failed: ruleList("Failed"), errored: ruleList("Errored"), warning: ruleList("Warning") }),
        "The rules that need attention.",
      ),
    }),
    "What the ruleset found.",
  ),
});

const outputStatus = v.object({
  outputName: field(v.string(), "The name of the ReportOutput, or a reserved name that has a colon."),
  phase: field(v.picklist(["Pending", "Completed", "Failed"]), "Whether the output took the report."),
  optional: optional(v.boolean(), "If true, a failure of this output does not fail the scan."),
  message: optional(v.string(), "Why the output failed or is being tried again, and the way out."),
  details: optional(
    v.pipe(v.looseObject({}), v.metadata({ "x-kubernetes-preserve-unknown-fields": true })),
    "Where the report is, such as `configMapRef`.",
  ),
});

const run = v.object({
  jobName: field(v.string(), "The Job that runs the scan, in the operator's namespace."),
  jobUID: field(v.string(), "The UID of that Job."),
  startTime: field(timestamp, "When the Job was started."),
  lostTime: optional(timestamp, "When the Job was found lost without a report. The scan runs again once it is gone."),
  engine: field(engine, "The engine that runs."),
  dikiVersion: optional(v.string(), "The Diki release that runs, or that picked the ruleset versions."),
  rulesets: field(v.array(v.object(rulesetIdentity)), "The rulesets that run."),
  warnings: optional(v.array(v.string()), "What deserves a look although the scan runs, such as ignored options."),
});

const refusal = v.object({
  reason: field(v.string(), "The cause, as one word for programs."),
  message: field(v.string(), "The cause and the way out, for people."),
});

const changes = v.object({
  since: optional(v.string(), "The scan that it was compared with."),
  new: optional(integer(0), "Findings that fail now and did not then."),
  fixed: optional(integer(0), "Findings that failed then, and now pass or are gone."),
  waived: optional(integer(0), "Findings that are newly accepted."),
  unchecked: optional(integer(0), "Failed findings, and whole rules, that were not checked this time."),
  message: optional(v.string(), "Why there are no counts."),
});

const sending = {
  pending: optional(v.array(v.string()), "Those that have not been sent yet. A schedule does not prune such a scan."),
  since: optional(timestamp, "When they were first tried."),
  nextTryTime: optional(timestamp, "When they are tried next."),
  message: optional(v.string(), "Why the last try failed."),
};
export const NOTIFICATION_ROWS: typeof sending = sending;

const notifications = v.object({
  news: optional(
    v.array(
      v.object({
        name: field(v.string(), "The notification, as the operator's settings name it."),
        count: field(integer(0), "The new findings of its namespaces and severity."),
        first: field(v.array(v.string()), "Those to mend first."),
        waive: optional(v.array(v.string()), "For each of those, the command that waives it, or an empty text."),
        namespaces: optional(v.array(v.string()), "Their namespaces, if the notification is for some."),
      }),
    ),
    "What each notification has to tell.",
  ),
  findings: optional(
    v.object({
      items: field(
        v.array(v.record(v.string(), v.string())),
        "Those that are new, fixed or newly waived, each with its steady id.",
      ),
      isComplete: field(v.boolean(), "If false, there were too many, and the report proxy has them all."),
    }),
    "The findings that subscribers of CloudEvents are told of.",
  ),
  ...sending,
});

const status = v.object({
  phase: defaulted(
    v.picklist(["Pending", "Running", "Completed", "Failed"]),
    "Pending",
    "`Completed` means that the scan ran and its report is stored, whatever it found.",
  ),
  conditions: optional(v.array(conditionSchema), "`Completed` says how far the scan is; `Failed` why it failed."),
  run: optional(run, "What was started for this scan."),
  lostRuns: optional(v.array(v.string()), "Why each earlier Job was lost before it had stored a report."),
  refusal: optional(refusal, "Why nothing was started."),
  waiting: optional(v.string(), "Why nothing could be started yet, although it is the scan's turn."),
  heldSince: optional(timestamp, "Since when a shoot's scan has waited for the shoot's nodes."),
  owed: optional(
    v.object({
      outputs: field(v.array(v.string()), "The required outputs that lack the report."),
      until: field(timestamp, "When they are given up."),
      nextTryTime: optional(timestamp, "When they are tried next."),
    }),
    "What is still to be delivered after the scan has ended. A schedule does not prune such a scan.",
  ),
  report: optional(
    v.object({
      sha256: field(v.string(), "The SHA-256 of the report's uncompressed bytes."),
      bytes: field(integer(0), "Its uncompressed size."),
    }),
    "Identifies the one report of this scan.",
  ),
  summary: optional(
    summary,
    "Rules by status, over all rulesets. A rule with mixed checks counts once under each status.",
  ),
  outcomes: optional(
    rulesByStatus((status) => `The number of rules whose worst result is ${status}.`),
    "Rules by their one outcome, as the terminal and the report's page count them.",
  ),
  rulesets: optional(v.array(rulesetResult), "The results of each ruleset."),
  namespaces: optional(
    v.record(v.string(), v.record(v.string(), integer(0))),
    "Failed findings by namespace and severity, for the 100 worst namespaces. `(others)` has the rest.",
  ),
  outputs: optional(v.array(outputStatus), "What became of the report at each output."),
  warnings: optional(v.array(v.string()), "Waivers that have expired, expire within 30 days, or match nothing."),
  changes: optional(changes, "For a schedule's scan: how its findings differ from the scan before."),
  notifications: optional(notifications, "Who is told of this scan."),
  completionTime: optional(timestamp, "When the scan completed or failed."),
  nextCheckTime: optional(timestamp, "When a Pod that has not started is looked at again."),
  wakeUps: wakeUpsField,
});

export const scanSpecSchema: typeof spec = spec;
export const scanStatusSchema: typeof status = status;

export type ScanSpec = v.InferOutput<typeof spec>;
export type ScanStatus = v.InferOutput<typeof status>;
export type RulesetRequest = v.InferOutput<typeof rulesetRequest>;
export type RulesetResult = v.InferOutput<typeof rulesetResult>;
export type Summary = v.InferOutput<typeof summary>;
export type OutputStatus = v.InferOutput<typeof outputStatus>;
export type RunStatus = v.InferOutput<typeof run>;

export interface ComplianceScan extends KubeObject {
  spec: ScanSpec;
  status?: ScanStatus;
}

/** The UID under which the scan was started. A backup keeps it, unlike the status. */
export const RAN_AS_ANNOTATION: string = `${GROUP}/ran-as`;

export function isFinished({ status }: ComplianceScan): boolean {
  return status?.phase === "Completed" || status?.phase === "Failed";
}
