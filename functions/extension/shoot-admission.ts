// Refuses a Shoot whose providerConfig the extension would refuse later.

import { isDeepStrictEqual } from "node:util";
import type { Hono } from "hono/tiny";
import * as v from "valibot";
import type { Engine } from "../../crds/compliance-scan.ts";
import { checkSettings } from "../../engine/check-settings.ts";
import { decisionsFor, type Landscape, type ScopedDecisions } from "../../install/landscape.ts";
import type { Settings } from "../../install/settings.ts";
import { EXTENSION_TYPE } from "../../kube/gardener.ts";
import { readTimes } from "../../lib/cron/read.ts";
import { reviewApp } from "../runtime/admission-review.ts";
import { operatorSettings } from "./operator-settings.ts";
import type { Place } from "./place.ts";
import { BadConfig, checkProviderConfig, readProviderConfig, templateDigest } from "./provider-config.ts";

const withExtensions = v.object({
  extensions: v.array(
    v.object({ type: v.string(), disabled: v.optional(v.boolean()), providerConfig: v.optional(v.unknown()) }),
  ),
});

const entryOf = (spec: unknown) =>
  v.is(withExtensions, spec)
    ? spec.extensions.find(({ type, disabled }) => type === EXTENSION_TYPE && !disabled)
    : undefined;

/** What a config may say does not depend on the shoot. */
const ANY_SHOOT: Place = {
  class: "shoot",
  namespace: "shoot",
  accountNamespace: "kube-system",
  accounts: [],
  cluster: { metadata: { name: "shoot" }, spec: { shoot: { metadata: { name: "shoot", namespace: "garden" } } } },
  resources: { api: "", operator: "" },
};

function digestOf(providerConfig: unknown, landscape: Landscape): string | undefined {
  try {
    return templateDigest(readProviderConfig(providerConfig, true, landscape));
  } catch {
    return undefined;
  }
}

export const shootAdmission: Hono<{ Bindings: Landscape }> = reviewApp<Landscape>(
  ({ object, oldObject }, landscape, problems): undefined => {
    const entry = entryOf(object?.spec);
    const old = entryOf(oldObject?.spec);
    // What has not changed must not block a Shoot's reconciliation, maintenance or deletion.
    if (!entry || landscape.problem || (old && isDeepStrictEqual(entry.providerConfig ?? {}, old.providerConfig ?? {})))
      return;
    try {
      const config = readProviderConfig(entry.providerConfig, true, landscape);
      checkProviderConfig(
        config,
        operatorSettings(ANY_SHOOT, config, landscape),
        new Date(),
        old && digestOf(old.providerConfig, landscape),
      );
    } catch (error) {
      if (!(error instanceof BadConfig)) throw error;
      problems.errors.push(`spec.extensions, type ${EXTENSION_TYPE}: ${error.message}`);
    }
  },
);

const forAllClusters = (decisions: ScopedDecisions) => decisionsFor(decisions, "all");

/** Throws if the landscape's own settings could not work for any shoot. */
export function checkLandscape(landscape: Landscape): void {
  const config = readProviderConfig({}, true, landscape);
  const required = landscape.shoots.required.map((one) => ({
    ...one,
    ...forAllClusters(one),
    matchLabels: undefined,
    purposes: undefined,
  }));
  for (const one of required)
    readTimes(one, [`shoots.required[${one.name}].schedule`, `shoots.required[${one.name}].timeZone`]);
  const settings = operatorSettings(ANY_SHOOT, config, {
    ...landscape,
    settings: { ...landscape.settings, ...forAllClusters(landscape.settings) },
    shoots: { ...landscape.shoots, required },
  });
  checkSettings(settings);
  checkProviderConfig(config, settings, new Date(0));
}

export function settingsOfAnyShoot(engine: Engine | undefined, landscape: Landscape): Settings {
  return operatorSettings(ANY_SHOOT, { engine }, landscape);
}
