// What the real Diki said about recorded clusters, against the built-in engine on the same clusters.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { cli, folderWith } from "../support/cli.ts";
import { caseFile, configOf, linesOf, loadCase } from "../support/conformance.ts";
import { withSite } from "../support/sandbox.ts";
import { needsShared, shared } from "../support/shared.ts";

const CASES = existsSync(shared("conformance")) ? readdirSync(shared("conformance", "cases")) : ["each case"];
/** Each line that differs, after the name of its case: `-` is Diki's and `+` is ours. */
const EXCEPTIONS = readFileSync(packagePath("test", "e2e", "conformance-exceptions.tsv"), "utf8")
  .trim()
  .split("\n");
/** Each of those lines needs one of these reasons. */
const ON_PURPOSE = [
  ["A run is named after its CronJob", /^(-.*kind=Job |\+.*kind=CronJob )/],
  [
    "A policy that allows only DNS denies by default",
    /^(-.*\t2000\t(Failed|Accepted)\tnamespace=|\+.*\t2000\tPassed\tkind=NetworkPolicy)/,
  ],
  [
    "An etcd of one member is judged",
    /^(-.*\t2424?(380|26|32|33)\tSkipped|\+.*\t2424?(380|26|32|33)\t(Passed|Failed))\t.*name=etcd-/,
  ],
  ["The API can decide it", /^(-.*\t(242398|242443)\tSkipped\t-|\+.*\t(242398|242443)\t.*kind=Node )/],
  ["A control plane that is out of sight is said to be", /^\+.*\t242400\tSkipped\t-/],
  ["DISA's text leaves out the system namespaces", /^-.*\t242414\t.*namespace=kube-(system|public|node-lease)/],
  [
    "DISA's text compares the images of all pods",
    /^(-.*\t242442\t(Passed|Errored)\t-|\+.*\t242442\t(Passed\t-|Failed\timage=))/,
  ],
];

async function verdictsOf(name, kubeconfig, command) {
  const { verdicts } = await import(shared("conformance", "compare.mjs"));
  const file = folderWith({ config: configOf(name, kubeconfig) });
  const { code, stderr } = await cli([...command, "--config", file("config"), "--output", file("report")], {
    env: { KUBECONFIG: kubeconfig },
  });
  expect(code, stderr).toBe(0);
  return verdicts(JSON.parse(readFileSync(file("report"), "utf8")));
}

async function agreesWithDiki(name, context) {
  needsShared(context);
  const { compare } = await import(shared("conformance", "compare.mjs"));
  const live = await withSite(async (site) =>
    verdictsOf(name, (await loadCase(site, name)).kubeconfig, ["run", "--all"]),
  );
  if (name === "blind-spots") return expect(live).toEqual(expect.arrayContaining(linesOf(name, "must-fail.tsv")));
  const { missing, extra } = compare(live, linesOf(name, "verdicts.tsv"));
  const differing = [...missing.map((line) => `-${line}`), ...extra.map((line) => `+${line}`)];
  expect(differing.map((line) => `${name}\t${line}`).sort()).toEqual(
    EXCEPTIONS.filter((line) => line.startsWith(`${name}\t`)).sort(),
  );
  expect(differing.filter((line) => !ON_PURPOSE.some(([, pattern]) => pattern.test(line)))).toEqual([]);
  // Only its name changes: a run's verdict is its CronJob's.
  const verdictsOn = (lines, kind) =>
    new Set(
      lines
        .filter((line) => line.includes(`kind=${kind} `) && !line.includes("242414"))
        .map((line) => line.replace(/kind=\S+ name=\S+/, "")),
    );
  expect(verdictsOn(extra, "CronJob")).toEqual(verdictsOn(missing, "Job"));
  const opened = missing.filter((line) => line.includes("\t2000\t")).length;
  expect(extra.filter((line) => line.includes("\t2000\t")).length).toBeGreaterThanOrEqual(opened);

  // A dump has no kubelets and no version, and cannot be probed. It must find all else that fails.
  const fromFiles = await verdictsOf(name, "unused", ["scan", "--from", caseFile(name, "cluster.json")]);
  const failures = live.filter((line) => /\tFailed\t/.test(line) && !/kind=Node|242390\tFailed\t-|242443/.test(line));
  expect(failures.filter((line) => !fromFiles.includes(line))).toEqual([]);
}

// Each case needs an API server of its own, so only a release runs the further variants of a cluster.
for (const name of CASES)
  test(`${name} agrees, live and from its dump`, { tags: /-[2-9]$/.test(name) ? ["release"] : [] }, (context) =>
    agreesWithDiki(name, context),
  );
