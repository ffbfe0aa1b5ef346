// Where one Extension's operator runs, and what its objects are called.

import { type Landscape, sharedOperatorName } from "../../install/landscape.ts";
import { connectToShoot } from "../../install/shoot-connection.ts";
import { type Kube, kubeClient, type Live } from "../../kube/client.ts";
import type { ApiRequest } from "../../kube/connection.ts";
import type { Cluster, ExtensionClass } from "../../kube/gardener.ts";
import type { Ref } from "../../kube/kinds.ts";

export const INSTANCE: string = "diki";
export const OPERATOR: string = "diki-operator";
export const RUNNER: string = "diki-runner";
export const REPORTS: string = "diki-reports";
export const SENDER: string = "diki-sender";
export const SHOOT_OBJECTS: string = "diki-shoot";

/** The API goes into the scanned cluster, and the operator onto the host. */
export type Part = "api" | "operator";
export const PARTS: Part[] = ["api", "operator"];

export interface Place {
  class: ExtensionClass;
  namespace: string;
  /** Of the ServiceAccounts in the scanned cluster. */
  accountNamespace: string;
  /** Those of our pods, which need access to the scanned cluster. */
  accounts: string[];
  /** Only a shoot has one. */
  cluster?: Cluster;
  /** The account on the seed that serves this shoot, if it has no operator of its own. */
  sharedOperator?: Ref;
  resources: Record<Part, string>;
}

export function placeOf(
  { metadata: { namespace = "" }, spec }: Live<"Extension">,
  landscape: Landscape,
  cluster?: Cluster,
): Place {
  const accounts = [OPERATOR, RUNNER, ...(landscape.reports.enabled ? [REPORTS] : [])];
  // A shoot's names are those of upstream's extension, so that ours takes over in place.
  if (cluster)
    return {
      class: "shoot",
      namespace,
      accountNamespace: "kube-system",
      accounts,
      cluster,
      sharedOperator:
        landscape.shoots.operator === "Shared"
          ? { name: sharedOperatorName(landscape), namespace: landscape.namespace }
          : undefined,
      resources: { api: "extension-diki-shoot", operator: "extension-diki-seed" },
    };
  // A seed and a garden in one cluster share one operator.
  return {
    class: spec.class ?? "shoot",
    namespace,
    accountNamespace: namespace,
    accounts,
    resources: { api: "extension-diki-api", operator: "extension-diki-operator" },
  };
}

export function accessSecretName(account: string): string {
  return `shoot-access-${account}`;
}

export function genericKubeconfigOf(cluster: Cluster | undefined): string {
  return (
    cluster?.metadata.annotations?.["generic-token-kubeconfig.secret.gardener.cloud/name"] ?? "generic-token-kubeconfig"
  );
}

/** Does something in a shoot with the runner's token, and gives up a request that has no answer in time. */
export async function inShoot<T>(
  host: Kube,
  cluster: Cluster,
  timeoutMs: number,
  work: (shoot: Kube) => Promise<T>,
): Promise<T> {
  const own = connectToShoot(host, {
    namespace: cluster.metadata.name,
    kubeconfigSecret: genericKubeconfigOf(cluster),
    tokenSecret: accessSecretName(RUNNER),
  });
  const bounded = (request: ApiRequest) => ({ ...request, signal: AbortSignal.timeout(timeoutMs) });
  try {
    return await work(
      kubeClient({
        ...own,
        stream: (request) => own.stream(bounded(request)),
        json: (request) => own.json(bounded(request)),
      }),
    );
  } finally {
    own.close();
  }
}

export function wantsHibernation({ cluster }: Place): boolean {
  return cluster?.spec.shoot.spec?.hibernation?.enabled === true;
}

export function isForceDeleted({ cluster }: Place): boolean {
  return /^(1|t|T|true|TRUE|True)$/.test(
    cluster?.spec.shoot.metadata.annotations?.["confirmation.gardener.cloud/force-deletion"] ?? "",
  );
}
