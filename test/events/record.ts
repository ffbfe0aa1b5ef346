// Records each function in the sandbox: `npm run record`. They run in this process, so that their calls can be seen.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { startBridge } from "../../bridge/bridge.ts";
import { operatorSources } from "../../bridge/sources/operator.ts";
import { thisMachine } from "../../cli/environment.ts";
import { GROUP } from "../../crds/fields.ts";
import { RUN_NOW_ANNOTATION } from "../../crds/scheduled-scan.ts";
import { fromMessage, toMessage } from "../../functions/runtime/event.ts";
import { functionsFor } from "../../functions/runtime/routes.ts";
import { clusterKey } from "../../install/settings.ts";
import { whole } from "../../kube/client.ts";
import { RESOURCES } from "../../kube/kinds.ts";
import { allow } from "../../kube/rbac.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { silentLog } from "../../lib/log.ts";
import { until } from "../../lib/time.ts";
import { requestFor } from "../../sandbox/gardener/gardenlet.ts";
import { createShootNamespace } from "../../sandbox/gardener/shoot.ts";
import { openCrd } from "../../sandbox/open-crd.ts";
import { startSandbox } from "../../sandbox/sandbox.ts";
import { commandsFor, openSite } from "../../sandbox/site.ts";
import { startReceiver } from "../support/receiver.ts";
import { belongingsOf, createOptions, resource, rulesFrom, runScan, scanWhen } from "../support/scans.ts";
import { userWith } from "../support/users.ts";
import { EXPORT_URL, invoke, recordingClusters, SETTINGS, toText, writesOf } from "./recording.ts";

const site = await openSite(thisMachine());
const real = commandsFor();
const sandbox = await startSandbox(site, {
  empty: true,
  values: [{ replicas: 0 }],
  commandOf: (container, pod) =>
    scanOf(pod)?.name === "crashed" ? ["/bin/sh", "-c", "echo out of luck >&2; exit 1"] : real(container, pod),
});
const { kube, connection } = sandbox;

// The functions write as the admin here, who is not the publisher.
await sandbox.kubectl(["delete", "validatingadmissionpolicybinding", `dikiversionconfigs.${GROUP}`]);

await until("the policy to be gone", () =>
  sandbox.kubectl(
    ["create", "--dry-run=server", "--filename=-"],
    toYaml(
      resource("DikiVersionConfig", "probe", {
        defaultEngine: "Builtin",
        versions: [],
        builtinRulesets: [],
        summary: { dikiVersions: "", rulesets: "" },
      }),
    ),
  ),
);
const files = new Map();
let scene = "start";

async function record(name, request) {
  const recording = { function: name, time: new Date().toISOString(), request, calls: [] };
  const response = await invoke(recording, recordingClusters(kube, recording.calls));
  const writes = writesOf(recording.calls);
  // One of each outcome is enough.
  const outcome = JSON.stringify([
    name,
    writes,
    (name === "status" || name === "export") && writes.length > 0 && scene,
    response.status,
    response.body.length,
  ]);
  const headers = { ...request.headers, ...(request.headers?.authorization && { authorization: "Bearer token" }) };
  if (!files.has(outcome))
    files.set(outcome, {
      path: `${name}/${[...files.values()].filter(({ path }) => path.startsWith(`${name}/`)).length + 1}-${scene}.yaml`,
      text: toText({ writes, ...recording, request: { ...request, headers }, response }),
    });
  return response;
}

const exportService = await startReceiver(async ({ headers: all, body }, response) => {
  const headers = Object.fromEntries(
    Object.entries(all).filter(([name]) => /^(ce-|content-type|authorization)/.test(name)),
  );
  const answer = await record("export", { headers, body: `${gunzipSync(body)}` });
  response.writeHead(answer.status).write(answer.body);
});
sandbox.urls.set(EXPORT_URL, exportService.url);

