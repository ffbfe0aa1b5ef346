// The next step of deploying or removing one cluster's operator. Pure.

import type { KubeObject } from "../../crds/fields.ts";
import type { Live } from "../../kube/client.ts";
import { EXTENSION_ANNOTATION, OPERATION_ANNOTATION } from "../../kube/gardener.ts";
import { type Action, create, remove, update } from "../runtime/actions.ts";
import { converge, TEMPLATE_ANNOTATION, unhealthyBecause } from "./managed-resource.ts";
import { MEMBERSHIP_LABEL } from "./membership.ts";
import { accessSecretName, isForceDeleted, PARTS, type Part, type Place, wantsHibernation } from "./place.ts";
import type { Installed, Leftover } from "./state.ts";

/** With neither actions nor a reason to wait, the work is done. */
export interface Step {
  actions?: Action[];
  waiting?: string;
  /** The step has written something itself. */
  again?: boolean;
}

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

/** With `only`, the other part is left as it is. */
export function deployStep(
  extension: Live<"Extension">,
  place: Place,
  installed: Installed,
  wanted: Wanted,
  only?: Part,
): Step {
  const { parts, accessSecrets, sibling } = installed;
  if (place.class === "seed" && sibling) return {};
  const leaving = PARTS.find((part) => parts[part].resource?.metadata.deletionTimestamp);
  if (leaving) return { waiting: `The former ManagedResource ${place.resources[leaving]} is still being deleted.` };
  const actions = [
    ...Object.entries(accessSecrets).flatMap(([account, secret]) => {
      if (place.accounts.includes(account)) return secret ? [] : [accessSecret(account, place)];
      return secret && !secret.metadata.deletionTimestamp ? [remove("host", "Secret", secret)] : [];
    }),
    ...(only ? [only] : PARTS).flatMap((part) =>
      converge(place, part, wanted[part], parts[part], {
        [EXTENSION_ANNOTATION]: `${extension.metadata.name}/${extension.metadata.uid}`,
        [TEMPLATE_ANNOTATION]: wanted.template,
        [MODE_ANNOTATION]: modeOf(place),
      }),
    ),
  ];
  if (actions.length) return { actions };
  const problemOf = (part: Part) => unhealthyBecause(place.resources[part], parts[part].resource, part === "operator");
  if (only) return { waiting: problemOf(only) };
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

/** Ends all that writes to the state on the seed, so that it can move. A scan whose Job ends here runs again on the new seed. */
export function stopStep(installed: Installed): Step | undefined {
  const { resource } = installed.parts.operator;
  if (resource?.metadata.deletionTimestamp)
    return { waiting: `The ManagedResource ${resource.metadata.name} is being deleted.` };
  if (resource) return { actions: [remove("host", "ManagedResource", resource)] };
  return installed.jobs.length + installed.pods
    ? { actions: deleteJobs(installed), waiting: "The Pods of scans are being deleted." }
    : undefined;
}

/** Deletes the API before the operator, and waits for each, unless nothing could delete it. */
export function removeStep(place: Place, installed: Installed, leftovers: Leftover[], migrates: boolean): Step {
  const { parts, accessSecrets, sibling } = installed;
  if (sibling) return place.class === "garden" ? handOver(sibling, installed) : {};
  const api = parts.api.resource;
  if (api && !api.metadata.deletionTimestamp && (api.spec.keepObjects ?? false) !== migrates)
    return { actions: [update("host", "ManagedResource", api, { spec: { keepObjects: migrates } })] };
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
  // What must move to the new seed is gardenlet's to delete. That a shoot has left a schedule outlasts its extension.
  const isOurs = ([, { metadata }]: Leftover) =>
    !metadata.deletionTimestamp &&
    !(migrates ? metadata.labels?.persist === "true" : metadata.labels?.[MEMBERSHIP_LABEL]);
  return { actions: [...secrets, ...leftovers].filter(isOurs).map(([kind, object]) => remove("host", kind, object)) };
}
