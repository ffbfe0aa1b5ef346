// Brings one ManagedResource to its wanted content. Pure.
import { brotliCompressSync, constants } from "node:zlib";
import type { KubeObject } from "../../crds/fields.ts";
import type { Live } from "../../kube/client.ts";
import { EXTENSION_TYPE } from "../../kube/gardener.ts";
import { sha256 } from "../../lib/digest.ts";
import { type Action, create, remove, update } from "../runtime/actions.ts";
import type { Part, Place } from "./place.ts";

/** On the Secret that holds a ManagedResource's content. */
export const CONTENT_LABEL: string = "diki.gardener.cloud/managed-resource";
const REFERENCE = "reference.resources.gardener.cloud/secret-";

export interface Deployed {
  resource?: Live<"ManagedResource">;
  /** Its content, current and former. */
  secrets: Live<"Secret">[];
}

export function converge(
  place: Place,
  part: Part,
  objects: KubeObject[],
  { resource, secrets }: Deployed,
  notes: Record<string, string>,
): Action[] {
  const name = place.resources[part];
  const { namespace } = place;
  const text = objects.map((object) => `---\n${JSON.stringify(object)}\n`).join("");
  // New content gets a new name, which raises the generation, so that old health cannot look current.
  const secretName = `managedresource-${name}-${sha256(text).slice(0, 8)}`;
  const actions: Action[] = [];
  if (!secrets.some(({ metadata }) => metadata.name === secretName)) {
    const labels = { [CONTENT_LABEL]: name, "resources.gardener.cloud/garbage-collectable-reference": "true" };
    const packed = brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } });
    actions.push(
      create("host", "Secret", {
        metadata: { name: secretName, namespace, labels },
        immutable: true,
        data: { "data.yaml.br": packed.toString("base64") },
      }),
    );
  }

  const isInShoot = part === "api" && place.cluster;
  const annotations = {
    [REFERENCE + sha256(secretName).slice(0, 8)]: secretName,
    ...notes,
  };
  const labels = { origin: EXTENSION_TYPE, ...(!place.cluster && { "gardener.cloud/role": "seed-system-component" }) };
  const spec = {
    secretRefs: [{ name: secretName }],
    keepObjects: false,
    ...(isInShoot ? { injectLabels: { "shoot.gardener.cloud/no-cleanup": "true" } } : { class: "seed" }),
  };
  const present = resource?.metadata.annotations ?? {};
  if (!resource)
    actions.push(create("host", "ManagedResource", { metadata: { name, namespace, labels, annotations }, spec }));
  else if (resource.spec.keepObjects || Object.entries(annotations).some(([key, value]) => present[key] !== value)) {
    const former = Object.keys(present)
      .filter((key) => key.startsWith(REFERENCE))
      .map((key) => [key, null]);
    actions.push(
      update("host", "ManagedResource", resource, {
        metadata: { labels, annotations: { ...Object.fromEntries(former), ...annotations } },
        spec,
      }),
    );
  }
  return [
    ...actions,
    ...secrets.filter(({ metadata }) => metadata.name !== secretName).map((secret) => remove("host", "Secret", secret)),
  ];
}

export const TEMPLATE_ANNOTATION: string = "diki.gardener.cloud/versions-sha256";

/** Why it is not healthy, if it is not. */
export function unhealthyBecause(
  name: string,
  resource: Live<"ManagedResource"> | undefined,
  rolledOut = false,
): string | undefined {
  if (!resource) return `The ManagedResource ${name} is missing.`;
  const { metadata, status } = resource;
  const wanted = {
    ResourcesApplied: "True",
    ResourcesHealthy: "True",
    ...(rolledOut && { ResourcesProgressing: "False" }),
  };
  if (status?.observedGeneration !== metadata.generation) return `The ManagedResource ${name} is not applied yet.`;
  for (const [type, value] of Object.entries(wanted)) {
    const condition = status?.conditions?.find((one) => one.type === type);
    if (condition?.status !== value)
      return `The ManagedResource ${name} has ${type} ${condition?.status ?? "Unknown"}. ${condition?.message ?? ""}`.trim();
  }
  return undefined;
}
