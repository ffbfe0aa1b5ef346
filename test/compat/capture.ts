// Runs a release and keeps what it writes: `tsx test/compat/capture.ts CHECKOUT`, with DIKI_BINARY set.
// It uses only the release's commands, so it works for any release that is built.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import yaml from "js-yaml";
import pg from "pg";
import { thisMachine } from "../../cli/environment.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { freePort } from "../../sandbox/processes.ts";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { command, folderWith } from "../support/cli.ts";
import { hostWith, KUBELET } from "../support/hosts.ts";
import { startReceiver } from "../support/receiver.ts";
import { keyPair } from "../support/reports.ts";
import { HARDENED, resource, rulesFrom } from "../support/scans.ts";
import { xccdfOf } from "../support/stig-template.ts";
import { metricsIn, surfaceOf } from "./surface.ts";

const [root] = process.argv.slice(2);
const programs = await findPrograms(CLUSTER_PROGRAMS, thisMachine());
const file = folderWith({ values: { replicas: 0, settings: { dikiRepository: "diki" } }, xccdf: xccdfOf() });
const env = { KUBECONFIG: file("kubeconfig") };

async function run(line, options = {}) {
  const { code, stdout, stderr } = await command(line, { env, cwd: root, ...options });
  if (code !== 0) throw new Error(`${line.join(" ")}: ${stderr}`);
  return stdout;
}
const diki = (...args) => run([process.execPath, "dist/cli.js", ...args]);
const get = async (...args) => JSON.parse(await run([programs.kubectl, "get", ...args, "-o", "json"]));
const create = (...items) =>
  run([programs.kubectl, "create", "-f", "-"], { input: JSON.stringify({ apiVersion: "v1", kind: "List", items }) });

const children = [];
process.on("exit", () => children.map((child) => child.kill()));
const start = (args, more = {}) =>
  children.push(
    spawn(process.execPath, ["dist/cli.js", ...args], { cwd: root, env: { ...process.env, ...env, ...more } }),
  );

const folder = packagePath("test", "compat", (await run(["git", "rev-parse", "--short=7", "HEAD"])).trim());
mkdirSync(join(folder, "reports"), { recursive: true });
const keep = (name, content) =>
  writeFileSync(
    join(folder, name),
    name.endsWith(".yaml") ? yaml.dump(content, { lineWidth: -1, flowLevel: 4 }) : content,
  );

start([
  "sandbox",
  "--dir",
  file(),
  "--stores",
  "--values",
  file("values"),
  "--image",
  `diki=${process.env.DIKI_BINARY}`,
]);
await until("the sandbox", () => existsSync(env.KUBECONFIG), 300_000);

// The bridge and the functions run apart, so that the events between them can be seen.
const settings = yaml.load((await get("cm/diki-settings", "-n", "diki-system")).data["settings.yaml"]);
writeFileSync(file("settings"), JSON.stringify({ ...settings, webhookHosts: [] }));
const ports = [];
for (const name of ["schedule", "launch", "status"]) {
  ports.push(await freePort());
  start(["function", name, "--settings", file("settings")], { PORT: ports.at(-1) });
  await until(name, () => fetch(`http://127.0.0.1:${ports.at(-1)}/readyz`));
}
const launcher = children.at(-2);
const events = new Map();
const plans = new Map();
const broker = await startReceiver(async ({ headers: all, body }) => {
  const headers = Object.fromEntries(Object.entries(all).filter(([name]) => /^(ce-|content-type)/.test(name)));
  events.set(headers["ce-type"], { headers, body: `${body}` });
  for (const port of ports) await fetch(`http://127.0.0.1:${port}/`, { method: "POST", headers, body });
  if (!headers["ce-type"].endsWith("run.changed") || plans.size) return;
  for (const { data } of (await get("cm", "-n", "diki-system")).items)
    if (data["plan.json"]) plans.set("plan", data["plan.json"]);
});
const metricsPort = await freePort();
start(["operator", "--settings", file("settings")], { K_SINK: broker.url, PORT: metricsPort });

