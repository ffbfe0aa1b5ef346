import { labelValue } from "../../kube/label-selector.ts";
import { matchesText } from "../../lib/wildcard.ts";
import type { Annex } from "../annex.ts";
import { locationKey, splitDetails } from "../locations.ts";
import type { Target } from "../schema.ts";

// Finds the waiver for a finding, among thousands, without a regular expression that could run away.

/** Each as `key=value`. */
export function labelsIn(text: string): string[] {
  return text.split(/, ?/);
}

/**
 * A key that the finding lacks does not match, so a target with a `cause` never does. Only `kind: "*"` also takes a
 * finding about no object.
 */
export function matchesTarget(wanted: Target, target: Target, labels?: Annex["labels"]): boolean {
  for (const key in wanted) {
    const pattern = wanted[key] ?? "";
    const value = key === "details" ? splitDetails(target).details : target[key];
    if (key === "labels") {
      const own = labelsIn(labelValue(labels, locationKey(target)) ?? "");
      if (!labelsIn(pattern).every((label) => own.includes(label))) return false;
    } else if (key === "kind" && pattern !== value) {
      // Diki's releases spell kinds differently.
      if (!matchesText(pattern.toLowerCase(), value?.toLowerCase() ?? "")) return false;
    } else if (value === undefined || !matchesText(pattern, value)) return false;
  }
  return true;
}

/** Files values under the fixed start of a pattern, or else its fixed end, so that a text finds only those that may match. */
function patternIndex<T>(create: () => T): { at(pattern?: string): T; fitting(text?: string): T[] } {
  const values = new Map<string, T>();
  const starts = new Set<number>();
  const ends = new Set<number>();
  return {
    at(pattern = "*") {
      const [start = "", ...rest] = pattern.split("*");
      const end = rest.at(-1);
      if (end !== undefined) (start || !end ? starts : ends).add((start || end).length);
      const key = end === undefined ? `=${start}` : start || !end ? `^${start}` : `$${end}`;
      if (!values.has(key)) values.set(key, create());
      return values.get(key) as T;
    },
    fitting(text = "") {
      const found = [values.get(`=${text}`)];
      for (const length of starts) if (length <= text.length) found.push(values.get(`^${text.slice(0, length)}`));
      for (const length of ends) if (length <= text.length) found.push(values.get(`$${text.slice(-length)}`));
      return found.filter((one) => one !== undefined);
    },
  };
}

const isLiteral = (pattern = "*") => !pattern.includes("*");

/** Of several that match, one that names the object counts, then one that names its namespace, then the first. */
export function finderOf<T extends { targets: Target[] }>(
  waivers: T[],
  labels?: Annex["labels"],
): (target: Target) => T | undefined {
  type Entry = { wanted: Target; waiver: T; rank: number };
  const index = patternIndex(() => patternIndex<Entry[]>(() => []));
  for (const [place, waiver] of waivers.entries())
    for (const wanted of waiver.targets.filter(({ cause }) => cause === undefined)) {
      const rank = place + waivers.length * (isLiteral(wanted.name) ? 0 : isLiteral(wanted.namespace) ? 1 : 2);
      index.at(wanted.namespace).at(wanted.name).push({ wanted, waiver, rank });
    }
  return (target) => {
    let best: Entry | undefined;
    for (const byName of index.fitting(target.namespace))
      for (const entries of byName.fitting(target.name)) {
        const found = entries.find(({ wanted }) => matchesTarget(wanted, target, labels));
        if (found && !(best && best.rank < found.rank)) best = found;
      }
    return best?.waiver;
  };
}
