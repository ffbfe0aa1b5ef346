// The report's page and the fleet's, in Chromium.

import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { memoized } from "../../lib/memoized.ts";
import { packagePath } from "../../lib/package.ts";
import { withAnnex } from "../../reports/annex.ts";
import { chromiumPath, launchChromium } from "../support/browser.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { cluster, daysAgo, FIFTY, OTHER_SCHEDULE, SEASON } from "../support/pages.ts";
import { reportWith, ruleWith, workloads } from "../support/reports.ts";
import { walk } from "../support/walk.ts";

const MARKUP = `</script></noscript></li><img src=x onerror="document.title='run'">${"w".repeat(200)}`;
const A4 = { width: 718, height: 1000 };

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser?.close());

async function open(text, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, offline: true, ...options });
  const troubles = [];
  page
    .on("console", (message) => troubles.push(message.text()))
    .on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  await page.goto(`file://${folderWith({ "page.html": text })("page.html")}`);
  const texts = async (selector) =>
    (await page.locator(selector).allTextContents()).map((one) => one.replace(/\s+/g, " ").trim());
  async function follow(name) {
    // The page's own listener came first, so the new view is there when this one runs.
    await page.evaluate(() => {
      window.followed = new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
    });
    await page.getByRole("link", { name }).first().click();
    await page.evaluate(() => window.followed);
  }
  async function savedCsv() {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as CSV").click()]);
    return readFileSync(await download.path(), "utf8")
      .trim()
      .split("\r\n");
  }
  return { page, troubles, texts, follow, savedCsv };
}

const filesOf = (reports) => folderWith(Object.fromEntries(reports.map((report, index) => [`${index}.json`, report])));
const generate = (...reports) => cli(["report", "generate", ...reports.map((report) => filesOf([report])("0.json"))]);
const pageOf = async (reports, options) => open((await generate(...reports)).stdout, options);
const cutOff = (page) =>
  page.$$eval("th, td", (cells) => cells.filter((cell) => cell.getBoundingClientRect().right > innerWidth + 1).length);

const [web] = workloads(1);
const rich = (count, time) =>
  withAnnex(
    reportWith(
      [
        ruleWith("2001", "Failed", [...workloads(count), web, ...workloads(2, "shop-staging")]),
        ruleWith("2003", "Failed", [{ ...web, name: "=cmd()" }], { severity: "Low" }),
        ruleWith("2004", "Skipped"),
        ruleWith("2005", "Accepted", [web]),
        ruleWith("2008", "Passed", workloads(count)),
      ],
      time,
    ),
    {
      nodes: [{ name: "node-1", collectedAt: "2027-01-01T00:00:00Z", standsFor: ["node-2"] }],
      waivers: [
        {
          name: "for-now",
          by: "cluster",
          rules: ["security-hardened-k8s/2005"],
          targets: [{ namespace: "shop" }],
          justification: "Soon.",
          accepted: { "security-hardened-k8s/2005": [web] },
        },
      ],
      decisions: {
        attestations: [
          {
            name: "looked",
            by: "cluster",
            rules: ["security-hardened-k8s/2004"],
            answer: "NotAFinding",
            statement: "None exists.",
            attestedBy: "security",
            expires: "2099-01-01",
          },
        ],
        refused: [],
      },
    },
  );
const MONTHS = [12, 40, 8].map((count, index) => rich(count, `2026-0${index + 1}-01T00:00:00Z`));

const PASSING = [ruleWith("2001", "Passed")];
async function fleet(reports, expected = undefined, ...flags) {
  const file = expected && folderWith(expected)(Object.keys(expected)[0]);
  return cli(["report", "fleet", filesOf(reports)(), ...(file ? ["--expect", file] : []), ...flags]);
}
const WIDE = Array.from({ length: 92 }, (_, index) =>
  ruleWith(`${242376 + index}`, index % 3 ? "Passed" : "Failed", workloads(2)),
);
const FLEET = [
  cluster("alpha", [ruleWith("2001", "Failed", workloads(3))], { project: "shop", seed: "eu" }),
  cluster("beta", PASSING, { project: "shop", seed: "us" }),
  cluster("gamma", WIDE, { project: "shop-staging", seed: "eu", ruleset: "disa-kubernetes-stig" }),
];

