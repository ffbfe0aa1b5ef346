// Beside `from-text.ts`, what else only the text of Diki's reports and of our earlier ones tells: why something was not
// checked, and which waiver accepted a finding. A report that records these is never read this way.

import { annexOf, type LeftOut } from "../annex.ts";
import type { GapCode } from "../coverage/coverage.ts";
import { findingsOf } from "../findings.ts";
import { ruleNameOf } from "../rule-names.ts";
import type { CheckResult, Report } from "../schema.ts";
import { noteAccepted, type Waiver } from "../waiver-record.ts";

// The words of Diki, of its client and of this project's releases that recorded no coverage.
const WORDS: [GapCode, RegExp][] = [
  ["forbidden", /: 40[13] |is forbidden: User |\bUnauthorized\b|^This account may not list (?!roles and)/],
  ["unreachable", /^The node (is not ready|gave no evidence)|^No evidence of this node|not in Ready state/],
  ["not-rendered", /^It could not be rendered/],
];

/** By message, why these results were not checked. */
export function gapsInText(unchecked: CheckResult[]): Map<string, GapCode> {
  const gaps = new Map<string, GapCode>();
  for (const { message } of unchecked) {
    const [code] = WORDS.find(([, words]) => words.test(message)) ?? [];
    if (code) gaps.set(message, code);
  }
  return gaps;
}

/** Up to 0.2.0, only the sentence said why a file was left out. */
export function leftOutCodeOf({ code, reason }: LeftOut): string | undefined {
  if (code) return code;
  if (reason.startsWith("not Kubernetes")) return "not-kubernetes";
  return reason.startsWith("a template") ? "unused-template" : undefined;
}

const BY_DEFAULT = "Accepted by the default options";

/**
 * The first release listed the user's options without ids, and not what they accepted. It left out the default options,
 * and so did a namespace's part up to 0.2.0. A finding that several waivers could have accepted is given to none.
 */
export function waiversInText(report: Report): Waiver[] {
  const { waivers = [], coverage } = annexOf(report);
  const isUnrecorded = ({ by, id }: Waiver) => by === "options" && !id;
  const lacksDefaults = !coverage && !waivers.some(({ id }) => id);
  if (!lacksDefaults && !waivers.some(isUnrecorded)) return waivers;

  const all = waivers.map((one) => (isUnrecorded(one) ? { ...one, accepted: undefined } : one));
  const unrecorded = all.filter(isUnrecorded);
  const defaults: Waiver = { name: "default options", by: "default", byDefault: true, rules: [] };
  for (const finding of findingsOf(report)) {
    const { provider, ruleset, rule, status, message, target } = finding;
    if (status !== "Accepted" && status !== "Passed") continue;
    const [first, second] = unrecorded.filter(
      (one) =>
        one.provider === provider.id &&
        one.ruleset === ruleset.id &&
        (one.ruleID ?? rule.id) === rule.id &&
        one.justification?.trim() === message.trim(),
    );
    if (first && !second) noteAccepted(first, ruleNameOf(finding), target);
    else if (lacksDefaults && message.startsWith(BY_DEFAULT)) noteAccepted(defaults, ruleNameOf(finding), target);
  }
  return defaults.accepted ? [...all, { ...defaults, rules: Object.keys(defaults.accepted) }] : all;
}
