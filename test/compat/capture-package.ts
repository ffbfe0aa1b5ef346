// Keeps what this checkout's build writes in the formats that only the command reads:
// `npm run build && tsx test/compat/capture-package.ts`. It replaces the folder of the package's version.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { thisMachine } from "../../cli/environment.ts";
import { PACKAGE_VERSION, packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { findPrograms } from "../../sandbox/programs.ts";
import { CLI, command, folderWith } from "../support/cli.ts";
import { keyPair } from "../support/reports.ts";
import { resource } from "../support/scans.ts";

const { kubectl } = await findPrograms(["kubectl"], thisMachine());
const file = folderWith({ values: { settings: { signingKeyRef: { name: "signing" } } } });
const kept = packagePath("test", "compat", PACKAGE_VERSION);
const operator = keyPair();
const officer = keyPair();

async function run(line, input = "") {
  const options = { env: { KUBECONFIG: file("kubeconfig") }, cwd: packagePath(), input };
  const { code, stdout, stderr } = await command(line, options);
  if (code !== 0) throw new Error(`${line.join(" ")}: ${stderr}`);
  return stdout;
}
const diki = (...args) => run([process.execPath, CLI, ...args]);
const create = (object) => run([kubectl, "create", "-f", "-"], JSON.stringify(object));

async function finishedScans() {
  const { items } = JSON.parse(await run([kubectl, "get", "cscan", "-o", "json"]));
  return items.filter(({ status }) => status?.completionTime).map(({ metadata }) => metadata.name);
}

async function runSchedule() {
  const before = await finishedScans();
  await diki("schedule", "run", "chained");
  const name = await until(
    "its scan",
    async () => (await finishedScans()).find((one) => !before.includes(one)),
    200_000,
  );
  await diki("report", "get", name, "--output", file("reports", `${name}.json`));
}

const sandbox = spawn(process.execPath, [CLI, "sandbox", "--dir", file(), "--values", file("values")], {
  stdio: ["ignore", "ignore", "inherit"],
});
process.on("exit", () => sandbox.kill());
await until("the sandbox", () => existsSync(file("kubeconfig")), 300_000);
await run([kubectl, "create", "secret", "generic", "signing", "-n", "diki-system", "--from-file", operator.secret]);
await create(
  resource("ScheduledComplianceScan", "chained", {
    schedule: "@yearly",
    suspend: true,
    scanTemplate: { spec: { rulesets: [{ id: "pod-security-standards" }] } },
  }),
);

mkdirSync(file("reports"));
await runSchedule();
await diki(
  "waive",
  "PSS-B005",
  "deployment/log-shipper",
  "-n",
  "shop",
  "--justification=Logs.",
  "--expires=2099-01-01",
);
await runSchedule();

const today = new Date().toISOString().slice(0, 10);
const period = ["--since", today, "--until", today];
const keys = ["--key", operator.public, "--sign-key", officer.secret];
rmSync(kept, { recursive: true, force: true });
mkdirSync(kept);
await diki("report", "package", file("reports"), "--dir", join(kept, "package"), ...period, ...keys);
copyFileSync(operator.public, join(kept, "operator.pub"));
copyFileSync(officer.public, join(kept, "officer.pub"));
const manifests = ["--from=examples/workloads.yaml", "--ruleset=security-hardened-k8s"];
await diki("scan", ...manifests, "--output", join(kept, "files.json"));

sandbox.kill();
await once(sandbox, "exit");
