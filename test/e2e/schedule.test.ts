// Schedules, versions, defaults and admission, on a real API server.

import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { GROUP } from "../../crds/fields.ts";
import { stig } from "../../engine/rulesets/stig/index.ts";
import { whole } from "../../kube/client.ts";
import { allow } from "../../kube/rbac.ts";
import { until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { diffReports } from "../../reports/diff.ts";
import { findingsOf } from "../../reports/findings.ts";
import { firstSeenLookup } from "../../reports/first-seen.ts";
import { rulesOf } from "../../reports/schema.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { readFirstSeen, updateFirstSeen } from "../../state/first-seen.ts";
import { cli } from "../support/cli.ts";
import { resultsOf, statusesOf } from "../support/engine.ts";
import { gepResources } from "../support/gep.ts";
import { useSandbox } from "../support/sandbox.ts";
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
} from "../support/scans.ts";
import { needsPeer, needsShared, shared } from "../support/shared.ts";
import { userWith } from "../support/users.ts";

const sandbox = useSandbox({
  values: [{ settings: { dikiRepository: "diki", maxJitterSeconds: 2 } }],
  commandOf: commandsFor({ diki: [process.env.DIKI_BINARY] }),
});
const SCHEDULE = "ScheduledComplianceScan";
const dryRun = (object) =>
  sandbox.kubectl(
    ["create", "--dry-run=server", "--filename=-"],
    typeof object === "string" ? object : JSON.stringify(object),
  );
const activeScan = async (name, timeoutMs) => {
  const scans = () => sandbox.kube.list("ComplianceScan", {}, ({ metadata }) => metadata.name);
  return finished(
    sandbox,
    await until("a scan", async () => (await scans()).find((one) => one.startsWith(name)), timeoutMs),
  );
};

// It is judged near the end of the file, so that the other tests run while its minute passes.
beforeAll(() =>
  sandbox.apply(
    resource(SCHEDULE, "minutely", {
      schedule: "* * * * *",
      successfulScansHistoryLimit: 1,
      scanTemplate: { spec: HARDENED },
    }),
  ),
);

