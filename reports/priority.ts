// What to do first. The terminal, the pages, Markdown and the chats all take their order from `prioritiesOf`.
// It changes no severity, and no gate asks it.

import { memoized } from "../lib/memoized.ts";
import type { Annex } from "./annex.ts";
import { isBinding } from "./changes/identity.ts";
import { DANGERS, type Danger } from "./dangers.ts";
import { type Entry, entriesOf } from "./entries.ts";
import type { Fact } from "./facts/fact.ts";
import { factsOf } from "./facts/stored.ts";
import type { Finding } from "./findings.ts";
import { POLICY_RULESET, ruleKeyOf } from "./rule-names.ts";
import { bySeverity, type RuleReport, SEVERITIES, severityOf, type Target } from "./schema.ts";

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

/** Gives an entry's worst danger. The finding that shows it leads, so that the place is that of the right subject. */
function dangerFinder(annex: Annex): (entry: Entry) => { entry: Entry; danger?: Danger } {
  function rankIn(facts: Fact[], target: Target): number {
    const rank = DANGERS.findIndex(({ isIn }) => facts.some((fact) => isIn(fact, target)));
    return rank < 0 ? DANGERS.length : rank;
  }
  // Only a binding's target plays a part. Other findings share a few lists of facts.
  const rankOfFacts = memoized((facts: Fact[]) => rankIn(facts, {}));
  function rankOfFinding(finding: Finding): number {
    const facts = factsOf(annex, finding);
    return isBinding(finding.target) ? rankIn(facts, finding.target) : rankOfFacts(facts);
  }
  return (entry) => {
    let { lead } = entry;
    if (lead.status !== "Failed" || lead.ruleset.id === POLICY_RULESET) return { entry };
    for (const finding of entry.findings) if (rankOfFinding(finding) < rankOfFinding(lead)) lead = finding;
    const danger = DANGERS[rankOfFinding(lead)];
    if (lead === entry.lead || entry.causes.length === 1) return { entry, danger };
    const alsoBreaks = [entry.lead.rule.id, ...entry.alsoBreaks].filter((id) => id !== lead.rule.id);
    return { entry: { ...entry, lead, alsoBreaks }, danger };
  };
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
  const withDanger = dangerFinder(annex);
  const keyOfRule = new Map<unknown, string>();
  const priorities = new Map<Danger | string, Priority>();
  for (const found of entriesOf(findings, annex)) {
    const { entry, danger } = withDanger(found);
    const { lead } = entry;
    if (!keyOfRule.has(lead.rule)) keyOfRule.set(lead.rule, ruleKeyOf(lead));
    const key = danger ?? (keyOfRule.get(lead.rule) as string);
    const title = () => danger?.title ?? lead.rule.name.replace(/\.$/, "");
    if (!priorities.has(key)) priorities.set(key, { danger, title: title(), lead, entries: [] });
    priorities.get(key)?.entries.push(entry);
  }
  return [...priorities.values()].sort((a, b) => byUrgency(urgencyOf(a), urgencyOf(b)) || bySeverity(a.lead, b.lead));
}

/** The same order, for a plain list. */
export function inPriorityOrder(findings: Iterable<Finding>, annex: Annex): Entry[] {
  return prioritiesOf(findings, annex).flatMap(({ entries }) => entries);
}
