import { isOpen } from "../reports/changes/lines.ts";
import type { GapCode } from "../reports/coverage/coverage.ts";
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

const keyOf = (target: Target) => `${target.namespace ?? ""} ${Object.values(target).join(" ")}`;

/** Most rules pass the same workloads, so they share those keys. */
const sharedKeys = new WeakMap<Target, string>();
const sharedKeyOf = (target: Target) =>
  sharedKeys.get(target) ?? sharedKeys.set(target, keyOf(target)).get(target) ?? "";

const NO_GROUNDS: Grounds = {};

/** What one waiver accepted of a rule's findings. */
export interface AcceptedTargets {
  /** The waiver's id. */
  id: string;
  targets: Target[];
}

/** Collects one rule's results. Those with equal status and message become one check, without repeats. */
export function collectFindings(): {
  report: Reporter;
  checks(): CheckResult[];
  accepted(): AcceptedTargets[];
  /** By message, why something was not checked. */
  gaps: Map<string, GapCode>;
  /** The facts of the Failed and Accepted results. */
  found: Found[];
} {
  const gaps = new Map<string, GapCode>();
  const byWaiver = new Map<string, Map<string, Target>>();
  const groups = new Map<Status, Map<string, Map<string, Target | undefined>>>();
  const found: Found[] = [];
  return {
    gaps,
    found,
    report(status, message, given, { waiver, gap, facts } = NO_GROUNDS) {
      if (gap) gaps.set(message, gap);
      const target = given?.writtenAt ? withPlaceInDetails(given) : given;
      const messages = groups.get(status) ?? groups.set(status, new Map()).get(status);
      const targets = messages?.get(message) ?? messages?.set(message, new Map()).get(message);
      const key = target ? (status === "Passed" ? sharedKeyOf : keyOf)(target) : "";
      if (!targets?.has(key)) targets?.set(key, target);
      if (isOpen({ status }))
        found.push({ target: target ?? {}, message, facts: facts ?? factsInDetails(target ?? {}) });
      if (waiver) byWaiver.set(waiver, (byWaiver.get(waiver) ?? new Map()).set(key, target ?? {}));
    },
    accepted: () =>
      [...byWaiver].map(([id, targets]) => ({
        id,
        targets: [...targets.keys()].sort().map((key) => targets.get(key) ?? {}),
      })),
    // Sorted, so that equal clusters give equal reports.
    checks: () =>
      STATUSES.flatMap((status) => {
        const messages = groups.get(status) ?? new Map<string, Map<string, Target | undefined>>();
        return [...messages.keys()].sort().map((message) => {
          const byKey = messages.get(message);
          const targets = [...(byKey?.keys() ?? [])]
            .sort()
            .map((key) => byKey?.get(key))
            .filter((target) => target !== undefined);
          return { status, message, ...(targets.length && { targets }) };
        });
      }),
  };
}