describe("a report", () => {
  test("opens with its standing, what to do first, what changed and what was not checked", async () => {
    const { page, texts, troubles } = await pageOf(MONTHS);
    expect(await page.innerText(".verdict")).toMatch(
      /2 rules failed\s+11 failed findings, 10 of high severity. 1 of 5 rules were not checked/,
    );
    expect([...(await texts(".first, .cards section")), troubles]).toEqual([
      expect.stringMatching(
        /^What to do firstRule 2001 10 causes, with 10 findings under all rulesWhy.Where: Deployment shop.app-0.* and 8 more placesFix: .*Rule 2003/,
      ),
      expect.stringContaining("Since 2026-02-01 00:00 UTC: 0 new, 32 fixed"),
      expect.stringContaining("1 rule: Why."),
      [],
    ]);
    expect(await page.locator(".first").evaluate((first) => first.getBoundingClientRect().bottom < innerHeight)).toBe(
      true,
    );
  });

  test("reports of different clusters or inputs are refused", async () => {
    const ofFiles = (path) =>
      withAnnex(MONTHS[0], {
        cluster: undefined,
        locations: {},
        files: { paths: [path], judged: 1, objects: 1, rendered: [], unrendered: [], leftOut: [] },
      });
    for (const pair of [
      [MONTHS[0], withAnnex(MONTHS[1], { cluster: { id: "other" } })],
      [ofFiles("a"), ofFiles("b")],
      [MONTHS[0], ofFiles("a")],
    ])
      expect(await generate(...pair)).toMatchObject({
        code: 1,
        stdout: "",
        stderr: expect.stringContaining("different clusters or inputs"),
      });
  });

  test("is titled by the context or the paths that were scanned", async () => {
    const scanned = await cli(["scan", "--from", "examples/workloads.yaml", "--format=html"], { cwd: packagePath() });
    const pages = [
      await open(scanned.stdout),
      await pageOf([withAnnex(MONTHS[0], { cluster: { id: "c-1" }, context: "prod" })]),
    ];
    expect(await Promise.all(pages.map(({ page }) => page.title()))).toEqual([
      "Compliance report: examples/workloads.yaml",
      "Compliance report: prod",
    ]);
  });

  test("a search finds every match, the counts are of what is shown, and so is the CSV", async () => {
    const { page, texts, savedCsv } = await pageOf([MONTHS[2]]);
    await page.keyboard.type("/shop");
    expect(await page.innerText("output")).toMatch("Showing 12 findings");
    await page.selectOption("[name=namespace]", "shop");
    expect([await page.innerText("output"), (await texts("#view")).join()]).toEqual([
      "Showing 10 findings in 3 rules: 9 failed, 1 waived.",
      expect.not.stringContaining("shop-staging"),
    ]);
    expect((await texts("summary"))[0]).toContain("8 findings");
    await page.selectOption("[name=severity]", "Low");
    expect([await page.innerText("output"), (await savedCsv()).slice(1)]).toEqual([
      "Showing 1 finding in 1 rule: 1 failed.",
      ["security-hardened-k8s,2003,Rule 2003,Low,Failed,Why.,shop,Deployment shop/=cmd(),,,"],
    ]);
  });

  test("every view and finding has a link that restores it", async () => {
    const { page, texts, follow } = await pageOf(MONTHS);
    async function restored() {
      const before = await texts("#view, output");
      await page.reload();
      expect(await texts("#view, output")).toEqual(before);
      return before.join(" ");
    }
    await follow("Deployment shop/app-3");
    expect(await restored()).toMatch(/Showing 1 finding.*shop\/app-3 Why. First seen 2026-01-01/);
    await follow("Remove all filters");
    for (const [name, wanted] of [
      ["Workloads", /Deployment shop\/app-0 2 findings, failed: 1 high/],
      ["Namespaces", /shop 10 findings, failed: 8 high, 1 low.*shop-staging 2 findings/],
      ["Frameworks", /AC-6Not satisfied2001/],
      ["CIS Kubernetes", /1\.1\.9No rule/],
      ["Remove all filters", /NIST/],
      ["Evidence", /node-1.*node-2/],
      ["Waivers and answers", /for-now.*1 finding of security-hardened-k8s\/2005 for namespace shop.*None exists/],
      [/^1 finding$/, /Showing 1 finding.*Waived Deployment shop\/app-0/],
    ]) {
      await follow(name);
      expect(await restored(), name).toMatch(wanted);
    }
  });

  test("several reports give a chart, and what came and went between any two", async () => {
    const { page, texts, follow } = await pageOf(MONTHS.toReversed());
    await follow("Over time");
    expect(await page.locator("svg rect.all").count()).toBe(3);
    await follow("From here");
    expect(await texts("#comparison tbody tr")).toEqual(
      [8, 9, 10, 11].map((index) => `Deployment shop/app-${index}FixedHigh2001 Rule 2001Why.`),
    );
  });

  test("says what minStatus left out, and an error does not look like a pass", async () => {
    const { page } = await pageOf([
      { ...reportWith([ruleWith("1", "Errored"), { ...ruleWith("2", "Passed"), checks: [] }]), minStatus: "Warning" },
    ]);
    expect(await page.innerText(".verdict.Warning")).toMatch(
      /1 rule errored.*leaves out results that are Passed, Skipped, Accepted/s,
    );
  });

  test("works by keyboard, and the focus follows a change of view", async () => {
    const { page } = await pageOf([MONTHS[0]]);
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    for (let step = 0; step < 30 && (await focused()) !== "Workloads"; step++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.waitForSelector("h2:text('By workload')");
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("Namespaces");
  });

  test("prints every finding and column, and is whole without script", async () => {
    const { page, texts } = await pageOf(MONTHS.slice(0, 2), { viewport: A4 });
    await page.emulateMedia({ media: "print" });
    await expect.poll(async () => (await texts(".findings li")).length).toBe(45);
    expect([await cutOff(page), await texts("h2")]).toEqual([
      0,
      expect.arrayContaining(["Reports", "Waivers", "Answers"]),
    ]);
    const plain = await pageOf([MONTHS[1]], { javaScriptEnabled: false });
    expect(await plain.page.innerText("body")).toMatch(/2 rules failed.*None exists.*shop\/app-39/s);
  });

  test("markup stays text, with and without script, and fits a phone", async () => {
    const checks = ["Failed", "Accepted"].map((status) => ({
      status,
      message: MARKUP,
      targets: [{ name: MARKUP, namespace: MARKUP }],
    }));
    const waivers = [
      { provider: "p", ruleset: "r", field: "skip", justification: MARKUP, owner: MARKUP, ticket: "javascript:1" },
    ];
    const report = withAnnex(reportWith([{ id: MARKUP, name: MARKUP, checks }]), {
      cluster: { name: MARKUP, seed: MARKUP },
      waivers,
    });
    for (const text of [(await generate(report)).stdout, (await fleet([{ ...report, time: daysAgo(1) }])).stdout])
      for (const javaScriptEnabled of [true, false]) {
        const { page, troubles } = await open(text, { viewport: { width: 360, height: 700 }, javaScriptEnabled });
        for (const view of ["", "waivers", "namespaces", "rules"]) {
          await page.goto(
            `${page.url().split("#")[0]}#${new URLSearchParams({ view, ...(view === "rules" && { rule: MARKUP, framework: "constructor" }) })}`,
          );
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          expect([await page.title(), await page.locator("img, a:not([href^='#'])").count(), troubles, width]).toEqual([
            expect.not.stringMatching(/^run/),
            0,
            [],
            360,
          ]);
        }
      }
  });
});

describe("habits", () => {
  const goTo = (page, state) => page.goto(`${page.url().split("#")[0]}#${new URLSearchParams(state)}`);
  async function textOfPdf(text, state = {}) {
    const file = folderWith({ "page.html": text });
    const flags = [
      "--headless",
      "--no-sandbox",
      `--user-data-dir=${file("profile")}`,
      `--print-to-pdf=${file("page.pdf")}`,
    ];
    await command([chromiumPath(), ...flags, `file://${file("page.html")}#${new URLSearchParams(state)}`]);
    const { code, stdout } = await command(["pdftotext", "-layout", file("page.pdf"), "-"]);
    expect(code, "pdftotext, of Poppler, must be installed").toBe(0);
    return stdout;
  }

  test("Back undoes one filter, and returns to the place and the link that were left", async () => {
    const { page, follow } = await pageOf([MONTHS[1]]);
    await page.selectOption("[name=namespace]", "shop");
    await page.selectOption("[name=severity]", "Low");
    await page.goBack();
    await expect.poll(() => page.inputValue("[name=severity]")).toBe("");
    expect(new URL(page.url()).hash).toBe("#namespace=shop");
    await follow("Workloads");
    const link = page.getByRole("link", { name: "Show only: Deployment shop/app-9", exact: true });
    await link.click();
    expect(await page.innerText("output")).toMatch("Showing 1 finding");
    await page.goBack();
    await expect.poll(() => link.evaluate((one) => one === document.activeElement)).toBe(true);
    const { y } = await link.boundingBox();
    expect([y > 0 && y < 800, await page.evaluate(() => scrollY > 0)]).toEqual([true, true]);
  });

  test("Show more leaves the reader at the first entry that it added", async () => {
    const { page, follow } = await pageOf([MONTHS[1]]);
    await follow("Workloads");
    await follow("Show more of");
    const place = await page.evaluate(() => [
      [...document.querySelectorAll("details")].indexOf(document.activeElement.closest("details")),
      document.activeElement.getBoundingClientRect().top < innerHeight && scrollY > 0,
    ]);
    expect(place).toEqual([25, true]);
  });

  test("a finding shows its fix and the command that waives it, and its link holds for the next report", async () => {
    const { page, follow } = await pageOf([MONTHS[0]]);
    await follow("Workloads");
    await goTo(page, { view: "workloads", q: "shop/app-3" });
    await follow("High 2001");
    const text = await page.innerText("#view");
    expect(text).toMatch(/Rule 2001.*Fix:.*shop\/app-3/s);
    const words = /kubectl diki (.*) 'WHY IT IS ACCEPTABLE' --dry-run/.exec(text)[1].split(" ");
    expect((await cli([...words, "Known.", "--dry-run"])).stdout).toMatch(/ name: app-3\n.*cause: /s);
    const next = await pageOf([MONTHS[1]]);
    await goTo(next.page, new URL(page.url()).hash.slice(1));
    await expect.poll(() => next.texts(".findings li > a")).toEqual(["Deployment shop/app-3"]);
  });

  test("a count under Not checked leads to those rules, waivers can be searched, and an unknown rule is named", async () => {
    const { page, savedCsv } = await pageOf([MONTHS[0]]);
    await page.locator(".cards").getByRole("link", { name: "1 rule" }).click();
    expect(await page.innerText("output")).toMatch("in 1 rule");
    await goTo(page, { view: "waivers", q: "for-now" });
    await expect.poll(async () => (await savedCsv())[1]).toMatch(/^for-now,cluster/);
    await goTo(page, { rule: "absent" });
    await expect.poll(() => page.innerText("#view")).toMatch("has no rule absent");
  });

  test("Chromium's own PDF has the last finding, and names the filters", async () => {
    const { stdout } = await generate(rich(600, daysAgo(1)));
    const [whole, part] = await Promise.all([textOfPdf(stdout), textOfPdf(stdout, { severity: "Low" })]);
    expect(new Set(whole.match(/shop\/app-\d+/g)).size).toBe(600);
    expect(whole).toMatch(/node-2\s+[^\f]*\f$/);
    expect(part).toMatch(/Only:\s+Severity: Low/);
  });

  test("a report of 20,000 findings prints as a summary that says what it leaves out", async () => {
    expect(await textOfPdf((await generate(rich(20_000, daysAgo(1)))).stdout)).toMatch(
      /Not printed: 19,99\d more findings/,
    );
  });

  test("on a phone the names stay in view while a table scrolls, and the result starts on the first screen", async () => {
    const phone = { viewport: { width: 390, height: 700 } };
    const report = await pageOf(MONTHS, phone);
    expect((await report.page.locator(".verdict").boundingBox()).y).toBeLessThan(350);
    for (const [{ page }, view] of [
      [report, "history"],
      [report, "waivers"],
      [await open((await fleet(FLEET)).stdout, phone), ""],
    ]) {
      await goTo(page, { view });
      const lefts = await page.$$eval("#result .scroll", (all) =>
        all.map((one) => {
          one.scrollLeft = 9999;
          return one.querySelector("tbody tr > :first-child").getBoundingClientRect().left;
        }),
      );
      expect([lefts.length > 0, lefts.filter((left) => left < 0)], view).toEqual([true, []]);
    }
  });

  test("a fleet opens with what to do first, which leads to the clusters that fail it", async () => {
    const many = Array.from({ length: 25 }, (_, index) => cluster(`a${index}`, PASSING));
    const { page, texts, follow } = await open(
      (await fleet([...many, cluster("zeta", [ruleWith("2001", "Failed", [web])])])).stdout,
    );
    expect((await page.getByText("Rule 2001").first().boundingBox()).y).toBeLessThan(800);
    await follow("1 cluster");
    expect((await texts("tbody td:first-child"))[0]).toBe("zeta");
    await goTo(page, { cluster: "absent" });
    await expect.poll(() => page.innerText("#view")).toMatch("has no cluster absent");
  });
});

describe("the reader's place", () => {
  const PHONE = { viewport: { width: 390, height: 700 } };
  const isInView = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 10)));
  };
  const PAGES = {
    report: async () => (await generate(...SEASON)).stdout,
    "two schedules": async () => (await generate(...SEASON.slice(1), OTHER_SCHEDULE)).stdout,
    fleet: async () => (await fleet(FIFTY, { list: "absent" })).stdout,
  };
  const written = memoized((name) => PAGES[name]());

  for (const name of Object.keys(PAGES))
    for (const seed of [1, 2, 3]) {
      const tags = seed > 1 || name === "two schedules" ? ["release"] : [];
      test(`random clicks keep counts, filters and Back right: ${name}, seed ${seed}`, { tags }, async () => {
        const { page, troubles } = await open(
          await written(name),
          seed % 2 ? { viewport: { width: 480, height: 600 } } : {},
        );
        const { counts, filters, sideways } = await walk(page, seed, seed > 1 ? 80 : 40);
        expect([troubles, counts > 0, filters > 0, sideways > 0 || seed % 2 === 0]).toEqual([[], true, true, true]);
        await page.close();
      });
    }

  test("on a phone the links to compare are in view, and lead to the result", async () => {
    const { page, follow } = await open(await written("report"), PHONE);
    await follow("Over time");
    const link = page.getByRole("link", { name: "From here" }).nth(1);
    expect((await link.boundingBox()).x).toBeLessThan(200);
    await link.click();
    expect([
      await page.locator("#comparison h2").evaluate(isInView),
      await page.evaluate(() => document.activeElement.id),
    ]).toEqual([true, "comparison"]);
  });

  test("the matrix's headings stay while it scrolls, and its titles can be read", async () => {
    const { page, follow } = await open(await written("fleet"));
    await follow("Matrix");
    await follow("Show more of");
    await page.locator(".fleet tbody tr").last().scrollIntoViewIfNeeded();
    const heading = page.locator(".fleet thead span").first();
    expect([await heading.evaluate(isInView), await page.locator(".key li").first().innerText()]).toEqual([
      true,
      "2001 Rule 2001",
    ]);
  });

  test("a command can be copied, on a report's page and on a package's", async () => {
    const dir = folderWith()("package");
    await cli(["report", "package", filesOf([SEASON[1]])(), "--dir", dir, "--since=2026-02-01", "--until=2026-02-02"]);
    for (const [text, link, wanted] of [
      [await written("report"), "Deployment shop/app-3", /^kubectl diki waive .* --dry-run$/],
      [readFileSync(`${dir}/index.html`, "utf8"), undefined, /^diki-functions report verify-package \.$/],
    ]) {
      const { page, follow } = await open(text, { permissions: ["clipboard-read", "clipboard-write"] });
      if (link) await follow(link);
      await page.getByRole("button", { name: "Copy" }).click();
      await page.getByRole("button", { name: "Copied" }).waitFor();
      expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(wanted);
    }
  });
});