const finished = (name) => until(name, async () => (await get(`cscan/${name}`)).status.completionTime, 200_000);
async function scan(name, spec) {
  await create(resource("ComplianceScan", name, spec));
  await finished(name);
}
const waiver = (app, terms) => ({ labelSelector: { matchLabels: { app } }, namespaceLabelSelector: {}, ...terms });
const options = (name, rules) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: { name, namespace: "default" },
  data: { "security-hardened-k8s-rules": JSON.stringify(rules) },
});
const skip = (ruleID, justification) => ({ ruleID, skip: { enabled: true, justification } });
const SMALL = [skip("2006", "Reviewed by hand."), skip("2007", "Reviewed by hand.")];
const acceptedPods = [
  waiver("storefront", { justification: "Legacy image.", owner: "team-shop", expires: "2099-01-01" }),
  waiver("gone", { justification: "It was removed." }),
];
await create(
  options("waivers", [...SMALL, { ruleID: "2001", args: { acceptedPods } }]),
  resource("ReportOutput", "in-cluster", { output: { configMap: {} } }),
);
await scan("stored", {
  ...rulesFrom("waivers"),
  outputs: ["in-cluster", "postgresql", "opensearch"].map((name) => ({ name })),
});
await scan("stig", { rulesets: [{ id: "disa-kubernetes-stig" }] });
await scan("by-diki", { ...rulesFrom("waivers"), engine: "Diki" });
await scan("refused", rulesFrom("absent"));
await scan("deleted", HARDENED);
await run([programs.kubectl, "delete", "cscan/deleted"]);
await create(
  resource("ScheduledComplianceScan", "nightly", {
    schedule: "* * * * *",
    scanTemplate: { spec: rulesFrom("waivers") },
  }),
);
await until("the schedule", async () => (await get("scscan/nightly")).status.lastSuccessfulTime, 200_000);
const metrics = metricsIn(await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text());
await run([programs.kubectl, "patch", "scscan/nightly", "--type=merge", '--patch={"spec":{"schedule":"0 0 29 2 *"}}']);

// gzip cannot see this text repeat, so the report needs two ConfigMaps. Brotli can, so they are small here.
const noise = createHash("shake256", { outputLength: 30_000 }).digest("base64");
await create(
  ...Array.from({ length: 34 }, (_, index) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: `noisy-${index}`, namespace: "shop" },
    spec: {
      containers: [
        {
          name: "main",
          image: "noise",
          env: [{ name: noise.replace(/=/g, ""), valueFrom: { secretKeyRef: { name: "a", key: "b" } } }],
        },
      ],
    },
  })),
);
await scan("split", { rulesets: [{ id: "disa-kubernetes-stig" }] });
await run([
  programs.kubectl,
  "delete",
  "pods",
  "-n",
  "shop",
  ...Array.from({ length: 34 }, (_, index) => `noisy-${index}`),
]);

const { items } = await get("cscan,scscan,ro");
const configMaps = (await get("cm", "-n", "kube-system", "-l", "diki.gardener.cloud/scan-uid")).items;
const isSplit = ({ metadata }) => metadata.annotations["diki.gardener.cloud/scan-name"] === "split";
keep("resources.yaml", [await get("cm/waivers", "-n", "default"), ...items]);
keep(
  "configmaps.yaml",
  configMaps.filter((one) => !isSplit(one)),
);
const parts = configMaps.filter(isSplit);
keep(
  "split-configmaps.yaml",
  parts.map(({ binaryData: _, ...rest }) => rest),
);
for (const [index, { binaryData }] of parts.entries())
  keep(`split-${index}.br`, brotliCompressSync(Buffer.from(binaryData["report.json.gz"], "base64")));

for (const name of ["stored", "stig", "by-diki"]) keep(`reports/${name}.json`, await diki("report", "get", name));
keep("reports/cluster.json", await diki("scan", "--ruleset=pod-security-standards", "--output=-"));
keep(
  "reports/files.json",
  await diki("scan", "--from=examples/workloads.yaml", "--ruleset=security-hardened-k8s", "--output=-"),
);

const checklist = JSON.parse(
  await diki("report", "generate", "--format=cklb", "--template", file("xccdf"), "cscan/stig"),
);
for (const rule of checklist.stigs[0].rules) {
  rule.discussion = "";
  if (rule.group_id === "V-242410")
    Object.assign(rule, { status: "not_a_finding", comments: "The ports are approved." });
}
keep("answered.cklb", JSON.stringify(checklist));

const outputOf = (name) => Object.values(items.find(({ metadata }) => metadata.name === name).spec.output)[0];
async function credentialsOf(name) {
  const { data } = await get(`secret/${name}-credentials`, "-n", "kube-system");
  return [data.username, data.password].map((text) => `${Buffer.from(text, "base64")}`);
}
const ca = `${Buffer.from((await get("secret/postgresql-ca", "-n", "kube-system")).data["ca.crt"], "base64")}`;
const [user, password] = await credentialsOf("postgresql");
const { url, database } = outputOf("postgresql");
const client = new pg.Client({
  host: "127.0.0.1",
  port: url.split(":")[1],
  user,
  password,
  database,
  ssl: { ca, host: "127.0.0.1" },
});
await client.connect();
const rowsOf = async (table) =>
  (await client.query(`SELECT to_json(one) FROM ${table} one`)).rows.map((row) => row.to_json);
