// A priority in the words of a page.

import { annexOf } from "../annex.ts";
import { GAIN_TITLES } from "../dangers.ts";
import { describeEntry, type Entry } from "../entries.ts";
import type { FixOf } from "../formats/format.ts";
import type { Priority } from "../priority.ts";
import type { Report } from "../schema.ts";
import type { Advice } from "./app/data.ts";

const NAMED_PLACES = 2;

/** `ruleKey` is the page's key of the rule that leads it. */
export function adviceOf(
  { danger, title, lead, entries }: Priority,
  ruleKey: string,
  report: Report,
  fixOf?: FixOf,
): Advice {
  return {
    key: danger ? title : ruleKey,
    title,
    gain: danger && GAIN_TITLES[danger.gain],
    why: danger?.why ?? entries[0]?.message ?? "",
    fix: danger?.fix ?? fixOf?.(lead, report),
  };
}

export function firstPlacesOf(entries: Entry[], report: Report): string[] {
  return entries.slice(0, NAMED_PLACES).map((entry) => describeEntry(annexOf(report), entry, " at ") || "The cluster");
}
