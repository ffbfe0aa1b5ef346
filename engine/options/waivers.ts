// Gives waivers their ids and applies their terms, for both engines.

import * as v from "valibot";
import { sha256 } from "../../lib/digest.ts";
import { endOf } from "../../lib/input/dates.ts";
import { isRecord } from "../../lib/input/record.ts";
import type { WaiverOption } from "../../reports/waiver-record.ts";
import type { RuleOption } from "./rule-options.ts";
import type { RulesetSelection } from "./selection.ts";
import { selectsByLabel } from "./selectors.ts";
import { WAIVER_TERMS } from "./terms.ts";

const termsOf = v.object({
  ...WAIVER_TERMS,
  justification: v.optional(v.string()),
});

/** What an entry covers, without its reason and terms. */
function scopeOf(entry: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(entry ?? {}).filter(([key]) => !(key in termsOf.entries)));
}

/** Replaces each skip, and each entry of an accept list, by what `change` makes of it. Undefined drops it. */
export function mapWaivers(
  selection: RulesetSelection,
  change: (entry: Record<string, unknown>, field: string, ruleID?: string) => Record<string, unknown> | undefined,
): RulesetSelection {
  function inLists(args: unknown, ruleID?: string): Record<string, unknown> | undefined {
    const entries = Object.entries(isRecord(args) ? args : {}).flatMap(([key, value]) => {
      if (!key.startsWith("accepted") || !Array.isArray(value)) return [[key, value]];
      const remaining = value.flatMap((entry, index) => change(entry, `${key}[${index}]`, ruleID) ?? []);
      return remaining.length ? [[key, remaining]] : [];
    });
    return entries.length ? Object.fromEntries(entries) : undefined;
  }
  const ruleOptions = selection.ruleOptions.map(({ ruleID, skip, args }): RuleOption => {
    const changed = skip?.enabled ? change(skip, "skip", ruleID) : undefined;
    return { ruleID, skip: changed && { enabled: true, ...changed }, args: inLists(args, ruleID) };
  });
  return { ...selection, args: inLists(selection.args), ruleOptions };
}

/** Lists the waivers, and leaves out those that have expired. The others keep only their id of their terms. */
export function inForce(
  written: RulesetSelection,
  now: Date,
): { selection: RulesetSelection; waivers: WaiverOption[] } {
  const { provider, ruleset, version } = written;
  const waivers = new Map<string, WaiverOption>();
  const selection = mapWaivers(written, (entry, field, ruleID) => {
    const terms = v.parse(termsOf, entry);
    const scope = scopeOf(entry);
    // It follows from what is covered, so that it outlasts a renewal, a new wording and a new place in the list.
    const stem = terms.id ?? sha256(JSON.stringify([ruleset.id, ruleID, field.split("[")[0], scope])).slice(0, 10);
    let id = stem;
    for (let suffix = 2; waivers.has(id); suffix++) id = `${stem.slice(0, 56)}-${suffix}`;
    const expired = terms.expires !== undefined && endOf(terms.expires) <= now.getTime();
    waivers.set(id, {
      provider,
      ruleset: ruleset.id,
      version,
      ruleID,
      field,
      ...terms,
      id,
      ...(expired && { expired }),
      ...(selectsByLabel(scope) && { byLabel: true }),
    });
    return expired ? undefined : { ...scope, ...(terms.justification && { justification: terms.justification }), id };
  });
  return { selection, waivers: [...waivers.values()] };
}
