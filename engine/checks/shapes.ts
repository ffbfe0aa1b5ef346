// The shapes that most rules have: judge each pod, or judge each object of a kind.

import type { Kind, Kinds, Pod } from "../../kube/kinds.ts";
import type { Fact } from "../../reports/facts/fact.ts";
import type { Target } from "../../reports/schema.ts";
import { targetOf } from "../evidence/targets.ts";
import { WORKLOAD_KINDS } from "../evidence/templates.ts";
import { type Waiver, waiverFor } from "../options/selectors.ts";
import type { Reporter, Scope } from "./check.ts";

/** What is wrong, in words and as data. */
export interface Objection {
  message: string;
  facts: Fact[];
}

export function reportOffence(
  report: Reporter,
  { message, facts }: Objection,
  target: Target | undefined,
  waiver?: Waiver,
): void {
  if (!waiver) report("Failed", message, target, { facts });
  else {
    const justification = waiver.justification?.trim() || `Accepted without a justification: ${message}`;
    report("Accepted", justification, target, { facts, waiver: waiver.id });
  }
}

/** `flatMap` for what runs for each pod and rule, where Node 20's own costs more than the checks. */
export function gather<T, U>(items: readonly T[], find: (item: T) => U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const found of find(item)) all.push(found);
  return all;
}

export interface Offence<W> extends Objection {
  /** Added to the workload's target, such as `container`. */
  where?: Target;
  /** Whether an accept entry that selects the pod covers this offence. By default it does. */
  coveredBy?(waiver: W): boolean;
}

export interface PodCheck<W extends Waiver> {
  waivers?: W[];
  offences(pod: Pod): Offence<W>[];
  leavesOut?(pod: Pod): boolean;
  passed: string;
}

function isAlike<W>({ message, facts, where = {} }: Offence<W>, other: Offence<W>): boolean {
  for (const key in where) if (where[key] !== other.where?.[key]) return false;
  for (const key in other.where) if (!(key in where)) return false;
  const isSame = ({ path, value }: Fact, index: number) =>
    path === other.facts[index]?.path && value === other.facts[index].value;
  return message === other.message && facts.length === other.facts.length && facts.every(isSame);
}

/** Judges every pod and template. A workload passes only if none of them offends. Returns whether there were pods. */
export async function checkPods<W extends Waiver>(
  { cluster, report, listedKinds }: Scope<unknown>,
  { waivers, offences, passed, leavesOut }: PodCheck<W>,
): Promise<boolean> {
  const seen = [] as Target[];
  const offenders = new Set<Target>();
  let any = false;
  // Replicas follow each other and mostly offend alike. Seeing that is cheaper than reporting it again.
  let reported: [Offence<W>, W | undefined][] = [];
  await cluster.eachWorkload(report, (pod) => {
    any = true;
    if (leavesOut?.(pod)) return;
    const workload = cluster.workloadOf(pod);
    const found = offences(pod);
    if (workload !== seen.at(-1)) {
      seen.push(workload);
      reported = [];
    }
    if (found.length === 0) return;
    if (reported.length === 0) offenders.add(workload);
    found.forEach((offence, index) => {
      const { where, coveredBy } = offence;
      const waiver = waiverFor(waivers, pod, cluster, coveredBy);
      const before = reported[index];
      if (before && before[1] === waiver && isAlike(before[0], offence)) return;
      reported[index] = [offence, waiver];
      reportOffence(report, offence, where ? Object.assign({}, workload, where) : workload, waiver);
    });
  });
  for (const workload of new Set(seen)) if (!offenders.has(workload)) report("Passed", passed, workload);
  if (any && seen.length === 0) report("Passed", passed);
  if (!leavesOut) for (const kind of WORKLOAD_KINDS) listedKinds.add(kind);
  return any;
}

export interface ObjectCheck<K extends Kind> {
  kind: K;
  waivers?: Waiver[];
  /** None if it passes. */
  causes(object: Kinds[K]): Fact[];
  failed: string;
  passed: string;
}

/** Gives one result per object. Returns whether there were any. */
export async function checkObjects<K extends Kind>(
  { cluster, report, listedKinds }: Scope<unknown>,
  { kind, waivers, causes, failed, passed }: ObjectCheck<K>,
): Promise<boolean> {
  let any = false;
  await cluster.each(kind, (object) => {
    any = true;
    const facts = causes(object);
    if (facts.length)
      reportOffence(report, { message: failed, facts }, targetOf(kind, object), waiverFor(waivers, object, cluster));
    else report("Passed", passed, targetOf(kind, object));
  });
  listedKinds.add(kind);
  return any;
}
