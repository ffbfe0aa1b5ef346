// What a package claims to cover, and under which terms. The packager chooses it, so it is always stated.

import { formatDay } from "../../lib/time.ts";
import { DUE_DAYS } from "../plan-of-action.ts";
import type { Severity } from "../schema.ts";
import type { Period } from "../stored.ts";

/** For scans without a schedule. No schedule excuses more. */
export const USUAL_INTERVAL_DAYS: number = 35;

/** The packager's word on the gaps of a cluster that include a day. */
export interface Reason {
  cluster: string;
  day: string;
  text: string;
}

export interface Scope {
  period: Period;
  /** Names or ids. Without any, all that have a report. */
  clusters: string[];
  /** Without them, all that occur. */
  rulesets?: string[];
  /** Without it, it comes from the schedule. */
  intervalDays?: number;
  dueDays?: Record<Severity, number>;
  reasons?: Reason[];
  /** An auditor's, which hold beside the packager's. */
  demandedIntervalDays?: number;
  demandedRulesets?: string[];
}

export function describePeriod({ from, to }: Period): string {
  return `${formatDay(from)} to ${formatDay(to - 1)}`;
}

export function describeInterval({ intervalDays }: Scope): string {
  return intervalDays
    ? `${intervalDays} days, as the packager chose`
    : `one and a half times the schedule's interval, and at most ${USUAL_INTERVAL_DAYS} days`;
}

export function describeDue({ High, Medium, Low }: Record<Severity, number> = DUE_DAYS): string {
  return `${High} days for high, ${Medium} for medium and ${Low} for low findings`;
}

export function isLaterDue(own: Scope["dueDays"] = DUE_DAYS, other: Scope["dueDays"] = DUE_DAYS): boolean {
  return own.High > other.High || own.Medium > other.Medium || own.Low > other.Low;
}
