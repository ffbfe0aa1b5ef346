// Publishes what can run here as the DikiVersionConfig. Nothing ever takes a decision from that copy.

import { isDeepStrictEqual } from "node:util";
import { MANAGED_BY } from "../../crds/fields.ts";
import { type DikiVersionConfig, VERSION_CONFIG_NAME } from "../../crds/version-config.ts";
import { type Offer, releasesOf } from "../../engine/diki/catalogue.ts";
import { describeOffers, offersOf } from "../../engine/offers.ts";
import { engineFor, SETTINGS_DIGEST, type Settings, settingsDigest } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { formatTime } from "../../lib/time.ts";
import { NEVER, signalsAnnotation } from "../../state/state.ts";
import { create, type Reconciliation, settle, update } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";

const plain = (offers: Offer[]): Offer[] => offers.map(({ id, versions }) => ({ id, versions }));

function publishedVersions(settings: Settings, now: Date): DikiVersionConfig["spec"] {
  const versions = releasesOf(settings, now).map((release) => ({
    version: release.version,
    classification: release.classification,
    ...(release.expiresAt && { expirationDate: formatTime(release.expiresAt) }),
    rulesets: plain(offersOf("Diki", release, settings)),
  }));
  const builtin = offersOf("Builtin", undefined, settings);
  const [builtinRulesets = [], optInRulesets] = [false, true].map((isOptIn) =>
    plain(builtin.filter(({ ruleset }) => Boolean(ruleset.isOptIn) === isOptIn)),
  );
  const usable = versions.filter(({ classification }) => classification !== "expired");
  return {
    defaultEngine: engineFor({}, settings),
    versions,
    builtinRulesets,
    optInRulesets,
    summary: {
      dikiVersions: usable
        .map(({ version, classification }) => (classification === "deprecated" ? `${version} (deprecated)` : version))
        .join(", "),
      rulesets: describeOffers(
        engineFor({}, settings) === "Builtin" ? builtin : usable.flatMap(({ rulesets }) => rulesets),
      ),
    },
  };
}

function nextExpiry({ versions }: DikiVersionConfig["spec"]): number {
  const times = versions.flatMap(({ classification, expirationDate }) =>
    classification !== "expired" && expirationDate ? [Date.parse(expirationDate)] : [],
  );
  return Math.min(...times, NEVER);
}

function decideVersions(found: Live<"DikiVersionConfig"> | undefined, settings: Settings, now: Date): Reconciliation {
  const spec = publishedVersions(settings, now);
  const annotations = {
    [SETTINGS_DIGEST]: settingsDigest(settings),
    ...signalsAnnotation({ events: [], dueAt: nextExpiry(spec) }),
  };
  const metadata = { name: VERSION_CONFIG_NAME, labels: MANAGED_BY, annotations };
  if (!found) return { actions: [create("scanned", "DikiVersionConfig", { metadata, spec })] };
  const isCurrent =
    isDeepStrictEqual(found.spec, spec) &&
    Object.entries(annotations).every(([key, value]) => found.metadata.annotations?.[key] === value);
  return { actions: isCurrent ? [] : [update("scanned", "DikiVersionConfig", found, { metadata, spec })] };
}

export const versions: FunctionApp = eventApp("versions", async (_, runtime) => {
  await settle(runtime, async () =>
    decideVersions(
      await runtime.scanned.get("DikiVersionConfig", { name: VERSION_CONFIG_NAME }),
      runtime.settings,
      runtime.now(),
    ),
  );
});
