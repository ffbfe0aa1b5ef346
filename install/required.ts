// The schedules that a landscape requires of its shoots.

import * as v from "valibot";
import { engineSchema, MAX_RULESETS, providerSchema, type ScanSpec } from "../crds/compliance-scan.ts";
import { decisionsSchema } from "../crds/decisions.ts";
import { integer, matching, text } from "../crds/fields.ts";
import { type ConfigMap, describeRef } from "../kube/kinds.ts";
import { POLICY_RULESET } from "../reports/rule-names.ts";

const required = v.strictObject({
  name: matching(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/, 40),
  schedule: v.optional(text(256), "0 0 * * 0"),
  timeZone: v.optional(text(64)),
  /** Each shoot starts at a time of its own within this long after the slot, or half the way to the next. */
  windowSeconds: v.optional(integer(0), 21_600),
  engine: v.optional(engineSchema),
  dikiVersion: v.optional(text(32)),
  rulesets: v.pipe(
    v.array(
      v.strictObject({
        id: text(63),
        version: v.optional(text(32)),
        provider: v.optional(providerSchema),
        useDefaults: v.optional(v.boolean()),
        args: v.optional(v.record(v.string(), v.unknown())),
        ruleOptions: v.optional(v.array(v.unknown())),
      }),
    ),
    v.minLength(1),
    v.maxLength(MAX_RULESETS),
  ),
  ...decisionsSchema.entries,
});

export const requiredSchema: typeof required = required;

export type RequiredSchedule = v.InferOutput<typeof required>;

/** The name of its read-only copy in the shoot. */
export function requiredScheduleName({ name }: Pick<RequiredSchedule, "name">): string {
  return `landscape-${name}`;
}

/** What the shoot's owner is shown. No scan runs by it. */
export function publishedSpec({ engine, dikiVersion, rulesets }: RequiredSchedule): ScanSpec {
  return { engine, dikiVersion, rulesets: rulesets.map(({ id, version, provider }) => ({ id, version, provider })) };
}

/** The scan as if its options were in ConfigMaps, which are filed under `describeRef`. */
export function asScan(schedule: RequiredSchedule): { spec: ScanSpec; configMaps: Record<string, ConfigMap> } {
  const ref = { name: schedule.name, namespace: "landscape" };
  const data = {} as Record<string, string>;
  const policiesRef = { ...ref, name: `${schedule.name}-policies` };
  const files = schedule.rulesets.find(({ id }) => id === POLICY_RULESET)?.args?.files as
    | Record<string, string>
    | undefined;
  function source(key: string, value: unknown) {
    if (value) data[key] = JSON.stringify(value);
    return value ? { configMapRef: { ...ref, key } } : undefined;
  }
  const rulesets = schedule.rulesets.map(({ useDefaults, args, ruleOptions, ...named }, index) => ({
    ...named,
    options: {
      useDefaults,
      ruleset: named.id === POLICY_RULESET ? { configMapRef: policiesRef } : source(`${index}-args`, args),
      rules: source(`${index}-rules`, ruleOptions),
    },
  }));
  return {
    spec: { ...publishedSpec(schedule), rulesets },
    configMaps: {
      [describeRef("ConfigMap", ref)]: { metadata: ref, data },
      [describeRef("ConfigMap", policiesRef)]: { metadata: policiesRef, data: files },
    },
  };
}
