import {
  type AttestationSpec,
  type DecisionLimits,
  type Decisions,
  TARGET_KEYS,
  type WaiverSpec,
} from "../../crds/decisions.ts";
import { messageOf } from "../../lib/errors.ts";
import { endOf, isRealTime } from "../../lib/input/dates.ts";
import { quoted, suggest } from "../../lib/input/nearest.ts";
import { DAY_MS, formatDay } from "../../lib/time.ts";
import { type RuleResolver, UNJUDGED } from "../rule-names.ts";
import type { Target } from "../schema.ts";

// What keeps a waiver or an attestation from applying. The webhook, the exporter and the command line ask alike.

export interface DecisionTerms extends DecisionLimits {
  resolve: RuleResolver;
  now: number;
}

function targetProblems(targets: Target[]): string[] {
  const problems: string[] = [];
  targets.forEach((target, index) => {
    const keys = Object.keys(target);
    if (keys.length === 0)
      problems.push(`targets[${index}]: is empty. Name what is accepted, or write {kind: "*"} to mean every finding.`);
    const { labels, namespace = "*" } = target;
    if (labels && !/^[-\w./]+=[-\w.]*(, ?[-\w./]+=[-\w.]*)*$/.test(labels))
      problems.push(
        `targets[${index}].labels: ${quoted(labels)} is no list of labels. Write it as app=web,tier=front.`,
      );
    if (labels && namespace.includes("*"))
      problems.push(
        `targets[${index}].labels: anyone can set a label on their own objects. Name one namespace beside it.`,
      );
    if (labels && target.cause)
      problems.push(
        `targets[${index}].labels: a target with a cause names one finding. Remove the labels or the cause.`,
      );
    for (const key of keys)
      if (!TARGET_KEYS.includes(key))
        problems.push(`targets[${index}]: unknown key ${quoted(key)}. ${suggest(key, TARGET_KEYS)}`);
      else if (!target[key]) problems.push(`targets[${index}].${key}: is empty. Give it a value, or remove it.`);
  });
  return problems;
}

/** Each problem starts with its field. */
export function checkDecision(
  spec: WaiverSpec | AttestationSpec,
  { resolve, now, maxWaiverDays, maxAttestationDays, requireEvidence }: DecisionTerms,
): { rules: string[]; problems: string[] } {
  const problems = "targets" in spec ? targetProblems(spec.targets) : [];
  const rules = new Set<string>();
  spec.rules.forEach((written, index) => {
    try {
      rules.add(resolve(written));
    } catch (error) {
      problems.push(`rules[${index}]: ${messageOf(error)}`);
    }
  });
  if (
    rules.has(UNJUDGED) &&
    !("targets" in spec && spec.targets.every(({ name, digest }) => name && /^[0-9a-f]+$/.test(digest ?? "")))
  )
    problems.push(
      "rules: unjudged is for a waiver whose targets each have a name and a digest. Take both from the gate's message.",
    );
  if (requireEvidence && "answer" in spec && !spec.evidence?.some((link) => link.trim()))
    problems.push("evidence: the operator demands evidence for each attestation. Add a link to it.");
  const { expires } = spec;
  const maxDays = "targets" in spec ? maxWaiverDays : maxAttestationDays;
  if (expires !== undefined && !isRealTime(expires))
    problems.push(`expires: ${quoted(expires)} is no date. Write one such as 2027-06-30.`);
  else if (maxDays) {
    const last = formatDay(now + maxDays * DAY_MS);
    if (!expires || endOf(expires) > endOf(last))
      problems.push(
        `expires: the operator lets ${"targets" in spec ? "a waiver" : "an attestation"} last at most ${maxDays} days. Set it to ${last} or earlier.`,
      );
  }
  return { rules: [...rules], problems };
}

/** Every problem of these, each with the name of its waiver or attestation. */
export function problemsOf({ waivers, attestations }: Decisions, terms: DecisionTerms): string[] {
  return Object.entries({ waivers, attestations }).flatMap(([list, all]) =>
    all.flatMap((one) => checkDecision(one, terms).problems.map((problem) => `${list}, ${one.name}: ${problem}`)),
  );
}
