// The Gardener extension's two pods: the controller on a seed, and the webhook for Shoots in the runtime cluster.

import { createServer } from "node:http";
import { startBridge } from "../../bridge/bridge.ts";
import { runController } from "../../bridge/manager/controller.ts";
import { serveWebhook } from "../../bridge/manager/webhook-server.ts";
import { inProcessSink } from "../../bridge/sinks.ts";
import { extensionSources } from "../../bridge/sources/extension.ts";
import { beat, HEARTBEAT_SECONDS } from "../../functions/extension/heartbeat.ts";
import { extension } from "../../functions/extension/index.ts";
import { INSTANCE } from "../../functions/extension/place.ts";
import { shootAdmission } from "../../functions/extension/shoot-admission.ts";
import { clusterKey } from "../../install/settings.ts";
import { kubeClient } from "../../kube/client.ts";
import { messageOf } from "../../lib/errors.ts";
import { listen } from "../../lib/listen.ts";
import { connectTo, log, thisProcess } from "../environment.ts";
import { readLandscape } from "./landscape.ts";

/** Pods and the end of a drain are not watched, so an operation that waits for them is looked at this often. */
const RESYNC_SECONDS = 3;

export async function runExtension(flags: { settings: string }): Promise<void> {
  const settings = readLandscape(flags.settings);
  const connection = connectTo();
  const host = kubeClient(connection);
  const runtime = { host, scanned: host, settings, log, now: () => new Date() };
  const heartbeat = () =>
    beat(host, settings).catch((error) => log.error("could not renew the heartbeat", { error: messageOf(error) }));
  await runController(
    {
      lease: { name: `${settings.name}-leader`, namespace: settings.namespace },
      host: connection,
      start() {
        void heartbeat();
        setInterval(heartbeat, HEARTBEAT_SECONDS * 1000);
        return startBridge({
          connections: { host: connection, scanned: connection },
          sources: extensionSources(settings),
          sink: inProcessSink({ extension: (request) => extension.fetch(request, runtime) }),
          source: `/diki-functions/${settings.namespace}/${settings.name}`,
          clusterOf: ({ namespace }) => namespace && clusterKey({ namespace, instance: INSTANCE }),
          resyncSeconds: RESYNC_SECONDS,
          log,
        });
      },
    },
    thisProcess(),
  );
}

export async function runShootAdmission(flags: { settings: string }): Promise<void> {
  const landscape = readLandscape(flags.settings);
  const { name, namespace } = landscape;
  const connections = { host: connectTo(), scanned: connectTo({ kubeconfig: process.env.GARDEN_KUBECONFIG }) };
  const place = {
    secret: { name: `${name}-webhook`, namespace },
    configuration: name,
    hosts: [`${name}.${namespace}.svc`],
  };
  const pod = thisProcess();
  const lacks = await serveWebhook((request) => shootAdmission.fetch(request, landscape), connections, place, pod);
  const probes = createServer(({ url }, response) =>
    response.writeHead(url === "/readyz" && lacks().length ? 503 : 200).end(),
  );
  await listen(probes, pod.port, pod.address);
  await pod.stopped;
  process.exit(0);
}
