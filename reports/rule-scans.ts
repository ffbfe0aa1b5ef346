// A report as a comparison needs it, rule by rule.

import { addToGroup } from "../lib/group-by.ts";
import { annexOf } from "./annex.ts";
import { holderOf } from "./changes/deployments.ts";
import type { Context, RuleScan } from "./changes/lines.ts";
import { type Naming, PLAIN } from "./changes/open-findings.ts";
import { objectKeyOf } from "./coverage/coverage.ts";
import { coverageOf, plainPath, rulesByKey } from "./coverage/record.ts";
import { answerFor, withOpenAnswers } from "./decisions/answers.ts";
import { wordingsIn } from "./facts/from-text.ts";
import { factsOfRule } from "./facts/stored.ts";
import { splitDetails } from "./locations.ts";
import { type PlacedRule, type Report, resultsOf, rulesOf } from "./schema.ts";

function absencesIn(report: Report, naming: Naming): Context["showsAbsent"] {
  const { listedKinds = [] } = annexOf(report);
  let seen: Set<string> | undefined;
  return (kind, object) => {
    if (!listedKinds.includes(kind) || report.minStatus) return false;
    const keys = () => new Set(resultsOf(rulesOf(report)).flatMap(({ targets }) => targets?.map(objectKeyOf) ?? []));
    seen ??= new Set([...keys()].map(naming.object));
    return !seen.has(object);
  };
}

function contextOf(report: Report, naming: Naming): Context {
  const { engine = "Diki", locations, facts, files: account } = annexOf(report);
  const files = new Map<string, string[]>();
  for (const [key, { file, cluster }] of Object.entries(locations ?? {}))
    addToGroup(files, splitDetails({ details: key }).details ?? "", holderOf({ file: plainPath(file), cluster }));
  return {
    engine,
    coverage: coverageOf(report),
    lacksFacts: !facts,
    files: locations && Object.fromEntries(files),
    folders: account?.folders,
    unused: account?.unused?.map(({ file, cluster }) => holderOf({ file: plainPath(file), cluster })),
    showsAbsent: absencesIn(report, naming),
  };
}

export interface RuleScans {
  context: Context;
  /** By `ruleKeyOf`. */
  rules: Map<string, PlacedRule>;
  /** One without results, for a rule that the report lacks. */
  of(key: string): RuleScan;
}

/** A person's answer counts as a result of the rule as a whole: `Open` fails, and any other ends that. */
export function ruleScansOf(report: Report, naming: Naming = PLAIN): RuleScans {
  const annex = annexOf(report);
  const context = contextOf(report, naming);
  const byKey = rulesByKey(rulesOf(withOpenAnswers(report)));
  const wordingOf = wordingsIn(report);
  function of(key: string): RuleScan {
    const all = byKey.get(key) ?? [];
    const [placed] = all;
    if (!placed) return { key, context, results: [], factsOf: () => [], wordingOf: () => undefined };
    const isAnswered = annex.decisions?.attestations.length && answerFor(report, all);
    return {
      key,
      context,
      results: resultsOf(all),
      isAnswered: Boolean(isAnswered),
      factsOf: factsOfRule(annex, placed),
      wordingOf: (message, target) => wordingOf({ ...placed, message, target }),
    };
  }
  return { context, rules: new Map([...byKey].map(([key, [placed]]) => [key, placed as PlacedRule])), of };
}
