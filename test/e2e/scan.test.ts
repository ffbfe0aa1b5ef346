// The path of a scan, and each way in which it can fail.

import { randomBytes } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { scanOf } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { until } from "../../lib/time.ts";
import { writeConfigMaps } from "../../outputs/configmap/store.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { cli, folderWith } from "../support/cli.ts";
import { MODES, sameInBothModes, useMode } from "../support/modes.ts";
import {
  belongingsOf,
  checksOf,
  createOptions,
  createScan,
  finished,
  HARDENED,
  outcomeOf,
  reportOf,
  resource,
  rulesFrom,
  runScan,
  scanWhen,
} from "../support/scans.ts";

const script = (text) => ["/bin/sh", "-c", text, "engine"];
const file = folderWith({
  "big.json": {
    providers: [
      {
        id: "managedk8s",
        rulesets: [
          {
            id: "security-hardened-k8s",
            name: "x",
            version: "v0.1.0",
            rules: [
              { id: "1", name: "x", checks: [{ status: "Failed", message: randomBytes(2_500_000).toString("hex") }] },
            ],
          },
        ],
      },
    ],
  },
});
const OUTPUT = '"$(echo "$4" | cut -d= -f2)"';
const ENGINES = {
  crashes: script("echo 'the kubeconfig is wrong' >&2; exit 1"),
  half: script(`printf '{"providers":[{"id"' > ${OUTPUT}`),
  hollow: script(`printf '{"providers":[]}' > ${OUTPUT}`),
  silent: script("true"),
  hangs: script("sleep 600"),
  big: script(`cp ${file("big.json")} ${OUTPUT}`),
};
const real = commandsFor();

