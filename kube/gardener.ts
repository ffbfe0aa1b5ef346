// Gardener's objects, as far as the extension reads or writes them.
import type { Condition, KubeObject } from "../crds/fields.ts";

export const EXTENSION_TYPE: string = "diki";
export const OPERATION_ANNOTATION: string = "gardener.cloud/operation";
export const TIMESTAMP_ANNOTATION: string = "gardener.cloud/timestamp";
/** On our ManagedResources: the name and UID of their Extension. */
export const EXTENSION_ANNOTATION: string = "diki.gardener.cloud/extension";

export type ExtensionClass = "shoot" | "seed" | "garden";

export interface LastOperation {
  type: "Create" | "Reconcile" | "Delete" | "Migrate" | "Restore";
  state: "Processing" | "Error" | "Succeeded" | "Failed";
  progress: number;
  description: string;
  lastUpdateTime: string;
}

export interface Extension extends KubeObject {
  spec: { type: string; class?: ExtensionClass; providerConfig?: unknown };
  status?: {
    observedGeneration?: number;
    lastOperation?: LastOperation;
    lastError?: { description: string; lastUpdateTime?: string; codes?: string[] };
    conditions?: Condition[];
    /** gardenlet carries it to the new seed when a shoot moves. */
    state?: unknown;
  };
}

export interface ShootObject extends KubeObject {
  spec?: {
    seedName?: string;
    purpose?: string;
    cloudProfileName?: string;
    cloudProfile?: { kind?: string; name: string };
    hibernation?: { enabled?: boolean };
    provider?: { workers?: { minimum?: number }[] };
  };
  status?: { isHibernated?: boolean; technicalID?: string; lastOperation?: { state?: string } };
}

export interface Cluster extends KubeObject {
  spec: {
    shoot: ShootObject;
    seed?: Partial<KubeObject>;
    cloudProfile?: {
      spec?: { kubernetes?: unknown; machineImages?: { name: string; versions?: Record<string, unknown>[] }[] };
    };
  };
}

export interface ManagedResource extends KubeObject {
  spec: {
    class?: string;
    secretRefs: { name: string }[];
    keepObjects?: boolean;
    injectLabels?: Record<string, string>;
  };
  status?: {
    observedGeneration?: number;
    conditions?: Pick<Condition, "type" | "status" | "message">[];
    resources?: { apiVersion: string; kind: string; name: string; namespace?: string }[];
  };
}

/** The time of gardenlet's latest request, cut to seconds as it compares it. */
export function requestTimeOf({ metadata }: Extension): number {
  return Math.floor((Date.parse(metadata.annotations?.[TIMESTAMP_ANNOTATION] ?? "") || 0) / 1000) * 1000;
}

export function isAnswered(extension: Extension): boolean {
  return Date.parse(extension.status?.lastOperation?.lastUpdateTime ?? "") >= requestTimeOf(extension);
}

/** Whether anything is left to do. A configuration error waits for the next request. */
export function hasWork(extension: Extension): boolean {
  const { metadata, status } = extension;
  const operation = metadata.annotations?.[OPERATION_ANNOTATION] ?? "";
  if (operation === "wait-for-state") return false;
  if (["reconcile", "migrate", "restore"].includes(operation) || metadata.deletionTimestamp || !isAnswered(extension))
    return true;
  return (
    status?.lastOperation?.state !== "Succeeded" &&
    !(status?.lastOperation?.state === "Error" && status.lastError?.codes?.length)
  );
}

/** On the Job of a scan that is ready and waits for the seed's limit, and on one that has had its turn. */
export const WANTS_TURN_LABEL: string = "diki.gardener.cloud/wants-turn";
export const HAS_TURN_LABEL: string = "diki.gardener.cloud/has-turn";

/** On a Job that has had its turn: since when its shoot's API server has not answered. */
export const UNANSWERED_ANNOTATION: string = "diki.gardener.cloud/unanswered-since";

export function shootNameOf(namespace: string, shoot: ShootObject): string {
  return `${projectOf(namespace, shoot)}/${shoot.metadata.name}`;
}

/** On the settings of a shoot that the shared operator serves now: their digest. */
export const SERVED_ANNOTATION: string = "diki.gardener.cloud/served";

export function projectOf(namespace: string, { metadata }: ShootObject): string | undefined {
  return /^shoot--(.+?)--/.exec(namespace)?.[1] ?? metadata.namespace?.replace(/^garden-/, "");
}
