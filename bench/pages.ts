// The pages in Chromium, with 50,000 findings and with 1,000 clusters, against a page that only parses the same data.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { withAnnex } from "../reports/annex.ts";
import { launchChromium } from "../test/support/browser.ts";
import { cli, folderWith } from "../test/support/cli.ts";
import { reportWith, ruleWith } from "../test/support/reports.ts";
import { goal, median, range, repeated, show } from "./measure.ts";

const targets = (count, first) =>
  range(count).map((index) => ({
    kind: "Deployment",
    namespace: `team-${(first + index) % 100}`,
    name: `app-${(first + index) % 5000}`,
    container: "server",
  }));

export default async function bench() {
  const file = folderWith({
    "report.json": reportWith(
      range(120).map((rule) =>
        rule < 25
          ? ruleWith(`${rule}`, "Failed", targets(2000, rule * 700))
          : ruleWith(`${rule}`, rule % 2 ? "Passed" : "Skipped"),
      ),
    ),
  });
  mkdirSync(file("fleet"));
  for (const index of range(1000)) {
    const rules = range(120).map((rule) =>
      (rule * 7 + index) % 9 ? ruleWith(`${rule}`, "Passed") : ruleWith(`${rule}`, "Failed", targets(8, index + rule)),
    );
    const cluster = {
      id: `id-${index}`,
      name: `shoot-${index}`,
      project: `project-${index % 50}`,
      seed: `seed-${index % 4}`,
    };
    writeFileSync(
      file("fleet", `${index}.json`),
      JSON.stringify(withAnnex(reportWith(rules, new Date().toISOString()), { cluster })),
    );
  }
  await cli(["report", "generate", file("report.json"), "--output", file("report.html")]);
  await cli(["report", "fleet", file("fleet"), "--output", file("fleet.html")]);

  const browser = await launchChromium();
  // Until the frame after the script has run is painted.
  const painted = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))))";
  async function opened(name, work = () => {}) {
    const page = await browser.newPage();
    await page.goto(`file://${file(name)}`);
    const time = await page.evaluate(painted);
    const result = await work(page);
    await page.close();
    return result ?? time;
  }
  const filterTime = (page, [name, value]) =>
    page.evaluate(`(async () => {
      const [field, started] = [document.querySelector("[name=${name}]"), performance.now()];
      Object.assign(field, { value: "${value}" }).dispatchEvent(new Event("input", { bubbles: true }));
      return (await ${painted}) - started;
    })()`);

  for (const [name, label, filters] of [
    [
      "report.html",
      "50,000 findings",
      [
        ["q", "app"],
        ["namespace", "team-7"],
        ["status", "Failed"],
      ],
    ],
    [
      "fleet.html",
      "1,000 clusters",
      [
        ["q", "shoot-1"],
        ["seed", "seed-2"],
        ["sort", "failed"],
        ["sort", "failed", "#view=matrix"],
      ],
    ],
  ]) {
    const [data] = /<script type="application\/json".*?<\/script>/s.exec(readFileSync(file(name), "utf8"));
    writeFileSync(
      file("bare.html"),
      `<!doctype html><meta charset="utf-8"><p>Data</p>${data}<script>JSON.parse(data.textContent)</script>`,
    );
    const runs = await repeated(7, async () => [await opened("bare.html"), await opened(name)]);
    const [bare, own] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    show(`${label}, median of 7`, own, `ms; the data alone takes ${bare.toFixed(0)} ms`);
    goal("time until usable / parsing the data", own / bare, { atMost: 3 });
    const times = [];
    for (const filter of filters)
      times.push(median(await repeated(3, () => opened(name + (filter[2] ?? ""), (page) => filterTime(page, filter)))));
    show("the slowest filter, on first use", Math.max(...times), "ms");
  }
  await browser.close();
}
