// What a shoot's owner may write under `providerConfig`.

import * as v from "valibot";
import { engineSchema } from "../../crds/compliance-scan.ts";
import { scheduleSpecSchema } from "../../crds/scheduled-scan.ts";
import { resolveScan } from "../../engine/resolve.ts";
import type { Landscape } from "../../install/landscape.ts";
import { engineFor, type Settings } from "../../install/settings.ts";
import { readTimes } from "../../lib/cron/read.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { conformExactly, listProblems, type Problems } from "../../lib/input/conform.ts";

const config = v.strictObject({
  apiVersion: v.optional(v.picklist(["diki.extensions.gardener.cloud/v1alpha1"])),
  kind: v.optional(v.picklist(["DikiConfig"])),
  engine: v.optional(engineSchema),
  schedule: v.optional(scheduleSpecSchema),
});

export type ProviderConfig = v.InferOutput<typeof config>;

export class BadConfig extends UserError {}

function asBadConfig<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof UserError ? new BadConfig(error.message.replaceAll("\n", " ")) : error;
  }
}

export function readProviderConfig(input: unknown, isShoot: boolean, { shoots }: Landscape): ProviderConfig {
  const own = asBadConfig(() => conformExactly(config, input ?? {}, "providerConfig"));
  if (!isShoot) return own;
  const denied = (["engine", "schedule"] as const).find((key) => own[key] && !shoots.ownerMaySet.includes(key));
  if (denied) throw new BadConfig(`providerConfig: ${denied}: the landscape's operator decides this. Remove it.`);
  return { ...conformExactly(config, shoots.defaults, "shoots.defaults"), ...own };
}

export function templateDigest({ engine, schedule }: ProviderConfig): string {
  const { engine: own, dikiVersion, rulesets } = schedule?.scanTemplate.spec ?? {};
  return sha256(
    JSON.stringify([own ?? engine, dikiVersion, rulesets?.map(({ id, version, provider }) => [id, version, provider])]),
  );
}

/**
 * Checks what depends on the settings that result from the config. Versions with the `accepted` digest are not judged
 * again: if they leave the catalogue, that fails the schedule's scans, not the Shoot.
 */
export function checkProviderConfig(config: ProviderConfig, settings: Settings, now: Date, accepted?: string): void {
  const { schedule } = config;
  const problems: Problems = { errors: [], warnings: [] };
  const engine = engineFor({}, settings);
  const { allowedEngines = [engine] } = settings;
  if (!allowedEngines.includes(engine))
    throw new BadConfig(`providerConfig: engine: the landscape's operator allows only ${allowedEngines}. Set that.`);
  if (!schedule) return;
  asBadConfig(() => readTimes(schedule, ["providerConfig: schedule.schedule", "providerConfig: schedule.timeZone"]));
  const outputs = schedule.scanTemplate.spec.outputs?.map(({ name }) => name) ?? [];
  if (new Set(outputs).size < outputs.length)
    problems.errors.push("providerConfig: schedule.scanTemplate.spec.outputs: an output is named twice. Remove one.");
  if (accepted !== templateDigest(config))
    resolveScan(schedule.scanTemplate.spec, "providerConfig: schedule.scanTemplate.spec", settings, now, problems);
  if (problems.errors.length) throw new BadConfig(listProblems(problems.errors, " "));
}
