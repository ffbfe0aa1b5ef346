// The operator runs a weekly schedule for a quarter, and its reports are packaged with and without tampering.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { DAY_MS } from "../../lib/time.ts";
import { cli, folderWith } from "../../test/support/cli.ts";
import { testSettings } from "../../test/support/fake-kube.ts";
import { keyPair } from "../../test/support/reports.ts";
import { HARDENED } from "../../test/support/scans.ts";
import { replaceWebhooks, simulation } from "../../test/support/simulation.ts";
import { periodOf } from "../stored.ts";
import { checkAllChains, linkedOf } from "./chain.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: () => new Promise(setImmediate) }));
await Promise.all([
  import("../../outputs/configmap/store.ts"),
  import("../../functions/schedule/decide.ts"),
  import("../../functions/deliver/migrate.ts"),
]);

const QUARTER = ["2026-01-01", "2026-03-31"];
const key = keyPair();
const archive = [];

beforeAll(async () => {
  replaceWebhooks(async (url, sealed) => {
    archive.push(sealed);
    return { webhookRef: { url } };
  });
  const { kube, wait, rest } = simulation(
    testSettings({
      maxJitterSeconds: 0,
      cluster: { id: "c-1", name: "prod" },
      signingKeyRef: { name: "signing" },
    }),
    { start: QUARTER[0] },
  );
  await kube.create("Secret", {
    metadata: { name: "signing", namespace: "host" },
    data: { "key.pem": btoa(key.pem) },
  });
  await kube.create("ReportOutput", {
    metadata: { name: "archive" },
    spec: { output: { webhook: { url: "http://archive" } } },
  });
  await kube.create("ScheduledComplianceScan", {
    metadata: { name: "weekly" },
    spec: { schedule: "0 0 * * 1", scanTemplate: { spec: { ...HARDENED, outputs: [{ name: "archive" }] } } },
  });
  await rest();
  wait(4 * DAY_MS + 60_000);
  for (let week = 0; week < 13; week++) {
    await rest();
    await rest();
    wait(7 * DAY_MS);
  }
});

function breaksIn(sealed) {
  const reports = sealed.map(({ report, sha256 }) => linkedOf(report, sha256));
  return checkAllChains([{ name: "prod", reports }], periodOf(...QUARTER)).breaks.join("\n");
}

test("the untouched record has 13 linked reports, and no break", () => {
  expect(archive.map(({ report }) => linkedOf(report, "").link)).toMatchObject(
    Array.from({ length: 13 }, (_, index) => ({ number: index + 1, previous: archive[index - 1]?.sha256 })),
  );
  expect(breaksIn(archive)).toBe("");
});

test("removing or replacing any one report is found", () => {
  for (const [index, one] of archive.entries()) {
    const isLast = index === archive.length - 1;
    expect(breaksIn(archive.toSpliced(index, 1)), `without ${index + 1}`).toMatch(
      isLast ? "has no report for its slot of 2026-03-30" : `lacks its report number ${index + 1}.`,
    );
    if (!isLast) expect(breaksIn(archive.with(index, { ...one, sha256: "other" }))).toMatch("replaced or changed");
    expect(breaksIn(archive.with(index, archive[index ? index - 1 : 1]))).not.toBe("");
  }
});

function archiveFolder() {
  const files = archive.flatMap(({ bytes, bundle }, index) => [
    [`${index + 1}.json`, bytes],
    [`${index + 1}.json.sigstore.json`, bundle],
  ]);
  return folderWith(Object.fromEntries(files));
}

async function packageOf(folder, ...flags) {
  const dir = folderWith()("package");
  const period = [`--since=${QUARTER[0]}`, `--until=${QUARTER[1]}`];
  const made = await cli(["report", "package", folder(), `--dir=${dir}`, ...period, `--key=${key.public}`, ...flags]);
  return { ...made, dir };
}

test("the package of the whole record passes, and one with a report left out says so twice", async () => {
  const lacking = archiveFolder();
  rmSync(lacking("5.json"));
  const [whole, broken] = await Promise.all([packageOf(archiveFolder()), packageOf(lacking)]);
  const [first, second] = await Promise.all([whole, broken].map(({ dir }) => cli(["report", "verify-package", dir])));
  expect([whole, first]).toMatchObject([{ code: 0 }, { code: 0 }]);
  for (const answer of [broken, second])
    expect(answer).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/lacks its report number 5\.\n.*no report for its slot of 2026-02-02/),
    });
});

test("reports that swap their dates, and a last one that is edited, lose the exporter's signature", async () => {
  const folder = archiveFolder();
  const rewrite = (number, change) =>
    writeFileSync(folder(`${number}.json`), JSON.stringify({ ...archive[number - 1].report, ...change }));
  rewrite(3, { time: archive[3].report.time });
  rewrite(4, { time: archive[2].report.time });
  rewrite(13, { dikiVersion: "edited" });
  rmSync(folder("13.json.sigstore.json"));
  await cli(["report", "sign", folder("13.json"), "--key", key.secret]);
  const [strict, lenient] = await Promise.all([packageOf(folder), packageOf(folder, "--allow-hand-signed")]);
  expect(strict).toMatchObject({ code: 2, stdout: expect.stringMatching(/number 3\..*number 4\..*2026-03-30/s) });
  expect(lenient.stdout).not.toMatch("2026-03-30");
  expect(readFileSync(`${lenient.dir}/index.html`, "utf8")).toMatch(/1 signed by hand/);
});
