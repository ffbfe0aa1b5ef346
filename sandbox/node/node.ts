// The one part of the sandbox that is not real: a scheduler and a kubelet without containers.

import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { hasStatus, isTransient } from "../../kube/api-error.ts";
import type { Kube, Live } from "../../kube/client.ts";
import type { ApiRequest } from "../../kube/connection.ts";
import { type Kinds, objectPath } from "../../kube/kinds.ts";
import { watch } from "../../kube/watch.ts";
import { retry } from "../../lib/time.ts";
import { serveKubelet } from "./kubelet-server.ts";
import { type PodSite, type RunningPod, runPod } from "./pod.ts";
import { KUBELET_PORT, serveTunnel } from "./tunnel.ts";

export const NODE: string = "stand-in-node";

/** A kubelet set up as the STIG asks. */
export const HARDENED_KUBELET: object = {
  kubeletconfig: {
    authentication: { anonymous: { enabled: false }, x509: { clientCAFile: "/var/lib/kubelet/ca.crt" } },
    authorization: { mode: "Webhook" },
    tlsCertFile: "/var/lib/kubelet/serving.crt",
    tlsPrivateKeyFile: "/var/lib/kubelet/serving.key",
    protectKernelDefaults: true,
    streamingConnectionIdleTimeout: "5m0s",
  },
};

/** `address` is from 192.0.2.0/24 or 198.18.0.0/16. It only names the node inside the tunnel. With a `port`, pods reach it on loopback too. */
export async function registerNode(kube: Kube, name: string, address: string, port?: number): Promise<void> {
  await kube.create("Node", {
    metadata: {
      name,
      labels: { "kubernetes.io/os": "linux" },
      annotations: { "kubernetes.io/description": "A stand-in. It runs no containers." },
    },
    status: {
      addresses: [{ type: "ExternalIP", address }, ...(port ? [{ type: "InternalIP", address: "127.0.0.1" }] : [])],
      daemonEndpoints: { kubeletEndpoint: { Port: port ?? KUBELET_PORT } },
      conditions: [{ type: "Ready", status: "True" }],
      nodeInfo: { kubeletVersion: "v1.34.0" } as NonNullable<Kinds["Node"]["status"]>["nodeInfo"],
      allocatable: { pods: "1000" },
    },
  });
  await kube.patch("Node", { name }, { spec: { taints: null } });
}

export interface StandInNode {
  pods(): RunningPod[];
  hostFolders: Map<string, string>;
  stop(): Promise<void>;
}

export async function startNode(site: PodSite & { neighbours?: Kube }): Promise<StandInNode> {
  const { cluster, hostFolders = new Map<string, string>() } = site;
  const pods = new Map<string, RunningPod>();
  const bound = new Set<string>();
  const leaving = new Set<string>();
  const stopping = new AbortController();
  // A range of its own lets several sandboxes run side by side.
  const range = site.isolation?.range ?? `127.${randomInt(1, 255)}`;
  let started = randomInt(0, 60_000);

  const insist = (request: ApiRequest) =>
    retry(() => cluster.connection.json(request), {
      windowMs: 60_000,
      isTransient: (error) => !stopping.signal.aborted && isTransient(error) && !hasStatus(error, 409),
    }).catch(() => {});

  async function release({ metadata }: Live<"Pod">): Promise<void> {
    await pods.get(metadata.uid)?.terminate(metadata.deletionGracePeriodSeconds ?? 0);
    await insist({
      method: "DELETE",
      path: objectPath("Pod", metadata),
      body: { gracePeriodSeconds: 0, preconditions: { uid: metadata.uid } },
    });
  }

  function see(pod: Live<"Pod">): void {
    const { uid, name, deletionTimestamp } = pod.metadata;
    if (!pod.spec.nodeName && !bound.has(uid)) {
      bound.add(uid);
      void insist({
        method: "POST",
        path: `${objectPath("Pod", pod.metadata)}/binding`,
        body: { metadata: { name, uid }, target: { name: NODE } },
      });
    }
    if ((pod.spec.nodeName !== NODE && !hostFolders.has(pod.spec.nodeName ?? "")) || leaving.has(uid)) return;
    if (deletionTimestamp) {
      leaving.add(uid);
      void release(pod);
    } else if (!pods.has(uid)) {
      started++;
      pods.set(
        uid,
        runPod({ ...site, hostFolders }, pod, `${range}.${Math.floor(started / 250) % 250}.${(started % 250) + 1}`),
      );
    }
  }

  const stopTunnel = await serveTunnel(
    cluster,
    {
      configz: () => HARDENED_KUBELET,
      logs(namespace, name, container) {
        const file = [...pods.values()]
          .find(({ pod }) => pod.metadata.name === name && pod.metadata.namespace === namespace)
          ?.logFile(container);
        return file && existsSync(file) ? readFileSync(file, "utf8") : "";
      },
    },
    site.neighbours,
    site.isolation?.range,
  );
  const kubelet = await serveKubelet(cluster, NODE, HARDENED_KUBELET);
  // A shoot that has moved to another seed has it already.
  const former = await cluster.kube.get("Node", { name: NODE });
  if (former) await cluster.kube.delete("Node", former.metadata);
  await registerNode(cluster.kube, NODE, "192.0.2.1", kubelet.port);
  const watching = watch(
    cluster.connection,
    "Pod",
    { signal: stopping.signal },
    {
      changed: see,
      deleted(uid) {
        void pods.get(uid)?.terminate(0);
        for (const known of [pods, bound, leaving]) known.delete(uid);
      },
    },
  );

  return {
    hostFolders,
    pods: () => [...pods.values()],
    async stop() {
      stopping.abort();
      stopTunnel();
      kubelet.stop();
      await Promise.all([watching, ...[...pods.values()].map((pod) => pod.terminate(0))]);
    },
  };
}
