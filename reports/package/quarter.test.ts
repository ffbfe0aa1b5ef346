// The operator runs a weekly schedule for a quarter, and its reports are packaged with and without tampering.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test, vi } from "vitest";
import { sha256 } from "../../lib/digest.ts";
import { DAY_MS } from "../../lib/time.ts";
import { cli, folderWith } from "../../test/support/cli.ts";
import { testSettings } from "../../test/support/fake-kube.ts";
import { keyPair } from "../../test/support/reports.ts";
import { HARDENED } from "../../test/support/scans.ts";
import { replaceWebhooks, simulation } from "../../test/support/simulation.ts";
import { signStatement } from "../signatures/bundle.ts";
import { periodOf } from "../stored.ts";
import { checkAllChains, linkedOf } from "./chain.ts";
import { describeMissed, missedSlotsOf } from "./slots.ts";
import { timelinesOf } from "./timeline.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: () => new Promise(setImmediate) }));
await Promise.all([import("../../outputs/configmap/store.ts"), import("../../functions/schedule/owned.ts")]);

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
  const period = periodOf(...QUARTER);
  const missed = timelinesOf(reports).flatMap((timeline) => missedSlotsOf(timeline, period).map(describeMissed));
  return [...checkAllChains([{ name: "prod", reports }], period).breaks, ...missed].join("\n");
}

test("the untouched record has 13 linked reports, and no break", () => {
  const links = archive.map(({ report }) => linkedOf(report, "").link);
  expect(links.map(({ number, previous }) => ({ number, previous }))).toEqual(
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
  expect(strict).toMatchObject({ code: 2, stdout: expect.stringMatching(/number 3 to 4\..*2026-03-30/s) });
  expect(lenient.stdout).not.toMatch("2026-03-30");
  expect(readFileSync(`${lenient.dir}/index.html`, "utf8")).toMatch(/1 signed by hand/);
});

const packager = keyPair();
const BOTH_KEYS = [`--key=${key.public}`, `--key=${packager.public}`];
const SEPARATE_KEYS = [`--key=${packager.public}`, `--report-key=${key.public}`];

/** The packager edits the last report, which no later one vouches for, and packages it unchecked. */
async function forgedPackage(treatBundle) {
  const folder = archiveFolder();
  writeFileSync(folder("13.json"), JSON.stringify({ ...archive[12].report, dikiVersion: "edited" }));
  treatBundle(folder("13.json.sigstore.json"), sha256(readFileSync(folder("13.json"))));
  const dir = folder("package");
  const period = [`--since=${QUARTER[0]}`, `--until=${QUARTER[1]}`];
  await cli(["report", "package", folder(), `--dir=${dir}`, ...period, `--sign-key=${packager.secret}`]);
  return { dir, verify: (...flags) => cli(["report", "verify-package", dir, ...flags]) };
}

const refused = (cause) => ({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });

test("a forged report fails a package whose manifest holds, also if the summary leaves it out", async () => {
  const { dir, verify } = await forgedPackage(() => {});
  const forged = refused(/^clusters\/prod\/reports\/2026-03-30.* it was changed after it was signed[^\n]*\n$/);
  expect(await verify(...BOTH_KEYS, "--allow-unsigned")).toMatchObject(forged);

  rmSync(`${dir}/summary.json`);
  const manifest = readFileSync(`${dir}/SHA256SUMS`, "utf8").replace(/.*summary.json\n/, "");
  writeFileSync(`${dir}/SHA256SUMS`, manifest);
  writeFileSync(`${dir}/SHA256SUMS.sigstore.json`, signStatement("package", sha256(manifest), {}, packager.privateKey));
  expect(await verify(...BOTH_KEYS)).toMatchObject(forged);
});

test("a report without its bundle needs --allow-unsigned", async () => {
  const { verify } = await forgedPackage((bundle) => rmSync(bundle));
  expect(await Promise.all([verify(...BOTH_KEYS), verify(...SEPARATE_KEYS, "--allow-unsigned")])).toMatchObject([
    refused("it is unsigned. Pass --allow-unsigned"),
    { code: 0, stdout: expect.stringContaining("Reports: 12 signed by the exporter, 1 unsigned") },
  ]);
});

test("with --report-key, the packager cannot sign a report again, and the reports' key signs no manifest", async () => {
  const { verify } = await forgedPackage((bundle, digest) =>
    writeFileSync(bundle, signStatement("report", digest, { signedBy: "exporter" }, packager.privateKey)),
  );
  const swapped = [`--key=${key.public}`, `--report-key=${packager.public}`];
  const cases = [BOTH_KEYS, SEPARATE_KEYS, [`--report-key=${key.public}`], swapped];
  expect(await Promise.all(cases.map((flags) => verify(...flags)))).toMatchObject([
    { code: 0 },
    refused(/2026-03-30.* none of the keys signed .* --report-key/),
    refused(/2026-03-30.* none of the keys signed/),
    refused("SHA256SUMS does not verify"),
  ]);
});
