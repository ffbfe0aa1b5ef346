// What this project adds to a report. Diki's own commands pass `metadata` through.

import * as v from "valibot";
import { attestationSpecSchema } from "../crds/decisions.ts";
import { scheduleFormSchema } from "../crds/schedule-forms.ts";
import { UserError } from "../lib/errors.ts";
import { describeIssue } from "../lib/input/conform.ts";
import { dig } from "../lib/input/record.ts";
import type { GapCode } from "./coverage/coverage.ts";
import type { Fact } from "./facts/fact.ts";
import type { Report } from "./schema.ts";
import { formerOptionSchema, waiverSchema } from "./waiver-record.ts";

export const ANNEX_KEY: string = "diki-functions";

const location = v.object({ file: v.string(), line: v.number(), cluster: v.optional(v.string()) });

const text = v.optional(v.string());
/** Lines and columns count from 1. The end is the first character that stays. */
const replacement = v.object({
  description: v.string(),
  /** The change can break the workload, so `fix` makes it only for a rule that is named. */
  isRisky: v.optional(v.boolean()),
  file: v.string(),
  region: v.object({ startLine: v.number(), startColumn: v.number(), endLine: v.number(), endColumn: v.number() }),
  text: v.string(),
});

const attestationCopy = v.object({
  name: v.string(),
  /** A resource in the scanned `cluster`, the `operator`'s settings, or a `file`. */
  by: v.string(),
  /** Those that the report has, as RULESET/ID. */
  rules: v.array(v.string()),
  expires: text,
  /** The user whom the cluster saw create it or last change it. Reports from before that was stamped lack it. */
  author: text,
  /** It had ended, and did not apply. */
  expired: v.optional(v.boolean()),
  answer: attestationSpecSchema.entries.answer,
  statement: v.string(),
  attestedBy: v.string(),
  evidence: v.optional(v.array(v.string())),
});
export type AttestationCopy = v.InferOutput<typeof attestationCopy>;

/** `code` is for programs. Reports up to 0.2.0 lack it. */
const leftOut = v.object({ path: v.string(), reason: v.string(), code: text });
export type LeftOut = v.InferOutput<typeof leftOut>;

const files = v.object({
  paths: v.array(v.string()),
  /** The files that were read as they stand. */
  judged: v.number(),
  objects: v.number(),
  /** Those that hold any object, each with the digest of its objects. */
  folders: v.optional(v.record(v.string(), v.string())),
  /** The folders of charts and kustomizations. */
  rendered: v.array(v.string()),
  /** How many of those are charts. */
  renderedCharts: v.optional(v.number()),
  /** The files that were judged, though the chart or kustomization around them leaves them or their release out. */
  unused: v.optional(v.array(v.object({ file: v.string(), cluster: text }))),
  unrendered: v.array(v.object({ kind: v.string(), path: v.string(), cause: v.string() })),
  /** The HelmReleases and Applications that were rendered, and for others that could have been, why they were not. */
  releases: v.optional(v.array(v.object({ name: v.string(), cause: text }))),
  /** YAML and JSON files, and whole folders. */
  leftOut: v.array(leftOut),
  /** What a rule could not judge, with the digest of its content. */
  unjudged: v.optional(v.array(v.object({ target: v.record(v.string(), v.string()), digest: v.string() }))),
  kubernetesVersion: text,
});
export type FilesAccount = v.InferOutput<typeof files>;

const ruleCoverage = v.object({
  extent: v.picklist(["whole", "part", "none"]),
  // A later release may know more codes.
  gaps: v.optional(v.array(v.custom<GapCode>((code) => typeof code === "string"))),
  loss: v.optional(v.picklist(["targets", "source", "rule"])),
  options: text,
});

