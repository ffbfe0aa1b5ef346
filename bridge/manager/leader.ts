// Leader election with a Lease.

import { INTERNAL_LABELS, internalNote, MANAGED_BY } from "../../crds/fields.ts";
import { hasStatus } from "../../kube/api-error.ts";
import { kubeClient, type Live } from "../../kube/client.ts";
import type { Connection } from "../../kube/connection.ts";
import type { Ref } from "../../kube/kinds.ts";
import { watch } from "../../kube/watch.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { microTime, pause } from "../../lib/time.ts";

export interface Candidacy {
  connection: Connection;
  lease: Ref;
  /** The Pod's name, so that a restarted container finds its own Lease. */
  identity: string;
  durationSeconds?: number;
  log: Log;
}

export interface Election {
  elected: Promise<void>;
  /** Resolves when another holds the Lease, or well before another may take it. */
  lost: Promise<void>;
  canWatch(): boolean;
  /** Call it after the work has stopped. */
  resign(): Promise<void>;
}

function gate(): { opened: Promise<void>; open(): void } {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

export function campaign({ connection, lease: ref, identity, durationSeconds = 30, log }: Candidacy): Election {
  const durationMs = durationSeconds * 1000;
  // A request that hangs must leave time for another before the Lease is lost.
  const kube = kubeClient({
    ...connection,
    json: (request) => connection.json({ ...request, signal: AbortSignal.timeout(Math.ceil(durationMs / 6)) }),
  });
  const elected = gate();
  const lost = gate();
  const stopping = new AbortController();
  let nap = new AbortController();
  let leads = false;
  let canWatch = false;
  let expiry: NodeJS.Timeout | undefined;
  // Clocks differ, so a Lease expires by how long this process has seen it unchanged.
  let seen = { version: "", since: 0 };

  function lose(): void {
    stopping.abort();
    lost.open();
  }

  function isFree({ metadata, spec }: Live<"Lease">): boolean {
    if (seen.version !== metadata.resourceVersion)
      seen = { version: metadata.resourceVersion, since: performance.now() };
    return (
      !spec?.holderIdentity || performance.now() - seen.since > (spec.leaseDurationSeconds ?? durationSeconds) * 1000
    );
  }

  const write = ({ metadata: { resourceVersion } }: Live<"Lease">, spec: object) =>
    kube.patch("Lease", ref, { metadata: { resourceVersion }, spec });

  async function step(): Promise<void> {
    const started = performance.now();
    const found = await kube.get("Lease", ref);
    const isOwn = found?.spec?.holderIdentity === identity;
    if (found && !isOwn && leads) return lose();
    if (stopping.signal.aborted || (found && !isOwn && !isFree(found))) return;
    const now = microTime(new Date());
    const spec = {
      holderIdentity: identity,
      leaseDurationSeconds: durationSeconds,
      renewTime: now,
      ...(!isOwn && { acquireTime: now }),
    };
    const marks = {
      labels: { ...MANAGED_BY, ...INTERNAL_LABELS },
      annotations: internalNote("names the replica that leads."),
    };
    await (found ? write(found, spec) : kube.create("Lease", { metadata: { ...ref, ...marks }, spec }));
    clearTimeout(expiry);
    expiry = setTimeout(lose, started + (durationMs * 2) / 3 - performance.now());
    leads = true;
    elected.open();
  }

  async function run(): Promise<void> {
    while (!stopping.signal.aborted) {
      nap = new AbortController();
      const waitMs = await step().then(
        () => durationMs / 6,
        (error) => {
          if (!hasStatus(error, 409)) log.error("could not read or write the Lease", { error: messageOf(error) });
          return durationMs / 30;
        },
      );
      await pause(waitMs, nap.signal);
    }
  }

  stopping.signal.addEventListener("abort", () => nap.abort());
  const running = run();
  void watch(
    connection,
    "Lease",
    { namespace: ref.namespace, fieldSelector: `metadata.name=${ref.name}`, signal: stopping.signal },
    {
      changed: (lease) => (leads ? lease.spec?.holderIdentity !== identity : isFree(lease)) && nap.abort(),
      deleted: () => leads && nap.abort(),
      health(error) {
        canWatch = !error;
      },
    },
  );

  return {
    elected: elected.opened,
    lost: lost.opened,
    canWatch: () => canWatch,
    async resign() {
      stopping.abort();
      await running;
      clearTimeout(expiry);
      const found = leads ? await kube.get("Lease", ref) : undefined;
      if (found?.spec?.holderIdentity === identity) await write(found, { holderIdentity: null });
    },
  };
}
