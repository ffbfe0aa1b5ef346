import { isDeepStrictEqual } from "node:util";
import { landscapePolicies } from "../../crds/admission-policies.ts";
import { AUTHOR_ANNOTATION } from "../../crds/author.ts";
import { webhookConfigurations } from "../../crds/webhook.ts";
import { collectorNamespace, collectorNetworkPolicy, collectorObjects, confineSetup } from "../../install/collector.ts";
import {
  COLLECTOR_RIGHTS,
  COLLECTOR_SETUP,
  KUBELET_ACCESS,
  KUBELET_CONFIG,
  NODE_ACCESS,
  REQUIRED_SCHEDULES,
  RIGHTS,
  rightsOf,
  rolesForPeople,
  tokensOf,
  WAITING_FOR_NODES,
} from "../../install/rights.ts";
import { allow } from "../../kube/rbac.ts";
import { MOVE_ANCHOR } from "./travel.ts";

// What goes into the scanned cluster.

import { API_VERSION, type KubeObject } from "../../crds/fields.ts";
import { apiPolicies, customResourceDefinitions } from "../../install/api.ts";
import type { Settings } from "../../install/settings.ts";
import { grant } from "./grant.ts";
import { INSTANCE, OPERATOR, type Place, REPORTS, RUNNER, SENDER } from "./place.ts";
import type { ProviderConfig } from "./provider-config.ts";

const annotated = (object: KubeObject, name: string, value: string): KubeObject => ({
  ...object,
  metadata: {
    ...object.metadata,
    annotations: { ...object.metadata.annotations, [`resources.gardener.cloud/${name}`]: value },
  },
});

// A finalizer on a user's scan must not hold up the deletion.
const unblockable = (object: KubeObject) => annotated(object, "finalize-deletion-after", "20s");

const CRDS = customResourceDefinitions().map(unblockable);

const KUBELET = `${INSTANCE}-kubelet`;

function nodeObjects({ cluster, accountNamespace }: Place, settings: Settings): KubeObject[] {
  const account = (name: string) => ({ name, namespace: accountNamespace });
  const namespace = cluster ? undefined : collectorNamespace(INSTANCE);
  const roles = [
    ...grant({ name: "diki-collect", namespace }, account(RUNNER), COLLECTOR_RIGHTS.scanner),
    ...grant({ name: "diki-clean-up", namespace }, account(OPERATOR), COLLECTOR_RIGHTS.status),
  ];
  const confined = collectorObjects(
    INSTANCE,
    JSON.stringify(settings.runner.image),
    JSON.stringify(settings.nodePaths),
  );
  if (!cluster) return [...confined, collectorNetworkPolicy(INSTANCE), ...roles];
  return [
    ...confined,
    ...roles.filter(({ kind }) => kind === "ClusterRole"),
    ...confineSetup(INSTANCE, `system:serviceaccount:${accountNamespace}:${OPERATOR}`),
    ...grant({ name: "diki-set-up-collectors" }, account(OPERATOR), COLLECTOR_SETUP),
  ];
}

export function apiObjects(place: Place, { schedule }: ProviderConfig, settings: Settings): KubeObject[] {
  const namespace = place.accountNamespace;
  const account = (name: string) => ({ name, namespace });
  // The API server of a shoot is a neighbour of the operator, and knows no Service on the seed.
  const clientConfig = place.cluster ? { url: `https://${settings.webhookHosts[0]}/` } : { service: account(OPERATOR) };
  const asksKubelets = settings.kubeletAccess === "direct";
  const scheduled = {
    apiVersion: API_VERSION,
    kind: "ScheduledComplianceScan",
    // The resource manager would keep a stale stamp, which is refused while the webhook is down.
    metadata: { name: "gardener", annotations: { [AUTHOR_ANNOTATION]: "" } },
    spec: schedule,
  };
  // A shoot in the namespace garden can be a seed, whose own Extension then takes the scans over.
  const lasting = (object: KubeObject) =>
    place.cluster?.spec.shoot.metadata.namespace === "garden" ? annotated(object, "keep-object", "true") : object;
  return [
    ...[...CRDS, ...apiPolicies(`system:serviceaccount:${namespace}:${OPERATOR}`, account(SENDER))].map(lasting),
    ...(place.cluster ? landscapePolicies(`system:serviceaccount:${namespace}:${OPERATOR}`) : []),
    // They are created once, since the operator keeps their caBundle.
    ...webhookConfigurations(clientConfig).map((one) => annotated(one, "ignore", "true")),
    ...[SENDER, ...(asksKubelets ? [KUBELET] : []), ...(place.cluster ? place.accounts : [])].map((name) => ({
      apiVersion: "v1",
      kind: "ServiceAccount",
      metadata: account(name),
      automountServiceAccountToken: false,
    })),
    ...rolesForPeople(INSTANCE),
    ...grant({ name: OPERATOR }, account(OPERATOR), [
      ...rightsOf("operator", "scanned", INSTANCE),
      ...(place.cluster ? REQUIRED_SCHEDULES : []),
      ...(settings.shoot?.nodes ? [WAITING_FOR_NODES] : []),
    ]),
    ...grant(
      { name: RUNNER },
      account(RUNNER),
      rightsOf("runner", "scanned", INSTANCE).filter(
        (rule) => settings.kubeletAccess === true || !isDeepStrictEqual(rule, KUBELET_ACCESS),
      ),
    ),
    ...grant({ name: REPORTS }, account(REPORTS), place.accounts.includes(REPORTS) ? RIGHTS.reports.scanned : []),
    ...grant(account(SENDER), account(RUNNER), [
      ...tokensOf(INSTANCE, "sender"),
      ...(asksKubelets ? tokensOf(INSTANCE, "kubelet") : []),
    ]),
    ...grant({ name: KUBELET }, account(KUBELET), asksKubelets ? KUBELET_CONFIG : []),
    ...grant(
      account(MOVE_ANCHOR),
      account(RUNNER),
      place.cluster ? [allow("delete", "", "configmaps", [MOVE_ANCHOR])] : [],
    ),
    ...grant(
      { name: "diki-node-access", namespace: "kube-system" },
      account(RUNNER),
      settings.nodeAccess && settings.allowedEngines?.includes("Diki") !== false ? NODE_ACCESS : [],
    ),
    ...(settings.nodeAccess ? nodeObjects(place, settings) : []),
    ...(schedule ? [unblockable(scheduled)] : []),
  ];
}
