import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { isFinished } from "../../crds/compliance-scan.ts";
import { packagePath } from "../../lib/package.ts";
import { formatTime, pause, until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { describeTarget } from "../../reports/targets.ts";
import { OPERATOR_NAMESPACE } from "../../sandbox/sandbox.ts";
import { cli, folderWith } from "../support/cli.ts";
import { configOf } from "../support/conformance.ts";
import { describeInBothModes, useMode } from "../support/modes.ts";
import { startReceiver } from "../support/receiver.ts";
import { reportProxy } from "../support/report-proxy.ts";
import { keyPair } from "../support/reports.ts";
import { checksOf, createScan, HARDENED, reportOf, resource, rulesFrom, runScan, scanWhen } from "../support/scans.ts";
import { needsShared, shared } from "../support/shared.ts";
import { xccdfOf } from "../support/stig-template.ts";
import { userWith } from "../support/users.ts";

// A team's first three months. An end date is a time some seconds ahead, so that a month passes quickly.

const EXAMPLES = packagePath("examples", "workloads.yaml");
const WAIVERS = packagePath("examples", "waivers.yaml");
const key = keyPair();
const verdicts = (report, id) =>
  checksOf(report, id)
    .flatMap(({ status, targets = [] }) =>
      targets.filter(({ namespace }) => namespace === "shop").map((target) => `${status} ${describeTarget(target)}`),
    )
    .sort();

describeInBothModes((mode) => {
  const route = (name, type, rest = {}) => ({ name, type, urlSecretRef: { name: "hooks", key: name }, ...rest });
  const notifications = [
    route("shop", "Slack", { namespaces: ["shop"], severity: "High" }),
    route("bank", "Slack", { namespaces: ["bank-*"] }),
    route("platform", "Teams", { namespaces: ["none"], failures: true }),
    route("events", "CloudEvents"),
  ];
  const waivers = [
    {
      name: "platform",
      rules: ["security-hardened-k8s/2004"],
      targets: [{ namespace: "shop" }],
      justification: "The platform's ingress.",
    },
  ];
  const sandbox = useMode(mode, {
    values: [
      {
        reports: { enabled: true },
        settings: { notifications, maxWaiverDays: 3650, signingKeyRef: { name: "hooks" }, waivers },
      },
    ],
  });
  const diki = (...args) => cli([...args, "--kubeconfig", sandbox.kubeconfig]);
  const file = folderWith({ "stig.xml": xccdfOf() });
  const seen = new Set();
  let chat: Awaited<ReturnType<typeof startReceiver>>;
  let isDown = false;
  const heard = (name) => chat.requests.filter(({ url, failed }) => url === `/${name}` && !failed);

  async function monthly() {
    await diki("schedule", "run", "monthly");
    const name = await until("the scan", async () =>
      (await sandbox.kube.list("ComplianceScan", {}, ({ metadata }) => metadata.name)).find(
        (one) => one.startsWith("monthly-") && !seen.has(one),
      ),
    );
    seen.add(name);
    return scanWhen(sandbox, name, (scan) => isFinished(scan) && !scan.status.notifications?.pending);
  }

  async function answerIn({ metadata }, template) {
    await diki(
      "report",
      "generate",
      `cscan/${metadata.name}`,
      "--format=cklb",
      `--template=${file(template)}`,
      `--output=${file("list.cklb")}`,
    );
    return JSON.parse(readFileSync(file("list.cklb"), "utf8")).stigs[0].rules.find(
      ({ group_id }) => group_id === "V-242410",
    );
  }

  beforeAll(async () => {
    chat = await startReceiver((request, response) => {
      request.failed = isDown && request.url === "/platform";
      if (request.failed) response.writeHead(503);
    });
    const stringData = Object.fromEntries(notifications.map(({ name }) => [name, `${chat.url}/${name}`]));
    await sandbox.kube.create("Secret", {
      metadata: { name: "hooks", namespace: OPERATOR_NAMESPACE },
      stringData: { ...stringData, "key.pem": key.pem },
    });
  });

  test("adopt, waive, hear of an offender once, and see what has ended come back", { timeout: 240_000 }, async () => {
    const rulesets = [{ id: "security-hardened-k8s" }, { id: "disa-kubernetes-stig" }];
    await sandbox.apply(
      resource("ScheduledComplianceScan", "monthly", {
        schedule: "@yearly",
        successfulScansHistoryLimit: 9,
        scanTemplate: { spec: { rulesets } },
      }),
    );
    const gate = async () =>
      (await diki("scan", "--ruleset=security-hardened-k8s", `--baseline=${file("baseline")}`, "--fail-on=high")).code;
    await diki("scan", "--ruleset=security-hardened-k8s", `--output=${file("baseline")}`);
    expect([(await diki("scan", "--fail-on=high")).code, await gate()]).toEqual([2, 0]);

    await sandbox.kubectl(["apply", "--filename", WAIVERS]);
    const first = await monthly();
    const report = await reportOf(sandbox, first);
    const inCi = JSON.parse((await cli(["scan", "--from", EXAMPLES, "--waivers", WAIVERS, "--output=-"])).stdout);
    expect(verdicts(report, "2008")).toContain("Accepted Deployment shop/log-shipper (volume: logs)");
    expect(verdicts(inCi, "2008")).toEqual(verdicts(report, "2008"));
    expect(
      annexOf(report)
        .waivers.filter(({ targets }) => targets)
        .map(({ name, by }) => `${name} ${by}`),
    ).toEqual(["platform operator", "log-shipper cluster"]);
    expect(await answerIn(first, "stig.xml")).toMatchObject({
      status: "not_a_finding",
      finding_details: expect.stringContaining("compliance office"),
    });
    await expect.poll(() => sandbox.kubectl(["get", "cwaiver"])).toMatch(/log-shipper +team-shop +2030-06-30 +1 /);
    expect(heard("shop")).toEqual([]);
    expect((await diki("report", "verify", `cscan/${first.metadata.name}`, "--key", key.public)).code).toBe(0);

    await sandbox.kubectl(["create", "deployment", "offender", "--image=registry.example.com/x:1", "-n", "shop"]);
    expect(await gate()).toBe(2);
    const second = await monthly();
    const texts = heard("shop").map(({ body }) =>
      JSON.parse(body)
        .blocks.map(({ text }) => text.text)
        .join("\n"),
    );
    expect(texts).toEqual([
      expect.stringMatching(/^1 new compliance finding in sandbox\nHigh 2001 Deployment shop\/offender/),
    ]);
    expect(texts[0], "a team can read no findings without reports.url").not.toContain("kubectl diki findings");
    const rest = await diki("findings", second.metadata.name, "--new", "-n", "shop");
    expect([/offender/.test(rest.stdout), /storefront/.test(rest.stdout)]).toEqual([true, false]);
    expect(JSON.parse(heard("events").at(-1).body)).toMatchObject({
      name: second.metadata.name,
      changes: second.status.changes,
    });

    const expires = formatTime(Date.now() + 3000);
    await sandbox.kube.patch("ComplianceWaiver", { name: "log-shipper" }, { spec: { expires } });
    await sandbox.kube.patch("ComplianceAttestation", { name: "ports-and-protocols" }, { spec: { expires } });
    const types = () => heard("events").map(({ headers }) => headers["ce-type"].replace("cloud.gardener.diki.", ""));
    await expect.poll(types).toEqual(expect.arrayContaining(["waiver.ending", "attestation.ending"]));
    await pause(Date.parse(expires) - Date.now());
    const third = await monthly();
    expect(verdicts(await reportOf(sandbox, third), "2008")).toContain(
      "Failed Deployment shop/log-shipper (volume: logs)",
    );
    expect((await answerIn(third, "list.cklb")).status).toBe("not_reviewed");
    expect(third.status.warnings.join()).toMatch(
      /attestation ports-and-protocols.*expired.*waiver log-shipper.*expired/,
    );
    expect([
      heard("shop").length,
      heard("bank"),
      heard("platform"),
      types().filter((type) => type === "scan.completed").length,
    ]).toEqual([2, [], [], 3]);
  });

  test("a failed scan is told once its chat is back, and no status holds the URL", async () => {
    isDown = true;
    await createScan(sandbox, "broken", rulesFrom("absent"));
    const waiting = await scanWhen(sandbox, "broken", ({ status }) => status.notifications?.message);
    expect([waiting.status.notifications.pending, JSON.stringify(waiting).includes(`${chat.port}/`)]).toEqual([
      ["platform"],
      false,
    ]);
    isDown = false;
    await scanWhen(sandbox, "broken", ({ status }) => !status.notifications.pending);
    expect(heard("platform").map(({ body }) => `${body}`)).toEqual([
      expect.stringMatching(/broken failed in sandbox.*does not exist/),
    ]);
  });

  if (mode !== "bundled") return;

  test("a scan by hand hides no comparison, and warns only of the waiver that no schedule has a rule for", async () => {
    for (const [name, rule] of Object.entries({ unscheduled: "KH-702", scheduled: "242383" }))
      await sandbox.apply(
        resource("ComplianceWaiver", name, {
          rules: [rule],
          targets: [{ name: "none" }],
          justification: "Why.",
          expires: "2030-01-01",
        }),
      );
    const { status } = await runScan(sandbox, "by-hand", { rulesets: [{ id: "pod-security-standards" }] });
    await diki("waiver", "delete", "unscheduled", "scheduled");
    expect(status.warnings.filter((warning) => warning.includes("scheduled"))).toEqual([
      expect.stringMatching(/^The waiver unscheduled accepts nothing, since neither this scan nor a schedule/),
    ]);
    const [, second, third] = seen;
    expect(await diki("diff")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("log-shipper"),
      stderr: expect.stringContaining(`From ${second} to ${third}:`),
    });
    expect(await diki("findings", "--new")).toMatchObject({
      code: 0,
      stderr: expect.stringContaining(`ComplianceScan ${third}`),
    });
  });

  test.for([
    [{ targets: [{}] }, /must not be empty/],
    [{ targets: [{ namspace: "shop" }] }, /only the keys/],
    [{ targets: [{ kind: "Pod", name: null }] }, /has no value/],
    [{ rules: [2000] }, /several rulesets/],
    [{ expires: undefined }, /at most 3650 days/],
  ])("a waiver with %j is refused", async ([change, error]) => {
    const spec = { rules: [2008], targets: [{ kind: "*" }], justification: "Why.", expires: "2030-01-01", ...change };
    await expect(sandbox.kube.create("ComplianceWaiver", { metadata: { name: "bad" }, spec })).rejects.toThrow(error);
  });

  test("kubectl diki waives in bulk, imports answers, lists and removes; a scan can opt out", async () => {
    const why = ["--justification=Adopted.", "--expires=2030-01-01"];
    await runScan(sandbox, "before");
    expect(await diki("waiver", "create", "old", "--from-report=cscan/before", "-n", "shop", ...why)).toMatchObject({
      code: 0,
    });
    await runScan(sandbox, "after");
    await runScan(sandbox, "bare", { ...HARDENED, ignoreDecisions: true });
    const failedIn = async (name) =>
      JSON.parse((await diki("findings", name, "-n", "shop", "--status=failed", "-o", "json")).stdout).length;
    expect([await failedIn("after"), (await failedIn("bare")) - (await failedIn("before"))]).toEqual([0, 1]);
    expect(
      (
        await cli([
          "waiver",
          "create",
          "w",
          "ds/logs",
          "-n",
          "shop",
          "--rule=2008",
          "--only=volume=v",
          ...why,
          "--dry-run",
        ])
      ).stdout,
    ).toMatch(/kind: DaemonSet\s+namespace: shop\s+name: logs\s+volume: v/);
    await sandbox.kubectl(["label", "namespace", "shop", "team=red"]);
    expect((await diki("findings", "bare", "--group-by=workload")).stdout).toMatch(
      /^Deployment shop\/log-shipper {2}2 high.*\n( {2}Failed.*\n)+( {2}Fix.*\n){2}/,
    );
    expect((await diki("findings", "bare", "--group-by=label:team")).stdout).toMatch(/^team=red {2}6 high/m);

    const list = JSON.parse(readFileSync(file("list.cklb"), "utf8"));
    Object.assign(
      list.stigs[0].rules.find(({ group_id }) => group_id === "V-242411"),
      { status: "not_applicable", comments: "Not ours." },
    );
    writeFileSync(file("list.cklb"), JSON.stringify(list));
    await diki("attestation", "import", file("list.cklb"), "--by=office", "--expires=2030-01-01");
    expect((await diki("attestation", "list")).stdout).toMatch(/stig-242411 .* NotApplicable +office/);
    await diki("waiver", "delete", "log-shipper");
    expect((await diki("waiver", "list")).stdout).toMatch(/^NAME.*\n(old-.*\n)+$/);
  });

  test("options whose ConfigMap lacks the default key are a warning", async () => {
    const { status } = await runScan(sandbox, "keyless", rulesFrom("kube-root-ca.crt"));
    expect([status.phase, status.run.warnings]).toEqual([
      "Completed",
      [expect.stringContaining("runs without those options")],
    ]);
  });

  test("a Role in one namespace gets that namespace's part, and no other", async () => {
    const { token } = await userWith(sandbox, "shopper", []);
    await sandbox.kubectl([
      "create",
      "rolebinding",
      "reports",
      "--clusterrole=diki-team",
      "--serviceaccount=default:shopper",
      "-n",
      "shop",
    ]);
    const proxy = await reportProxy(sandbox);
    const ask = (query) => proxy(token, `/scans/bare/report${query}`);
    await expect.poll(async () => (await ask("?namespace=shop")).status).toBe(200);
    const part = await (await ask("?namespace=shop")).text();
    expect([/storefront/.test(part), /diki-system|kube-system/.test(part)]).toEqual([true, false]);
    for (const query of ["", "?namespace=", "?namespace=diki-system", "?namespace=diki-system&namespace=shop"])
      expect((await ask(query)).status).toBe(403);
  });
});

