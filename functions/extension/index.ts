// Deploys an operator for each Extension of the type diki. It must run in the leader only, one event per object at a time.

import type { Landscape } from "../../install/landscape.ts";
import { startFailureRef } from "../../install/start-failure.ts";
import { isTransient } from "../../kube/api-error.ts";
import type { Live } from "../../kube/client.ts";
import { EXTENSION_TYPE, hasWork, OPERATION_ANNOTATION } from "../../kube/gardener.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { type Decision, settle } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { apiObjects } from "./api-objects.ts";
import { controlPlaneRights } from "./control-plane-rights.ts";
import { copySecrets } from "./copied-secrets.ts";
import { imagesOf } from "./images.ts";
import { TEMPLATE_ANNOTATION } from "./managed-resource.ts";
import { operatorObjects } from "./operator-objects.ts";
import { operatorSettings } from "./operator-settings.ts";
import { INSTANCE, type Place, placeOf } from "./place.ts";
import { decideFailure, decideHealth, decideProgress, formalities, operationOf } from "./protocol.ts";
import { BadConfig, checkProviderConfig, readProviderConfig, templateDigest } from "./provider-config.ts";
import { type Installed, readInstalled, readLeftovers } from "./state.ts";
import { deployStep, followMode, removeStep, type Wanted } from "./steps.ts";
import { giveTurns } from "./turns.ts";

type Seed = Runtime<Landscape>;

async function readExtension(
  { name, namespace }: Subject,
  { host, settings }: Seed,
): Promise<Live<"Extension"> | undefined> {
  const found = await host.get("Extension", { name, namespace });
  const isOurs = found?.spec.type === EXTENSION_TYPE && settings.classes.includes(found.spec.class ?? "shoot");
  return isOurs && found.metadata.annotations?.[OPERATION_ANNOTATION] !== "wait-for-state" ? found : undefined;
}

async function wantedObjects(
  extension: Live<"Extension">,
  place: Place,
  { parts }: Installed,
  { host, settings: landscape }: Seed,
): Promise<Wanted> {
  const config = readProviderConfig(extension.spec.providerConfig, Boolean(place.cluster), landscape);
  const { settings, secrets } = await copySecrets(
    host,
    operatorSettings(place, config, landscape),
    landscape.namespace,
  );
  // As of a time when no version had expired: an expiry fails the schedule's scans, not the Shoot.
  const template = templateDigest(config);
  const accepted =
    operationOf(extension) === "Restore" ? template : parts.api.resource?.metadata.annotations?.[TEMPLATE_ANNOTATION];
  checkProviderConfig(config, settings, new Date(0), accepted);
  const rights = settings.shoot?.controlPlane || settings.virtualGarden ? await controlPlaneRights(host, place) : [];
  return {
    template,
    api: apiObjects(place, config, settings),
    operator: [...secrets, ...operatorObjects(place, settings, imagesOf(landscape).own, rights)],
  };
}

async function readAndDecide(subject: Subject, runtime: Seed): Promise<Decision> {
  const { host, now } = runtime;
  const extension = await readExtension(subject, runtime);
  if (!extension) return { actions: [] };
  const isShoot = (extension.spec.class ?? "shoot") === "shoot";
  const cluster = isShoot ? await host.get("Cluster", { name: subject.namespace ?? "" }) : undefined;
  if (isShoot && !cluster)
    throw new UserError(`The Cluster ${subject.namespace} does not exist. gardenlet must create it.`);
  if (cluster?.spec.shoot.status?.lastOperation?.state === "Failed") return { actions: [] };
  const place = placeOf(extension, runtime.settings, cluster);
  if (!hasWork(extension)) {
    const { namespace, resources } = place;
    const [operator, startFailure] = await Promise.all([
      host.get("ManagedResource", { name: resources.operator, namespace }),
      host.get("ConfigMap", startFailureRef({ instance: INSTANCE, namespace })),
    ]);
    const actions = followMode(extension, place, operator);
    return actions.length ? { actions } : decideHealth(extension, place, startFailure, now());
  }
  const type = operationOf(extension);
  const formality = formalities(extension, type, now());
  if (formality) return formality;
  const installed = await readInstalled(host, place);
  const step =
    type === "Delete" || type === "Migrate" || installed.isServedAsShoot
      ? removeStep(
          place,
          installed,
          await readLeftovers(host, place),
          type === "Migrate" || installed.isServedAsShoot,
          now(),
        )
      : deployStep(extension, place, installed, await wantedObjects(extension, place, installed, runtime));
  return decideProgress(extension, type, step, now());
}

export const extension: FunctionApp<Landscape> = eventApp<Landscape>("extension", async (subject, runtime, type) => {
  if (type === "cloud.gardener.diki.turns.changed") return giveTurns(runtime);
  try {
    await settle(runtime, () => readAndDecide(subject, runtime));
  } catch (error) {
    if (isTransient(error)) throw error;
    await settle(runtime, async () => {
      const failed = await readExtension(subject, runtime);
      return failed && hasWork(failed)
        ? decideFailure(failed, messageOf(error), error instanceof BadConfig, runtime.now())
        : { actions: [] };
    });
    if (!(error instanceof BadConfig)) throw error;
  }
});