const link = v.object({
  /** The UID of the chain's first scan. */
  id: v.string(),
  /** It counts from 1. */
  number: v.number(),
  /** The SHA-256 of the report before. */
  previous: text,
  schedule: v.object({ name: v.string(), cron: v.string(), timeZone: text }),
  /** The time that the scan was due at, unless it was started by hand. */
  slot: text,
});
export type Link = v.InferOutput<typeof link>;
export const linkSchema: typeof link = link;

const namedSchedule = v.object({ name: v.string(), uid: v.string(), forms: v.array(scheduleFormSchema) });
export type NamedSchedule = v.InferOutput<typeof namedSchedule>;

/** The latest report of a chain. `key` is its schedule's UID, or the name of a required one. Up to 0.2.0 no time was kept. */
const chainEnd = v.object({ key: v.string(), id: v.string(), number: v.number(), time: text });
export type ChainEnd = v.InferOutput<typeof chainEnd>;

const texts = v.optional(v.array(v.string()));
const fact: v.GenericSchema<Fact> = v.object({
  in: v.optional(v.picklist(["pod", "object"])),
  path: v.string(),
  value: text,
  covers: v.optional(v.picklist(["all", "below", "addresses"])),
  degree: v.optional(v.number()),
  rights: v.optional(
    v.array(v.object({ verbs: v.array(v.string()), groups: texts, resources: texts, names: texts, urls: texts })),
  ),
  isVague: v.optional(v.boolean()),
});
const placesInLists = v.optional(v.record(v.string(), v.number()));

const annex = v.looseObject({
  formatVersion: v.literal(1),
  engine: v.optional(v.string()),
  scan: v.optional(v.object({ name: v.string(), uid: v.string() })),
  /** The UID of the schedule that started the scan. */
  schedule: text,
  /** The report's place among those of its schedule. */
  chain: v.optional(link),
  /** For a schedule's report: where each chain of the cluster ended before it, also those of deleted schedules. */
  chainEnds: v.optional(v.array(chainEnd)),
  /** For the report of a user's schedule: all such schedules of the cluster. */
  schedules: v.optional(v.array(namedSchedule)),
  /** What was checked of each rule, under `ruleKeyOf`, and the sources that were not read. */
  coverage: v.optional(v.object({ rules: v.record(v.string(), ruleCoverage), unread: v.array(v.string()) })),
  /** What the checks found. Under `ruleKeyOf`, each open finding has one of the `lists`: by its target, or else by its details, or else the usual one. */
  facts: v.optional(
    v.object({
      lists: v.array(v.array(fact)),
      rules: v.record(
        v.string(),
        v.object({ usual: v.number(), byDetails: placesInLists, byTarget: placesInLists, byMessage: placesInLists }),
      ),
    }),
  ),
  /** The kinds of which the report names every object, under some rule. One that it does not name is not there. */
  listedKinds: texts,
  /** `id` is the UID of the namespace kube-system. */
  cluster: v.optional(v.record(v.string(), v.string())),
  /** For a scan of files: where each object with a finding is written, under a key such as `Deployment shop/web`. */
  locations: v.optional(v.record(v.string(), location)),
  /** Under `placeKey`: where a finding's field is written, and the change that fixes it. */
  places: v.optional(v.record(v.string(), v.object({ ...location.entries, fix: v.optional(replacement) }))),
  /** Under `locationKey`: the labels of each object with a failed finding, as `a=b,c=d`. A workload has those of its pods. */
  labels: v.optional(v.record(v.string(), v.string())),
  /** For a scan of files: what was judged, rendered and left out. */
  files: v.optional(files),
  /** The nodes that gave evidence, each with the others of its group that it is a sample of. */
  nodes: v.optional(
    v.array(v.object({ name: v.string(), collectedAt: v.string(), standsFor: v.optional(v.array(v.string())) })),
  ),
  /** The nodes whose kubelet gave its config with a certificate that the cluster's CA does not vouch for. */
  unverifiedKubelets: texts,
  /** The kubeconfig's context, for a scan from the command line. */
  context: text,
  /** By provider: whether the STIG was judged by DISA's `text` or by `effect`. */
  judge: v.optional(v.record(v.string(), v.string())),
  /** The Skipped rules that do not apply to the cluster, under `ruleKeyOf`. */
  notApplicable: v.optional(v.array(v.string())),
  /** By the id of a policy: how to fix its failure. */
  fixes: v.optional(v.record(v.string(), v.string())),
  /** Every waiver, wherever it is written. */
  waivers: v.optional(v.array(waiverSchema)),
  /** The attestations that were laid over the report, and why a waiver or an attestation was not. */
  decisions: v.optional(v.object({ attestations: v.array(attestationCopy), refused: v.array(v.string()) })),
  /** Who asked for the scan. Only the host decides that it was the `landscape`. */
  requestedBy: text,
  /** Since when open findings are tracked. By `ruleKeyOf` and by day, those that were first seen before the report's day. */
  firstSeen: v.optional(
    v.object({
      since: v.string(),
      rules: v.record(v.string(), v.record(v.string(), v.array(v.string()))),
      /** By `ruleKeyOf` and by finding: the details that it had before it was narrowed or widened. */
      origins: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string())))),
    }),
  ),
  /** The report is only this namespace's part. */
  namespace: text,
  /** The options that the engine ran with. */
  options: v.optional(v.array(v.looseObject({ provider: v.string(), id: v.string(), version: v.string() }))),
});
export type Annex = v.InferOutput<typeof annex>;

