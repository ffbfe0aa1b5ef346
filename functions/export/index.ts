import { HTTPException } from "hono/http-exception";
import { BACKLOG_KEY, DELIVERIES_KEY, PLAN_KEY, parseBacklog, parsePlan, SIGNING_KEY } from "../../engine/plan.ts";
import { clusterKey } from "../../install/settings.ts";
import { subjectSchema } from "../../kube/events.ts";
import { deliverySecretName, reportAudience, runName } from "../../kube/scan-objects.ts";
import { BUNDLE_KEY } from "../../outputs/configmap/parts.ts";
import { parseDeliveries } from "../../outputs/delivery/delivery.ts";
import { MAX_REPORT_BYTES } from "../../reports/schema.ts";
import { recordName } from "../../state/delivery.ts";
import { type FunctionApp, functionApp } from "../runtime/app.ts";
import { resendReport } from "./backlog.ts";
import { Unclaimed } from "./claim.ts";
import type { Limits } from "./dispatch.ts";
import { exportReport } from "./export.ts";
import { MAX_POST_MIB, REPORT_EVENT, RESEND_EVENT, UNCLAIMED_STATUS } from "./post.ts";

// `export` as a Service. The posted report is the one event whose data is trusted, so its sender must prove who it is.

import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import * as v from "valibot";
import { ApiError } from "../../kube/api-error.ts";
import { decodedData } from "../../kube/client.ts";
import { callerOf } from "../../kube/reviews.ts";
import { UserError } from "../../lib/errors.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** Any account can get a token for any audience, so the account and the Pod are checked too. */
async function filesOf(
  uid: string,
  isResend: boolean,
  authorization: string | undefined,
  { host, settings }: Runtime,
): Promise<Record<string, string> | 401 | 403> {
  const { namespace, runner } = settings;
  const caller = await callerOf(host, authorization, reportAudience(uid));
  if (!caller) return 401;
  const [podName, podUid] = ["pod-name", "pod-uid"].map(
    (key) => caller.extra?.[`authentication.kubernetes.io/${key}`]?.[0],
  );
  if (caller.username !== `system:serviceaccount:${namespace}:${runner.serviceAccountName}` || !podName) return 403;
  const ref = { name: (isResend ? deliverySecretName : runName)(uid), namespace };
  const [pod, secret, configMap] = await Promise.all([
    host.get("Pod", { name: podName, namespace }),
    host.get("Secret", ref),
    isResend ? undefined : host.get("ConfigMap", ref),
  ]);
  const [jobUid, ...others] = [pod, secret, ...(isResend ? [] : [configMap])].map(
    (object) => object?.metadata.ownerReferences?.[0]?.uid,
  );
  if (!secret || pod?.metadata.uid !== podUid || !jobUid || others.some((other) => other !== jobUid)) return 403;
  return { ...configMap?.data, ...decodedData(secret) };
}

/** Knative Serving cuts a request that has no answer after 300 s. What is not delivered by then stays pending. */
const MAX_OUTPUT_MS = 240_000;

/** `rows` are the places of the outputs to try, in the report's record. */
async function resend(
  files: Record<string, string>,
  uid: string,
  rows: string,
  bytes: Buffer,
  limits: Limits,
  runtime: Runtime,
): Promise<string[]> {
  const backlog = parseBacklog(files[BACKLOG_KEY] ?? "");
  const record = backlog.records.find(({ scan }) => scan.uid === uid);
  if (!record) throw new UserError("The report is not among those of this Job.");
  const outputs = rows.split(",").flatMap((index) => record.rows[Number(index)]?.output ?? []);
  const first = await runtime.host.get("ConfigMap", { name: recordName(uid), namespace: runtime.settings.namespace });
  const copy = bytes.length ? { bytes, bundle: first?.data?.[BUNDLE_KEY] } : undefined;
  return resendReport({ ...limits, backlog, record, outputs, copy }, runtime, runtime.log);
}

const attributes = v.object({
  "ce-specversion": v.literal("1.0"),
  "ce-type": v.picklist([REPORT_EVENT, RESEND_EVENT]),
  "ce-id": v.string(),
});

export const exporter: FunctionApp = functionApp("export");

exporter.post("/", async (c) => {
  const subject = { name: c.req.header("ce-subject"), uid: c.req.header("ce-id") };
  if (!v.is(attributes, c.req.header()) || !v.is(subjectSchema, subject))
    return c.text(`not a CloudEvent ${REPORT_EVENT} with a scan's UID as its id`, 400);
  if (!(Number(c.req.header("content-length")) <= MAX_POST_MIB * 2 ** 20))
    return c.text(`the post must state its length, which is at most ${MAX_POST_MIB} MiB`, 413);
  const log = c.get("log").with({ ...subject });
  c.set("log", log);
  const isResend = c.req.header("ce-type") === RESEND_EVENT;
  const id = isResend ? c.req.header("ce-dikijob") : subject.uid;
  if (!id || !/^[-0-9a-f]{1,36}$/.test(id)) return c.text("dikijob must be the id of a delivery Job", 400);
  const files = await filesOf(id, isResend, c.req.header("authorization"), c.env);
  if (typeof files === "number") {
    log.error("refused a report", { status: files });
    return c.text("only the scan's own Pod may post its report", files);
  }
  const report = await promisify(gunzip)(await c.req.arrayBuffer(), { maxOutputLength: MAX_REPORT_BYTES }).catch(
    () => undefined,
  );
  if (!report) return c.text(`the body is not a gzipped report of at most ${MAX_REPORT_BYTES / 2 ** 20} MiB`, 400);
  const limits = { deliveries: parseDeliveries(files[DELIVERIES_KEY] ?? ""), maxMs: MAX_OUTPUT_MS };
  const runtime = { ...c.env, log };
  const work = isResend
    ? resend(files, subject.uid, c.req.header("ce-dikirows") ?? "", report, limits, runtime)
    : exportReport(
        {
          ...limits,
          plan: { ...parsePlan(files[PLAN_KEY] ?? ""), install: clusterKey(runtime.settings) },
          report,
          signingKey: files[SIGNING_KEY],
        },
        runtime,
      );
  const down = await work.catch((error) => {
    if (!(error instanceof UserError) || error instanceof ApiError) throw error;
    log.error("export failed", { error: error.message });
    throw new HTTPException(error instanceof Unclaimed ? UNCLAIMED_STATUS : 422, { message: error.message });
  });
  return c.json(down ?? [], 202);
});
