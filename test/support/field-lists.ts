// Holds a list of a release's fields against the schema of its kind.
import { readFileSync } from "node:fs";
import { parseManifestYaml } from "../../engine/evidence/files/manifest-yaml.ts";
import { needsShared, shared } from "./shared.ts";

function unlisted(schema, treatment, path) {
  if (treatment === undefined) return [path];
  if (typeof treatment === "string") return [];
  const { properties } = schema.items ?? schema;
  if (!properties) return schema["x-kubernetes-preserve-unknown-fields"] ? [] : [`${path} has no fields`];
  return Object.entries(properties).flatMap(([name, inner]) => unlisted(inner, treatment[name], `${path}.${name}`));
}

/** The paths in the `spec` of a CRD in ../shared/crds/gitops of which the list says nothing. It skips without that folder. */
export function fieldsMissingFrom(context, list, crdFile) {
  needsShared(context);
  const [crd] = parseManifestYaml(readFileSync(shared("crds", "gitops", crdFile), "utf8"), crdFile, 1);
  return crd.spec.versions.flatMap(({ schema }) => unlisted(schema.openAPIV3Schema.properties.spec, list, "spec"));
}
