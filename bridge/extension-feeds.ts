// What the Gardener extension watches.
import type { Hint } from "../lib/events/hint.ts";
import { EXTENSION_ANNOTATION, EXTENSION_TYPE, hasWork } from "../lib/kube/gardener.ts";
import type { Landscape } from "../lib/landscape.ts";
import type { Feed } from "./feeds.ts";

const type = "cloud.gardener.diki.extension.changed";

export function extensionFeeds({ classes }: Landscape): Feed[] {
  const extensions: Feed<"Extension"> = {
    cluster: "host",
    kind: "Extension",
    sight(extension) {
      const {
        metadata: { name, namespace, uid },
        spec,
      } = extension;
      if (spec.type !== EXTENSION_TYPE || !classes.includes(spec.class ?? "shoot")) return undefined;
      const due: Hint = { type, subject: { name, namespace, uid } };
      const unfinished = hasWork(extension);
      return { changed: unfinished ? [due] : [], deleted: [], due, unfinished };
    },
  };
  const resources: Feed<"ManagedResource"> = {
    cluster: "host",
    kind: "ManagedResource",
    selection: { labelSelector: `origin=${EXTENSION_TYPE}` },
    sight({ metadata: { namespace, annotations } }) {
      const [name, uid] = annotations?.[EXTENSION_ANNOTATION]?.split("/") ?? [];
      const hints: Hint[] = name && uid ? [{ type, subject: { name, namespace, uid } }] : [];
      return { changed: hints, deleted: hints, unfinished: false };
    },
  };
  return [extensions, resources];
}
