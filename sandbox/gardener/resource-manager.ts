// Stands in for gardener-resource-manager: it applies ManagedResources, judges their health, and fills access secrets.
import { brotliDecompressSync } from "node:zlib";
import type { KubeObject } from "../../crds/fields.ts";
import { hasStatus } from "../../kube/api-error.ts";
import { encodedData, type Live, whole } from "../../kube/client.ts";
import type { Connection } from "../../kube/connection.ts";
import type { ManagedResource } from "../../kube/gardener.ts";
import { type Kinds, pluralOf } from "../../kube/kinds.ts";
import { watch } from "../../kube/watch.ts";
import { messageOf } from "../../lib/errors.ts";
import { parseYaml } from "../../lib/input/yaml.ts";
import { formatTime, pause } from "../../lib/time.ts";
import type { ControlPlane } from "../control-plane.ts";
import { isRolledOut } from "../sandbox.ts";

/** Without a shoot, it serves the class `seed`. */
export interface Duty {
  seed: ControlPlane;
  shoot?: { cluster: ControlPlane; namespace: string };
}

/** Returns the function that stops it. */
export type StartResourceManager = (duty: Duty) => Promise<() => Promise<unknown>>;

type Ref = NonNullable<NonNullable<ManagedResource["status"]>["resources"]>[number];

const PREFIX = "resources.gardener.cloud/";
/** A shoot's resource manager reads each object through a cache of these, and fails on any other. */
export const CACHED_NAMESPACES: string[] = ["kube-system", "kube-node-lease", "kubernetes-dashboard"];
const WANTS_TOKEN = `${PREFIX}purpose=token-requestor`;
const FINALIZER = `${PREFIX}gardener-resource-manager`;

const refOf = ({ apiVersion = "", kind = "", metadata: { name, namespace } }: KubeObject): Ref => ({
  apiVersion,
  kind,
  name,
  namespace,
});
const pathOf = ({ apiVersion, kind, name, namespace }: Ref) =>
  `${apiVersion === "v1" ? "/api" : "/apis"}/${apiVersion}${namespace ? `/namespaces/${namespace}` : ""}/${pluralOf(kind)}/${name}`;

const read = (target: Connection, ref: Ref) =>
  target
    .json<KubeObject>({ path: pathOf(ref) })
    .catch((error) => (hasStatus(error, 404) ? undefined : Promise.reject(error)));

/** Returns whether the object is gone. */
async function removed(target: Connection, ref: Ref): Promise<boolean> {
  const { metadata } = (await read(target, ref)) ?? {};
  if (!metadata) return true;
  const graceMs = Number.parseInt(metadata.annotations?.[`${PREFIX}finalize-deletion-after`] ?? "", 10) * 1000;
  if (!metadata.deletionTimestamp) await target.json({ method: "DELETE", path: pathOf(ref) });
  else if (Date.now() - Date.parse(metadata.deletionTimestamp) > graceMs)
    await target.json({
      method: "PATCH",
      path: pathOf(ref),
      headers: { "content-type": "application/merge-patch+json" },
      body: { metadata: { finalizers: null } },
    });
  return false;
}

async function apply(target: Connection, object: KubeObject, injected: object = {}): Promise<void> {
  const { annotations = {}, labels } = object.metadata;
  if (annotations[`${PREFIX}ignore`] && (await read(target, refOf(object)))) return;
  const body = {
    ...object,
    metadata: { ...object.metadata, labels: { ...labels, ...injected, [`${PREFIX}managed-by`]: "gardener" } },
  };
  const path = `${pathOf(refOf(object))}?fieldManager=resource-manager&force=true`;
  await target
    .json({ method: "PATCH", path, headers: { "content-type": "application/apply-patch+yaml" }, body })
    .catch(async (error) => {
      if (hasStatus(error, 422) && annotations[`${PREFIX}delete-on-invalid-update`])
        await removed(target, refOf(object));
      throw error;
    });
}

