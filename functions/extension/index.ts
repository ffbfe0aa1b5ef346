// Deploys an operator for each Extension of the type diki. It must run in the leader only, one event per object at a time.

import type { Landscape } from "../../install/landscape.ts";
import { isTransient } from "../../kube/api-error.ts";
import { type Live, whole } from "../../kube/client.ts";
import { EXTENSION_TYPE, hasWork, OPERATION_ANNOTATION } from "../../kube/gardener.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { START_FAILURE_LABEL, startFailureIn } from "../../state/start-failure.ts";
import { type Reconciliation, settle } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { apiObjects } from "./api-objects.ts";
import { controlPlaneRights } from "./control-plane-rights.ts";
import { copySecrets } from "./copied-secrets.ts";
import { imagesOf } from "./images.ts";
import { lastDelivery } from "./last-delivery.ts";
import { TEMPLATE_ANNOTATION } from "./managed-resource.ts";
import { noteMembership } from "./membership.ts";
import { abandonStep, leftoversStep, type Move, nothingArrivedStep, restoreStep, saveStep, writeKey } from "./move.ts";
import { arrivedStateOf, refuseUnknownState } from "./move-state.ts";
import { operatorObjects } from "./operator-objects.ts";
import { operatorSettings } from "./operator-settings.ts";
import { type Place, placeOf, wantsHibernation } from "./place.ts";
import { decideFailure, decideHealth, decideProgress, formalities, type Operation, operationOf } from "./protocol.ts";
import { BadConfig, checkProviderConfig, readProviderConfig, templateDigest } from "./provider-config.ts";
import { type Installed, readInstalled, readLeftovers } from "./state.ts";
import { deployStep, followMode, removeStep, type Step, stopStep, type Wanted } from "./steps.ts";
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

async function problemOn({ namespace }: Place, { host, settings }: Seed): Promise<string | undefined> {
  const [failure] = await host.list("ConfigMap", { namespace, labelSelector: START_FAILURE_LABEL }, whole);
  const wayOut = `This clears when the cause is gone and a scan starts, or when you delete the ConfigMap ${failure?.metadata.name}.`;
  return settings.problem ?? (failure && `Scans cannot start: ${startFailureIn(failure)} ${wayOut}`);
}

async function migrateStep(move: Move, installed: Installed): Promise<Step | undefined> {
  // Once the API's ManagedResource is being deleted, the state has been saved.
  if (!installed.parts.api.resource || installed.parts.api.resource.metadata.deletionTimestamp) return undefined;
  return stopStep(installed) ?? saveStep(move);
}

async function shootStep(move: Move, place: Place, installed: Installed, wanted: Wanted): Promise<Step> {
  const { extension } = move;
  refuseUnknownState(extension);
  const hasState = Boolean(extension.status?.state);
  if (!hasState && operationOf(extension) === "Restore") return nothingArrivedStep(move);
  // The operator starts only when the state that moved is there. A shoot that sleeps has no API server to give it.
  const arrived = wantsHibernation(place) ? undefined : arrivedStateOf(extension);
  const step = deployStep(extension, place, installed, wanted, arrived && "api");
  if (step.actions?.length || step.waiting) return step;
  if (arrived) return restoreStep(move, arrived);
  if (!hasState) return { actions: [writeKey(extension)] };
  return wantsHibernation(place) ? step : ((await leftoversStep(move)) ?? step);
}

async function nextStep(extension: Live<"Extension">, type: Operation, place: Place, runtime: Seed): Promise<Step> {
  const { host, settings } = runtime;
  const move = place.cluster && { extension, cluster: place.cluster, runtime };
  const installed = await readInstalled(host, place);
  const { api } = installed.parts;
  if (type === "Delete" || type === "Migrate" || installed.isServedAsShoot) {
    const hasOperator = Boolean(api.resource && !api.resource.metadata.deletionTimestamp && !installed.sibling);
    const first =
      type === "Delete"
        ? ((move && (await abandonStep(move))) ?? (await lastDelivery(extension, place, hasOperator, runtime)))
        : move && (await migrateStep(move, installed));
    return (
      first ??
      removeStep(place, installed, await readLeftovers(host, place), type === "Migrate" || installed.isServedAsShoot)
    );
  }
  if (settings.problem) throw new UserError(settings.problem);
  const wanted = await wantedObjects(extension, place, installed, runtime);
  return move ? shootStep(move, place, installed, wanted) : deployStep(extension, place, installed, wanted);
}

async function readAndDecide(subject: Subject, runtime: Seed): Promise<Reconciliation> {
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
    const operator = await host.get("ManagedResource", { name: resources.operator, namespace });
    // An earlier release wrote no key, and the shoot may move before it is reconciled again.
    if (cluster && operator && !extension.status?.state) return { actions: [writeKey(extension)], again: true };
    const actions = runtime.settings.problem ? [] : followMode(extension, place, operator);
    return actions.length ? { actions } : decideHealth(extension, place, await problemOn(place, runtime), now());
  }

  const type = operationOf(extension);
  return (
    formalities(extension, type, now()) ??
    decideProgress(extension, type, await nextStep(extension, type, place, runtime), now())
  );
}

export const extension: FunctionApp<Landscape> = eventApp<Landscape>("extension", async (subject, runtime, type) => {
  if (type === "cloud.gardener.diki.turns.changed") return giveTurns(runtime);
  if (type === "cloud.gardener.diki.cluster.changed") return noteMembership(subject.name, runtime);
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
