// A team's week, with a token that has only the role diki-team in its namespace.

import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { whole } from "../../kube/client.ts";
import { until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { cli, folderWith } from "../support/cli.ts";
import { startReceiver } from "../support/receiver.ts";
import { proxyOnLoopback } from "../support/report-proxy.ts";
import { useSandbox } from "../support/sandbox.ts";
import { finished, HARDENED, reportOf, resource, runScan } from "../support/scans.ts";
import { userWith } from "../support/users.ts";

const front = await proxyOnLoopback();
const chat = await startReceiver();
const sandbox = useSandbox({
  values: [
    {
      reports: { enabled: true, url: front.url },
      settings: {
        notifications: [
          { name: "shop", type: "Slack", urlSecretRef: { name: "chat" }, namespaces: ["shop"], severity: "Low" },
        ],
      },
    },
  ],
});
const file = folderWith();
const team = {};
const asTeam = (...args) =>
  cli(args, { env: { KUBECONFIG: team.kubeconfig, NODE_EXTRA_CA_CERTS: front.caFile, DIKI_REPORTS_URL: front.url } });
const FOREIGN = /diki-system|kube-system|secret-project/;

async function runSchedule() {
  const names = async () => (await sandbox.kube.list("ComplianceScan", {}, whole)).map(({ metadata }) => metadata.name);
  const before = await names();
  await cli(["schedule", "run", "weekly", "--kubeconfig", sandbox.kubeconfig]);
  return finished(sandbox, await until("the scan", async () => (await names()).find((name) => !before.includes(name))));
}

test("the chat's command shows the team its new finding, and no other namespace", async () => {
  await front.forwardTo(sandbox);
  await sandbox.kube.create("Secret", {
    metadata: { name: "chat", namespace: "diki-system" },
    stringData: { url: chat.url },
  });
  Object.assign(team, await userWith(sandbox, "shopper", []));
  await sandbox.kubectl([
    "create",
    "rolebinding",
    "team",
    "--clusterrole=diki-team",
    "--serviceaccount=default:shopper",
    "-n",
    "shop",
  ]);
  await sandbox.apply(
    resource("ScheduledComplianceScan", "weekly", { schedule: "0 0 1 1 *", scanTemplate: { spec: HARDENED } }),
  );
  await runSchedule();
  await sandbox.kubectl(["create", "namespace", "secret-project"]);
  for (const namespace of ["shop", "secret-project"])
    await sandbox.kubectl(["create", "deployment", "fresh", "--image=registry.example.com/x:1", "-n", namespace]);
  const scan = await runSchedule();
  expect(annexOf(await reportOf(sandbox, scan)).chain).toMatchObject({ number: 2, schedule: { name: "weekly" } });
  const [, words] = await until("the message", () =>
    new RegExp(`kubectl diki (findings ${scan.metadata.name} [^"]*)`).exec(
      chat.requests.map(({ body }) => body).join(),
    ),
  );
  const { stdout, stderr } = await asTeam(...words.split(" "));
  const [waive] = /kubectl diki waive [^"\n]*/.exec(stdout);
  expect(waive).toContain("Deployment/fresh -n shop --only container=x --cause");
  expect(chat.requests.map(({ body }) => body).join()).toContain(waive);
  expect(stdout, stderr).toContain("Deployment shop/fresh");
  expect(stdout).not.toMatch(/storefront|secret-project/);
});

test("someone's single scan of other rules does not hide the team's findings", async () => {
  await runScan(sandbox, "single", { rulesets: [{ id: "disa-kubernetes-stig" }] });
  const { stdout, stderr } = await asTeam("findings", "-n", "shop");
  expect(stderr).toMatch(/the scan of \S+ \(security-hardened-k8s\):/);
  expect(stdout).toContain("Deployment shop/fresh");
});

test("the team opens its latest report, and no other team's", async () => {
  const open = (namespace) =>
    asTeam("report", "open", "--schedule=weekly", "-n", namespace, "--output", file("page.html"));
  expect(await open("shop")).toMatchObject({ code: 0 });
  const page = readFileSync(file("page.html"), "utf8");
  expect([page.includes("shop/fresh"), /secret-project/.test(page)]).toEqual([true, false]);
  expect(await open("secret-project")).toMatchObject({ code: 1, stderr: expect.stringContaining("403") });
});

test("the team proposes a waiver, sees it once it is applied, and its finding ends with the approver's name", async () => {
  const proposed = await asTeam(
    "waiver",
    "create",
    "fresh",
    "Deployment/fresh",
    "-n",
    "shop",
    "--rule=security-hardened-k8s/2001",
    "--justification=Soon.",
    "--dry-run",
  );
  await sandbox.apply(
    load(proposed.stdout),
    resource("ComplianceWaiver", "theirs", {
      rules: ["security-hardened-k8s/2001"],
      targets: [{ namespace: "secret-project" }],
      justification: "No.",
    }),
  );
  const listed = await asTeam("waiver", "list", "-n", "shop");
  expect([/^fresh /m.test(listed.stdout), /theirs/.test(listed.stdout)], listed.stderr).toEqual([true, false]);
  const report = await reportOf(sandbox, await runSchedule());
  expect(annexOf(report).waivers.find(({ name }) => name === "fresh").author).toMatch(/admin/);
  const { stdout } = await asTeam("findings", "-n", "shop", "--rule=2001");
  expect([/storefront/.test(stdout), /shop\/fresh/.test(stdout), FOREIGN.test(stdout)]).toEqual([true, false, false]);
});
