// Reads what exists for one Extension.

import { INTERNAL_LABELS, type KubeObject, type Stored } from "../../crds/fields.ts";
import { type Kube, type Live, whole } from "../../kube/client.ts";
import { EXTENSION_TYPE } from "../../kube/gardener.ts";
import type { Kind } from "../../kube/kinds.ts";
import { installSelection } from "../../kube/scan-objects.ts";
import { CONTENT_LABEL, type Deployed } from "./managed-resource.ts";
import { accessSecretName, INSTANCE, OPERATOR, PARTS, type Part, type Place, REPORTS, RUNNER } from "./place.ts";

type Resources = Record<Part, Live<"ManagedResource"> | undefined>;

export interface Installed {
  parts: Record<Part, Deployed>;
  jobs: Live<"Job">[];
  pods: number;
  /** By account. */
  accessSecrets: Record<string, Live<"Secret"> | undefined>;
  /** In a cluster that is both seed and garden, the Extension of the other class, unless it is being deleted. */
  sibling?: Live<"Extension">;
  /** The seed is a shoot that has the extension too, so its parent seed runs the operator. */
  isServedAsShoot: boolean;
}

async function readResources(host: Kube, { namespace, resources }: Place): Promise<Resources> {
  const [api, operator] = await Promise.all(
    PARTS.map((part) => host.get("ManagedResource", { name: resources[part], namespace })),
  );
  return { api, operator };
}

export async function readInstalled(host: Kube, place: Place): Promise<Installed> {
  const { namespace, cluster } = place;
  const runs = { ...installSelection({ instance: INSTANCE, namespace }), metadataOnly: true };
  // Read first: a write to them then fails if the sibling that is read below has written since.
  const resources = await readResources(host, place);
  const [contents, jobs, pods, access, sibling] = await Promise.all([
    host.list("Secret", { namespace, labelSelector: CONTENT_LABEL, metadataOnly: true }, whole),
    host.list("Job", runs, whole),
    host.list("Pod", runs, whole),
    Promise.all(
      (cluster ? [OPERATOR, RUNNER, REPORTS] : []).map(async (name) => [
        name,
        await host.get("Secret", { name: accessSecretName(name), namespace }),
      ]),
    ),
    cluster ? undefined : host.get("Extension", { name: place.class === "seed" ? "garden-diki" : "diki", namespace }),
  ]);
  const asShoot =
    place.class === "seed" ? await host.get("ConfigMap", { name: "shoot-info", namespace: "kube-system" }) : undefined;
  const deployed = (part: Part) => ({
    resource: resources[part],
    secrets: contents.filter(({ metadata }) => metadata.labels?.[CONTENT_LABEL] === place.resources[part]),
  });
  return {
    parts: { api: deployed("api"), operator: deployed("operator") },
    jobs,
    pods: pods.length,
    isServedAsShoot: asShoot?.data?.extensions?.split(",").includes(EXTENSION_TYPE) ?? false,
    accessSecrets: Object.fromEntries(access),
    sibling: sibling?.metadata.deletionTimestamp ? undefined : sibling,
  };
}

export type Leftover = [Kind, Stored<KubeObject>];

/** What the operator made for itself, and the certificates of upstream's extension. */
export async function readLeftovers(host: Kube, { namespace }: Place): Promise<Leftover[]> {
  const own: [Kind, string][] = [
    ["Lease", `${INSTANCE}-leader`],
    ["Secret", `${INSTANCE}-webhook`],
    ["Secret", `${REPORTS}-tls`],
  ];
  const found = await Promise.all([
    ...own.map(async ([kind, name]): Promise<Leftover[]> => {
      const object = await host.get(kind, { name, namespace });
      return object ? [[kind, object]] : [];
    }),
    host.list(
      "ConfigMap",
      { namespace, labelSelector: Object.keys(INTERNAL_LABELS).join(), metadataOnly: true },
      (one): Leftover => ["ConfigMap", one],
    ),
    ...["ca-extension-diki", "ca-extension-diki-bundle", "diki-operator-tls"].map((name) =>
      host.list(
        "Secret",
        { namespace, labelSelector: `managed-by=secrets-manager,name=${name}`, metadataOnly: true },
        (secret): Leftover => ["Secret", secret],
      ),
    ),
  ]);
  return found.flat();
}
