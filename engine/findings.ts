import { addToGroup } from "../lib/group-by.ts";
import { memoized } from "../lib/memoized.ts";
import { isOpen } from "../reports/changes/lines.ts";
import type { GapCode } from "../reports/coverage/coverage.ts";
import type { Fact } from "../reports/facts/fact.ts";
import { factsInDetails } from "../reports/facts/from-text.ts";
import type { Found } from "../reports/facts/stored.ts";
import { withPlace } from "../reports/locations.ts";
import { type CheckResult, STATUSES, type Status, type Target } from "../reports/schema.ts";
import type { Reporter } from "./checks/check.ts";
import type { Grounds } from "./checks/verdict.ts";

/** A target has only Diki's keys, so the place that tells two objects of one name apart goes into `details`. */
const withPlaceInDetails = ({ writtenAt = "", details, ...target }: Target): Target => ({
  ...target,
  details: withPlace(details ?? "", writtenAt).trim(),
});

const keyOf = (target: Target) => [target.namespace ?? "", ...Object.values(target)].join(" ");

/** Stands for a result without a target. */
const NO_TARGET: Target = {};
const NO_GROUNDS: Grounds = {};

/** Sorts targets and drops the repeats, so that equal clusters give equal reports. */
export type Sorter = (targets: Target[]) => Target[];

/** Most rules name the same target objects, so the rules of a scan share one sorter and its keys. */
export function targetSorter(): Sorter {
  const sharedKeyOf = memoized(keyOf);
  return (targets) => {
    const byKey = new Map<string, Target>();
    for (const target of targets) {
      const key = sharedKeyOf(target);
      if (target !== NO_TARGET && !byKey.has(key)) byKey.set(key, target);
    }
    return [...byKey.keys()].sort().map((key) => byKey.get(key) as Target);
  };
}

/** What one waiver accepted of a rule's findings. */
export interface AcceptedTargets {
  /** The waiver's id. */
  id: string;
  targets: Target[];
}

/** The results of one status and message, as they came. A large cluster has a million, so each takes only a slot. */
interface Reported {
  targets: Target[];
  /** One for each target, if the status is open. */
  facts: Fact[][];
}

const areSame = (a: Fact[], b: Fact[]) => a.length === b.length && a.every((fact, index) => fact === b[index]);

export interface Findings {
  report: Reporter;
  checks(): CheckResult[];
  accepted(): AcceptedTargets[];
  /** By message, why something was not checked. */
  gaps: Map<string, GapCode>;
  /** The facts of the Failed and Accepted results. */
  found(): Found[];
}

/** Collects one rule's results. Those with equal status and message become one check, without repeats. */
export function collectFindings(sorted: Sorter): Findings {
  const gaps = new Map<string, GapCode>();
  const byWaiver = new Map<string, Target[]>();
  const groups = new Map<Status, Map<string, Reported>>(STATUSES.map((status) => [status, new Map()]));
  const messagesOf = (status: Status) => groups.get(status) as Map<string, Reported>;
  return {
    gaps,
    report(status, message, given = NO_TARGET, { waiver, gap, facts } = NO_GROUNDS) {
      if (gap) gaps.set(message, gap);
      const target = given.writtenAt ? withPlaceInDetails(given) : given;
      const messages = messagesOf(status);
      const reported = messages.get(message) ?? { targets: [], facts: [] };
      if (reported.targets.push(target) === 1) messages.set(message, reported);
      if (isOpen({ status })) {
        const own = facts ?? factsInDetails(target);
        const last = reported.facts.at(-1);
        reported.facts.push(last && areSame(last, own) ? last : own);
      }
      if (waiver) addToGroup(byWaiver, waiver, target === NO_TARGET ? {} : target);
    },
    found() {
      const all: Found[] = [];
      for (const [message, { targets, facts }] of [...messagesOf("Failed"), ...messagesOf("Accepted")])
        for (const [index, target] of targets.entries()) all.push({ target, message, facts: facts[index] as Fact[] });
      return all;
    },
    accepted: () => [...byWaiver].map(([id, targets]) => ({ id, targets: sorted(targets) })),
    checks: () =>
      STATUSES.flatMap((status) =>
        [...messagesOf(status).keys()].sort().map((message) => {
          const targets = sorted(messagesOf(status).get(message)?.targets ?? []);
          return { status, message, ...(targets.length && { targets }) };
        }),
      ),
  };
}