describe("admission", () => {
  test("the GEP's resources are accepted as written", async (context) => {
    needsShared(context);
    const answers = await Promise.all(gepResources().map(dryRun));
    expect(answers.filter((answer) => answer.includes("created"))).toHaveLength(6);
  });

  test("exactly the valid lines of the cron table are accepted", async (context) => {
    needsShared(context);
    for (const line of readFileSync(shared("conformance", "cron.tsv"), "utf8").trimEnd().split("\n")) {
      const [schedule, slots] = line.split("\t");
      const request = {
        method: "POST",
        path: `/apis/${GROUP}/v1alpha1/scheduledcompliancescans?dryRun=All`,
        body: resource(SCHEDULE, "x", { schedule }),
      };
      const answer = await sandbox.connection.json(request).then(
        () => "accepted",
        ({ message }) => message,
      );
      expect(answer, schedule).toMatch(/^\d/.test(slots) ? /^accepted$/ : /spec\.schedule/);
    }
  });

  test.for([
    [SCHEDULE, { schedule: "@every 1h" }, /no fixed slots/],
    [SCHEDULE, { schedule: "TZ=UTC 0 0 * * *" }, /set spec.timeZone/],
    [SCHEDULE, { schedule: "0 0 31 2 *" }, /never fires/],
    [SCHEDULE, { timeZone: "Berlin" }, /spec.timeZone: "Berlin"/],
    [SCHEDULE, { scanTemplate: { spec: { dikiVersion: "v9" } } }, /spec.scanTemplate.spec.dikiVersion/],
    ["ComplianceScan", { rulesets: [{ id: "security-hardend-k8s" }] }, /Did you mean "security-hardened-k8s"/],
  ])("a %s with %j is refused when it is applied", async ([kind, spec, message]) => {
    await expect(dryRun(resource(kind, "wrong", spec))).rejects.toThrow(message);
  });

  test("nobody names what they may not read", async () => {
    const { kube } = await userWith(sandbox, "tenant", [
      allow("create patch", GROUP, "compliancescans scheduledcompliancescans reportoutputs"),
      allow("get", GROUP, "reportoutputs", ["own"]),
      allow("get", "", "configmaps secrets", ["own"]),
    ]);
    const create = (kind, spec) => kube.create(kind, { metadata: { name: "tenant" }, spec });
    const ref = (name) => ({ name, namespace: "default" });
    const options = (name) => ({ ruleset: { configMapRef: ref("own") }, rules: { configMapRef: ref(name) } });
    // The longest lists, with the forbidden name last.
    const longest = (map, output) => ({
      rulesets: Array.from({ length: 8 }, (_, index) => ({ id: "x", options: options(index < 7 ? "own" : map) })),
      outputs: Array.from({ length: 10 }, (_, index) => ({ name: index < 9 ? `${index}` : output })),
    });
    await expect(create("ComplianceScan", longest("other", "own"))).rejects.toThrow(
      "rulesets[7].options.rules.configMapRef: you may not get configmaps other in the namespace default",
    );
    await expect(create("ComplianceScan", { outputs: [{ name: "other" }] })).rejects.toThrow(
      "may not get reportoutputs other",
    );
    await expect(create(SCHEDULE, { scanTemplate: { spec: rulesFrom("other") } })).rejects.toThrow(
      "may not get configmaps",
    );
    await expect(create("ReportOutput", { output: { configMap: {} } })).rejects.toThrow(
      "may not create configmaps in the namespace kube-system",
    );
    for (const type of ["webhook", "openSearch", "postgresql"]) {
      const place = type === "postgresql" ? { url: "db", database: "d" } : { url: "https://example.invalid" };
      for (const secret of [
        { credentialsRef: ref("other") },
        { credentialsRef: ref("own"), tls: { caSecretRef: ref("other") } },
      ])
        await expect(create("ReportOutput", { output: { [type]: { ...place, ...secret } } })).rejects.toThrow(
          "may not get secrets other",
        );
    }
    await create("ReportOutput", {
      output: { webhook: { url: "https://example.invalid", credentialsRef: ref("own") } },
    });

    await sandbox.apply(
      resource(SCHEDULE, "admins", { schedule: "@yearly", scanTemplate: { spec: rulesFrom("other") } }),
    );
    const edit = (spec) => kube.patch(SCHEDULE, { name: "admins" }, { spec });
    await edit({ suspend: true });
    await expect(edit({ scanTemplate: { spec: { outputs: [{ name: "own" }] } } })).rejects.toThrow(
      "may not get configmaps other",
    );
    const admins = await sandbox.kube.get(SCHEDULE, { name: "admins" });
    const ownerReferences = [
      { apiVersion: admins.apiVersion, kind: SCHEDULE, name: "admins", uid: admins.metadata.uid },
    ];
    await expect(kube.create("ComplianceScan", { metadata: { name: "posing", ownerReferences } })).rejects.toThrow(
      "may not patch scheduledcompliancescans/status",
    );
    await create("ComplianceScan", HARDENED);
    await kube.patch("ComplianceScan", { name: "tenant" }, { metadata: { labels: { team: "a" } } });
    await expect(kube.patch("ComplianceScan", { name: "tenant" }, { metadata: { ownerReferences } })).rejects.toThrow(
      "may not patch",
    );
    // An admin passes all 26 checks within the policy's budget, and is stopped only by the webhook.
    await expect(dryRun(resource("ComplianceScan", "full", longest("own", "own")))).rejects.toThrow(
      "cannot run the ruleset",
    );
  });

  test("a deleted certificate is replaced", async () => {
    const ref = { name: "diki-webhook", namespace: "diki-system" };
    const before = await sandbox.kube.get("Secret", ref);
    await sandbox.kube.delete("Secret", before.metadata);
    const { data } = await until("a new Secret", () => sandbox.kube.get("Secret", ref));
    const trusted = async () =>
      (await sandbox.kube.list("ValidatingWebhookConfiguration", {}, whole))[0].webhooks[0].clientConfig.caBundle;
    await expect.poll(trusted).toBe(data["ca.crt"]);
    await expect
      .poll(() => dryRun(resource(SCHEDULE, "x", { timeZone: "x" })).catch(({ message }) => message))
      .toMatch("IANA");
  });
});

