// What people are shown as one line. It is one cause, except that all rights of a binding or a role are one entry,
// since one edit takes them all away.

import type { Annex } from "./annex.ts";
import { type Cause, causesOf } from "./causes.ts";
import { identityOf, isBinding } from "./changes/identity.ts";
import { objectKeyOf } from "./coverage/coverage.ts";
import { grantsEverything } from "./facts/fact.ts";
import { factsOf } from "./facts/stored.ts";
import type { Finding } from "./findings.ts";
import { splitDetails, withoutPlace } from "./locations.ts";
import { clusterOfFinding, describePlaced } from "./places.ts";
import { POLICY_RULESET } from "./rule-names.ts";
import type { Target } from "./schema.ts";

export interface Entry extends Cause {
  /** Each takes a waiver of its own. */
  causes: Cause[];
  /** What the causes say, each sentence once. */
  message: string;
}

const NAMED_PARTS = 3;

/** Undefined for a cause that is an entry by itself. */
function entryKey(cause: Cause, annex: Annex): string | undefined {
  const { provider, ruleset, status, target } = cause.lead;
  const isAboutRights = isBinding(target) || target.kind === "Role" || target.kind === "ClusterRole";
  if (!isAboutRights || status !== "Failed" || ruleset.id === POLICY_RULESET) return undefined;
  const place = clusterOfFinding(annex, cause.lead) === undefined ? splitDetails(target).place : "";
  return `${provider.id} ${objectKeyOf(target)} ${place}`;
}

function entryOf(causes: Cause[], annex: Annex): Entry {
  const [first] = causes as [Cause];
  if (causes.length === 1) {
    const { lead, findings, alsoBreaks } = first;
    return { lead, findings, alsoBreaks, causes, message: lead.message };
  }
  // Of a subject that may do everything, it is no news that it may read Secrets.
  const widest = causes.filter(({ lead }) => factsOf(annex, lead).some(grantsEverything));
  const told = widest.length && isBinding(first.lead.target) ? widest : causes;
  const { lead } = told[0] as Cause;
  const findings = causes.flatMap((cause) => cause.findings);
  return {
    lead,
    findings,
    alsoBreaks: [...new Set(findings.map(({ rule }) => rule.id))].filter((id) => id !== lead.rule.id),
    causes,
    message: [...new Set(told.map((cause) => cause.lead.message))].join(" "),
  };
}

/** The most severe comes first. */
export function entriesOf(findings: Iterable<Finding>, annex: Annex): Entry[] {
  const groups: Cause[][] = [];
  const byKey = new Map<string | undefined, Cause[]>();
  for (const cause of causesOf(findings, annex)) {
    const key = entryKey(cause, annex);
    const group = key && byKey.get(key);
    if (group) group.push(cause);
    else byKey.set(key, groups[groups.push([cause]) - 1] as Cause[]);
  }
  return groups.map((causes) => entryOf(causes, annex));
}

/** The lead's target, with the subjects or the rights of all causes in its details. */
export function targetOfEntry({ lead, causes }: Entry, limit: number = NAMED_PARTS): Target {
  const own = withoutPlace(lead.target);
  if (causes.length === 1) return own;
  const partOf = ({ target }: Finding) => identityOf(target)[isBinding(target) ? "holder" : "details"];
  const parts = [...new Set([lead, ...causes.map((cause) => cause.lead)].map(partOf))];
  const named = `${parts.slice(0, limit).join(", ")}${parts.length > limit ? ` and ${parts.length - limit} more` : ""}`;
  return { ...own, details: named + (own.details ?? "").slice(partOf(lead).length) };
}

/** The object, the parts of it that are meant, and its file and line. */
export function describeEntry(annex: Annex, entry: Entry, separator: string, limit?: number): string {
  return describePlaced(annex, entry.lead, separator, entry.findings, targetOfEntry(entry, limit));
}
