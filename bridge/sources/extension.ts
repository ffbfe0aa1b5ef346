// What the Gardener extension watches.

import { LANDSCAPE_LABEL } from "../../crds/scheduled-scan.ts";
import type { Landscape } from "../../install/landscape.ts";
import type { ReconcileEvent } from "../../kube/events.ts";
import {
  EXTENSION_ANNOTATION,
  EXTENSION_TYPE,
  HAS_TURN_LABEL,
  hasWork,
  WANTS_TURN_LABEL,
} from "../../kube/gardener.ts";
import { DELIVERY_LABEL, type Subject, subjectOf } from "../../kube/scan-objects.ts";
import { isOperators } from "../../outputs/delivery/delivery.ts";
import { START_FAILURE_LABEL } from "../../state/start-failure.ts";
import { signalsIn } from "../../state/state.ts";
import { clusterSamples } from "../metrics/shoots.ts";
import type { EventSource, Observation } from "./source.ts";

const type = "cloud.gardener.diki.extension.changed";

const turn: ReconcileEvent = { type: "cloud.gardener.diki.turns.changed", subject: { name: "turns", uid: "0" } };
const SILENT: Observation = { changed: [], deleted: [], wakeUps: [] };

const turns: EventSource<"Job"> = {
  cluster: "host",
  kind: "Job",
  selection: { labelSelector: WANTS_TURN_LABEL, metadataOnly: true },
  samples: ({ metadata }) => [
    { metric: "seed_scans", labels: { state: metadata.labels?.[HAS_TURN_LABEL] ? "started" : "waiting" }, value: 1 },
  ],
  // The end of a Pod is not watched, so a Job that waits asks again.
  observe: ({ metadata }) => ({
    changed: [turn],
    deleted: [turn],
    wakeUps: metadata.labels?.[HAS_TURN_LABEL] ? [] : [{ event: turn }],
  }),
};

const records: EventSource<"ConfigMap"> = {
  cluster: "host",
  kind: "ConfigMap",
  selection: { labelSelector: LANDSCAPE_LABEL, metadataOnly: true },
  samples: (object) => signalsIn(object)?.samples ?? [],
  observe: () => SILENT,
};

const deliveries: EventSource<"ConfigMap"> = {
  cluster: "host",
  kind: "ConfigMap",
  selection: { labelSelector: DELIVERY_LABEL, metadataOnly: true },
  samples: (object) =>
    (signalsIn(object)?.samples ?? [])
      .filter(({ metric, labels }) => metric === "delivery_pending_seconds" && isOperators(labels?.output ?? ""))
      .map((sample) => ({
        ...sample,
        metric: "shoot_delivery_pending_seconds",
        labels: { shoot: object.metadata.namespace ?? "", ...sample.labels },
      })),
  observe: () => SILENT,
};

const clusters = (landscape: Landscape): EventSource<"Cluster"> => ({
  cluster: "host",
  kind: "Cluster",
  samples: (cluster) => clusterSamples(cluster, landscape),
  observe: (cluster) => ({
    ...SILENT,
    changed: [{ type: "cloud.gardener.diki.cluster.changed", subject: subjectOf(cluster) }],
  }),
});

export function extensionSources(landscape: Landscape): EventSource[] {
  const { classes } = landscape;
  // By namespace. Events about one Extension must name it alike, so that they take turns.
  const subjects = new Map<string | undefined, Subject>();
  const extensions: EventSource<"Extension"> = {
    cluster: "host",
    kind: "Extension",
    observe(extension) {
      const {
        metadata: { name, namespace, uid },
        spec,
      } = extension;
      if (spec.type !== EXTENSION_TYPE || !classes.includes(spec.class ?? "shoot")) return undefined;
      const due: ReconcileEvent = { type, subject: { name, namespace, uid } };
      subjects.set(namespace, due.subject);
      if (!hasWork(extension)) return SILENT;
      // A deployment waits only for ManagedResources, which are watched, and a shoot's admin can make it wait for ever.
      const isLeaving = extension.metadata.deletionTimestamp || extension.status?.lastOperation?.type === "Migrate";
      return { changed: [due], deleted: [], wakeUps: [{ event: due, resyncStride: isLeaving ? 1 : 20 }] };
    },
  };
  const resources: EventSource<"ManagedResource"> = {
    cluster: "host",
    kind: "ManagedResource",
    selection: { labelSelector: `origin=${EXTENSION_TYPE}` },
    observe({ metadata: { namespace, annotations } }) {
      const [name, uid] = annotations?.[EXTENSION_ANNOTATION]?.split("/") ?? [];
      const events: ReconcileEvent[] = name && uid ? [{ type, subject: { name, namespace, uid } }] : [];
      return { changed: events, deleted: events, wakeUps: [] };
    },
  };
  const startFailures: EventSource<"ConfigMap"> = {
    cluster: "host",
    kind: "ConfigMap",
    selection: { labelSelector: START_FAILURE_LABEL },
    observe({ metadata: { namespace } }) {
      const subject = subjects.get(namespace);
      const events: ReconcileEvent[] = subject ? [{ type, subject }] : [];
      return { changed: events, deleted: events, wakeUps: [] };
    },
  };
  const ofShoots = [turns, deliveries, ...(landscape.shoots.required.length ? [records, clusters(landscape)] : [])];
  return [extensions, resources, startFailures, ...(classes.includes("shoot") ? ofShoots : [])];
}
