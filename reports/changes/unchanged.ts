import type { Result } from "../targets.ts";

// Most of two large reports is the same, and a page's history need not hold that.

type Target = Record<string, string>;

const LOOK_AHEAD = 16;
const MAX_ASIDE = 20_000;

const keyOf = ({ name, namespace }: Target) => `${namespace} ${name}`;

function isSameTarget(a: Target, b: Target): boolean {
  for (const key in a) if (a[key] !== b[key]) return false;
  for (const key in b) if (a[key] === undefined) return false;
  return true;
}

/** Adds the names of the targets that only one of the lists has. It may add more. */
function addDiffering(these: Target[], those: Target[], names: Set<string>): void {
  // Lists in the same order differ by a few entries, so each step looks only a little ahead before it searches.
  const left: Target[] = [];
  const right: Target[] = [];
  let here = 0;
  let there = 0;
  const isAhead = (target: Target, list: Target[], from: number) =>
    list.slice(from, from + LOOK_AHEAD).some((other) => isSameTarget(target, other));
  for (
    let [a, b] = [these[0], those[0]];
    a && b && left.length + right.length < MAX_ASIDE;
    [a, b] = [these[here], those[there]]
  ) {
    if (isSameTarget(a, b)) [here, there] = [here + 1, there + 1];
    else if (isAhead(a, those, there + 1)) right.push(those[there++] as Target);
    else left.push(these[here++] as Target);
  }
  // By all that a target says: how many more times the first list has it.
  const balance = new Map<string, { name: string; count: number }>();
  function weigh(targets: Target[], weight: number): void {
    for (const target of targets) {
      const text = JSON.stringify(Object.entries(target).sort());
      const entry = balance.get(text) ?? { name: keyOf(target), count: 0 };
      entry.count += weight;
      balance.set(text, entry);
    }
  }
  weigh(left.concat(these.slice(here)), 1);
  weigh(right.concat(those.slice(there)), -1);
  for (const { name, count } of balance.values()) if (count) names.add(name);
}

/**
 * Adds the names of the objects whose results of one rule differ between two reports.
 * Each result also gives one of its objects, so that what holds for the whole rule stays as it is.
 */
export function addChangedNames(older: Result[], newer: Result[], names: Set<string>): Set<string> {
  const results = new Map<string, [Target[], Target[]]>();
  for (const [side, all] of [older, newer].entries())
    for (const { status, message, targets } of all) {
      const lists = results.get(status + message) ?? [[], []];
      lists[side] = lists[side]?.length ? lists[side].concat(targets ?? []) : (targets ?? []);
      results.set(status + message, lists);
      for (const first of [targets?.[0], targets?.find(({ name }) => name)]) if (first) names.add(keyOf(first));
    }
  for (const [these, those] of results.values()) addDiffering(these, those, names);
  return names;
}

/** Keeps the targets with these names, and all that name no object. */
export function onlyNamed(names: Set<string>): (results: Result[]) => Result[] {
  const bare = new Set([...names].map((key) => key.slice(key.indexOf(" ") + 1)));
  const isKept = (target: Target) => !target.name || (bare.has(target.name) && names.has(keyOf(target)));
  return (results) => results.map((result) => ({ ...result, targets: result.targets?.filter(isKept) }));
}
