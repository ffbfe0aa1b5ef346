// The operator's pod: the bridge, with the functions in the same process unless K_SINK names a Broker.

import * as v from "valibot";
import { startBridge } from "../../bridge/bridge.ts";
import { runController } from "../../bridge/manager/controller.ts";
import { testWebhook } from "../../bridge/manager/webhook-reach.ts";
import { serveWebhook } from "../../bridge/manager/webhook-server.ts";
import { httpSink, inProcessSink } from "../../bridge/sinks.ts";
import { operatorSources } from "../../bridge/sources/operator.ts";
import { WEBHOOK_NAME } from "../../crds/webhook.ts";
import { checkSettings } from "../../engine/check-settings.ts";
import { admission } from "../../functions/admission/index.ts";
import { OPERATOR_FUNCTIONS } from "../../functions/runtime/routes.ts";
import { clusterKey } from "../../install/settings.ts";
import { UserError } from "../../lib/errors.ts";
import { conformOrThrow } from "../../lib/input/conform.ts";
import { log, thisProcess } from "../environment.ts";
import { readSettings } from "../settings.ts";
import { loadApp } from "./apps.ts";
import { openRuntime, type RuntimeFlags, tradeSpeedForMemory } from "./runtime.ts";

const overrides = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ extensions: v.optional(v.record(v.string(), v.string())) }),
);

/** Knative scales its functions, and an event may wait for one to start. */
const BROKER_CONCURRENCY = 12;

export async function operator(flags: RuntimeFlags & { knative?: boolean }): Promise<void> {
  tradeSpeedForMemory();
  const { K_SINK, K_CA_CERTS, K_CE_OVERRIDES } = process.env;
  if (flags.knative && !K_SINK)
    throw new UserError(
      "K_SINK is not set. Check that Knative Eventing runs, and that the SinkBinding and its Broker are ready.",
    );
  const settings = readSettings(flags.settings);
  checkSettings(settings);
  const { runtime, connections } = openRuntime(settings, flags);
  const { instance, namespace, webhookHosts: hosts, webhookPort, resyncSeconds } = runtime.settings;
  const handlers = K_SINK
    ? []
    : await Promise.all(OPERATOR_FUNCTIONS.map(async (name) => [name, await loadApp(name, runtime)]));
  const place = {
    secret: { name: `${instance}-webhook`, namespace },
    configuration: WEBHOOK_NAME,
    hosts,
    port: webhookPort,
    url: runtime.settings.shoot && `https://${hosts[0]}/`,
    service:
      runtime.settings.platform && hosts[0] === `${instance}-operator.${namespace}.svc`
        ? { name: `${instance}-operator`, namespace }
        : undefined,
  };
  const pod = thisProcess();
  if (webhookPort)
    void testWebhook(connections.scanned, { name: `${instance}-operator`, namespace, port: webhookPort }, log);
  await runController(
    {
      lease: { name: `${instance}-leader`, namespace },
      lacks: hosts.length
        ? await serveWebhook((request) => admission.fetch(request, runtime), connections, place, pod)
        : undefined,
      host: connections.host,
      start: () =>
        startBridge({
          connections,
          sources: operatorSources(runtime.settings),
          ...(K_SINK
            ? { sink: httpSink(K_SINK, K_CA_CERTS), concurrency: BROKER_CONCURRENCY }
            : { sink: inProcessSink(Object.fromEntries(handlers)) }),
          source: `/diki-functions/${namespace}/${instance}`,
          extensions: K_CE_OVERRIDES
            ? conformOrThrow(overrides, K_CE_OVERRIDES, "K_CE_OVERRIDES").extensions
            : undefined,
          clusterOf: () => clusterKey(runtime.settings),
          resyncSeconds,
          log,
        }),
    },
    pod,
  );
}
