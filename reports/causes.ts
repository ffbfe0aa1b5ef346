// One cause can break several rules, as a hostPath does. People are shown it once, and the report keeps every result.

import { sha256 } from "../lib/digest.ts";
import { groupBy } from "../lib/group-by.ts";
import { memoized } from "../lib/memoized.ts";
import { type Annex, annexOf } from "./annex.ts";
import { objectKeyOf } from "./coverage/coverage.ts";
import { describeFact, type Fact } from "./facts/fact.ts";
import { factsOf, fieldKey, fieldOf } from "./facts/stored.ts";
import { type Finding, findingsOf } from "./findings.ts";
import { describeLocation, splitDetails, withoutPlace } from "./locations.ts";
import { clusterOfFinding, locationOf } from "./places.ts";
import { POLICY_RULESET, ruleKeyOf } from "./rule-names.ts";
import { bySeverity, isAsSevereAs, type Report, rulesOf, SEVERITIES, type Severity, severityOf } from "./schema.ts";
import { describeTarget } from "./targets.ts";

export interface Cause {
  /** The finding of the most severe rule, which stands for all. */
  lead: Finding;
  findings: Finding[];
  /** The ids of the other rules that it breaks. */
  alsoBreaks: string[];
}

const NO_RULES: string[] = [];

const digests = new WeakMap<Fact[], string>();

/** A role's rights can take megabytes to describe, and each of its subjects has them. */
function digestOf(facts: Fact[]): string {
  if (!digests.has(facts)) digests.set(facts, facts.length ? sha256(facts.map(describeFact).join()) : "");
  return digests.get(facts) as string;
}

function causeKey(finding: Finding, annex: Annex): string {
  const { provider, ruleset, rule, status, message, target } = finding;
  // An accepted finding's message is its justification, so a report without facts no longer shows its cause.
  const hasCause = status === "Failed" || (status === "Accepted" && annex.facts !== undefined);
  const standing = `${provider.id} ${status === "Accepted" ? `Accepted ${message}` : ""}`;
  const field = hasCause ? fieldOf(annex, finding) : undefined;
  if (field) {
    // Namesakes have one cause if one line sets the field, as for a base and its overlays.
    const { place: namesake } = splitDetails(target);
    const location = namesake && locationOf(annex, finding);
    const where = location ? describeLocation(location) : namesake;
    // A finding with several causes, such as two capabilities, is not the same as one that has only the first.
    const all = factsOf(annex, finding);
    const further = all.length > 1 ? all.slice(1).map(describeFact) : "";
    return [standing, objectKeyOf(target), where, fieldKey(finding, field), further].join(" ");
  }
  const facts = hasCause && ruleset.id !== POLICY_RULESET ? factsOf(annex, finding) : [];
  // Rules that share a check find the same in the same target. A report without facts shows that by its words alone.
  const found = annex.facts ? facts.every(({ path }) => path) && digestOf(facts) : facts.length && message;
  const inAnyCluster = clusterOfFinding(annex, finding) === undefined ? target : withoutPlace(target);
  return `${standing} ${found || `${ruleset.id} ${rule.id} ${status} ${message}`} ${describeTarget(inAnyCluster)}`;
}

/** Of equally severe rules, Pod Security's says most exactly what is wrong. */
function leads(finding: Finding, other: Finding): boolean {
  const rank = ({ rule }: Finding) => 2 * SEVERITIES.indexOf(severityOf(rule)) + Number(rule.id.startsWith("PSS-"));
  return rank(finding) > rank(other);
}

/** The most severe comes first. Only failed findings are joined across rules, and those accepted for one reason. */
export function causesOf(findings: Iterable<Finding>, annex: Annex): Cause[] {
  const causes = new Map<string, Cause>();
  for (const finding of findings) {
    const key = causeKey(finding, annex);
    const cause = causes.get(key);
    if (!cause) causes.set(key, { lead: finding, findings: [finding], alsoBreaks: NO_RULES });
    else {
      // A list that is pushed to takes room for sixteen more, and most causes break two or three rules.
      if (cause.findings.length < 8) cause.findings = cause.findings.concat(finding);
      else cause.findings.push(finding);
      if (leads(finding, cause.lead)) cause.lead = finding;
    }
  }
  // Thousands of causes break the same rules, and share the list.
  const idsIn = memoized((joined: string) => [...new Set(joined.split("\n"))].slice(1));
  for (const cause of causes.values()) {
    const { lead, findings } = cause;
    if (findings.length > 1) cause.alsoBreaks = idsIn([lead, ...findings].map(({ rule }) => rule.id).join("\n"));
  }
  const byRule = [...groupBy(causes.values(), ({ lead }) => lead.rule).values()];
  const ordered: Cause[] = [];
  for (const alike of byRule.sort(([a], [b]) => bySeverity((a as Cause).lead, (b as Cause).lead)))
    for (const cause of alike) ordered.push(cause);
  return ordered;
}

/**
 * Leaves out each finding of a rule that the earlier report lacks, if its cause failed there at this severity or above.
 * So a ruleset that joins a schedule brings as news only what nobody has been told.
 */
export function withoutRestated(findings: Finding[], annex: Annex, earlier: Report, severity: Severity): Finding[] {
  const earlierRules = new Set(rulesOf(earlier).map(ruleKeyOf));
  const hadRun = (finding: Finding) => earlierRules.has(ruleKeyOf(finding));
  if (findings.every(hadRun)) return findings;
  const earlierAnnex = annexOf(earlier);
  const known = new Set<string>();
  for (const finding of findingsOf(earlier))
    if (finding.status === "Failed" && isAsSevereAs(finding.rule, severity)) known.add(causeKey(finding, earlierAnnex));
  return findings.filter((finding) => hadRun(finding) || !known.has(causeKey(finding, annex)));
}

/** Such as `PSS-B005, KH-710`. */
export function ruleIdsOf({ lead, alsoBreaks }: Cause): string {
  return [lead.rule.id, ...alsoBreaks].join(", ");
}
