// A function decides in pure code and returns its writes as data. This module applies them.

import { API_VERSION, type KubeObject } from "../../crds/fields.ts";
import { hasStatus } from "../../kube/api-error.ts";
import type { Live } from "../../kube/client.ts";
import type { Kind, Kinds, Ref } from "../../kube/kinds.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { messageOf, shorten } from "../../lib/errors.ts";
import { mergePatch } from "../../lib/merge-patch.ts";
import { formatTime } from "../../lib/time.ts";
import { type HostState, type Install, writeFor } from "../../state/state.ts";
import type { Clusters, Runtime } from "./runtime.ts";

type Side = keyof Clusters;

export interface Notice {
  type: "Normal" | "Warning";
  reason: string;
  message: string;
}

export type Action =
  | { verb: "create"; cluster: Side; kind: Kind; object: KubeObject }
  | { verb: "patch"; cluster: Side; kind: Kind; ref: Ref; patch: object; subresource?: "status" }
  | { verb: "delete"; cluster: Side; kind: Kind; ref: Ref & { uid: string } }
  | ({ verb: "recordEvent"; kind: Kind; ref: Ref & { uid: string } } & Notice);

const refOf = ({ metadata: { name, namespace } }: KubeObject): Ref => ({ name, namespace });

export function create<K extends Kind>(cluster: Side, kind: K, object: Kinds[K]): Action {
  return { verb: "create", cluster, kind, object };
}

/** Succeeds only if the object has not changed since it was read. */
export function update<K extends Kind>(
  cluster: Side,
  kind: K,
  object: Live<K>,
  changes: { metadata?: object; [field: string]: unknown },
): Action {
  const metadata = { ...changes.metadata, resourceVersion: object.metadata.resourceVersion };
  return { verb: "patch", cluster, kind, ref: refOf(object), patch: { ...changes, metadata } };
}

/** A JSON merge patch, in which null removes a field. */
export type Patch<T> = T extends unknown[] ? T : T extends object ? { [Key in keyof T]?: Patch<T[Key]> | null } : T;

export type StatusPatch<K extends Kind> = Kinds[K] extends { status?: infer Status }
  ? Patch<NonNullable<Status>>
  : never;

/** The precondition is the resourceVersion: the API server accepts a stale `uid` on `/status`. */
export function updateStatus<K extends Kind>(kind: K, object: Live<K>, status: StatusPatch<K>): Action {
  const patch = { metadata: { resourceVersion: object.metadata.resourceVersion }, status };
  return { verb: "patch", cluster: "scanned", kind, ref: refOf(object), patch, subresource: "status" };
}

/** Writes what differs from the status that is wanted, and nothing if all is the same. */
export function replaceStatus<K extends Kind>(
  kind: K,
  object: Live<K> & { status?: object },
  wanted: StatusPatch<K>,
): Action[] {
  const patch = mergePatch(object.status, wanted) as StatusPatch<K> | undefined;
  return patch ? [updateStatus(kind, object, patch)] : [];
}

export function remove<K extends Kind>(cluster: Side, kind: K, object: Live<K>): Action {
  return { verb: "delete", cluster, kind, ref: { ...refOf(object), uid: object.metadata.uid } };
}

/** Writes a state on the host by compare-and-swap, unless it is there already. */
export function saveState(found: Live<"ConfigMap"> | undefined, install: Install, state: HostState): Action[] {
  const write = writeFor(found, install, state);
  if (!write) return [];
  const { name, namespace, ...metadata } = write.metadata;
  return [found ? update("host", "ConfigMap", found, { ...write, metadata }) : create("host", "ConfigMap", write)];
}

/** A log line, and a Kubernetes Event on one of our resources. */
export function recordEvent(kind: Kind, object: { metadata: Subject }, notice: Notice): Action {
  return { verb: "recordEvent", kind, ref: { name: object.metadata.name, uid: object.metadata.uid }, ...notice };
}

/** Its name makes a repeat a conflict. */
export function eventOf(
  { type, reason, message }: Notice,
  uid: string,
  involvedObject: Kinds["Event"]["involvedObject"],
  now: Date,
): Kinds["Event"] {
  const time = formatTime(now);
  return {
    metadata: {
      name: `diki-${uid}.${sha256(reason + message).slice(0, 12)}`,
      namespace: involvedObject.namespace ?? "default",
    },
    involvedObject,
    type,
    reason,
    message: shorten(message, 1000),
    source: { component: "diki-functions" },
    firstTimestamp: time,
    lastTimestamp: time,
    count: 1,
  };
}

async function sendNotice(
  action: Action & { verb: "recordEvent" },
  { scanned, log, now }: Runtime<unknown>,
): Promise<void> {
  const { kind, ref, type, reason, message } = action;
  log[type === "Warning" ? "error" : "info"](message, { reason, ...ref });
  // Events of cluster-scoped objects live in `default`.
  const event = eventOf(action, ref.uid, { apiVersion: API_VERSION, kind, ...ref }, now());
  await scanned.create("Event", event).catch((error) => {
    if (!hasStatus(error, 409)) log.error("could not create an Event", { error: messageOf(error) });
  });
}

export async function apply(action: Action, runtime: Runtime<unknown>): Promise<void> {
  if (action.verb === "recordEvent") return sendNotice(action, runtime);
  const kube = runtime[action.cluster];
  if (action.verb === "create") await kube.create(action.kind, action.object);
  else if (action.verb === "patch") await kube.patch(action.kind, action.ref, action.patch, action.subresource);
  else await kube.delete(action.kind, action.ref);
}

export interface Reconciliation {
  actions: Action[];
  /** The next step needs what these actions create. */
  again?: boolean;
}

const MAX_ROUNDS = 20;

/** Reads, decides and applies until nothing is left to do. A write that loses a race leads to a fresh read. */
export async function settle<D extends Reconciliation>(
  runtime: Runtime<unknown>,
  readAndDecide: () => Promise<D>,
): Promise<D> {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const decision = await readAndDecide();
    if ((await applyAll(decision.actions, runtime)) && !decision.again) return decision;
  }
  throw new Error(`others kept changing the same objects for ${MAX_ROUNDS} rounds`);
}

async function applyAll(actions: Action[], runtime: Runtime<unknown>): Promise<boolean> {
  for (const action of actions) {
    try {
      await apply(action, runtime);
    } catch (error) {
      if (hasStatus(error, 409) || (action.verb === "patch" && hasStatus(error, 404))) return false;
      throw error;
    }
  }
  return true;
}
