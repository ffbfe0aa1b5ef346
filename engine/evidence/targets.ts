import type { KubeObject } from "../../crds/fields.ts";
import { describePlace, parsePlace } from "../../reports/locations.ts";
import type { Target } from "../../reports/schema.ts";

/** What is known of an object that comes from files. */
export interface Written {
  /** The chart or kustomization that made it. */
  render?: string;
  /** Its file and line. */
  place?: string;
  /** The same, but set only if the files hold another object of the same name. */
  writtenAt?: string;
  /** The files that hold an object of its name, if there are several and no entry point says where each goes. */
  namesakes?: Set<string>;
  /** It is of a base, its deployer may skip it, or the chart or kustomization around it leaves it out. */
  mayBeUnused?: boolean;
  /** The cluster that an entry point deploys it to. Objects of two clusters know nothing of each other. */
  cluster?: string;
  /** The place of its namespace, if several clusters have that. */
  namespaceAt?: string;
  hasNoNamespace?: boolean;
  /** For a pod of an object that holds several templates: the path of its own. */
  template?: string;
}

export function writtenOf(object: KubeObject): Written {
  return (object as { written?: object }).written ?? {};
}

/** Says where an object is, for a check that would need too much memory to keep it whole. */
export function placeOnly(object: KubeObject): KubeObject {
  const { name, namespace } = object.metadata;
  return Object.assign({ metadata: { name, namespace } }, { written: (object as { written?: Written }).written });
}

/** One file's object can serve several environments. Its findings then name each, as they would name a cluster. */
export function inEnvironment<T extends KubeObject>(object: T, environment: string): T {
  const written = writtenOf(object);
  const writtenAt = describePlace({ ...parsePlace(written.place ?? ""), cluster: environment });
  return { ...object, written: { ...written, writtenAt } };
}

/** A name that is the same only within one cluster of the files. */
export function inClusterOf(object: KubeObject, name: string | undefined): string {
  return `${writtenOf(object).cluster ?? ""}\n${name}`;
}

/** `byName` is keyed by `inClusterOf`. What no entry point deploys may be applied by hand, and serves if the cluster has none. */
export function seenFrom<T>(object: KubeObject, byName: Pick<Map<string, T>, "get">, name: string): T | undefined {
  return byName.get(inClusterOf(object, name)) ?? byName.get(`\n${name}`);
}

/** An object stands for its first owner, as in Diki. A static pod, which its Node owns, stands for itself. */
export function targetOf(kind: string, object: KubeObject): Target {
  const { metadata } = object;
  const [first] = metadata.ownerReferences ?? [];
  const owner = kind === "Pod" && first?.kind === "Node" ? undefined : first;
  const { writtenAt, template } = writtenOf(object);
  return {
    kind: owner?.kind ?? kind,
    name: owner?.name ?? metadata.name,
    ...(metadata.namespace && { namespace: metadata.namespace }),
    ...(template && { template }),
    ...(writtenAt && { writtenAt }),
  };
}
