import type { KubeObject } from "../../../crds/fields.ts";
import type { ApiResource } from "../../../kube/discovery.ts";
import { groupOf, type Kind, pluralOf, RESOURCES } from "../../../kube/kinds.ts";
import { dig } from "../../../lib/input/record.ts";
import type { Source } from "../source.ts";
import type { Written } from "../targets.ts";
import { applyApiDefaults } from "./api-defaults.ts";
import type { Deployed } from "./locations.ts";
import { applyDefaults, tidied } from "./objects.ts";
import { Spool } from "./spool.ts";

// Keeps every object of the files, whatever its kind, for policies.

const CLUSTER_WIDE =
  /^(Cluster.*|.*(Class|WebhookConfiguration|AdmissionPolicy(Binding)?)|PersistentVolume|CustomResourceDefinition|APIService|CSI(Driver|Node)|CertificateSigningRequest|FlowSchema|PriorityLevelConfiguration|VolumeAttachment)$/;

export type AnyKind = NonNullable<Source["anyKind"]> & {
  /** Returns the object as it is kept. */
  add(written: Record<string, unknown>, deployed: Deployed): KubeObject;
};

export function keepAnyKind(
  defaultNamespace: string,
  amongOthers: (object: KubeObject, deployed: Deployed) => Written,
): AnyKind {
  const spools = new Map<string, { resource: ApiResource; spool: Spool<{ object: KubeObject; deployed: Deployed }> }>();
  const plurals = new Map<string, unknown>();
  return {
    add(written, deployed) {
      const object = tidied({ metadata: {}, ...written }) as KubeObject;
      const { apiVersion = "", kind = "", metadata } = object;
      const known = Object.hasOwn(RESOURCES, kind) ? RESOURCES[kind as Kind] : undefined;
      const namespaced =
        known?.apiVersion === apiVersion ? known.namespaced : Boolean(metadata.namespace) || !CLUSTER_WIDE.test(kind);
      metadata.namespace = namespaced ? metadata.namespace || defaultNamespace : undefined;
      metadata.name ??= `${dig(metadata, "generateName") ?? ""}`;
      if (kind === "Namespace" || kind === "Secret") applyDefaults(kind, object, deployed.place);
      if (kind === "CustomResourceDefinition")
        plurals.set(`${dig(object, "spec.group")} ${dig(object, "spec.names.kind")}`, dig(object, "spec.names.plural"));
      applyApiDefaults(object);
      const stored = spools.get(`${apiVersion} ${kind}`) ?? {
        resource: { apiVersion, kind, namespaced, plural: pluralOf(kind), isPreferred: true },
        spool: new Spool(),
      };
      spools.set(`${apiVersion} ${kind}`, stored);
      stored.spool.add({ object, deployed });
      return object;
    },
    resources: async (group) =>
      [...spools.values()]
        .map(({ resource }) => ({
          ...resource,
          plural: `${plurals.get(`${groupOf(resource.apiVersion)} ${resource.kind}`) ?? resource.plural}`,
        }))
        .filter(({ apiVersion }) => group === "*" || groupOf(apiVersion) === group),
    // A policy cannot see a key that is not enumerable.
    list: async ({ apiVersion, kind }, visit) =>
      spools.get(`${apiVersion} ${kind}`)?.spool.each(({ object, deployed }) =>
        visit(
          Object.defineProperty(object, "written", {
            value: { ...amongOthers(object, deployed), ...deployed },
            enumerable: false,
          }),
        ),
      ),
  };
}
