// A shoot: a second API server, and what gardenlet would put into its namespace on the seed.

import { encodedData, type Kube } from "../../kube/client.ts";
import type { Cluster, ShootObject } from "../../kube/gardener.ts";
import { kubeconfigOf } from "../../kube/kubeconfig.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { parseOneYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { type ControlPlane, startControlPlane } from "../control-plane.ts";
import { type StandInNode, startNode } from "../node/node.ts";
import { commandsFor, type OpenSite } from "../site.ts";
import { type Gardenlet, gardenletFor } from "./gardenlet.ts";
import type { Seed } from "./seed.ts";

export interface Shoot extends ControlPlane {
  /** On the seed. */
  namespace: string;
  node: StandInNode;
  gardenlet: Gardenlet;
  /** Merges these fields into the Shoot in the Cluster resource. */
  edit(shoot: object): Promise<unknown>;
  setHibernation(enabled: boolean): Promise<void>;
  /** As if the shoot could not be reached. */
  stopResourceManager(): Promise<unknown>;
}

const KUBECONFIG_SECRET = "generic-token-kubeconfig-1a2b3c4d";

/** The example Shoot under another name, without its providerConfig. */
export function clusterResource(name: string): Cluster {
  const origin = packagePath("examples", "gardener", "shoot.yaml");
  const example = parseOneYaml(readTextFile(origin, 1), { origin, scalars: "kubernetes" }) as ShootObject;
  const supported = (version: string) => [{ version, classification: "supported" }];
  const shoot = {
    ...example,
    metadata: { ...example.metadata, name },
    spec: { ...example.spec, extensions: [{ type: "diki" }] },
  };
  return {
    metadata: {
      name: `shoot--demo--${name}`,
      annotations: { "generic-token-kubeconfig.secret.gardener.cloud/name": KUBECONFIG_SECRET },
    },
    spec: {
      shoot,
      seed: { metadata: { name: "sandbox" } },
      cloudProfile: {
        spec: {
          kubernetes: { versions: supported("1.34.3") },
          machineImages: [{ name: "local", versions: supported("1.0.0") }],
        },
      },
    },
  };
}

export async function createShootNamespace(seed: Kube, name: string): Promise<string> {
  const { metadata } = await seed.create("Cluster", clusterResource(name));
  const labels = { "gardener.cloud/role": "shoot", "pod-security.kubernetes.io/enforce": "restricted" };
  await seed.create("Namespace", { metadata: { name: metadata.name, labels } });
  return metadata.name;
}

const serviceOf = (name: string) => `kube-apiserver.shoot--demo--${name}.svc`;

export function startShootApi(site: OpenSite, name: string, flags: string[] = []): Promise<ControlPlane> {
  return startControlPlane(site, name, ["--api-audiences=kubernetes,gardener", ...flags], [serviceOf(name)]);
}

const standInGardenlet = ({ kube }: Seed, namespace: string) => gardenletFor(kube, { name: "diki", namespace });

export async function joinShoot(
  site: OpenSite,
  seed: Seed,
  name: string,
  cluster: ControlPlane,
  gardenletOn: (seed: Seed, namespace: string) => Gardenlet = standInGardenlet,
): Promise<Shoot> {
  site.onStop(cluster.connection.close);
  const namespace = await createShootNamespace(seed.kube, name);
  const user = { tokenFile: "/var/run/secrets/gardener.cloud/shoot/generic-kubeconfig/token" };
  const { cluster: local } = cluster.connection.access;
  const server = `https://api.${name}.demo.invalid`;
  const kubeconfig = kubeconfigOf({ cluster: { ...local, server }, user });
  seed.urls.set(server, local.server);
  seed.network.routes.set(`${serviceOf(name)}:443`, Number(new URL(local.server).port));
  await seed.kube.create("Secret", {
    metadata: { name: KUBECONFIG_SECRET, namespace },
    data: encodedData({ kubeconfig }),
  });
  const node = await startNode({
    ...site,
    cluster,
    neighbours: seed.kube,
    commandOf: commandsFor(),
    env: { PATH: site.machine.path },
  });
  site.onStop(node.stop);
  const startManager = () => seed.startResourceManager({ seed, shoot: { cluster, namespace } });
  let stopManager = await startManager();
  site.onStop(() => stopManager());
  const gardenlet = gardenletOn(seed, namespace);
  const edit = (shoot: object) => seed.kube.patch("Cluster", { name: namespace }, { spec: { shoot } });
  return {
    ...cluster,
    node,
    namespace,
    gardenlet,
    edit,
    stopResourceManager: () => stopManager(),
    async setHibernation(enabled) {
      await edit({ spec: { hibernation: { enabled } } });
      await stopManager();
      if (!enabled) stopManager = await startManager();
      await gardenlet.reconcile();
      await edit({ status: { isHibernated: enabled } });
    },
  };
}
