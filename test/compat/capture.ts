// Runs a built release and keeps what it writes: `tsx test/compat/capture.ts CHECKOUT`. It uses only the release's
// commands, and needs all that 0.2.0 has. With DIKI_BINARY set, it also keeps a report that Diki made.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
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
const { DIKI_BINARY } = process.env;
const programs = await findPrograms(CLUSTER_PROGRAMS, thisMachine());
const file = folderWith({ values: { replicas: 0, settings: { dikiRepository: "diki" } }, xccdf: xccdfOf() });
const PATH = [dirname(programs.helm), dirname(programs.kubectl), process.env.PATH].join(":");
const env = { KUBECONFIG: file("kubeconfig"), PATH };

async function run(line, options = {}) {
  const { code, stdout, stderr } = await command(line, { env, cwd: root, ...options });
  if (code !== 0) throw new Error(`${line.join(" ")}: ${stderr}`);
  return stdout;
}
const released = [process.execPath, resolve(root, "dist", "cli.js")];
const diki = (...args) => run([...released, ...args]);
const get = async (...args) => JSON.parse(await run([programs.kubectl, "get", ...args, "-o", "json"]));
const nameOf = ({ metadata }) => metadata.name;
const create = (...items) =>
  run([programs.kubectl, "create", "-f", "-"], { input: JSON.stringify({ apiVersion: "v1", kind: "List", items }) });

const children = [];
process.on("exit", () => children.map((child) => child.kill()));
function start(args, more = {}) {
  const options = { cwd: root, env: { ...process.env, ...env, ...more }, stdio: ["ignore", "ignore", "inherit"] };
  children.push(spawn(process.execPath, ["dist/cli.js", ...args], options));
  return children.at(-1);
}
const stop = (running) => Promise.all(running.map((child) => child.kill() && once(child, "exit")));

const folder = packagePath("test", "compat", (await run(["git", "rev-parse", "--short=7", "HEAD"])).trim());
mkdirSync(join(folder, "reports"), { recursive: true });
const keep = (name, content) =>
  writeFileSync(
    join(folder, name),
    name.endsWith(".yaml") ? yaml.dump(content, { lineWidth: -1, flowLevel: 4 }) : content,
  );

const images = DIKI_BINARY ? ["--image", `diki=${DIKI_BINARY}`] : [];
const sandbox = start(["sandbox", "--dir", file(), "--stores", "--values", file("values"), ...images]);
await until("the sandbox", () => existsSync(env.KUBECONFIG), 300_000);

const key = keyPair();
keep("key.pub", readFileSync(key.public));
await run([programs.kubectl, "create", "secret", "generic", "signing", "-n", "diki-system", "--from-file", key.secret]);

// The bridge and the functions run apart, so that the events between them can be seen.
const installed = yaml.load((await get("cm/diki-settings", "-n", "diki-system")).data["settings.yaml"]);
const ports = new Map();
for (const name of ["schedule", "launch", "deliver", "status", "notify"]) ports.set(name, await freePort());
const metricsPort = await freePort();

const events = new Map();
/** What exists only while a Job runs. */
const duringJob = {};
const holdsPermit = ({ metadata }) =>
  metadata.name === "diki-slots" && metadata.annotations["diki.gardener.cloud/state"].includes("jobUID");
const broker = await startReceiver(async ({ headers: all, body }) => {
  const headers = Object.fromEntries(Object.entries(all).filter(([name]) => /^(ce-|content-type)/.test(name)));
  events.set(headers["ce-type"], { headers, body: `${body}` });
  // An event that is lost while the functions restart comes again.
  for (const port of ports.values())
    await fetch(`http://127.0.0.1:${port}/`, { method: "POST", headers, body }).catch(() => {});
  if (!headers["ce-type"].endsWith("run.changed") || (duringJob.plan && duringJob.permits)) return;
  const { items } = await get("cm", "-n", "diki-system");
  duringJob.plan ??= items.find(({ data }) => data?.["plan.json"])?.data["plan.json"];
  duringJob.permits ??= items.find(holdsPermit);
});

async function startOperator(more = {}) {
  const settings = { ...installed, webhookHosts: [], signingKeyRef: { name: "signing" }, ...more };
  writeFileSync(file("settings"), JSON.stringify(settings));
  const functions = [...ports].map(([name, PORT]) =>
    start(["function", name, "--settings", file("settings")], { PORT }),
  );
  for (const [name, port] of ports) await until(name, () => fetch(`http://127.0.0.1:${port}/readyz`), 200_000);
  return [start(["operator", "--settings", file("settings")], { K_SINK: broker.url, PORT: metricsPort }), ...functions];
}
const firstOperator = await startOperator();

const finished = (name) => until(name, async () => (await get(`cscan/${name}`)).status?.completionTime, 200_000);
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
  outputs: ["in-cluster", "postgresql", "opensearch", "s3"].map((name) => ({ name })),
});
await scan("stig", { rulesets: [{ id: "disa-kubernetes-stig" }] });
if (DIKI_BINARY) await scan("by-diki", { ...rulesFrom("waivers"), engine: "Diki" });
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

for (const name of ["stored", "stig", ...(DIKI_BINARY ? ["by-diki"] : [])])
  keep(`reports/${name}.json`, await diki("report", "get", name));