const bridge = startBridge({
  connections: { host: connection, scanned: connection },
  sources: operatorSources(SETTINGS),
  async sink(message) {
    for (const name of functionsFor(fromMessage(message).type)) await record(name, message);
    return 202;
  },
  source: "/recording",
  clusterOf: () => clusterKey(SETTINGS),
  resyncSeconds: 60,
  log: silentLog,
});
const settled = (scan) =>
  until("the cleanup", async () => !(await belongingsOf(sandbox, scan)).includes("Pod") && bridge.queueDepth() === 0);

// Without these two rules the report is short.
await createOptions(
  sandbox,
  "short",
  ["2006", "2007"].map((ruleID) => ({ ruleID, skip: { enabled: true } })),
);
const short = rulesFrom("short");
short.rulesets[0].options.useDefaults = false;
for (const [name, spec] of [
  ["completed", short],
  ["refused", rulesFrom("absent")],
  ["crashed", short],
]) {
  scene = name;
  await settled(await runScan(sandbox, name, spec));
}

// The output's namespace is not there at first, so a delivery Job sends the report again.
scene = "second-delivery";
await sandbox.apply(resource("ReportOutput", "late", { output: { configMap: { namespace: "late" } } }));
await runScan(sandbox, scene, { ...short, outputs: [{ name: "late" }] });
await kube.create("Namespace", { metadata: { name: "late" } });
await scanWhen(sandbox, scene, ({ status }) => !status.owed);
await until("the Job's end", async () => (await kube.list("Pod", { namespace: "diki-system" }, whole)).length === 0);

scene = "run-now";
const annotations = { [RUN_NOW_ANNOTATION]: "once" };
await kube.create("ScheduledComplianceScan", {
  metadata: { name: "yearly", annotations },
  spec: { schedule: "@yearly", scanTemplate: { spec: rulesFrom("absent") } },
});
await until(
  "the schedule",
  async () => (await kube.get("ScheduledComplianceScan", { name: "yearly" })).status.lastCompletionTime,
);
await bridge.stop();

for (const [name, rules] of [
  ["auditor", [allow("get", GROUP, "compliancescans/report")]],
  ["stranger", []],
]) {
  scene = name;
  const { token } = await userWith(sandbox, name, rules);
  await record("reports", {
    method: "GET",
    path: "/scans/completed/report?format=csv",
    headers: { authorization: `Bearer ${token}` },
  });
}

const review = (kind, spec) => ({ body: JSON.stringify({ request: { uid: "1", kind: { kind }, object: { spec } } }) });
for (const [name, spec] of [
  ["allowed", {}],
  ["denied", { rulesets: [{ id: "stig" }] }],
]) {
  scene = name;
  await record("admission", review("ComplianceScan", spec));
  await record(
    "shoot-admission",
    review("Shoot", { extensions: [{ type: "diki", providerConfig: { schedule: { scanTemplate: { spec } } } }] }),
  );
}

scene = "created";
await sandbox.apply(
  ...["Cluster", "Extension", "ManagedResource"].map((kind) =>
    openCrd(RESOURCES[kind].apiVersion, kind, RESOURCES[kind].namespaced ? "Namespaced" : "Cluster"),
  ),
);
await sandbox.kubectl(["wait", "--for=condition=Established", "crd", "--all"]);
const namespace = await createShootNamespace(kube, "shop");
const { metadata } = await kube.create("Extension", {
  metadata: { name: "diki", namespace, annotations: requestFor("reconcile", new Date()) },
  spec: { type: "diki" },
});
const event = toMessage(
  {
    type: "cloud.gardener.diki.extension.changed",
    subject: { name: "diki", namespace, uid: metadata.uid },
    cluster: `${namespace}/diki`,
  },
  "/recording",
);
await record("extension", event);

scene = "undelivered";
await record("dead-letter", { ...event, headers: { ...event.headers, "ce-knativeerrorcode": "503" } });

for (const entry of readdirSync(import.meta.dirname, { withFileTypes: true }))
  if (entry.isDirectory()) rmSync(join(import.meta.dirname, entry.name), { recursive: true });
for (const { path, text } of files.values()) {
  mkdirSync(dirname(join(import.meta.dirname, path)), { recursive: true });
  writeFileSync(join(import.meta.dirname, path), text);
}
await site.stop();
process.exit(0);
