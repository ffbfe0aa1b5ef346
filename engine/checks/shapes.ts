// The shapes that most rules have: judge each pod, or judge each object of a kind.

import type { Kind, Kinds, Pod } from "../../kube/kinds.ts";
import type { Fact } from "../../reports/facts/fact.ts";
import type { Target } from "../../reports/schema.ts";
import { targetOf } from "../evidence/targets.ts";
import { WORKLOAD_KINDS } from "../evidence/templates.ts";
import { type Waiver, waiverFor } from "../options/selectors.ts";
import type { Part, Reporter, Scope } from "./check.ts";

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
  where?: Part;
  /** Whether an accept entry that selects the pod covers this offence. By default it does. */
  coveredBy?(waiver: W): boolean;
}

export interface PodCheck<W extends Waiver> {
  waivers?: W[];
  /** It is not asked about a replica, so neither of these may read what `isReplicaOf` does not compare. */
  offences(pod: Pod): Offence<W>[];
  leavesOut?(pod: Pod): boolean;
  passed: string;
}

/** Judges every pod and template. A workload passes only if none of them offends. Returns whether there were pods. */
export async function checkPods<W extends Waiver>(
  { cluster, report, listedKinds }: Scope<unknown>,
  { waivers, offences, passed, leavesOut }: PodCheck<W>,
): Promise<boolean> {
  const seen = [] as Target[];
  const offenders = new Set<Target>();
  let any = false;
  await cluster.eachWorkload(report, (pod) => {
    any = true;
    if (leavesOut?.(pod) || cluster.isReplica(pod)) return;
    const workload = cluster.workloadOf(pod);
    if (workload !== seen.at(-1)) seen.push(workload);
    for (const offence of offences(pod)) {
      const { where, coveredBy } = offence;
      offenders.add(workload);
      const target = where ? cluster.partOf(workload, where) : workload;
      reportOffence(report, offence, target, waiverFor(waivers, pod, cluster, coveredBy));
    }
  });
  for (const workload of seen) if (!offenders.has(workload)) report("Passed", passed, workload);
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