async function reconcile({ seed, shoot }: Duty, resource: Live<"ManagedResource">): Promise<void> {
  const { metadata, spec, status } = resource;
  const target = (shoot?.cluster ?? seed).connection;
  const allRemoved = async (refs: Ref[] = []) =>
    (await Promise.all(refs.map((ref) => removed(target, ref)))).every(Boolean);
  const setFinalizers = (finalizers: string[]) =>
    seed.kube.patch("ManagedResource", metadata, {
      metadata: { resourceVersion: metadata.resourceVersion, finalizers },
    });
  if (metadata.deletionTimestamp)
    return void ((spec.keepObjects || (await allRemoved(status?.resources))) && (await setFinalizers([])));
  if (!metadata.finalizers?.length) return void (await setFinalizers([FINALIZER]));

  let { resources = [], observedGeneration } = status ?? {};
  let failure = "";
  if (observedGeneration !== metadata.generation || status?.conditions?.[0]?.status !== "True") {
    const secrets = await Promise.all(
      spec.secretRefs.map(({ name }) => seed.kube.get("Secret", { name, namespace: metadata.namespace })),
    );
    if (secrets.includes(undefined)) return;
    const objects = secrets
      .flatMap((secret) => Object.entries(secret?.data ?? {}))
      .flatMap(([origin, data]) => {
        const bytes = Buffer.from(data, "base64");
        return parseYaml(`${origin.endsWith(".br") ? brotliDecompressSync(bytes) : bytes}`, {
          origin,
          scalars: "kubernetes",
        }) as KubeObject[];
      });
    const dropped = resources.filter((ref) => !objects.some((object) => pathOf(refOf(object)) === pathOf(ref)));
    if (!(await allRemoved(dropped))) return;
    const uncached =
      shoot && objects.find(({ metadata: { namespace } }) => namespace && !CACHED_NAMESPACES.includes(namespace));
    if (uncached)
      failure = `unable to get ${uncached.metadata.namespace}/${uncached.metadata.name} because of unknown namespace for the cache`;
    for (const object of objects) failure ||= await apply(target, object, spec.injectLabels).then(() => "", messageOf);
    [resources, observedGeneration] = [objects.map(refOf), metadata.generation];
  }
  const deployments = await Promise.all(
    resources.filter(({ kind }) => kind === "Deployment").map((ref) => read(target, ref)),
  );
  const isHealthy = !failure && deployments.every((one) => one && isRolledOut(one as Kinds["Deployment"]));
  const conditions = Object.entries({
    ResourcesApplied: !failure,
    ResourcesHealthy: isHealthy,
    ResourcesProgressing: !isHealthy,
  }).map(([type, holds]) => ({
    type,
    status: holds ? "True" : "False",
    reason: type,
    message: failure,
    lastTransitionTime: formatTime(new Date()),
    lastUpdateTime: formatTime(new Date()),
  }));
  const gist = (list: { status: string; message: string }[] = []) => list.map((one) => one.status + one.message).join();
  if (observedGeneration !== status?.observedGeneration || gist(conditions) !== gist(status?.conditions))
    await seed.kube.patch(
      "ManagedResource",
      metadata,
      { status: { observedGeneration, resources, conditions } },
      "status",
    );
}

async function fillTokens(seed: ControlPlane, { cluster, namespace }: NonNullable<Duty["shoot"]>): Promise<void> {
  for (const { metadata, data } of await seed.kube.list("Secret", { namespace, labelSelector: WANTS_TOKEN }, whole)) {
    if (data?.token) continue;
    const [name = "", accountNamespace] = ["name", "namespace"].map(
      (key) => metadata.annotations?.[`serviceaccount.${PREFIX}${key}`],
    );
    const account = { name, namespace: accountNamespace };
    if (!(await cluster.kube.get("ServiceAccount", account)))
      await cluster.kube.create("ServiceAccount", { metadata: account });
    const token = await cluster.kube.token(account, { audiences: ["gardener"], expirationSeconds: 30 * 86_400 });
    await seed.kube.patch("Secret", metadata, { data: encodedData({ token }) });
  }
}

const isSettled = ({ metadata, status }: Live<"ManagedResource">) =>
  !metadata.deletionTimestamp &&
  status?.observedGeneration === metadata.generation &&
  status?.conditions?.some((one) => one.type === "ResourcesHealthy" && one.status === "True");

const BUSY_PAUSE_MS = 300;
/** A Deployment that stops being healthy wakes nobody, and is noticed after this. */
const IDLE_PAUSE_MS = 3000;

export const standInResourceManager: StartResourceManager = async (duty) => {
  const { seed, shoot } = duty;
  const namespace = shoot?.namespace;
  const stopping = new AbortController();
  const { signal } = stopping;
  let idling = new AbortController();
  const wake = { changed: () => idling.abort(), deleted() {} };
  void watch(seed.connection, "ManagedResource", { namespace, signal }, wake);
  if (shoot) void watch(seed.connection, "Secret", { namespace, labelSelector: WANTS_TOKEN, signal }, wake);

  /** Returns whether nothing is left to do. What fails is tried again in the next round. */
  async function round(): Promise<boolean> {
    const all = await seed.kube.list("ManagedResource", { namespace }, whole).catch(() => []);
    const own = all.filter(({ spec }) => spec.class === (shoot ? undefined : "seed"));
    const results = await Promise.allSettled([
      ...own.map((resource) => reconcile(duty, resource)),
      shoot && fillTokens(seed, shoot),
    ]);
    return own.every(isSettled) && results.every(({ status }) => status === "fulfilled");
  }
  async function run(): Promise<void> {
    while (!signal.aborted) {
      idling = new AbortController();
      const isIdle = await round();
      await pause(BUSY_PAUSE_MS, signal);
      if (isIdle) await pause(IDLE_PAUSE_MS, idling.signal);
    }
  }
  const running = run();
  return () => {
    stopping.abort();
    idling.abort();
    return running;
  };
};
