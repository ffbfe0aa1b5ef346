// The manual's commands and examples, as a new user would run them, and the rest of `kubectl diki`.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { GROUP } from "../../crds/fields.ts";
import { allow } from "../../kube/rbac.ts";
import { sha256 } from "../../lib/digest.ts";
import { parseYaml, toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { cli, cliInShell, withClosedPipe } from "../support/cli.ts";
import { blocksOf, GUIDES, userShell } from "../support/docs.ts";
import { configFor } from "../support/engine.ts";
import { reportProxy } from "../support/report-proxy.ts";
import { useSandbox } from "../support/sandbox.ts";
import { createOptions, finished, outcomeOf, resource, rulesFrom, runScan } from "../support/scans.ts";
import { xccdfOf } from "../support/stig-template.ts";
import { userWith } from "../support/users.ts";

const sandbox = useSandbox({ values: [{ reports: { enabled: true } }] });
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(packagePath("docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const asUser = userShell();
const shell = (script) => asUser(sandbox.site, script, { KUBECONFIG: sandbox.kubeconfig });

const diki = (...args) => cli([...args, "--kubeconfig", sandbox.kubeconfig]);

describe("the manual", () => {
  test("one command names a failing workload, and three more waive it and show the diff", async () => {
    const [first, ...rest] = blocksOf("README.md", "sh")
      .find((block) => block.startsWith("kubectl diki start"))
      .trim()
      .split(/(?<!\\)\n/);
    expect((await shell(first)).stdout).toMatch(/^1\. Gives a node.*2001[\s\S]*Deployment shop\/storefront/);
    expect(rest).toHaveLength(3);
    expect(await shell(rest.slice(0, 2).join("\n"))).toMatchObject({ code: 0 });
    expect((await shell(rest[2])).stdout).toMatch(
      /^Newly waived .*2001.* Deployment shop\/storefront \(container: web\) {2}Legacy image\. +Also: KH-705, PSS-R002\n$/,
    );
  });

  // A block marked `sh` runs here. One that needs another cluster or a registry has no language.
  test.for(
    PAGES.slice(1).filter((page) => blocksOf(page, "sh").length && !Object.values(GUIDES).flat().includes(page)),
  )("the commands of %s run", async (page) => {
    for (const block of blocksOf(page, "sh")) expect(await shell(block), block).toMatchObject({ code: 0 });
  });

  test.for(PAGES.filter((page) => blocksOf(page, "yaml").length && !page.includes("landscape")))(
    "the YAML of %s is accepted",
    async (page) => {
      for (const block of blocksOf(page, "yaml")) {
        const [document] = parseYaml(block, { origin: page, scalars: "kubernetes" });
        if (Array.isArray(document))
          expect(configFor("managedk8s", { id: "security-hardened-k8s", ruleOptions: document }).warnings).toEqual([]);
        else if (document.kind)
          expect(
            await sandbox.kubectl(["create", "--dry-run=server", "--validate=strict", "--filename=-"], block),
          ).toContain("created");
        else
          expect(
            await sandbox.helm(["template", packagePath("charts", "diki-operator"), "--values=-"], toYaml(document)),
          ).toContain("settings.yaml");
      }
    },
  );

  test("its links lead to what the package holds", () => {
    const anchorsOf = (path) =>
      [...readFileSync(path, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const shipped = ["README.md", ...JSON.parse(readFileSync(packagePath("package.json"), "utf8")).files];
    const broken = PAGES.flatMap((page) =>
      [...readFileSync(packagePath(page), "utf8").matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)].flatMap(
        ([link, path, anchor]) => {
          const target = path ? join(dirname(packagePath(page)), path) : packagePath(page);
          const isShipped =
            page === "CONTRIBUTING.md" || shipped.includes(relative(packagePath(), target).split("/")[0]);
          return isShipped && existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
            ? []
            : [`${page} ${link}`];
        },
      ),
    );
    expect(broken).toEqual([]);
  });
});

describe("kubectl diki", () => {
  test("filters findings, and prints data without colour", async () => {
    await diki("start", "filtered", "--ruleset", "security-hardened-k8s=v0.1.0");
    const found = JSON.parse(
      (await diki("findings", "filtered", "-n", "shop", "--severity", "high", "-o", "json")).stdout,
    );
    expect(new Set(found.map(({ severity, status, target }) => `${severity} ${status} ${target.namespace}`))).toEqual(
      new Set(["High Failed shop"]),
    );
    expect((await diki("findings", "--rule", "2001", "--status", "accepted")).stdout).toMatch(
      /^Accepted High {2}2001.*\n.*\n {4}Deployment shop\/storefront/,
    );
    expect((await diki("findings", "--rule", "2002")).stderr).toMatch("results there are Passed");
    expect((await diki("findings", "-n", "shopp")).stderr).toMatch("no result there at all");
    expect((await diki("findings", "--rule", "2010")).stderr).toMatch("Did you mean");
    expect([(await diki("list")).stdout, (await diki("list", "-o", "yaml")).stdout]).toEqual([
      expect.stringMatching(/^NAME +PHASE[\s\S]*filtered +Completed/),
      expect.stringContaining("kind: List"),
    ]);
    expect((await cli(["explain", "V-242414"])).stdout).toMatch(
      /host ports[\s\S]*acceptedPods: \[\{selector, ports\}\]/,
    );
  });

  test("fails with a scan that fails, and at a gate", async () => {
    expect(await diki("start", "--to", "absent")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("ReportOutput absent does not exist"),
    });
    const env = { KUBECONFIG: sandbox.kubeconfig };
    expect((await cliInShell(withClosedPipe(">&3 2>&3"), ["start", "--fail-on", "high"], { env })).code).toBe(2);
  });

  test("waive takes the cause from the latest scan where a rule needs options", async () => {
    await createOptions(sandbox, "images", [{ ruleID: "2005", args: { allowedImages: [{ prefix: "none.example" }] } }]);
    await runScan(sandbox, "images", rulesFrom("images"));
    const { stdout } = await diki(
      "waive",
      "2005",
      "deploy/storefront",
      "-n",
      "shop",
      "--justification=Ours.",
      "--dry-run",
    );
    expect(stdout).toMatch(/container: web\n +cause: image=\S+\n/);
  });

  test("waive makes one waiver however often it is run, and refuses what cannot be meant", async () => {
    const waive = (...args) =>
      diki("waive", "2008", "deployment/log-shipper", "-n", "shop", "--justification", "See #1.", ...args);
    for (const _ of [1, 2]) expect((await waive("--set", "volumeNames=logs")).code).toBe(0);
    const all = await sandbox.kube.list("ComplianceWaiver", {}, ({ spec }) => spec);
    expect(all.filter(({ justification }) => justification === "See #1.")).toMatchObject([
      {
        rules: expect.arrayContaining(["pod-security-standards/PSS-B005", "security-hardened-k8s/2003"]),
        targets: [
          { kind: "Deployment", namespace: "shop", name: "log-shipper", volume: "logs", cause: "hostPath=/var/log" },
        ],
      },
    ]);
    expect([
      (await waive("--expires", "2020-01-01")).stderr,
      (await diki("waive", "2008", "deployment/web", "-n", "shopp", "--justification=Why.")).stderr,
    ]).toEqual([expect.stringContaining("has passed"), expect.stringMatching(/shopp.*does not exist/)]);
  });
});

test("a schedule's scan counts what changed and warns of waivers, or says why it cannot count", async () => {
  const acceptedPods = [
    { labelSelector: { matchLabels: { app: "nobody" } }, namespaceLabelSelector: {}, justification: "Stale." },
  ];
  await createOptions(sandbox, "stale", [{ ruleID: "2001", args: { acceptedPods } }]);
  await sandbox.apply(
    resource("ScheduledComplianceScan", "counted", { schedule: "@yearly", scanTemplate: { spec: rulesFrom("stale") } }),
  );
  const seen = new Set();
  async function run() {
    await diki("schedule", "run", "counted");
    const name = await until("the scan", async () =>
      (await sandbox.kube.list("ComplianceScan", {}, ({ metadata }) => metadata.name)).find(
        (one) => one.startsWith("counted-") && !seen.has(one),
      ),
    );
    seen.add(name);
    return finished(sandbox, name);
  }
  const first = await run();
  expect([first.status.changes.message, first.status.warnings, outcomeOf(first).message]).toEqual([
    expect.stringContaining("no earlier scan"),
    [expect.stringContaining("matches nothing")],
    expect.stringContaining("status.warnings"),
  ]);
  await sandbox.kubectl(["create", "service", "nodeport", "open", "--tcp=80", "-n", "shop"]);
  await sandbox.kubectl(["delete", "deployment", "log-shipper", "-n", "shop", "--cascade=foreground"]);
  const second = await run();
  expect(second.status.changes).toEqual({ since: first.metadata.name, new: 1, fixed: 3, waived: 0, unchecked: 0 });
  await sandbox.kubectl([
    "delete",
    "configmap",
    "-n",
    "kube-system",
    second.status.outputs[0].details.configMapRef.name,
  ]);
  const third = await run();
  expect([outcomeOf(third).phase, third.status.changes]).toEqual([
    "Completed",
    { since: second.metadata.name, message: expect.stringMatching(/could not be read.*is gone/) },
  ]);
});

test("the proxy serves each format to whoever may read that report, and tells others nothing", async () => {
  const scan = await runScan(sandbox, "served", {});
  const index = await reportProxy(sandbox);
  async function ask(token, name, format = "json", body = undefined) {
    const response = await index(token, `/scans/${name}/report?format=${format}`, body);
    return [response.status, await response.text()];
  }
  const auditor = await userWith(sandbox, "auditor", [
    allow("get", GROUP, "compliancescans/report", ["served", "absent"]),
  ]);
  const viewer = await userWith(sandbox, "viewer", [allow("get list", GROUP, "compliancescans")]);
  for (const [token, status] of [
    [undefined, 401],
    ["nonsense", 401],
    [viewer.token, 403],
  ]) {
    const answer = await ask(token, "served");
    expect([answer[0], await ask(token, "absent")]).toEqual([status, answer]);
  }
  const { address, port } = sandbox.node.pods().find(({ processes }) => processes.has("reports"));
  expect((await fetch(`http://${address}:${port}/scans`)).status).toBe(426);
  const listed = async (token) => (await (await index(token, "/scans")).json()).scans.map(({ name }) => name);
  expect([await listed(auditor.token), await listed(viewer.token), (await index("nonsense", "/")).status]).toEqual([
    ["served"],
    [],
    401,
  ]);
  expect(await (await index(auditor.token, "/")).text()).toContain('href="scans/served/report?format=html"');
  expect(sha256((await ask(auditor.token, "served"))[1])).toBe(scan.status.report.sha256);
  for (const format of ["html", "csv", "sarif", "junit"])
    expect(await ask(auditor.token, "served", format)).toEqual([200, expect.stringContaining("storefront")]);
  expect(await ask(auditor.token, "served", "cklb", xccdfOf())).toEqual([200, expect.stringContaining("V-242383")]);
  const statuses = await Promise.all(
    [["filtered"], ["absent"], ["served", "pdf"], ["served", "cklb"]].map(
      async (args) => (await ask(auditor.token, ...args))[0],
    ),
  );
  expect(statuses).toEqual([403, 404, 400, 400]);
});
