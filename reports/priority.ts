// What to do first. The terminal, the pages, Markdown and the chats all take their order from `prioritiesOf`.
// It changes no severity, and no gate asks it.

import { groupBy } from "../lib/group-by.ts";
import type { Annex } from "./annex.ts";
import { DANGERS, type Danger } from "./dangers.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { factsOf } from "./facts/stored.ts";
import type { Finding } from "./findings.ts";
import { POLICY_RULESET, ruleKeyOf } from "./rule-names.ts";
import { bySeverity, type RuleReport, SEVERITIES, severityOf } from "./schema.ts";

/** Entries that are wrong in the same way. No entry is in two. */
export interface Priority {
  /** What an attacker gains, why, and what to do. Without it the entries are those that one rule leads. */
  danger?: Danger;
  /** The danger's, or else the rule's. */
  title: string;
  /** The lead of the first entry. */
  lead: Finding;
  entries: Entry[];
}

/** The entry's worst danger. The finding that shows it leads, so that the place is that of the right subject. */
function withDanger(entry: Entry, annex: Annex): { entry: Entry; danger?: Danger } {
  if (entry.lead.status !== "Failed" || entry.lead.ruleset.id === POLICY_RULESET) return { entry };
  const found = [entry.lead, ...entry.findings].map((finding) => ({ finding, facts: factsOf(annex, finding) }));
  for (const danger of DANGERS) {
    const lead = found.find(({ finding, facts }) => facts.some((fact) => danger.isIn(fact, finding.target)))?.finding;
    if (!lead) continue;
    if (entry.causes.length === 1) return { entry, danger };
    const alsoBreaks = [entry.lead.rule.id, ...entry.alsoBreaks].filter((id) => id !== lead.rule.id);
    return { entry: { ...entry, lead, alsoBreaks }, danger };
  }
  return { entry };
}

/** The lowest is the worst. */
export function rankOf(priority: Pick<Priority, "danger"> | undefined): number {
  return priority?.danger ? DANGERS.indexOf(priority.danger) : DANGERS.length;
}

/** What the order goes by. A fleet adds up the counts of its clusters. */
export interface Urgency {
  danger?: Danger;
  count: number;
  rule: Pick<RuleReport, "id" | "name" | "severity">;
}

const levelOf = ({ rule }: Urgency) => SEVERITIES.indexOf(severityOf({ ...rule, checks: [] }));
const urgencyOf = ({ danger, entries, lead }: Priority): Urgency => ({
  danger,
  count: entries.length,
  rule: lead.rule,
});

export function byUrgency(a: Urgency, b: Urgency): number {
  return rankOf(a) - rankOf(b) || b.count - a.count || levelOf(b) - levelOf(a);
}

/**
 * First come the causes that give an attacker the cluster, then a node, then a credential, and then the rest by how
 * often they occur. Pass the findings of one status. Only failed ones can have a danger.
 */
export function prioritiesOf(findings: Iterable<Finding>, annex: Annex): Priority[] {
  const judged = entriesOf(findings, annex).map((entry) => withDanger(entry, annex));
  const groups = groupBy(judged, ({ entry, danger }) => danger ?? ruleKeyOf(entry.lead));
  return [...groups.values()]
    .map((group): Priority => {
      const { danger, entry } = group[0] as (typeof group)[number];
      const title = danger?.title ?? entry.lead.rule.name.replace(/\.$/, "");
      return { danger, title, lead: entry.lead, entries: group.map((one) => one.entry) };
    })
    .sort((a, b) => byUrgency(urgencyOf(a), urgencyOf(b)) || bySeverity(a.lead, b.lead));
}

/** The same order, for a plain list. */
export function inPriorityOrder(findings: Iterable<Finding>, annex: Annex): Entry[] {
  return prioritiesOf(findings, annex).flatMap(({ entries }) => entries);
}
