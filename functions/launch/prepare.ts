// Turns a scan and what it names into all that its Job needs, or refuses it. Pure.

import { RAN_AS_ANNOTATION } from "../../crds/compliance-scan.ts";
import { limitsOf } from "../../crds/decisions.ts";
import { LANDSCAPE_LABEL, RUN_ANNOTATION, scheduleOf } from "../../crds/scheduled-scan.ts";
import { forDiki, unreadByDiki } from "../../engine/diki/options.ts";
import { recordOf } from "../../engine/options/selection.ts";
import { inForce } from "../../engine/options/waivers.ts";
import { MAX_RUNS, type Plan } from "../../engine/plan.ts";
import { resolveScan } from "../../engine/resolve.ts";
import { hasSubscribers } from "../../install/audience.ts";
import { fallbackOf } from "../../install/deliveries.ts";
import { asScan, requiredScheduleName } from "../../install/required.ts";
import { clusterKey, type Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { subjectOf } from "../../kube/scan-objects.ts";
import { messageOf, shorten } from "../../lib/errors.ts";
import type { Problems } from "../../lib/input/conform.ts";
import { formatTime } from "../../lib/time.ts";
import type { Delivery } from "../../outputs/delivery/delivery.ts";
import { privateKeyOf } from "../../reports/signatures/keys.ts";
import { planDeliveries } from "./deliveries.ts";
import { engineConfig } from "./engine-config.ts";
import type { Inputs } from "./inputs.ts";
import { withOptions } from "./options.ts";
import { Refused } from "./refusal.ts";

export interface Prepared {
  plan: Plan;
  /** The engine's config file. */
  config: string;
  engineImage: string;
  deliveries: Delivery[];
  signingKey?: string;
}

/** The options are twice in the Job's ConfigMap, which holds 1 MiB. */
const MAX_OPTIONS_KIB = 400;
const MAX_WARNINGS = 20;

/** Better no scan than one whose report is unsigned without anybody's noticing. */
function checkedKey({ signingKey = "" }: Inputs, { signingKeyRef }: Settings): string | undefined {
  if (!signingKeyRef) return undefined;
  try {
    privateKeyOf(
      signingKey,
      `The key ${signingKeyRef.key} of the operator's Secret ${signingKeyRef.name} is missing, or`,
    );
    return signingKey;
  } catch (error) {
    throw new Refused("SigningKeyUnusable", [messageOf(error)]);
  }
}

/** A required schedule goes by its name, since a shoot's owner can have its copy made anew. */
function chainOf(scan: Live<"ComplianceScan">, { required, schedule }: Inputs): Plan["chain"] {
  if (required)
    return {
      key: required.name,
      schedule: { name: requiredScheduleName(required), cron: required.schedule, timeZone: required.timeZone },
    };
  const minutes = scan.metadata.annotations?.[RUN_ANNOTATION] ?? "";
  return (
    schedule && {
      key: schedule.metadata.uid,
      schedule: { name: schedule.metadata.name, cron: schedule.spec.schedule, timeZone: schedule.spec.timeZone },
      slot: /^\d{1,9}$/.test(minutes) ? formatTime(Number(minutes) * 60_000) : undefined,
    }
  );
}

export function prepare(scan: Live<"ComplianceScan">, inputs: Inputs, settings: Settings, now: Date): Prepared {
  const { uid, annotations: { [RAN_AS_ANNOTATION]: ranAs = uid } = {} } = scan.metadata;
  if (ranAs !== uid)
    throw new Refused("Restored", [
      `This is a copy of a scan that has already run, as from a backup. Its report is in its outputs under the UID ${shorten(ranAs, 40)}. To scan anew, leave out the annotation ${RAN_AS_ANNOTATION}.`,
    ]);
  const { required } = inputs;
  if (!required && settings.shoot && scan.metadata.labels?.[LANDSCAPE_LABEL])
    throw new Refused("NotTheLandscapes", [
      `The landscape did not ask for this scan. Leave out the label ${LANDSCAPE_LABEL}.`,
    ]);
  const spec = required ? asScan(required).spec : scan.spec;
  const problems: Problems = { errors: [], warnings: [] };
  const resolution = resolveScan(spec, "spec", settings, now, problems);
  if (!resolution) throw new Refused("InvalidRuleset", problems.errors);
  const { engine, release, choices } = resolution;
  const written = choices.map((choice) => withOptions(choice, inputs, settings, problems));
  if (problems.errors.length) throw new Refused("InvalidOptions", [...new Set(problems.errors)]);

  if (engine === "Diki") problems.warnings.push(...written.flatMap(unreadByDiki));
  const terms = written.map((selection) => inForce(selection, now));
  const selections = terms.map(({ selection }) => selection);
  const rewritten = selections.map((selection) => (engine === "Diki" ? forDiki(selection, settings) : undefined));
  const rulesets = selections.map((one, index) => ({
    ...recordOf(one),
    turnedOff: rewritten[index]?.turnedOff ?? one.turnedOff,
  }));
  const config = engineConfig(
    selections.map((selection, index) => ({ ...selection, ...rewritten[index] })),
    settings,
  );
  const waivers = terms.flatMap((one) => one.waivers);
  if (Buffer.byteLength(config + JSON.stringify(waivers)) > MAX_OPTIONS_KIB * 1024)
    throw new Refused("InvalidOptions", [
      `spec.rulesets: the options exceed the limit of ${MAX_OPTIONS_KIB} KiB. Use fewer, wider selectors.`,
    ]);

  return {
    plan: {
      formatVersion: 1,
      scan: subjectOf(scan),
      install: clusterKey(settings),
      schedule: scheduleOf(scan),
      required: required?.name,
      chain: chainOf(scan, inputs),
      hasSubscribers: hasSubscribers(settings) || undefined,
      isLastRun: (scan.status?.lostRuns?.length ?? 0) + 1 >= MAX_RUNS || undefined,
      platform: settings.platform,
      hasWorkers: settings.shoot?.nodes ? true : undefined,
      engine,
      dikiVersion: release?.version,
      cluster: { ...(inputs.clusterId && { id: inputs.clusterId }), ...settings.cluster },
      ...fallbackOf(settings),
      deadlineSeconds: settings.scanDeadlineSeconds,
      retrySeconds: settings.outputRetrySeconds,
      rulesets,
      waivers,
      decisions: spec.ignoreDecisions
        ? undefined
        : {
            operator: {
              waivers: [...settings.waivers, ...(required?.waivers ?? [])],
              attestations: [...settings.attestations, ...(required?.attestations ?? [])],
            },
            fromCluster: !required,
            ...limitsOf(settings),
          },
      audiences: settings.notifications
        .filter(({ type }) => type !== "CloudEvents")
        .map(({ name, severity, namespaces }) => ({ name, severity, namespaces })),
      requestedBy: required ? "landscape" : "user",
      isSigned: settings.signingKeyRef && true,
      previous: inputs.previous,
      warnings: [...new Set(problems.warnings)].slice(0, MAX_WARNINGS).map((warning) => shorten(warning, 500)),
    },
    config,
    engineImage: engine === "Diki" && release ? release.image : settings.runner.image,
    deliveries: planDeliveries(spec, inputs, settings),
    signingKey: checkedKey(inputs, settings),
  };
}