/** Up to 0.2.0, `waivers` had only those of the options, in another form, and `decisions.waivers` had the others. */
const storedAnnex = v.pipe(
  v.looseObject({
    ...annex.entries,
    waivers: v.optional(v.array(v.lazy((one) => (dig(one, "by") ? waiverSchema : formerOptionSchema)))),
    decisions: v.optional(
      v.object({ ...annex.entries.decisions.wrapped.entries, waivers: v.optional(v.array(waiverSchema)) }),
    ),
  }),
  v.transform((stored): Annex => {
    if (!stored.decisions?.waivers) return stored;
    const { waivers, ...decisions } = stored.decisions;
    return { ...stored, waivers: [...(stored.waivers ?? []), ...waivers], decisions };
  }),
);

// It can list thousands of waivers, and is asked for once per rule. Nothing changes an annex in place.
const checked = new WeakMap<object, Annex>();

export function annexOf(report: Report): Annex {
  const written = report.metadata?.[ANNEX_KEY] ?? { formatVersion: 1 };
  const known = checked.get(written);
  if (known) return known;
  const result = v.safeParse(storedAnnex, written);
  if (result.success) {
    checked.set(written, result.output);
    return result.output;
  }
  // Without it the report would lose its cluster and its waivers.
  throw new UserError(
    `The report's ${describeIssue(result.issues[0], `metadata.${ANNEX_KEY}`)} Use the report as it was written, or a later release.`,
  );
}

export function withAnnex(report: Report, additions: Partial<Annex>): Report {
  const whole = { ...annexOf(report), ...additions };
  checked.set(whole, whole);
  return { ...report, metadata: { ...report.metadata, [ANNEX_KEY]: whole } };
}

/** A sentence on when the nodes' evidence was collected, and how much of it is a sample. */
export function describeNodes({ nodes = [] }: Annex): string | undefined {
  const times = nodes.map(({ collectedAt }) => collectedAt).sort();
  const samples = nodes.flatMap(({ name, standsFor }) =>
    standsFor ? [` ${name} stands for ${standsFor.length} more of its group.`] : [],
  );
  if (nodes.length === 0) return undefined;
  const when = times[0] === times.at(-1) ? `at ${times[0]}` : `from ${times[0]} to ${times.at(-1)}`;
  return `${nodes.length} of the nodes gave evidence, ${when}.${samples.join("")}`;
}
