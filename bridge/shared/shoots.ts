import { setMaxListeners } from "node:events";
import * as v from "valibot";
import type { Sample } from "../../crds/metrics.ts";
import type { Runtime } from "../../functions/runtime/runtime.ts";
import { clusterKey, type Settings, settingsSchema } from "../../install/settings.ts";
import { connectToShoot } from "../../install/shoot-connection.ts";
import { type Kube, kubeClient } from "../../kube/client.ts";
import type { Connection } from "../../kube/connection.ts";
import { SERVED_ANNOTATION } from "../../kube/gardener.ts";
import type { Ref } from "../../kube/kinds.ts";
import { INSTANCE_LABEL } from "../../kube/scan-objects.ts";
import { messageOf } from "../../lib/errors.ts";
import { conformOrThrow } from "../../lib/input/conform.ts";
import type { Log } from "../../lib/log.ts";
import { backoffMs, pause } from "../../lib/time.ts";
import { type Bridge, startBridge } from "../bridge.ts";
import type { Sink } from "../sinks.ts";
import { operatorSources } from "../sources/operator.ts";
import { BOUNDS, confined, pooled, rationed, throttled } from "./bounds.ts";
import { reachReporter } from "./reach.ts";
import { type SeedWatches, watchSeed } from "./seed-watches.ts";

// Runs one bridge for each shoot of a seed, as its own operator would, and starts and stops them as shoots come and go.

export interface Shoots {
  seed: Connection;
  instance: string;
  tokenSecret: string;
  isOurs(namespace: string): boolean;
  /** The functions, for one event. */
  sinkFor(runtime: Runtime): Sink;
  /** Makes a shoot trust the webhook. It is tried until it gives true. */
  introduce(scanned: Kube, settings: Settings): Promise<boolean>;
  log: Log;
}

export interface SharedBridge extends Bridge {
  /** After the webhook's certificate has changed. */
  introduceAgain(): void;
}

interface Tenant {
  digest: string;
  bridge?: Bridge;
  introduce?(): void;
  stop(): Promise<void>;
}

const accessVolume = v.object({
  projected: v.object({ sources: v.tuple([v.object({ secret: v.object({ name: v.string() }) })]) }),
});

const RENEW_SECONDS = 300;
const MAX_SAMPLES = 1000;

/** Repeats until it gives a value or the signal aborts. */
async function insist<T>(attempt: () => Promise<T>, signal: AbortSignal, log: Log): Promise<T | undefined> {
  for (let failures = 0; !signal.aborted; failures++) {
    const value = await attempt().catch(
      (error) => void (failures === 3 && log.error("could not set up a shoot", { error: messageOf(error) })),
    );
    if (value) return signal.aborted ? undefined : value;
    await pause(backoffMs(failures, 500, 300_000), signal);
  }
  return undefined;
}

function serve(ref: Required<Ref>, digest: string, shoots: Shoots, { follow }: SeedWatches): Tenant {
  const { namespace } = ref;
  const stopping = new AbortController();
  const { signal } = stopping;
  const log = shoots.log.with({ shoot: namespace });
  setMaxListeners(0, signal);
  const host = throttled(confined(shoots.seed, namespace), signal);
  let shoot: Connection | undefined;
  const tenant: Tenant = {
    digest,
    async stop() {
      const stopped = tenant.bridge?.stop();
      stopping.abort();
      shoot?.close();
      await stopped;
    },
  };
  async function readSettings(): Promise<Settings> {
    const found = await kubeClient(host).get("ConfigMap", ref);
    return conformOrThrow(
      settingsSchema,
      { ...JSON.parse(found?.data?.["settings.yaml"] ?? "{}"), namespace },
      ref.name,
    );
  }
  void insist(readSettings, signal, log).then((settings) => {
    if (!settings) return;
    const kubeconfigSecret = v.parse(accessVolume, settings.runner.targetAccess?.volume).projected.sources[0].secret
      .name;
    shoot = connectToShoot(kubeClient(host), { namespace, kubeconfigSecret, tokenSecret: shoots.tokenSecret });
    const scanned = throttled(shoot, signal);
    const runtime = () => ({
      host: kubeClient(rationed(host)),
      scanned: kubeClient(rationed(scanned)),
      settings,
      log,
      now: () => new Date(),
    });
    tenant.introduce = () => void insist(() => shoots.introduce(runtime().scanned, settings), signal, log);
    tenant.introduce();
    tenant.bridge = startBridge({
      connections: { host, scanned },
      followHost: follow,
      onScannedHealth: reachReporter(kubeClient(host), settings, signal, log),
      sources: operatorSources(settings),
      sink: (message) => shoots.sinkFor(runtime())(message),
      source: `/diki-functions/${clusterKey(settings)}`,
      clusterOf: () => clusterKey(settings),
      resyncSeconds: settings.resyncSeconds,
      renewSeconds: RENEW_SECONDS,
      concurrency: BOUNDS.events,
      maxObjects: BOUNDS.objects,
      log,
    });
  });
  return tenant;
}

export function serveShoots(shoots: Shoots): SharedBridge {
  const stopping = new AbortController();
  const throttled = { ...shoots, seed: pooled(shoots.seed) };
  // By the UID of the shoot's settings.
  const tenants = new Map<string, Tenant & { namespace: string }>();
  function drop(uid: string): void {
    void tenants.get(uid)?.stop();
    tenants.delete(uid);
  }
  const watches = watchSeed(
    shoots.seed,
    `${INSTANCE_LABEL}=${shoots.instance}`,
    {
      changed({ metadata: { name, namespace = "", uid, annotations } }) {
        const digest = shoots.isOurs(namespace) ? annotations?.[SERVED_ANNOTATION] : undefined;
        if (digest === tenants.get(uid)?.digest) return;
        drop(uid);
        if (digest)
          tenants.set(uid, Object.assign(serve({ name, namespace }, digest, throttled, watches), { namespace }));
      },
      deleted: drop,
    },
    stopping.signal,
  );

  function samplesOf({ namespace: shoot, bridge }: Tenant & { namespace: string }): Sample[] {
    const own: Sample[] = [
      { metric: "shoot_broken_watches", value: bridge?.brokenWatches().length ?? 1 },
      ...(bridge?.samples() ?? []),
    ];
    return own.slice(0, MAX_SAMPLES).map((sample) => ({ ...sample, labels: { shoot, ...sample.labels } }));
  }
  return {
    // A shoot that cannot be watched must not make the process unready for the others.
    brokenWatches: watches.broken,
    queueDepth: () => [...tenants.values()].reduce((sum, { bridge }) => sum + (bridge?.queueDepth() ?? 0), 0),
    samples: () => [{ metric: "shoots_served", value: tenants.size }, ...[...tenants.values()].flatMap(samplesOf)],
    introduceAgain() {
      for (const { introduce } of tenants.values()) introduce?.();
    },
    async stop() {
      stopping.abort();
      await Promise.all([...tenants.values()].map((tenant) => tenant.stop()));
    },
  };
}
