// A team's week, with a token that has only the role diki-team in its namespace.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { load } from "js-yaml";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { decodedData, whole } from "../../kube/client.ts";
import { until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { rulesOf, verdictOf } from "../../reports/schema.ts";
import { launchChromium } from "../support/browser.ts";
import { cli, folderWith } from "../support/cli.ts";
import { startReceiver } from "../support/receiver.ts";
import { proxyOnLoopback } from "../support/report-proxy.ts";
import { useSandbox } from "../support/sandbox.ts";
import { finished, HARDENED, reportOf, resource, runScan } from "../support/scans.ts";
import { isAllowed } from "../support/seed-network.ts";
import { SIGN_IN_EXAMPLE, signInOnLoopback } from "../support/sign-in.ts";
import { userWith } from "../support/users.ts";

const front = await proxyOnLoopback();
const chat = await startReceiver();
const signIn = await signInOnLoopback({ manager: ["managers"], developer: ["team-shop"], newcomer: [] });
const sandbox = useSandbox({
  ...signIn.sandboxOptions,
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

describe("in a browser, through the example's oauth2-proxy", () => {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  let deployed: Awaited<ReturnType<typeof signIn.deploy>>;
  beforeAll(async () => {
    const bind = (...args) => sandbox.kubectl(["create", ...args]);
    await bind("clusterrolebinding", "managers", "--clusterrole=diki-auditor", "--group=managers");
    await bind("rolebinding", "people", "--clusterrole=diki-team", "--group=team-shop", "--namespace=shop");
    await sandbox.apply(
      resource("ScheduledComplianceScan", "paused", { suspend: true, scanTemplate: { spec: HARDENED } }),
    );
    [browser, deployed] = await Promise.all([launchChromium(), signIn.deploy(sandbox)]);
    // The API server fetches the issuer's keys in the background.
    const review = { metadata: {}, spec: { token: signIn.issuer.idToken("newcomer") } };
    await until(
      "the issuer's keys",
      async () => (await sandbox.kube.create("TokenReview", review)).status.authenticated,
    );
  });
  afterAll(() => browser?.close());

  async function signedInAs(user, path = "/") {
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    await page.goto(signIn.url + path);
    await page.getByRole("link", { name: user }).click();
    await page.getByText(`Signed in as ${user}@example.com`).waitFor();
    return page;
  }
  const countsIn = async (locator) =>
    /[\d,]+ failed findings?, \d+ of high severity/.exec(await locator.innerText())[0];
  async function expectAccessible(page) {
    await page.evaluate(axe.source);
    expect((await page.evaluate("axe.run()")).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  }

  test("a manager sees each schedule's state and trend, and opens a report with the same counts", async () => {
    const page = await signedInAs("manager");
    const section = (name) => page.locator("section", { has: page.getByRole("heading", { name: `Schedule ${name}` }) });
    expect(await section("paused").innerText()).toMatch(/The state is unknown.*The schedule is suspended/s);
    expect(await section("weekly").getByRole("img").getAttribute("aria-label")).toMatch(
      /^Failed findings in 3 reports/,
    );
    const counts = await countsIn(section("weekly"));
    await expectAccessible(page);
    await section("weekly").getByRole("link", { name: "Open the report" }).click();
    expect(await countsIn(page.locator(".verdict").first())).toBe(counts);
    expect(await page.content()).toContain("secret-project");
  });

  test("a team sees its own namespace and no other, whatever headers it sends", async () => {
    const page = await signedInAs("developer");
    await page.setExtraHTTPHeaders({ "x-forwarded-user": "manager@example.com", "x-forwarded-groups": "managers" });
    await page.reload();
    expect(await page.locator("tbody td:first-child").allInnerTexts()).toEqual(["shop", "shop"]);
    expect(await page.content()).not.toMatch(FOREIGN);
    const row = page.getByRole("row", { name: "weekly" });
    const counts = await countsIn(row);
    await expectAccessible(page);
    await row.getByRole("link", { name: "shop" }).click();
    expect(await countsIn(page.locator(".verdict").first())).toBe(counts);
    expect(await page.content()).not.toMatch(FOREIGN);

    const part = page.url();
    for (const other of [part.replace("=shop", "=secret-project"), part.replace("&namespace=shop", "")])
      expect((await page.goto(other)).status()).toBe(403);
    const pageOf = async (namespace) =>
      (await (await page.goto(`${signIn.url}/?namespace=${namespace}`)).text()).replaceAll(namespace, "NAME");
    expect(await pageOf("secret-project")).toBe(await pageOf("no-such-project"));
    expect(await pageOf("shop")).toContain("report?format=csv&amp;namespace=NAME");
  });

  test("someone without a right is told which to ask for, and a link cannot send them elsewhere", async () => {
    const page = await signedInAs("newcomer", `/oauth2/start?rd=${signIn.issuer.url}/elsewhere`);
    expect(page.url()).toBe(`${signIn.url}/`);
    expect(await page.locator("main").innerText()).toMatch(
      /newcomer@example.com the right to get compliancescans\/report.*diki-team/s,
    );
    expect(await page.content()).not.toMatch(/weekly|shop|secret-project/);
    expect(await page.context().cookies(signIn.url)).toMatchObject([
      { name: "__Host-diki", secure: true, httpOnly: true, sameSite: "Lax" },
    ]);
  });

  test("after the report proxy's CA has changed, the liveness probe fails until a restart; a session goes on with a new token", async () => {
    const { pod, service } = deployed;
    const page = await signedInAs("newcomer");
    const { path, port } = pod.pod.spec.containers[0].livenessProbe.httpGet;
    const probe = () =>
      fetch(`http://${pod.address}:${port}${path}`, { redirect: "manual" }).then(
        ({ status }) => status,
        () => 0,
      );
    expect([await probe(), [...new Set(service.asked)]]).toEqual([200, ["diki-reports.diki-system.svc:443"]]);

    const secret = { name: "diki-reports-tls", namespace: "diki-system" };
    await sandbox.kubectl(["delete", "secret", secret.name, "--namespace", secret.namespace]);
    const probeAnew = () => {
      service.cut();
      return probe();
    };
    await expect.poll(probeAnew).toBe(502);
    // What a kubelet does: it updates the volume, and restarts the container. Nobody waits a minute for the refresh.
    const folder = join(sandbox.site.processes.scratch, "pods", pod.pod.metadata.uid);
    writeFileSync(
      join(folder, "authorities", "reports.crt"),
      decodedData(await sandbox.kube.get("Secret", secret))["ca.crt"],
    );
    writeFileSync(join(folder, "more-flags"), "--cookie-refresh=1ms");
    await pod.processes.get("oauth2-proxy").stop("SIGKILL");
    await expect.poll(probe).toBe(200);

    signIn.issuer.groups.newcomer = ["team-shop"];
    await expect.poll(async () => (await page.reload()).text()).toContain("Your namespaces");
  });

  test("no token, code or secret is logged", () => {
    const logOf = (container) =>
      readFileSync(
        sandbox.node
          .pods()
          .find(({ processes }) => processes.has(container))
          .logFile(container),
        "utf8",
      );
    for (const log of ["oauth2-proxy", "reports"].map(logOf)) {
      expect(log).toContain("developer@example.com");
      expect(signIn.issuer.secrets.filter((secret) => log.includes(secret))).toEqual([]);
    }
  });

  test("the example passes our Pod Security rules, and the NetworkPolicies let only the Ingress in", async () => {
    const scanned = await cli(["scan", "--from", SIGN_IN_EXAMPLE, "--ruleset=pod-security-standards", "--output=-"]);
    const verdicts = rulesOf(JSON.parse(scanned.stdout)).map(({ rule }) => verdictOf(rule));
    expect(new Set(verdicts)).toEqual(new Set(["Passed"]));

    await sandbox.kubectl(["create", "namespace", "traefik"]);
    const own = deployed.pod.pod.metadata;
    const proxy = sandbox.node.pods().find(({ processes }) => processes.has("reports")).pod.metadata;
    const from = (namespace) => isAllowed(sandbox.kube, { namespace, labels: {} }, own, 4180);
    expect(await isAllowed(sandbox.kube, own, proxy, 10443)).toBe(true);
    // The helper takes every namespace to deny what no policy allows.
    for (const namespace of ["traefik", "shop"])
      await sandbox.kube.create("NetworkPolicy", {
        metadata: { name: "all-out", namespace },
        spec: { podSelector: {}, policyTypes: ["Egress"], egress: [{}] },
      });
    expect([await from("traefik"), await from("shop")]).toEqual([true, false]);
  });
});
