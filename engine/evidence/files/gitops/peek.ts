// Looks into files before they are read, for objects that say what is deployed.

import { UserError } from "../../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../../lib/input/json-splitter.ts";
import { dig, isRecord } from "../../../../lib/input/record.ts";
import { readTextFile } from "../../../../lib/input/text.ts";
import { parseManifestYaml } from "../manifest-yaml.ts";
import { listAt, type Manifest } from "./deployment.ts";

/** Empty for a file that cannot be read. Reading it in earnest says why. */
export function textOf(file: string): string {
  try {
    return readTextFile(file, MAX_OBJECT_MIB);
  } catch {
    return "";
  }
}

/** Parses only the documents that match, since most of a repository's text is CRDs. */
export function objectsMatching(pattern: RegExp, text: string): Manifest[] {
  const withoutLists = (one: unknown): Manifest[] =>
    !isRecord(one) ? [] : Array.isArray(one.items) ? one.items.flatMap(withoutLists) : [one];
  return (pattern.test(text) ? text.split(/^---(?=\s)/m) : []).flatMap((document) => {
    try {
      return pattern.test(document) ? parseManifestYaml(document, "", 1).flatMap(withoutLists) : [];
    } catch {
      return [];
    }
  });
}

/** The names by which a release refers to an object. An ArtifactGenerator goes by those of its artifacts. */
export function namesOf(object: Manifest): unknown[] {
  const named = object.kind === "ArtifactGenerator" ? listAt(object, "spec.artifacts") : [object.metadata];
  return named.map((one) => dig(one, "name"));
}

export function isReferredTo(object: Manifest, kind: string, name: string, namespace?: string): boolean {
  const own = dig(object, "metadata.namespace");
  return object.kind === kind && namesOf(object).includes(name) && (own === undefined || own === namespace);
}

export function patternOfKind(kind: string): RegExp {
  return new RegExp(`kind"?:\\s*["']?${kind.replace(/\W/g, "")}\\b`);
}

export function theOnly(namesakes: Manifest[]): Manifest | undefined {
  const [first] = namesakes;
  const contentOf = ({ data, stringData, spec }: Manifest) =>
    JSON.stringify(data ?? stringData ?? (isRecord(spec) ? { ...spec, interval: undefined } : spec));
  if (first && new Set(namesakes.map(contentOf)).size > 1)
    throw new UserError(
      `the files have several ${first.kind}s ${dig(first, "metadata.name")} that differ. Scan each cluster's folder on its own.`,
    );
  return first;
}