test("a waiver gives the same verdicts on a report of real Diki as on ours", async (context) => {
  needsShared(context);
  const theirs = shared("conformance", "reports", "varied-1.json");
  const dump = shared("conformance", "cases", "varied-1", "cluster.json");
  const [target] = checksOf(JSON.parse(readFileSync(theirs, "utf8")), "2008").find(
    ({ status }) => status === "Failed",
  ).targets;
  const file = folderWith({
    "w.json": resource("ComplianceWaiver", "w", {
      rules: [2008],
      targets: [target, ...["Deployment", "StatefulSet", "CronJob"].map((kind) => ({ kind, name: "*1", volume: "*" }))],
      justification: "Waived here.",
    }),
  });
  const reports = await Promise.all(
    [
      ["report", "generate", theirs, "--format=json"],
      [
        "scan",
        "--from",
        dump,
        "--config",
        folderWith({ c: configOf("varied-1", "") })("c"),
        "--ruleset=security-hardened-k8s",
        "--output=-",
      ],
    ].map((args) => cli([...args, "--waivers", file()])),
  );
  const [onTheirs, onOurs] = reports.map(
    ({ stdout }) =>
      new Set(
        checksOf(JSON.parse(stdout), "2008")
          .find(({ message }) => message === "Waived here.")
          .targets.map((one) => `${one.namespace}/${one.name.replace(/-\d{4}$/, "")} ${one.volume}`),
      ),
  );
  expect([onOurs, onOurs.size > 0]).toEqual([onTheirs, true]);
});
