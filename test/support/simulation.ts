// Runs the real functions against a simulated cluster, one API call at a time, in an order that the test picks.
// It has its own time, so a test must mock node:timers/promises, and load the stores before it starts.

import { isDeepStrictEqual } from "node:util";
import { operatorSources } from "../../bridge/sources/operator.ts";
import { isDue } from "../../bridge/sources/source.ts";
import { BACKLOG_KEY, DELIVERIES_KEY, EXIT_UNCLAIMED, PLAN_KEY, SIGNING_KEY } from "../../engine/plan.ts";
import { deliverer } from "../../functions/deliver/index.ts";
import { resendReport, sendBacklog } from "../../functions/export/backlog.ts";
import { Unclaimed } from "../../functions/export/claim.ts";
import { exportReport } from "../../functions/export/export.ts";
import { launch } from "../../functions/launch/index.ts";
import { toMessage } from "../../functions/runtime/event.ts";
import { functionsFor } from "../../functions/runtime/routes.ts";
import { schedule } from "../../functions/schedule/index.ts";
import { status } from "../../functions/status/index.ts";
import { receiptsName } from "../../install/state-names.ts";
import { ApiError } from "../../kube/api-error.ts";
import { decodedData } from "../../kube/client.ts";
import { hasEnded } from "../../kube/jobs.ts";
import { EXPORT_CONTAINER } from "../../kube/scan-objects.ts";
import { silentLog } from "../../lib/log.ts";
import { readParts } from "../../outputs/configmap/parts.ts";
import { OUTPUT_TYPES } from "../../outputs/types.ts";
import { partNames } from "../../state/delivery.ts";
import { RECEIPTS_MISSING } from "../../state/receipts.ts";
import { fakeKube, intercepted, runtimeOn } from "./fake-kube.ts";

function reportFor({ scan, rulesets }, run, time) {
  const rules = [{ id: "2001", name: run, checks: [{ status: "Failed", message: scan.uid }] }];
  return Buffer.from(
    JSON.stringify({
      time,
      providers: [
        { id: "managedk8s", rulesets: rulesets.map(({ id, version }) => ({ id, version, name: id, rules })) },
      ],
    }),
  );
}

/**
 * `refuses` can fail a call. With `reposts`, an export that crashes runs again, as the Service's does.
 * `isDoubled` says whether a Job gets a second Pod, as when the API server dies while it creates the first.
 */
