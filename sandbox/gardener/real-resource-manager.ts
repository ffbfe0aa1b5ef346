// Runs a gardener-resource-manager binary in the stand-in's place.

import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../control-plane.ts";
import { freePort } from "../processes.ts";
import { CACHED_NAMESPACES, type StartResourceManager } from "./resource-manager.ts";

const networkPolicy = {
  enabled: true,
  namespaceSelectors: [
    ...["shoot", "extension"].map((role) => ({ matchLabels: { "gardener.cloud/role": role } })),
    { matchLabels: { "kubernetes.io/metadata.name": "garden" } },
  ],
};

export function realResourceManager({ processes, logDir }: Site, program: string): StartResourceManager {
  return async ({ seed, shoot }) => {
    const dir = mkdtempSync(join(processes.scratch, "manager-"));
    const onLoopback = async () => ({ bindAddress: "127.0.0.1", port: await freePort() });
    const config = {
      apiVersion: "resourcemanager.config.gardener.cloud/v1alpha1",
      kind: "ResourceManagerConfiguration",
      leaderElection: { leaderElect: false },
      server: {
        webhooks: { ...(await onLoopback()), tls: { serverCertDir: dir } },
        healthProbes: await onLoopback(),
        metrics: await onLoopback(),
      },
      controllers: shoot ? { tokenRequestor: { enabled: true } } : { resourceClass: "seed", networkPolicy },
      sourceClientConnection: { kubeconfig: seed.kubeconfig, namespaces: shoot && [shoot.namespace] },
      // Without one it looks for a Pod's token, even for the seed.
      targetClientConnection: {
        kubeconfig: (shoot?.cluster ?? seed).kubeconfig,
        namespaces: shoot && CACHED_NAMESPACES,
      },
    };
    for (const [name, text] of Object.entries({
      "tls.crt": seed.tls.cert,
      "tls.key": seed.tls.key,
      config: JSON.stringify(config),
    }))
      writeFileSync(join(dir, name), text);
    const manager = processes.start({
      command: [program, `--config=${join(dir, "config")}`],
      env: {},
      logFile: join(logDir, `resource-manager-${shoot?.namespace ?? "seed"}.log`),
    });
    await manager.ready(async () => (await fetch(`http://127.0.0.1:${config.server.healthProbes.port}/readyz`)).ok);
    return () => manager.stop("SIGKILL");
  };
}
