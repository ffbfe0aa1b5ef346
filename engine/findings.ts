import type { GapCode } from "../reports/coverage/coverage.ts";
import { withPlace } from "../reports/locations.ts";
import { type CheckResult, STATUSES, type Status, type Target } from "../reports/schema.ts";
import type { Reporter } from "./checks/check.ts";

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
} {
  const gaps = new Map<string, GapCode>();
  const byWaiver = new Map<string, Map<string, Target>>();
  const groups = new Map<Status, Map<string, Map<string, Target | undefined>>>();
  return {
    gaps,
    report(status, message, given, waiver, gap) {
      if (gap) gaps.set(message, gap);
      const target = given?.writtenAt ? withPlaceInDetails(given) : given;
      const messages = groups.get(status) ?? groups.set(status, new Map()).get(status);
      const targets = messages?.get(message) ?? messages?.set(message, new Map()).get(message);
      const key = target ? (status === "Passed" ? sharedKeyOf : keyOf)(target) : "";
      if (!targets?.has(key)) targets?.set(key, target);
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
          const found = messages.get(message);
          const targets = [...(found?.keys() ?? [])]
            .sort()
            .map((key) => found?.get(key))
            .filter((target) => target !== undefined);
          return { status, message, ...(targets.length && { targets }) };
        });
      }),
  };
}
