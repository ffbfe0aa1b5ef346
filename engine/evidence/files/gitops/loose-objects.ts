import { realpathSync } from "node:fs";
import { memoized } from "../../../../lib/memoized.ts";
import type { FolderReading } from "../folder-reading.ts";
import type { Reference } from "./attempt.ts";
import { liesIn } from "./clusters.ts";
import type { Manifest } from "./deployment.ts";
import { isReferredTo, objectsMatching, patternOfKind, textOf, theOnly } from "./peek.ts";

/**
 * Finds what a release refers to among the files that nothing deploys, since people apply some by hand. A source can
 * lie anywhere. Values count only in the cluster's own folder, as another cluster's may differ.
 */
export function looseFinder(
  { used, fragments }: FolderReading,
  files: string[],
): (cluster: string | undefined, reference: Reference) => Manifest | undefined {
  const objectsOfKind = memoized((kind: string) => {
    const pattern = patternOfKind(kind);
    return files.flatMap((file) =>
      objectsMatching(pattern, textOf(file)).flatMap((object) => (object.kind === kind ? [{ file, object }] : [])),
    );
  });
  return (cluster, [kind, name, namespace]) => {
    const isValues = kind === "ConfigMap" || kind === "Secret";
    const found = objectsOfKind(kind).filter(
      ({ file, object }) =>
        isReferredTo(object, kind, name, namespace) &&
        !used.has(realpathSync(file)) &&
        !(isValues && (fragments.has(realpathSync(file)) || !liesIn(cluster, file))),
    );
    const own = found.filter(({ file }) => liesIn(cluster, file));
    return theOnly((own.length ? own : found).map(({ object }) => object));
  };
}