keep("postgresql.yaml", {
  schema: (await diki("output", "schema", "postgresql")).split("--")[0],
  rows: {
    compliance_reports: await rowsOf("compliance_reports"),
    compliance_reports_findings: await rowsOf("compliance_reports_findings"),
  },
});

await client.end();

writeFileSync(file("ca"), ca);
const search = async (path) =>
  JSON.parse(
    await run([
      "curl",
      "-sS",
      "--cacert",
      file("ca"),
      "-u",
      (await credentialsOf("opensearch")).join(":"),
      `${outputOf("opensearch").url}/${path}`,
    ]),
  );
const indexes = {};
for (const [index, { mappings }] of Object.entries(await search("diki-*/_mapping")))
  indexes[index] = {
    mappings,
    documents: (await search(`${index}/_search?size=1000`)).hits.hits.map(({ _id, _source }) => ({ _id, _source })),
  };
keep("opensearch.yaml", indexes);

// Format version 2 adds decisions, signatures, packages, node evidence and the operator's own state.
if ((await diki("report", "--help")).includes("verify-package")) {
  const terms = {
    rules: ["security-hardened-k8s/2001"],
    targets: [{ namespace: "shop" }],
    justification: "Legacy.",
    expires: "2099-01-01",
  };
  await create(
    resource("ComplianceWaiver", "legacy", terms),
    resource("ComplianceAttestation", "ports", {
      rules: ["242410"],
      answer: "NotAFinding",
      statement: "Approved.",
      attestedBy: "compliance office",
      expires: "2099-01-01",
    }),
    resource("ReportOutput", "late", { output: { configMap: { namespace: "late" } } }),
  );
  await scan("decided", { rulesets: [{ id: "security-hardened-k8s" }, { id: "disa-kubernetes-stig" }] });
  keep("reports/decided.json", await diki("report", "get", "decided"));
  keep("decisions.yaml", (await get("cwaiver,cattest")).items);

  const key = keyPair();
  const today = new Date().toISOString().slice(0, 10);
  writeFileSync(file("signed.json"), await diki("report", "get", "stored"));
  await diki("report", "sign", file("signed.json"), "--key", key.secret);
  keep("key.pub", readFileSync(key.public));
  const period = ["--since", today, "--until", today];
  await diki(
    "report",
    "package",
    file("signed.json"),
    "--dir",
    join(folder, "package"),
    ...period,
    "--key",
    key.public,
    "--sign-key",
    key.secret,
  );
  const node = hostWith({ "var/lib/kubelet/config.yaml": { readOnlyPort: 10255 }, "etc/kubernetes/kubelet.conf": "" }, [
    KUBELET,
  ]);
  keep("node-evidence.json", await diki("collect", "--root", node()));

  // The operator's output makes the host keep its copy of the report.
  const outputs = [{ name: "archive", output: { configMap: { namespace: "late", namePrefix: "archive-" } } }];
  writeFileSync(file("settings"), JSON.stringify({ ...settings, webhookHosts: [], outputs }));
  launcher.kill();
  await once(launcher, "exit");
  start(["function", "launch", "--settings", file("settings")], { PORT: ports[1] });
  await until("launch", () => fetch(`http://127.0.0.1:${ports[1]}/readyz`));
  await scan("owed", { ...rulesFrom("waivers"), outputs: [{ name: "late" }] });
  await until("its next try", async () => (await get("cscan/owed")).status.owed.nextTryTime);
  const onHost = (await get("cm", "-n", "diki-system")).items.filter(({ metadata }) =>
    /^diki-(first-seen|slots|owed|copy)/.test(metadata.name),
  );
  const scans = [await get("cscan/owed"), await get("ro/late")];
  const { uid } = scans[0].metadata;
  keep("pending.yaml", [
    ...scans,
    ...(await get("cm", "-n", "kube-system", "-l", `diki.gardener.cloud/scan-uid=${uid}`)).items,
    ...onHost,
  ]);
}

keep("events.yaml", [...events.values()]);
keep("plan.json", plans.get("plan"));
keep("surface.yaml", { ...(await surfaceOf(root, programs.helm)), metrics });
await run([programs.helm, "package", "charts/diki-operator", "--destination", folder]);

children.splice(0).map((child) => child.kill());
env.KUBECONFIG = file("gardener", "kubeconfig");
start(["sandbox", "--dir", file("gardener"), "--gardener", "--empty"]);
await until("the shoot", () => existsSync(env.KUBECONFIG), 300_000);
await scan("shoot", { rulesets: [{ id: "security-hardened-shoot-cluster" }] });
keep("reports/shoot.json", await diki("report", "get", "shoot"));
process.exit(0);
