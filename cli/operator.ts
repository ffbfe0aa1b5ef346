// The operator's pod: the bridge, with the functions in the same process unless K_SINK names a Broker.

import { createServer } from "node:http";
import { setFlagsFromString } from "node:v8";
import * as v from "valibot";
import { startBridge } from "../bridge/bridge.ts";
import { operatorFeeds } from "../bridge/feeds.ts";
import { httpSink, inProcessSink } from "../bridge/sinks.ts";
import { WEBHOOK_NAME } from "../crds/webhook.ts";
import { admission } from "../functions/admission/index.ts";
import { launch } from "../functions/launch/index.ts";
import { schedule } from "../functions/schedule/index.ts";
import { status } from "../functions/status/index.ts";
import { versions } from "../functions/versions/index.ts";
import type { Runtime } from "../lib/events/runtime.ts";
import { conformOrThrow } from "../lib/input/conform.ts";
import { kubeClient } from "../lib/kube/client.ts";
import { listen } from "../lib/listen.ts";
import { connectTo, listenAddress, log, terminated } from "./environment.ts";
import { readSettings } from "./settings.ts";
import { serveWebhook } from "./webhook-server.ts";

interface Flags {
  settings: string;
  targetKubeconfig?: string;
}

const overrides = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ extensions: v.optional(v.record(v.string(), v.string())) }),
);

export async function operator(flags: Flags): Promise<void> {
  // One pod runs per cluster and mostly waits, so it trades speed for memory.
  for (const flag of ["--semi-space-growth-factor=1", "--max-opt=1", "--optimize-for-size"]) setFlagsFromString(flag);
  const settings = readSettings(flags.settings);
  const host = connectTo();
  const connections = {
    host,
    target: flags.targetKubeconfig ? connectTo({ kubeconfig: flags.targetKubeconfig }) : host,
  };
  const runtime: Runtime = {
    host: kubeClient(host),
    target: kubeClient(connections.target),
    settings,
    log,
    now: () => new Date(),
  };

  const { K_SINK, K_CA_CERTS, K_CE_OVERRIDES, PORT = "8080" } = process.env;
  const bridge = startBridge({
    connections,
    feeds: operatorFeeds(settings),
    sink: K_SINK
      ? httpSink(K_SINK, K_CA_CERTS)
      : inProcessSink({
          schedule: (request) => schedule.fetch(request, runtime),
          versions: (request) => versions.fetch(request, runtime),
          launch: (request) => launch.fetch(request, runtime),
          status: (request) => status.fetch(request, runtime),
        }),
    source: `/diki-functions/${settings.namespace}/${settings.instance}`,
    extensions: K_CE_OVERRIDES ? conformOrThrow(overrides, K_CE_OVERRIDES, "K_CE_OVERRIDES").extensions : undefined,
    resyncSeconds: settings.resyncSeconds,
    log,
  });
  const { instance, namespace, webhookHosts: hosts } = settings;
  const place = { secret: { name: `${instance}-webhook`, namespace }, configuration: WEBHOOK_NAME, hosts };
  const hasCertificate = hosts.length
    ? await serveWebhook((request) => admission.fetch(request, runtime), connections, place)
    : () => true;
  const health = createServer(({ url }, response) => {
    const broken = url === "/readyz" ? [...bridge.brokenWatches(), ...(hasCertificate() ? [] : ["Secret"])] : [];
    response.writeHead(broken.length ? 503 : 200).end(broken.length ? `cannot watch ${broken.join(", ")}\n` : "ok\n");
  });
  await listen(health, Number(PORT), listenAddress());
  await terminated();
  await bridge.stop();
  process.exit(0);
}