test("kubectl says what can run, and that cannot be changed", async () => {
  const table = () => sandbox.kubectl(["get", "dikiversionconfig"]);
  await expect.poll(table).toMatch(/default +Builtin +disa-kubernetes-stig \(v2r6, .*v0\.28\.0, v0\.27\.1/);
  await expect(
    sandbox.kube.patch("DikiVersionConfig", { name: "default" }, { spec: { versions: [] } }),
  ).rejects.toThrow("read-only");
  await sandbox.kubectl(["delete", "dikiversionconfig", "default", "--wait=false"]);
  await expect.poll(table).toMatch("v0.28.0");
});

test("default options accept the platform, a user's come first, and they can be turned off", async () => {
  const admin = (report) => [...new Set(resultsOf(report, "2007"))].filter((line) => line.endsWith(" cluster-admin"));
  const plain = await reportOf(sandbox, await runScan(sandbox, "defaults"));
  expect([admin(plain), statusesOf(plain, "2001")]).toEqual([
    ["Accepted ClusterRole cluster-admin"],
    expect.stringContaining("Failed"),
  ]);

  await createOptions(sandbox, "own", [
    { ruleID: "2007", args: { acceptedClusterRoles: [{ labelSelector: {}, justification: "Mine." }] } },
  ]);
  const merged = await reportOf(sandbox, await runScan(sandbox, "merged", rulesFrom("own")));
  const accepted = checksOf(merged, "2007").filter(({ status }) => status === "Accepted");
  expect([admin(merged), accepted.map(({ message }) => message)]).toEqual([admin(plain), ["Mine."]]);

  const bare = await runScan(sandbox, "bare", {
    rulesets: [{ ...HARDENED.rulesets[0], options: { useDefaults: false } }],
  });
  expect(admin(await reportOf(sandbox, bare))).toEqual(["Failed ClusterRole cluster-admin"]);
});

test("a one-minute schedule fires, completes and is pruned with its report", async () => {
  const first = await activeScan("minutely-", 70_000);
  expect([first.metadata.name, outcomeOf(first).phase]).toEqual([
    expect.stringMatching(/^minutely-\d{8}$/),
    "Completed",
  ]);
  await expect
    .poll(() => sandbox.kubectl(["get", "scscan", "minutely"]))
    .toMatch(/LAST SUCCESS +NEXT RUN.*\n.*Scheduled +\d+s +\d+s +20\d\d-/);
  const { status } = await sandbox.kube.get("ScheduledComplianceScan", { name: "minutely" });
  const { schedules } = annexOf(await reportOf(sandbox, first));
  expect(status.forms).toMatchObject([{ generation: 1, cron: "* * * * *", author: expect.any(String) }]);
  expect(schedules.find(({ name }) => name === "minutely").forms).toEqual(status.forms);
  expect((await cli(["schedule", "run", "minutely", "--kubeconfig", sandbox.kubeconfig])).code).toBe(0);
  await expect.poll(() => sandbox.kube.get("ComplianceScan", first.metadata)).toBeUndefined();
  await expect.poll(() => belongingsOf(sandbox, first)).toEqual([]);
  await sandbox.kubectl(["delete", "scscan", "minutely"]);
});

test("a schedule that comes to run all rulesets finds a new admin, and keeps its comparison and its dates", async () => {
  const { kube } = sandbox;
  const ref = { name: "growing" };
  async function run() {
    const names = () => kube.list("ComplianceScan", {}, ({ metadata }) => metadata.name);
    const before = await names();
    expect((await cli(["schedule", "run", ref.name, "--kubeconfig", sandbox.kubeconfig])).code).toBe(0);
    const isNew = (name) => name.startsWith(ref.name) && !before.includes(name);
    const scan = await finished(sandbox, await until("a scan", async () => (await names()).find(isNew)));
    return { scan, report: await reportOf(sandbox, scan) };
  }
  const bind = (name) =>
    sandbox.kubectl(["create", "clusterrolebinding", name, "--clusterrole=cluster-admin", `--user=${name}`]);
  const rulesets = [stig.id, "security-hardened-k8s", "pod-security-standards"].map((id) => ({ id }));
  await sandbox.apply(resource(SCHEDULE, ref.name, { schedule: "@yearly", scanTemplate: { spec: { rulesets } } }));
  const first = await run();
  const install = { instance: "diki", namespace: "diki-system" };
  const longAgo = { ...first.report, time: "2020-01-01T00:00:00Z" };
  await updateFirstSeen(kube, await readFirstSeen(kube, install, "user"), longAgo);

  await bind("meanwhile");
  await kube.patch(SCHEDULE, ref, { spec: { scanTemplate: { spec: { rulesets: null } } } });
  const second = await run();
  const added = diffReports(first.report, second.report).new;
  expect(second.scan.status).toMatchObject({
    summary: { errored: 0 },
    changes: { since: first.scan.metadata.name, new: added.length, fixed: 0, unchecked: 0 },
  });
  expect(new Set(added.map(({ ruleset }) => ruleset.id))).toEqual(new Set(["kubernetes-hardening"]));
  expect(added.map(({ rule, target }) => `${rule.id} ${target.name}`)).toContain("KH-601 meanwhile");
  const old = [...findingsOf(first.report)].filter(({ status }) => status === "Failed");
  expect(new Set(old.map(firstSeenLookup(second.report)))).toEqual(new Set(["2020-01-01"]));

  await bind("later");
  const third = await run();
  const latest = diffReports(second.report, third.report).new;
  expect(third.scan.status.changes).toMatchObject({ since: second.scan.metadata.name, new: latest.length });
  expect(new Set(latest.map(({ target }) => target.name))).toEqual(new Set(["later"]));
  await sandbox.kubectl(["delete", "scscan/growing", "clusterrolebinding/meanwhile", "clusterrolebinding/later"]);
});

test("Diki itself completes a scan, and what was turned off for it is Skipped", async (context) => {
  needsPeer(context, "DIKI_BINARY");
  const everyPod = { labelSelector: {}, namespaceLabelSelector: {} };
  const options = [
    { ruleID: "V-242393", skip: { enabled: true, justification: "No sshd here.", expires: "2999-01-01" } },
    { ruleID: "242383", skip: { enabled: true, expires: "2020-01-01" } },
    { ruleID: "242415", args: { acceptedPods: [{ ...everyPod, environmentVariables: ["*"] }] } },
    { ruleID: "242442", args: { expectedVersionedImages: [{ name: "example.com/app" }] } },
  ];
  await createOptions(sandbox, "for-diki", options, stig.id);
  await createScan(sandbox, "diki", {
    engine: "Diki",
    rulesets: [...rulesFrom("for-diki", stig.id).rulesets, ...HARDENED.rulesets],
  });
  // Diki waits until every namespace is a minute old.
  const scan = await finished(sandbox, "diki", 100_000);
  expect([outcomeOf(scan), scan.status.run]).toMatchObject([
    { phase: "Completed" },
    { engine: "Diki", dikiVersion: "v0.28.0" },
  ]);
  const report = await reportOf(sandbox, scan);
  const withStatus = (status) =>
    rulesOf(report)
      .filter(({ rule }) => statusesOf(report, rule.id).includes(status))
      .map(({ rule }) => rule.id)
      .sort();
  expect([report.dikiVersion, withStatus("Accepted"), statusesOf(report, "242400")]).toEqual([
    "v0.28.0",
    ["2006", "2007", "242393"],
    "Passed Skipped",
  ]);
  const onNodes = stig
    .rules("managedk8s", "v2r6")
    .filter(({ id, needsNodeAccess }) => needsNodeAccess && id !== "242393");
  expect(new Set(onNodes.map(({ id }) => statusesOf(report, id)))).toEqual(new Set(["Skipped"]));
});

test("a schedule without versions follows a changed catalogue", async () => {
  await sandbox.apply(resource(SCHEDULE, "follower", { schedule: "@yearly" }));
  async function versionsOfRun() {
    await cli(["schedule", "run", "follower", "--kubeconfig", sandbox.kubeconfig]);
    const scan = await activeScan("follower-now-");
    await sandbox.kube.delete("ComplianceScan", scan.metadata);
    return [scan.status.run.dikiVersion, scan.status.run.rulesets[0].version];
  }
  expect(await versionsOfRun()).toEqual(["v0.28.0", "v2r6"]);
  await sandbox.upgrade({ settings: { dikiVersions: [{ version: "v0.24.0" }] } });
  expect(await versionsOfRun()).toEqual(["v0.24.0", "v2r4"]);
  await expect.poll(() => sandbox.kubectl(["get", "dvc"])).toMatch(/\) +v0\.24\.0 /);
});

