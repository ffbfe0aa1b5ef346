// The options that differ from the default, as the reports record them.

import { isDeepStrictEqual } from "node:util";
import { dig, isRecord } from "../../lib/input/record.ts";
import { annexOf } from "../annex.ts";
import type { Report } from "../schema.ts";
import type { Waiver } from "../waiver-record.ts";

/** By the id of a ruleset. */
export type DefaultArgs = Record<string, Record<string, unknown>>;

/** One option, and the scans of one schedule that ran with it. */
export interface OptionUse {
  option: string;
  schedule?: string;
  scans: number;
  from: string;
  to: string;
}

interface Setting {
  ruleset: string;
  rule?: string;
  key: string;
  value: unknown;
}

/** Each entry of an accept list is a setting of its own. */
function settingsIn(args: unknown, place: Pick<Setting, "ruleset" | "rule">): Setting[] {
  return Object.entries(isRecord(args) ? args : {}).flatMap(([key, value]) =>
    (key.startsWith("accepted") && Array.isArray(value) ? value : [value]).map((one) => ({
      ...place,
      key,
      value: one,
    })),
  );
}

function settingsOf(report: Report): Setting[] {
  return (annexOf(report).options ?? []).flatMap(({ id: ruleset, args, ruleOptions }) => [
    ...settingsIn(args, { ruleset }),
    ...(Array.isArray(ruleOptions) ? ruleOptions : []).flatMap((one) => {
      const place = { ruleset, rule: `${dig(one, "ruleID")}` };
      const skip = dig(one, "skip.enabled") ? [{ ...place, key: "skip", value: dig(one, "skip") }] : [];
      return [...skip, ...settingsIn(dig(one, "args"), place)];
    }),
  ]);
}

/** A waiver's id and reason are shown with the waiver. */
function describeValue(value: unknown): string {
  return JSON.stringify(isRecord(value) ? { ...value, id: undefined, justification: undefined } : value);
}

export function optionsOf(report: Report, defaults: DefaultArgs = {}): string[] {
  if (!annexOf(report).options) return ["The report does not record its options."];
  const own = settingsOf(report)
    .filter(({ ruleset, rule, key, value }) => rule || !isDeepStrictEqual(value, defaults[ruleset]?.[key]))
    .map(({ ruleset, rule, key, value }) => `${ruleset}${rule ? `/${rule}` : ""} ${key}: ${describeValue(value)}`);
  return [...new Set([...own, ...(report.minStatus ? [`minStatus: ${report.minStatus}`] : [])])];
}

/** What a waiver selects. For one of the options, that is its entry there. */
export function targetLookup(report: Report): (waiver: Waiver) => string {
  const entries = new Map(settingsOf(report).map(({ ruleset, value }) => [`${ruleset} ${dig(value, "id")}`, value]));
  return ({ targets, ruleset, id, field }) => {
    if (targets) return targets.map((target) => JSON.stringify(target)).join(" ");
    const entry = id && field !== "skip" && entries.get(`${ruleset} ${id}`);
    if (entry) return describeValue(entry);
    return field && field !== "skip" ? "as its entry in the options says" : "everything";
  };
}

export function noteOptions(known: Map<string, OptionUse>, options: string[], time: string, schedule?: string): void {
  for (const option of options) {
    const key = `${schedule} ${option}`;
    const { scans = 0, from = time } = known.get(key) ?? {};
    known.set(key, { option, schedule, scans: scans + 1, from, to: time });
  }
}
