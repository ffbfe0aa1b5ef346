// The one record of a waiver and of what it accepted, whether it is written in Diki's options or as a ComplianceWaiver.

import * as v from "valibot";
import type { Target } from "./schema.ts";

const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const targets = v.array(v.record(v.string(), v.string()));

/** A skip or an entry of an accept list, as a scan's plan holds it. */
const option = v.object({
  /** Unique within its ruleset's options. The first release gave none. */
  id: text,
  /** It is one of the default options, not the user's. */
  byDefault: flag,
  /** It selects by a label, which whoever owns the object can set. */
  byLabel: flag,
  provider: v.string(),
  ruleset: v.string(),
  version: text,
  /** Absent for a list that applies to the whole ruleset. */
  ruleID: text,
  /** Such as `skip` or `acceptedPods[0]`. */
  field: v.string(),
  justification: text,
  expires: text,
  owner: text,
  ticket: text,
  /** It had ended, and did not apply. */
  expired: flag,
});
export type WaiverOption = v.InferOutput<typeof option>;
export const waiverOptionSchema: v.GenericSchema<WaiverOption> = option;

const waiver = v.object({
  name: v.string(),
  /** The user's `options`, the `default` options, a resource in the scanned `cluster`, the `operator`'s settings, or a `file`. */
  by: v.string(),
  /** As RULESET/ID, or the ruleset alone for a list that applies to all of it. */
  rules: v.array(v.string()),
  // Any waiver can have a justification and terms. Only one of the options has an id and a place in them.
  ...v.partial(option).entries,
  /** What a ComplianceWaiver selects. */
  targets: v.optional(targets),
  /** The user whom the cluster saw create it or last change it. */
  author: text,
  /** The targets of the findings that it accepted, by RULESET/ID. An empty target stands for the whole rule. */
  accepted: v.optional(v.record(v.string(), targets)),
});
export type Waiver = v.InferOutput<typeof waiver>;
export const waiverSchema: v.GenericSchema<Waiver> = waiver;

export function waiverOfOption(written: WaiverOption): Waiver {
  const { ruleset, ruleID, field, byDefault } = written;
  return {
    name: `${field} of ${ruleID ? `rule ${ruleID}` : ruleset}`,
    by: byDefault ? "default" : "options",
    rules: [ruleID ? `${ruleset}/${ruleID}` : ruleset],
    ...written,
  };
}

/** Up to 0.2.0, a report had the options as the plan has them, with what each accepted under the rule's bare id. */
export const formerOptionSchema: v.GenericSchema<unknown, Waiver> = v.pipe(
  v.object({ ...option.entries, accepted: waiver.entries.accepted }),
  v.transform(({ accepted, ...written }) => {
    const byName = Object.entries(accepted ?? {}).map(([id, found]) => [`${written.ruleset}/${id}`, found]);
    return { ...waiverOfOption(written), accepted: accepted && Object.fromEntries(byName) };
  }),
);

type OptionKey = Pick<Waiver, "provider" | "ruleset" | "version" | "id">;

/** An engine knows a waiver of the options only by its id. */
export function optionFinder(waivers: Waiver[]): (key: OptionKey) => Waiver | undefined {
  const textOf = ({ provider, ruleset, version, id }: OptionKey) => `${provider} ${ruleset} ${version} ${id}`;
  const byKey = new Map(waivers.map((one) => [textOf(one), one]));
  return (key) => byKey.get(textOf(key));
}

/** `rule` is RULESET/ID. */
export function noteAccepted(waiver: Waiver, rule: string, target: Target): void {
  waiver.accepted ??= {};
  waiver.accepted[rule] ??= [];
  waiver.accepted[rule].push(target);
}