keep("reports/cluster.json", await diki("scan", "--ruleset=pod-security-standards", "--output=-"));
keep(
  "reports/files.json",
  await diki("scan", "--from=examples/workloads.yaml", "--ruleset=security-hardened-k8s", "--output=-"),
);
keep(
  "reports/repository.json",
  await run(
    [
      ...released,
      "scan",
      "--from=repository",
      "--ruleset=security-hardened-k8s",
      "--ruleset=kubernetes-hardening",
      "--output=-",
    ],
    { cwd: packagePath("test", "compat") },
  ),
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
  return [data.username ?? data.accessKeyID, data.password ?? data.secretAccessKey].map(
    (text) => `${Buffer.from(text, "base64")}`,
  );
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

const s3 = outputOf("s3");
const signed = ["curl", "-sSf", "--aws-sigv4", "aws:amz:us-east-1:s3", "-u", (await credentialsOf("s3")).join(":")];
const inBucket = [];
for (const [, name] of (await run([...signed, `${s3.url}/${s3.bucket}`])).matchAll(/<Key>(.*?)<\/Key>/g)) {
  const address = `${s3.url}/${s3.bucket}/${name}`;
  const head = await run([...signed, "--dump-header", "-", "--output", file("object"), address]);
  const headers = head.split("\r\n").filter((line) => /^(x-amz-meta-|content-type|content-encoding)/i.test(line));
  inBucket.push({ name, headers, base64: readFileSync(file("object"), "base64") });
}
keep("s3.yaml", inBucket);

// Format version 2 adds decisions, signatures, packages, node evidence and the operator's own state.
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

const today = new Date().toISOString().slice(0, 10);
const keys = ["--key", key.public, "--sign-key", key.secret];
const pack = (name, ...args) =>
  diki("report", "package", ...args, "--dir", join(folder, name), "--since", today, "--until", today, ...keys);
writeFileSync(file("signed.json"), await diki("report", "get", "stored"));
await diki("report", "sign", file("signed.json"), "--key", key.secret);
await pack("package", file("signed.json"), "--allow-hand-signed");
const node = hostWith({ "var/lib/kubelet/config.yaml": { readOnlyPort: 10255 }, "etc/kubernetes/kubelet.conf": "" }, [
  KUBELET,
]);
keep("node-evidence.json", await diki("collect", "--root", node()));

// Format version 3 adds coverage, chains and delivery records.
await create(
  resource("ScheduledComplianceScan", "chained", {
    schedule: "@yearly",
    suspend: true,
    scanTemplate: { spec: rulesFrom("waivers") },
  }),
);
const chained = [];
async function runChained() {
  await diki("schedule", "run", "chained");
  const isNew = (name) => name.startsWith("chained-") && !chained.includes(name);
  const name = await until("its scan", async () => (await get("cscan")).items.map(nameOf).find(isNew), 200_000);
  chained.push(name);
  await finished(name);
  return name;
}
mkdirSync(file("chain"));
for (const name of [await runChained(), await runChained()])
  await diki("report", "get", name, "--output", file("chain", `${name}.json`));
await pack("chain-package", file("chain"));

// The output's namespace and the subscriber's Secret are missing, so the chain's third report stays pending too.
await stop(firstOperator);
const secondOperator = await startOperator({
  outputs: [{ name: "archive", output: { configMap: { namespace: "late", namePrefix: "archive-" } } }],
  notifications: [{ name: "tickets", type: "CloudEvents", urlSecretRef: { name: "tickets" } }],
});
await scan("owed", { ...rulesFrom("waivers"), outputs: [{ name: "late" }] });
const waitsForRetry = ({ status }) => status.owed?.nextTryTime && status.notifications?.message;
for (const name of ["owed", await runChained()])
  await until("its next try", async () => waitsForRetry(await get(`cscan/${name}`)), 200_000);
await stop(secondOperator);

const pending = (await get("scscan/chained", "ro/late", ...["owed", ...chained].map((name) => `cscan/${name}`))).items;
const ofPending = `diki.gardener.cloud/scan-uid in (${pending.map(({ metadata }) => metadata.uid)})`;
const isState = (one) => /^diki-(first-seen|chains|delivery)/.test(nameOf(one));
keep("pending.yaml", [
  ...pending,
  ...(await get("cm", "-n", "kube-system", "-l", ofPending)).items,
  ...(await get("cm", "-n", "diki-system")).items.filter(isState),
  duringJob.permits,
]);

keep("events.yaml", [...events.values()]);
keep("plan.json", duringJob.plan);
keep("surface.yaml", { ...(await surfaceOf(root, programs.helm)), metrics });
await run([programs.helm, "package", "charts/diki-operator", "--destination", folder]);

await stop([sandbox]);
env.KUBECONFIG = file("gardener", "kubeconfig");
start(["sandbox", "--dir", file("gardener"), "--gardener", "--empty"]);
await until("the shoot", () => existsSync(env.KUBECONFIG), 300_000);
await scan("shoot", { rulesets: [{ id: "security-hardened-shoot-cluster" }] });
keep("reports/shoot.json", await diki("report", "get", "shoot"));
process.exit(0);
