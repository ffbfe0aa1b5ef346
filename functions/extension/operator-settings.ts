// The settings of one cluster's operator.

import * as v from "valibot";
import { decisionsFor, type Landscape, requiredOfShoot } from "../../install/landscape.ts";
import { engineFor, type Settings, settingsSchema } from "../../install/settings.ts";
import { projectOf, shootNameOf } from "../../kube/gardener.ts";
import { imagesOf } from "./images.ts";
import {
  accessSecretName,
  genericKubeconfigOf,
  INSTANCE,
  OPERATOR,
  type Place,
  RUNNER,
  SENDER,
  SHOOT_OBJECTS,
} from "./place.ts";
import type { ProviderConfig } from "./provider-config.ts";

export const SHOOT_KUBECONFIG_MOUNT: string = "/var/run/secrets/gardener.cloud/shoot/generic-kubeconfig";
export function shootAccessVolume({ cluster }: Place, account: string): Record<string, unknown> {
  const file = (name: string, key: string) => ({ secret: { name, items: [{ key, path: key }] } });

  return {
    projected: {
      sources: [file(genericKubeconfigOf(cluster), "kubeconfig"), file(accessSecretName(account), "token")],
    },
  };
}

export function podLabelsOf(place: Place, component: string, ...destinations: string[]): Record<string, string> {
  const reaches = destinations.map((destination) => `networking.gardener.cloud/to-${destination}`);
  if (place.cluster) reaches.push("networking.resources.gardener.cloud/to-kube-apiserver-tcp-443");
  return {
    "app.kubernetes.io/instance": INSTANCE,
    "app.kubernetes.io/component": component,
    ...Object.fromEntries(reaches.map((key) => [key, "allowed"])),
  };
}

export function priorityClassOf(place: Place, component: "operator" | "runner"): string {
  if (place.class === "garden") return `gardener-garden-system-${component === "operator" ? 200 : 100}`;
  return `gardener-system-${component === "operator" ? 300 : 100}`;
}

function identityOf(
  { class: kind, cluster, namespace }: Place,
  { seedName }: Landscape,
): Record<string, string | undefined> {
  if (!cluster) return kind === "seed" ? { name: seedName ?? "seed", seed: seedName } : { name: "garden" };
  const { metadata, spec } = cluster.spec.shoot;
  return {
    name: metadata.name,
    project: projectOf(namespace, cluster.spec.shoot),
    seed: cluster.spec.seed?.metadata?.name ?? spec?.seedName ?? seedName,
  };
}

export function operatorSettings(place: Place, config: ProviderConfig, landscape: Landscape): Settings {
  const { settings, shoots } = landscape;
  const { own: image, diki } = imagesOf(landscape);
  const shoot = place.cluster?.spec.shoot;
  const workers = shoot?.spec?.provider?.workers ?? [];

  const identity = Object.entries({ ...settings.cluster, ...identityOf(place, landscape) }).filter(
    ([, value]) => value,
  );
  const required = shoot ? requiredOfShoot(landscape, shoot) : [];
  const fullName = shoot && shootNameOf(place.namespace, shoot);
  const outputs = [
    ...(settings.outputs ?? []),
    ...required.flatMap(({ name, outputs }) =>
      outputs.map((one) => ({ ...one, name: `${name}.${one.name}`, onlyFor: name })),
    ),
  ];
  return v.parse(settingsSchema, {
    outputNetworks: [],
    ...settings,
    ...decisionsFor(settings, fullName),
    // The token never leaves the seed.
    kubeletAccess: settings.kubeletAccess ?? true,
    ...diki,
    instance: INSTANCE,
    namespace: place.namespace,
    // ODG keeps one finding for each artefact and rule, so clusters would erase each other's.
    outputs: outputs.map(({ output: { odg, ...others }, ...rest }) => ({
      ...rest,
      output: odg
        ? {
            odg: {
              ...odg,
              artefactName: `${odg.artefactName}-${shoot ? place.namespace : identityOf(place, landscape).name}`,
            },
          }
        : others,
    })),
    required: required.length
      ? required.map(({ outputs: _, matchLabels, purposes, exempt, ...one }) => ({
          ...one,
          ...decisionsFor(one, fullName),
          engine: engineFor(one, settings),
        }))
      : undefined,
    waitsForSeed: shoot && true,
    cluster: Object.fromEntries(identity),
    engine: config.engine ?? settings.engine,
    nodeAccess: settings.nodeAccess && (!shoot || workers.length > 0),
    webhookHosts: [
      place.sharedOperator
        ? `${place.sharedOperator.name}.${place.sharedOperator.namespace}.svc`
        : `${OPERATOR}.${place.namespace}.svc`,
    ],
    sender: { name: SENDER, namespace: place.accountNamespace },
    shoot: shoot && {
      name: shoot.metadata.name,
      projectNamespace: shoot.metadata.namespace,
      objects: SHOOT_OBJECTS,
      controlPlane: shoots.controlPlane,
      nodes: workers.length
        ? Math.max(
            1,
            workers.reduce((sum, { minimum = 0 }) => sum + minimum, 0),
          )
        : undefined,
    },
    virtualGarden: place.class === "garden",
    platform: "gardener",
    runner: {
      image,
      priorityClassName: priorityClassOf(place, "runner"),
      ...settings.runner,
      serviceAccountName: RUNNER,
      podLabels: {
        ...settings.runner?.podLabels,
        ...podLabelsOf(place, "runner", "dns", "public-networks", "private-networks", "runtime-apiserver"),
        "projected-token-mount.resources.gardener.cloud/skip": "true",
      },
      targetAccess: shoot && { mountPath: SHOOT_KUBECONFIG_MOUNT, volume: shootAccessVolume(place, RUNNER) },
    },
  });
}
