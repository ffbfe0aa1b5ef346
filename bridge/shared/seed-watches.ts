import { once } from "node:events";
import type { Live } from "../../kube/client.ts";
import type { Connection } from "../../kube/connection.ts";
import type { Kind } from "../../kube/kinds.ts";
import { type Watcher, watch } from "../../kube/watch.ts";

// One watch of the seed for each kind, whose objects are handed to the shoot whose namespace they are in.

export interface SeedWatches {
  /** In the place of `watch`, for a query with a namespace. Objects have only their metadata. */
  follow: typeof watch;
  broken(): string[];
}

interface Followed {
  objects: Map<string, Live<Kind>>;
  /** By namespace. */
  watchers: Map<string, Set<Watcher<Kind>>>;
}

const KINDS: Kind[] = ["Job", "Pod", "ConfigMap"];

/** `onConfigMaps` sees those of all namespaces. */
export function watchSeed(
  seed: Connection,
  labelSelector: string,
  onConfigMaps: Watcher<"ConfigMap">,
  signal: AbortSignal,
): SeedWatches {
  const broken = new Set<string>(KINDS);
  const kinds = new Map(KINDS.map((kind): [Kind, Followed] => [kind, { objects: new Map(), watchers: new Map() }]));
  for (const [kind, { objects, watchers }] of kinds) {
    const watchersOf = (object?: Live<Kind>) => [
      ...(watchers.get(object?.metadata.namespace ?? "") ?? []),
      ...(kind === "ConfigMap" ? [onConfigMaps as Watcher<Kind>] : []),
    ];
    void watch(
      seed,
      kind,
      { labelSelector, metadataOnly: true, signal },
      {
        changed({ metadata: { name, namespace, uid, labels, annotations } }) {
          const object = { metadata: { name, namespace, uid, labels, annotations } } as Live<Kind>;
          objects.set(uid, object);
          for (const watcher of watchersOf(object)) watcher.changed(object);
        },
        deleted(uid) {
          for (const watcher of watchersOf(objects.get(uid))) watcher.deleted(uid);
          objects.delete(uid);
        },
        health: (error) => void (error ? broken.add(kind) : broken.delete(kind)),
      },
    );
  }
  return {
    broken: () => [...broken],
    async follow(_, kind, { namespace = "", signal: stopped }, own) {
      const { objects, watchers } = kinds.get(kind) as Followed;
      const watcher = own as Watcher<Kind>;
      const present = watchers.get(namespace) ?? new Set();
      watchers.set(namespace, present.add(watcher));
      watcher.health?.();
      for (const object of objects.values()) if (object.metadata.namespace === namespace) watcher.changed(object);
      await once(stopped, "abort");
      present.delete(watcher);
      if (present.size === 0) watchers.delete(namespace);
    },
  };
}