test("while the webhook is down, scans run and mistakes fail with their cause", async () => {
  await sandbox.kube.patch(
    "Service",
    { name: "diki-operator", namespace: "diki-system" },
    { spec: { selector: { nobody: "true" } } },
  );
  await sandbox.restartApiServer();
  await createScan(sandbox, "unchecked", { dikiVersion: "v9" });
  expect(outcomeOf(await finished(sandbox, "unchecked"))).toMatchObject({ reason: "InvalidRuleset" });
  expect(outcomeOf(await runScan(sandbox, "checked-later")).phase).toBe("Completed");
});

test("start says so when no operator takes its scan up", async () => {
  const { processes } = sandbox.node.pods().find((one) => one.processes.has("operator"));
  const { pid } = processes.get("operator");
  process.kill(pid, "SIGSTOP");
  const { code, stderr } = await cli(["start", "unseen", "--timeout=12", "--kubeconfig", sandbox.kubeconfig]).finally(
    () => process.kill(pid, "SIGCONT"),
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining("No operator has taken the scan up yet.")]);
});

test("schedule next prints slots", async () => {
  const next = (...args) => cli(["schedule", "next", ...args]);
  expect(
    (await next("30 2 * * *", "--time-zone=Europe/Berlin", "--after=2027-03-27T12:00:00Z", "--count=2")).stdout,
  ).toBe("2027-03-28T01:00:00Z\n2027-03-29T00:30:00Z\n");
  expect(await next("0 0 31 2 *")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("never fires"),
  });
});
