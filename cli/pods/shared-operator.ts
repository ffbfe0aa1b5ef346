// The operator for all shoots of a seed, or for one shard of them.

import type { Bridge } from "../../bridge/bridge.ts";
import { runController } from "../../bridge/manager/controller.ts";
import { serveTls } from "../../bridge/manager/webhook-server.ts";
import { type SharedBridge, serveShoots } from "../../bridge/shared/shoots.ts";
import { type Handler, inProcessSink } from "../../bridge/sinks.ts";
import { engineSchema } from "../../crds/compliance-scan.ts";
import { STAMP_PATH, WEBHOOK_NAME } from "../../crds/webhook.ts";
import { admission } from "../../functions/admission/index.ts";
import { accessSecretName, INSTANCE, OPERATOR } from "../../functions/extension/place.ts";
import { settingsOfAnyShoot } from "../../functions/extension/shoot-admission.ts";
import { OPERATOR_FUNCTIONS } from "../../functions/runtime/routes.ts";
import { type Landscape, shardOf, sharedOperatorName } from "../../install/landscape.ts";
import { proxyVariables, type Settings } from "../../install/settings.ts";
import { ensureTrust } from "../../install/webhook-certificate.ts";
import type { Kube } from "../../kube/client.ts";
import { tokenBucket } from "../../lib/bucket.ts";
import { connectTo, keepHeapSmall, log, thisProcess } from "../environment.ts";
import { appNamed } from "./apps.ts";
import { readLandscape } from "./landscape.ts";

const ANY_ENGINE = "any";
const MAX_REVIEW_BYTES = 256 * 1024;

/**
 * No caller can be told from another, so it knows no shoot: the path names only the default engine.
 * What is too large or too much is turned away, and the API server then leaves the check to the functions.
 */
function admissionFor(landscape: Landscape): Handler {
  const settings = new Map(
    [...engineSchema.options, undefined].map((engine) => [
      `/${engine ?? ANY_ENGINE}`,
      settingsOfAnyShoot(engine, landscape),
    ]),
  );
  const bytes = tokenBucket(MAX_REVIEW_BYTES, 4 * MAX_REVIEW_BYTES);
  return (request) => {
    const own = settings.get(new URL(request.url).pathname.replace(`/${STAMP_PATH}`, ""));
    const length = Number(request.headers.get("content-length"));
    if (!own) return new Response(null, { status: 404 });
    if (!(length > 0 && length <= MAX_REVIEW_BYTES) || bytes.isEmpty()) return new Response(null, { status: 429 });
    bytes.take(Math.max(length, 8192));
    return admission.fetch(request, { settings: own, now: () => new Date() });
  };
}

export async function sharedOperator(flags: { settings: string; shard: string }): Promise<void> {
  keepHeapSmall();
  const landscape = readLandscape(flags.settings);
  const name = sharedOperatorName(landscape);
  const { namespace } = landscape;
  const seed = connectTo();
  const pod = thisProcess();
  Object.assign(
    process.env,
    proxyVariables(settingsOfAnyShoot("Builtin", landscape), process.env.KUBERNETES_SERVICE_HOST ?? ""),
  );
  const apps = await Promise.all(OPERATOR_FUNCTIONS.map(async (one) => [one, await appNamed(one)] as const));
  const place = { secret: { name: `${name}-webhook`, namespace }, hosts: [`${name}.${namespace}.svc`] };
  let files: Record<string, string> | undefined;
  let bridge: SharedBridge | undefined;
  const { lacks } = await serveTls(admissionFor(landscape), seed, place, pod, async (readFiles) => {
    const before = files;
    files = await readFiles();
    if (before && before["ca.crt"] !== files["ca.crt"]) bridge?.introduceAgain();
    return files;
  });
  async function introduce(scanned: Kube, { engine }: Settings): Promise<boolean> {
    const site = { scanned, configuration: WEBHOOK_NAME, url: `https://${place.hosts[0]}/${engine ?? ANY_ENGINE}` };
    const current = files;
    return current !== undefined && (await ensureTrust(site, async () => files ?? current)).exists;
  }
  function start(): Bridge {
    bridge = serveShoots({
      seed,
      instance: INSTANCE,
      tokenSecret: accessSecretName(OPERATOR),
      isOurs: (shoot) => shardOf(shoot, landscape) === Number(flags.shard),
      sinkFor: (runtime) =>
        inProcessSink(
          Object.fromEntries(apps.map(([one, app]) => [one, (request: Request) => app.fetch(request, runtime)])),
        ),
      introduce,
      log,
    });
    return bridge;
  }
  await runController({ host: seed, lease: { name: `${name}-${flags.shard}-leader`, namespace }, lacks, start }, pod);
}