export function simulation(
  settings,
  {
    reposts = false,
    isDoubled = () => false,
    refuses = () => {},
    onChange = () => {},
    onEngineExit = () => {},
    start = "2027-01-01",
    uidStart = undefined,
  } = {},
) {
  const sources = operatorSources(settings).filter(({ kind }) => kind !== "DikiVersionConfig");
  let time = Date.parse(start);
  const now = () => new Date(time);
  const events = [];
  const held = [];
  const created = [];
  const exporting = new Map();
  let exports = 0;
  const observe = (kind, object) => sources.find((source) => source.kind === kind)?.observe(object);
  const send = (given = []) =>
    events.push(...given.flatMap((event) => functionsFor(event.type).map((name) => ({ name, event }))));
  const kube = fakeKube({
    now,
    uidStart,
    onChange(verb, kind, object) {
      if (verb === "create") created.push(object);
      onChange(verb, kind, object);
      send(observe(kind, object)?.[verb === "delete" ? "deleted" : "changed"]);
    },
  });
  const gated = (onCrash, isAlive = () => true) =>
    intercepted(kube, async (method, args) => {
      await new Promise((resume) => held.push({ resume: () => isAlive() && resume(), onCrash }));
      refuses(method, args);
    });

  function deliver({ name, event }) {
    const request = new Request("http://localhost/", { method: "POST", ...toMessage(event, "/test") });
    void { launch, deliver: deliverer, status, schedule }[name]?.fetch(request, runtimeOn(gated(), { settings, now }));
  }

  async function runExporter({
    metadata: {
      uid,
      ownerReferences: [{ name }],
    },
    spec,
  }) {
    const dataOf = async (kind, wanted) => kube.get(kind, { name: wanted, namespace: "host" });
    const config = await dataOf("ConfigMap", name);
    const secret = await dataOf("Secret", spec.volumes.at(-1).secret.secretName);
    const files = secret && decodedData(secret);
    if (!files || !(config || files[BACKLOG_KEY])) return;
    const deliveries = JSON.parse(files[DELIVERIES_KEY]);
    const client = gated(
      () => (reposts ? exporting.delete(uid) : exporting.set(uid, { exitCode: 137 })),
      () => reposts || kube.all("Pod").some(({ metadata }) => metadata.uid === uid),
    );
    // Only the Service may read a record.
    const host = intercepted(client, (method, [, ref]) => {
      if (!reposts && method === "get" && ref.name.startsWith("diki-delivery-")) throw new ApiError(403, "forbidden");
    });
    async function run() {
      if (config) {
        const plan = JSON.parse(config.data[PLAN_KEY]);
        onEngineExit(plan.scan);
        // Each export gives other bytes, as when a waiver was added in between.
        const report = reportFor(plan, `${exports++}`, config.metadata.creationTimestamp);
        return exportReport(
          { plan, deliveries, report, signingKey: files[SIGNING_KEY] },
          { host, scanned: client, log: silentLog, now },
        );
      }
      const backlog = JSON.parse(files[BACKLOG_KEY]);
      const send = async (record, outputs) => {
        const refs = partNames(record).map((part) => ({ name: part, namespace: "host" }));
        const copy = refs.length ? await readParts(kube, refs).catch(() => undefined) : undefined;
        return resendReport({ backlog, record, outputs, copy, deliveries }, { host, scanned: client }, silentLog);
      };
      await sendBacklog(backlog, send);
    }
    exporting.set(uid, "running");
    run().then(
      () => exporting.set(uid, { exitCode: 0 }),
      (error) =>
        exporting.set(uid, { exitCode: error instanceof Unclaimed ? EXIT_UNCLAIMED : 1, message: error.message }),
    );
    await setState(uid, "Running", { running: {} });
  }

  async function setState(uid, phase, state) {
    const pod = kube.all("Pod").find(({ metadata }) => metadata.uid === uid);
    if (pod)
      await kube.patch(
        "Pod",
        pod.metadata,
        { status: { phase, containerStatuses: [{ name: EXPORT_CONTAINER, state }] } },
        "status",
      );
  }

  /** What the Job controller and a kubelet would do next. */
  async function advance(job) {
    if (!job || job.spec.suspend || job.status) return;
    const { name, uid, namespace } = job.metadata;
    const pods = kube.all("Pod").filter(({ metadata }) => metadata.ownerReferences[0].uid === uid);
    const { metadata, spec } = job.spec.template;
    if (pods.length === 0)
      for (const suffix of isDoubled() ? ["a", "b"] : ["a"])
        await kube.create("Pod", {
          metadata: { ...metadata, name: `${name}-${uid}-${suffix}`, namespace, ownerReferences: [{ name, uid }] },
          spec,
        });
    else if (pods.every(hasEnded)) {
      const type = pods.some(({ status }) => status.phase === "Succeeded") ? "Complete" : "Failed";
      await kube.patch("Job", job.metadata, { status: { conditions: [{ type, status: "True" }] } }, "status");
    }
    for (const pod of pods.filter((one) => !hasEnded(one))) {
      const terminated = exporting.get(pod.metadata.uid);
      if (!terminated) await runExporter(pod);
      else if (terminated !== "running")
        await setState(pod.metadata.uid, terminated.exitCode ? "Failed" : "Succeeded", { terminated });
    }
  }

  function resync() {
    if (!kube.all("ConfigMap").some(({ metadata }) => metadata.name === receiptsName(settings.instance)))
      send([RECEIPTS_MISSING]);
    for (const object of kube.all()) {
      const { wakeUps = [] } = observe(object.kind, object) ?? {};
      send(wakeUps.filter((one) => isDue(one, time)).map(({ event }) => event));
    }
  }

  const wait = (ms) => {
    time += ms;
  };
  /** Lets everything happen that can, without a fault, until nothing is left to do at this time. */
  async function rest() {
    resync();
    for (let idle = 0; idle < 12; idle = events.length + held.length ? 0 : idle + 1) {
      for (const call of held.splice(0)) call.resume();
      await new Promise(setImmediate);
      if (held.length) continue;
      const [next] = events.splice(0, 1);
      // The bridge merges equal events.
      if (next) events.splice(0, events.length, ...events.filter((one) => !isDeepStrictEqual(one, next)));
      if (next) deliver(next);
      else for (const job of kube.all("Job")) await advance(job);
      if (!next) await kube.collect();
      await new Promise(setImmediate);
    }
  }
  return { kube, events, held, created, deliver, advance, resync, wait, rest };
}

/** Every webhook output of this test file then calls `write`, and no request is sent. */
export function replaceWebhooks(write) {
  OUTPUT_TYPES.webhook.open = async ({ url }) => ({ write: (sealed) => write(url, sealed) });
}