describe.for(MODES)("%s", (mode) => {
  const sandbox = useMode(mode, {
    // So that `launch` is the one to refuse.
    values: [{ webhook: { enabled: false } }],
    commandOf: (container, pod) =>
      (container.name === "diki-scan" && ENGINES[scanOf(pod).name.split("-")[0]]) || real(container, pod),
  });
  const getReport = (name) => cli(["report", "get", name, "--kubeconfig", sandbox.kubeconfig]);
  const running = (scan) =>
    expect
      .poll(() =>
        sandbox.node.pods().some(({ pod, processes }) => scanOf(pod)?.uid === scan.metadata.uid && processes.size),
      )
      .toBe(true);

  describe("a scan that works", () => {
    test("has its summary in kubectl, and its report in a ConfigMap that goes with it", async () => {
      await sandbox.apply(resource("ReportOutput", "maps", { output: { configMap: {} } }));
      const scan = await runScan(sandbox, "first", { ...HARDENED, outputs: [{ name: "maps" }] });
      expect(outcomeOf(scan).phase).toBe("Completed");
      expect(scan.status.rulesets[0].results.rules.failed.map(({ id }) => id)).toEqual(
        expect.arrayContaining(["2001", "2004", "2008"]),
      );
      const { passed, failed } = scan.status.outcomes;
      expect(await sandbox.kubectl(["get", "cscan", "first"])).toMatch(
        new RegExp(`PHASE +PASSED +FAILED.*AGE\\nfirst +Completed +${passed} +${failed} `),
      );

      const stored = await sandbox.kube.get("ConfigMap", scan.status.outputs[0].details.configMapRef);
      const bytes = gunzipSync(Buffer.from(stored.binaryData["report.json.gz"], "base64"));
      expect(sha256(bytes)).toBe(scan.status.report.sha256);
      expect((await getReport("first")).stdout).toBe(bytes.toString());
      expect(checksOf(JSON.parse(bytes), "2008").find(({ status }) => status === "Failed").targets).toEqual([
        { kind: "Deployment", name: "log-shipper", namespace: "shop", volume: "logs" },
      ]);
      await expect
        .poll(() => sandbox.kubectl(["describe", "cscan", "first"]))
        .toMatch(/Started[\s\S]*ComplianceScanCompleted/);

      await expect.poll(() => belongingsOf(sandbox, scan)).toEqual(["ConfigMap"]);
      await sandbox.kubectl(["delete", "cscan", "first"]);
      await expect.poll(() => belongingsOf(sandbox, scan)).toEqual([]);
    });

    test("takes its options from a ConfigMap, however it was saved", sameInBothModes(mode), async () => {
      const rules =
        "\ufeff- ruleID: 2001\r\n  args:\r\n    acceptedPods:\r\n    - labelSelector: {matchLabels: {app: storefront}}\r\n      namespaceLabelSelector: {}\r\n      justification: Legacy\r\n---\r\n- ruleID: 2004\r\n  skip: {enabled: yes}\r\n";
      await createOptions(sandbox, "waivers", rules);
      const report = await reportOf(sandbox, await runScan(sandbox, "waived", rulesFrom("waivers")));
      expect(checksOf(report, "2001").find(({ status }) => status === "Accepted")).toMatchObject({
        message: "Legacy",
        targets: [{ name: "storefront" }],
      });
      expect(checksOf(report, "2004").map(({ status }) => status)).toEqual(["Accepted"]);
    });

    test("is split over ConfigMaps if it is big, and an altered part is noticed", async () => {
      const scan = await runScan(sandbox, "big");
      const { configMapRef, parts } = scan.status.outputs[0].details;
      expect([scan.status.outputs[0].outputName, parts]).toEqual(["builtin:configmap", 3]);
      expect(sha256((await getReport("big")).stdout)).toBe(scan.status.report.sha256);

      await sandbox.kubectl(["delete", "configmap", "-n", configMapRef.namespace, `${configMapRef.name}-2`]);
      expect(await getReport("big")).toMatchObject({
        code: 1,
        stdout: "",
        stderr: expect.stringContaining("-2 is gone"),
      });
    });

    test("is not returned if the stored copy has another digest", sameInBothModes(mode), async () => {
      const scan = await runScan(sandbox, "altered");
      const { configMapRef } = scan.status.outputs[0].details;
      await sandbox.kubectl(["delete", "configmap", "-n", configMapRef.namespace, configMapRef.name]);
      await writeConfigMaps(
        sandbox.kube,
        { namePrefix: "diki-report-", namespace: configMapRef.namespace },
        { scan: { name: "altered", uid: scan.metadata.uid }, bytes: Buffer.from("{}"), sha256: "x" },
      );
      expect(await getReport("altered")).toMatchObject({ code: 1, stderr: expect.stringContaining("was altered") });
    });

    test("may have a name of 253 characters, beside one that differs only at the end", async () => {
      const scans = await Promise.all(["a", "b"].map((last) => runScan(sandbox, "n".repeat(252) + last)));
      for (const scan of scans)
        expect((await reportOf(sandbox, scan)).metadata["diki-functions"].scan.name).toBe(scan.metadata.name);
    });

    test("runs without the rights of an admin", sameInBothModes(mode), async () => {
      const may = (...args) =>
        sandbox.kubectl(["auth", "can-i", "--as=system:serviceaccount:diki-system:diki-runner", ...args]).then(
          () => true,
          () => false,
        );
      expect([
        await may("list", "pods", "-A"),
        await may("get", "secrets", "-A"),
        await may("create", "pods", "-n", "kube-system"),
      ]).toEqual([true, false, false]);
    });
  });

  describe("a scan that cannot work says why", () => {
    const hardened = HARDENED.rulesets[0];
    test.for([
      [
        "unknown",
        { rulesets: [{ id: "security-hardend-k8s" }] },
        "InvalidRuleset",
        /rulesets\[0\]\.id.*Did you mean "security-hardened-k8s"/,
      ],
      ["beside", { rulesets: [hardened, { id: "cis" }] }, "InvalidRuleset", /rulesets\[1\]\.id.*"cis"/],
      ["version", { rulesets: [{ ...hardened, version: "v9" }] }, "InvalidRuleset", /no version "v9".*v0\.1\.0/],
      [
        "output",
        { ...HARDENED, outputs: [{ name: "nowhere" }] },
        "OutputNotFound",
        /ReportOutput nowhere does not exist\. Create it/,
      ],
      ["map", rulesFrom("absent"), "OptionsNotFound", /ConfigMap default\/absent does not exist/],
      ["key", rulesFrom("kube-root-ca.crt", undefined, "mine"), "OptionsNotFound", /no key "mine"/],
      ["crashes", HARDENED, "EngineFailed", /exit code 1: the kubeconfig is wrong/],
      ["half", HARDENED, "ExportFailed", /not whole JSON/],
      ["hollow", HARDENED, "ExportFailed", /lacks the ruleset security-hardened-k8s/],
      ["silent", HARDENED, "ExportFailed", /without writing a report/],
    ])("%s", async ([name, spec, reason, message]) => {
      const scan = await runScan(sandbox, name, spec);
      expect(outcomeOf(scan)).toEqual({ phase: "Failed", reason, message: expect.stringMatching(message) });
      expect(scan.status.summary).toBeUndefined();
      await expect.poll(() => belongingsOf(sandbox, scan)).toEqual([]);
    });

    test("invalid options", sameInBothModes(mode), async () => {
      await createOptions(sandbox, "invalid", [{ ruleID: "2001", args: { acceptedPods: [{ labelSelectr: {} }] } }]);
      expect(outcomeOf(await runScan(sandbox, "invalid", rulesFrom("invalid")))).toMatchObject({
        reason: "InvalidOptions",
        message: expect.stringMatching(
          /ConfigMap default\/invalid.*rule 2001.*acceptedPods\[0\].*Did you mean "labelSelector"/,
        ),
      });
    });

    test("an output that fails leaves the report in the fallback", async () => {
      await sandbox.apply(resource("ReportOutput", "lost", { output: { configMap: { namespace: "absent" } } }));
      const scan = await runScan(sandbox, "fallback", { ...HARDENED, outputs: [{ name: "lost" }] });
      expect(outcomeOf(scan)).toMatchObject({
        reason: "OutputFailed",
        message: expect.stringMatching(/namespace absent does not exist.*kept in ConfigMaps/),
      });
      expect((await getReport("fallback")).code).toBe(0);
    });

    test("a Job that is deleted in each of its three runs", sameInBothModes(mode), async () => {
      await createScan(sandbox, "hangs-job");
      for (const lost of [0, 1, 2]) {
        const { status } = await scanWhen(
          sandbox,
          "hangs-job",
          ({ status }) => status.phase === "Running" && (status.lostRuns?.length ?? 0) === lost,
        );
        await until("the Job", () => sandbox.kubectl(["delete", "job", "-n", "diki-system", status.run.jobName]));
      }
      expect(outcomeOf(await finished(sandbox, "hangs-job"))).toMatchObject({ phase: "Failed", reason: "Interrupted" });
    });
  });

  test("a scan deleted mid-run takes all with it, and its namesake starts afresh", async () => {
    const first = await createScan(sandbox, "hangs-deleted");
    await running(first);
    await sandbox.kube.delete("ComplianceScan", first.metadata);
    await expect.poll(() => belongingsOf(sandbox, first)).toEqual([]);

    const old = await createScan(sandbox, "again");
    await running(old);
    await sandbox.kube.delete("ComplianceScan", old.metadata);
    await createOptions(sandbox, "skip", [
      { ruleID: "2001", skip: { enabled: true, justification: "The second scan." } },
    ]);
    const second = await runScan(sandbox, "again", rulesFrom("skip"));
    expect(checksOf(await reportOf(sandbox, second), "2001")).toEqual([
      { status: "Accepted", message: "The second scan." },
    ]);
    await expect.poll(() => belongingsOf(sandbox, old)).toEqual([]);
  });

  test("the API server keeps specs as they were created", sameInBothModes(mode), async () => {
    await createScan(sandbox, "fixed");
    await sandbox.apply(resource("ReportOutput", "fixed", { output: { configMap: {} } }));
    for (const spec of [null, { dikiVersion: "v0.24" }])
      await expect(sandbox.kube.patch("ComplianceScan", { name: "fixed" }, { spec })).rejects.toThrow("cannot change");
    await expect(
      sandbox.kube.patch("ReportOutput", { name: "fixed" }, { spec: { output: { configMap: { namespace: "x" } } } }),
    ).rejects.toThrow("cannot change");
    await expect(sandbox.apply(resource("ReportOutput", "none", { output: {} }))).rejects.toThrow("set exactly one of");
    await finished(sandbox, "fixed");
  });

  test("scans wait for a slot, and one that hangs ends at the deadline", sameInBothModes(mode), async () => {
    await sandbox.upgrade({ settings: { scanDeadlineSeconds: 4, maxConcurrentScans: 1 } });
    await running(await createScan(sandbox, "hangs-deadline"));
    await createScan(sandbox, "queued");
    expect((await scanWhen(sandbox, "queued", ({ status }) => status.conditions)).status.phase).toBe("Pending");
    expect(await sandbox.kube.list("Job", {}, (job) => scanOf(job).name)).not.toContain("queued");
    expect(outcomeOf(await finished(sandbox, "hangs-deadline"))).toMatchObject({
      reason: "DeadlineExceeded",
      message: expect.stringContaining("within 4 s"),
    });
    await scanWhen(sandbox, "queued", ({ status }) => status.run);
  });

  test("an image that cannot be pulled fails the scan after the grace period", sameInBothModes(mode), async () => {
    await sandbox.upgrade({ settings: { runner: { image: "registry.invalid/diki:1" } } });
    expect(outcomeOf(await runScan(sandbox, "unpullable"))).toMatchObject({
      reason: "ImagePullFailed",
      message: expect.stringMatching(/registry\.invalid\/diki:1.*pull secrets/),
    });
  });
});