describe("the fleet", () => {
  test("a ruleset that is months old is stale, and one that is required and absent is missing", async () => {
    const reports = [
      cluster("alpha", PASSING),
      cluster("alpha", PASSING, { days: 90, ruleset: "disa-kubernetes-stig" }),
      cluster("beta", PASSING),
    ];
    const { code, stdout, stderr } = await fleet(reports, {
      "clusters.csv": '\ufeffOwner;Cluster;Rulesets\r\n"Shop, Inc.";alpha;\r\nb;beta;disa-kubernetes-stig\r\n',
    });
    expect([code, stderr]).toEqual([
      2,
      "The ruleset disa-kubernetes-stig of alpha is stale.\nThe ruleset disa-kubernetes-stig of beta is missing.\n",
    ]);
    expect(await (await open(stdout)).texts(".verdict li")).toEqual([
      expect.stringContaining("alpha, whose disa-kubernetes-stig is stale"),
      expect.stringContaining("beta, whose disa-kubernetes-stig is missing"),
    ]);
    expect([
      (await fleet([reports[2]], { list: "beta" })).code,
      (await fleet([reports[2]], { list: "beta" }, "--ruleset=disa-kubernetes-stig")).code,
    ]).toEqual([0, 2]);
  });

  test("a short name matches, unless it is ambiguous", async () => {
    expect(await fleet(FLEET, { list: "alpha\n" })).toMatchObject({ code: 0, stderr: "" });
    expect(await fleet([...FLEET, cluster("alpha", PASSING, { project: "dev" })], { list: "alpha\n" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("alpha is ambiguous: it fits shop/alpha, dev/alpha"),
    });
  });

  test("a report that knows only the id does not rename its cluster", async () => {
    const nameless = (days) => withAnnex(cluster("alpha", PASSING, { days }), { cluster: { id: "id-shop-alpha" } });
    expect(
      await (await open((await fleet([nameless(9), FLEET[0], nameless(0)])).stdout)).texts("tbody td:first-child"),
    ).toEqual(["shop/alpha"]);
  });

  test("a rule that errored everywhere is shown as errored", async () => {
    const { page, texts, follow } = await open(
      (await fleet(["a", "b"].map((name) => cluster(name, [ruleWith("2001", "Errored")])))).stdout,
    );
    expect(await page.innerText(".verdict")).toMatch(
      /^No rule fails, but rules errored in 2 of 2 clusters\s+Missing: a, since the evidence/,
    );
    await follow("Rules");
    expect((await texts("tbody td")).slice(2, 4)).toEqual(["0", "2"]);
  });

  test("it filters by project and seed, sorts, saves what is shown, and leads from a cell to the findings", async () => {
    const { page, texts, savedCsv } = await open((await fleet(FLEET)).stdout);
    const names = () => texts("tbody td:first-child");
    await page.selectOption("[name=sort]", "failed");
    expect(await names()).toEqual(["shop-staging/gamma", "shop/alpha", "shop/beta"]);
    await page.selectOption("[name=project]", "shop");
    await page.selectOption("[name=seed]", "eu");
    expect([await names(), await page.innerText(".verdict"), (await savedCsv()).length]).toEqual([
      ["shop/alpha"],
      "Rules fail in 1 of 1 selected cluster (the fleet has 3)",
      2,
    ]);
    await page.click(".fleet td.Failed a");
    await expect
      .poll(() => texts(".findings li"))
      .toEqual([0, 1, 2].map((index) => `Deployment shop/app-${index}Why.`));
  });

  test("a large fleet has its matrix in a view of its own, and on paper", async () => {
    const many = Array.from({ length: 21 }, (_, index) => cluster(`c${index + 10}`, PASSING));
    const { page, texts } = await open((await fleet(many)).stdout);
    const shown = async () => new Set(await page.locator(".fleet tbody th").allTextContents()).size;
    expect([(await texts("tbody td:first-child")).length, await shown()]).toEqual([20, 0]);
    await page.emulateMedia({ media: "print" });
    await expect.poll(shown).toBe(21);
    await page.emulateMedia({ media: "screen" });
    await page.click("nav >> text=Matrix");
    await expect.poll(shown).toBe(10);
    await page.click("text=Show more of 21 clusters");
    await expect.poll(shown).toBe(21);
  });

  test("it prints every column", async () => {
    const { page, texts } = await open((await fleet(FLEET)).stdout, { viewport: A4 });
    await page.emulateMedia({ media: "print" });
    await expect.poll(() => cutOff(page)).toBe(0);
    expect(await texts(".fleet thead span")).toHaveLength(93);
  });
});

test.for(["light", "dark"])("axe finds nothing in any view, in %s mode and on a phone", async (colorScheme) => {
  const viewport = colorScheme === "dark" ? { width: 375, height: 700 } : undefined;
  const pages = [
    [
      (await generate(...MONTHS)).stdout,
      [
        "",
        "q=shop",
        ...["workloads", "namespaces", "frameworks", "waivers", "history", "evidence"].map((view) => `view=${view}`),
      ],
    ],
    [(await fleet(FLEET, { list: "absent" })).stdout, ["", "view=rules", "cluster=shop/alpha"]],
  ];
  for (const [text, addresses] of pages) {
    const { page } = await open(text, { colorScheme, ...(viewport && { viewport }) });
    await page.evaluate(axe.source);
    for (const address of addresses) {
      await page.goto(`${page.url().split("#")[0]}#${address}`);
      const { violations, passes } = await page.evaluate("axe.run()");
      expect([violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`), passes.length > 10], address).toEqual([
        [],
        true,
      ]);
    }
  }
});
