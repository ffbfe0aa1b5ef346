// How much of each rule's findings a fleet keeps.

import type { CheckResult, Status } from "../schema.ts";
import { describeTarget } from "../targets.ts";

/** The findings of one rule with one status, in one cluster. */
export interface Excerpt {
  column: number;
  status: Status;
  count: number;
  /** The first of them, each as its message and its target. */
  first: string[];
}

/** In all, so that neither the memory nor the page grows with the fleet. */
export const MAX_FINDINGS: number = 60_000;
export const MAX_PER_RULE: number = 200;

const KEPT: Status[] = ["Failed", "Errored", "Warning", "Accepted"];

export function excerptsOf(
  column: number,
  checks: CheckResult[],
  room: number,
  keep: (text: string) => string,
): Excerpt[] {
  return KEPT.flatMap((status) => {
    const excerpt: Excerpt = { column, status, count: 0, first: [] };
    for (const { message, targets } of checks.filter((check) => check.status === status)) {
      // Diki repeats a target for each pod of a workload. The cluster's own page counts it once too.
      const described = [...new Set(targets?.length ? targets.map(describeTarget) : [""])];
      excerpt.count += described.length;
      for (const target of described.slice(0, room - excerpt.first.length / 2))
        excerpt.first.push(keep(message), keep(target));
    }
    return excerpt.count ? [excerpt] : [];
  });
}

/** How many findings these have, if each may keep `room`. */
export function sizeOf(excerpts: Excerpt[], room: number): number {
  return excerpts.reduce((sum, { count }) => sum + Math.min(count, room), 0);
}

/** How many each of these may keep. It goes down in large steps, so that a growing fleet is seldom cut again. */
export function roomFor(excerpts: Excerpt[]): number {
  let room = MAX_PER_RULE;
  while (room > 1 && sizeOf(excerpts, room) > MAX_FINDINGS) room = Math.floor(room * 0.75);
  return room;
}
