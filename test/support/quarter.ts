// A quarter in which the operator's own functions run the schedules of a simulated cluster, and sign each report.
// As `simulation` needs, the test file mocks node:timers/promises.

import { createPublicKey } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { PACKAGE_KNOWLEDGE } from "../../cli/reports/package.ts";
import { AUTHOR_ANNOTATION } from "../../crds/author.ts";
import { sha256 } from "../../lib/digest.ts";
import { DAY_MS } from "../../lib/time.ts";
import { packageWriter } from "../../reports/package/manifest.ts";
import { buildPackage } from "../../reports/package/package.ts";
import { signStatement } from "../../reports/signatures/bundle.ts";
import { periodOf } from "../../reports/stored.ts";
import { folderWith } from "./cli.ts";
import { testSettings } from "./fake-kube.ts";
import { keyPair } from "./reports.ts";
import { HARDENED } from "./scans.ts";
import { replaceWebhooks, simulation } from "./simulation.ts";

await Promise.all([import("../../outputs/configmap/store.ts"), import("../../functions/schedule/owned.ts")]);

export const QUARTER = ["2026-01-01", "2026-03-31"];
export const MONDAYS = "0 0 * * 1";
export const OPERATOR_KEYS = [keyPair(), keyPair()];
export const OFFICER_KEY = keyPair();

const stamped = (author) => ({ annotations: { [AUTHOR_ANNOTATION]: author } });

/** `days` has, by date, what is done at noon. Gives the sealed reports. */
export async function runQuarter(days) {
  const archive = [];
  replaceWebhooks(async (url, sealed) => {
    archive.push(sealed);
    return { webhookRef: { url } };
  });
  let time = Date.parse(QUARTER[0]);
  let key = OPERATOR_KEYS[0];
  let downUntil = 0;
  let cluster = simulation(testSettings());
  const edit = (name, change) => cluster.kube.patch("ScheduledComplianceScan", { name }, change);
  const actions = {
    async build(id) {
      const settings = { maxJitterSeconds: 0, cluster: { id, name: "prod" }, signingKeyRef: { name: "signing" } };
      cluster = simulation(testSettings(settings), {
        start: new Date(time).toISOString(),
        uidStart: sha256(id).slice(0, 8),
      });
      const secret = { metadata: { name: "signing", namespace: "host" }, data: { "key.pem": btoa(key.pem) } };
      await cluster.kube.create("Secret", secret);
      const output = { metadata: { name: "archive" }, spec: { output: { webhook: { url: "http://archive" } } } };
      await cluster.kube.create("ReportOutput", output);
    },
    create: (name, schedule = MONDAYS, template = HARDENED) =>
      cluster.kube.create("ScheduledComplianceScan", {
        metadata: { name, ...stamped("installer") },
        spec: { schedule, scanTemplate: { spec: { ...template, outputs: [{ name: "archive" }] } } },
      }),
    edit: (name, spec) => edit(name, { metadata: stamped("officer"), spec }),
    runNow: (name) => edit(name, { metadata: { annotations: { "diki.gardener.cloud/run-now": `${time}` } } }),
    async remove(name) {
      const { metadata } = await cluster.kube.get("ScheduledComplianceScan", { name });
      await cluster.kube.delete("ScheduledComplianceScan", metadata);
    },
    settle: () => cluster.rest(),
    rotateKey() {
      key = OPERATOR_KEYS[1];
      return cluster.kube.patch(
        "Secret",
        { name: "signing", namespace: "host" },
        { data: { "key.pem": btoa(key.pem) } },
      );
    },
    stopOperator(forDays) {
      downUntil = time + forDays * DAY_MS;
    },
  };
  async function goTo(later) {
    cluster.wait(later - time);
    time = later;
    if (time >= downUntil) await cluster.rest();
  }
  await actions.build("first");
  for (let day = Date.parse(QUARTER[0]); day <= Date.parse(QUARTER[1]); day += DAY_MS) {
    await goTo(day + 60_000);
    const act = days[new Date(day).toISOString().slice(0, 10)];
    if (!act) continue;
    await goTo(day + DAY_MS / 2);
    await act(actions);
    await goTo(time);
  }
  return archive;
}

export const OPERATOR_TRUST = { keys: OPERATOR_KEYS.map(({ privateKey }) => createPublicKey(privateKey)) };

/** Packages reports as `report package` does, without a process of its own. */
export async function packageOf(sealed, terms = {}) {
  const dir = folderWith()("package");
  const sources = sealed.map((one, index) => ({ origin: `${index}`, fallbackName: "", fetch: async () => one }));
  const usual = { ...PACKAGE_KNOWLEDGE, period: periodOf(...QUARTER), clusters: [], trust: OPERATOR_TRUST };
  const summary = await buildPackage(sources, { ...usual, ...terms }, packageWriter(dir));
  signAgain(dir);
  return { dir, summary, text: (path) => readFileSync(join(dir, path), "utf8") };
}

/** What an officer can do after any edit. */
export function signAgain(dir) {
  const manifest = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("SHA256SUMS"))
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((file) => `${sha256(readFileSync(file))}  ${relative(dir, file)}\n`)
    .join("");
  writeFileSync(join(dir, "SHA256SUMS"), manifest);
  writeFileSync(
    join(dir, "SHA256SUMS.sigstore.json"),
    signStatement("package", sha256(manifest), {}, OFFICER_KEY.privateKey),
  );
}
