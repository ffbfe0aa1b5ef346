// The next step of deploying or removing one cluster's operator. Pure.

import type { KubeObject } from "../../crds/fields.ts";
import type { Live } from "../../kube/client.ts";
import { EXTENSION_ANNOTATION, OPERATION_ANNOTATION } from "../../kube/gardener.ts";
import { type Action, create, remove, update } from "../runtime/actions.ts";
import { converge, DRAINED_ANNOTATION, TEMPLATE_ANNOTATION, unhealthyBecause } from "./managed-resource.ts";
import { accessSecretName } from "./operator-settings.ts";
import { isForceDeleted, PARTS, type Part, type Place, wantsHibernation } from "./place.ts";
import type { Installed, Leftover } from "./state.ts";

/** With neither actions nor a reason to wait, the work is done. */
export interface Step {
  actions?: Action[];
  waiting?: string;
}

/** How long the operator gets to mark the scans whose Jobs a migration has ended. */
const DRAIN_MS = 3000;

const deleteJobs = ({ jobs }: Installed) =>
  jobs.filter(({ metadata }) => !metadata.deletionTimestamp).map((job) => remove("host", "Job", job));

function accessSecret(account: string, { namespace, accountNamespace }: Place): Action {
  const labels = { "resources.gardener.cloud/purpose": "token-requestor", "resources.gardener.cloud/class": "shoot" };
  const annotations = {
    "serviceaccount.resources.gardener.cloud/name": account,
    "serviceaccount.resources.gardener.cloud/namespace": accountNamespace,
  };
  return create("host", "Secret", {
    metadata: { name: accessSecretName(account), namespace, labels, annotations },
    type: "Opaque",
  });
}

const MODE_ANNOTATION = "diki.gardener.cloud/operator";
const modeOf = ({ sharedOperator }: Place) => (sharedOperator ? "Shared" : "PerShoot");

/** A shoot must not go without an operator until its next reconciliation. */
export function followMode(
  extension: Live<"Extension">,
  place: Place,
  operator: Live<"ManagedResource"> | undefined,
): Action[] {
  const { type, state } = extension.status?.lastOperation ?? {};
  const mode = operator && (operator.metadata.annotations?.[MODE_ANNOTATION] ?? "PerShoot");
  return mode && mode !== modeOf(place) && state === "Succeeded" && type !== "Migrate"
    ? [update("host", "Extension", extension, { metadata: { annotations: { [OPERATION_ANNOTATION]: "reconcile" } } })]
    : [];
}

export interface Wanted extends Record<Part, KubeObject[]> {
  /** The digest of the versions that the config was accepted with. */
  template: string;
}

export function deployStep(extension: Live<"Extension">, place: Place, installed: Installed, wanted: Wanted): Step {
  const { parts, accessSecrets, sibling } = installed;
  if (place.class === "seed" && sibling) return {};
  const leaving = PARTS.find((part) => parts[part].resource?.metadata.deletionTimestamp);
  if (leaving) return { waiting: `The former ManagedResource ${place.resources[leaving]} is still being deleted.` };
  const actions = [
    ...Object.entries(accessSecrets).flatMap(([account, secret]) => {
      if (place.accounts.includes(account)) return secret ? [] : [accessSecret(account, place)];
      return secret && !secret.metadata.deletionTimestamp ? [remove("host", "Secret", secret)] : [];
    }),
    ...PARTS.flatMap((part) =>
      converge(place, part, wanted[part], parts[part], {
        [EXTENSION_ANNOTATION]: `${extension.metadata.name}/${extension.metadata.uid}`,
        [TEMPLATE_ANNOTATION]: wanted.template,
        [MODE_ANNOTATION]: modeOf(place),
      }),
    ),
  ];
  if (actions.length) return { actions };
  const problemOf = (part: Part) => unhealthyBecause(place.resources[part], parts[part].resource, part === "operator");
  if (!wantsHibernation(place)) return { waiting: problemOf("api") ?? problemOf("operator") };
  // Nothing applies the shoot's part while it sleeps. Jobs go last, when no operator can start another.
  return problemOf("operator") ? { waiting: problemOf("operator") } : { actions: deleteJobs(installed) };
}

/** When the garden's Extension goes, the seed's takes the operator over, and the scans stay. */
function handOver(seed: Live<"Extension">, { parts }: Installed): Step {
  const owner = parts.operator.resource?.metadata.annotations?.[EXTENSION_ANNOTATION];
  if (!owner || owner.endsWith(seed.metadata.uid)) return {};
  const isAsked =
    seed.metadata.annotations?.[OPERATION_ANNOTATION] || seed.status?.lastOperation?.state !== "Succeeded";
  const ask = update("host", "Extension", seed, { metadata: { annotations: { [OPERATION_ANNOTATION]: "reconcile" } } });
  return { actions: isAsked ? [] : [ask], waiting: "The seed's Extension takes the operator over." };
}

/** Deletes the API before the operator, and waits for each, unless nothing could delete it. */
export function removeStep(
  place: Place,
  installed: Installed,
  leftovers: Leftover[],
  migrates: boolean,
  now: Date,
): Step {
  const { parts, accessSecrets, sibling } = installed;
  if (sibling) return place.class === "garden" ? handOver(sibling, installed) : {};
  const [api, operator] = [parts.api.resource, parts.operator.resource];
  if (api && !api.metadata.deletionTimestamp && (api.spec.keepObjects ?? false) !== migrates)
    return { actions: [update("host", "ManagedResource", api, { spec: { keepObjects: migrates } })] };
  if (migrates && operator && !operator.metadata.deletionTimestamp) {
    const drained = Date.parse(operator.metadata.annotations?.[DRAINED_ANNOTATION] ?? "");
    const mark = update("host", "ManagedResource", operator, {
      metadata: { annotations: { [DRAINED_ANNOTATION]: now.toISOString() } },
    });
    if (!drained && installed.jobs.length) return { actions: [mark, ...deleteJobs(installed)] };
    if (now.getTime() - drained < DRAIN_MS)
      return { actions: deleteJobs(installed), waiting: "The operator marks the interrupted scans." };
  }
  const forced = isForceDeleted(place);
  const isAsleep =
    wantsHibernation(place) &&
    place.cluster?.spec.shoot.status?.isHibernated &&
    !place.cluster.spec.shoot.metadata.deletionTimestamp &&
    !migrates;
  for (const part of PARTS) {
    const { resource } = parts[part];
    if (resource && !resource.metadata.deletionTimestamp)
      return { actions: [remove("host", "ManagedResource", resource)] };
    if (resource && !forced && !(part === "api" && isAsleep))
      return { waiting: `The ManagedResource ${resource.metadata.name} is being deleted.` };
  }
  if (deleteJobs(installed).length) return { actions: deleteJobs(installed) };
  if (installed.pods > 0 && !forced) return { waiting: "The Pods of scans are being deleted." };
  const secrets = [...PARTS.flatMap((part) => parts[part].secrets), ...Object.values(accessSecrets)].flatMap(
    (secret): Leftover[] => (secret ? [["Secret", secret]] : []),
  );
  // What must move to the new seed is gardenlet's to delete.
  const isOurs = ([, { metadata }]: Leftover) =>
    !metadata.deletionTimestamp && !(migrates && metadata.labels?.persist === "true");
  return { actions: [...secrets, ...leftovers].filter(isOurs).map(([kind, object]) => remove("host", kind, object)) };
}
