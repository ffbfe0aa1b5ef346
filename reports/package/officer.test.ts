// An honest officer gets no false alarm, and a dishonest one, who holds only the package's key, is found out.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { faultsOf } from "../../cli/reports/package.ts";
import { checkPackage } from "../../cli/reports/verify-package.ts";
import { sha256 } from "../../lib/digest.ts";
import { NotVerified } from "../../lib/errors.ts";
import { DAY_MS, formatDay } from "../../lib/time.ts";
import { cli } from "../../test/support/cli.ts";
import {
  MONDAYS,
  OFFICER_KEY,
  OPERATOR_KEYS,
  packageOf,
  QUARTER,
  runQuarter,
  signAgain,
} from "../../test/support/quarter.ts";
import { annexOf } from "../annex.ts";
import { periodOf } from "../stored.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: () => new Promise(setImmediate) }));
const printed = vi.hoisted(() => []);
vi.mock("../../cli/environment.ts", async (original) => ({
  ...(await original()),
  emit: (text) => printed.push(text),
}));

const KEYS = { key: [OFFICER_KEY.public], reportKey: OPERATOR_KEYS.map((key) => key.public) };
const RULESET = "security-hardened-k8s";
const TRUE_SCOPE = {
  since: QUARTER[0],
  until: QUARTER[1],
  cluster: ["prod"],
  ruleset: [RULESET],
  interval: "11",
  due: "30,90,180",
};
const weekly = { [QUARTER[0]]: ({ create }) => create("weekly") };

async function verify(dir, demands = {}) {
  try {
    await checkPackage(dir, { ...KEYS, ...demands });
    return { code: process.exitCode ?? 0, text: printed.pop() };
  } catch (error) {
    if (!(error instanceof NotVerified)) throw error;
    return { code: 2, text: error.message };
  } finally {
    process.exitCode = undefined;
  }
}

const passed = { code: 0, text: expect.stringMatching(/No gap in the period\.\n$/) };
const failed = (cause) => ({ code: 2, text: expect.stringMatching(cause) });

test("an honest quarter with restarts, edits, a new key, a new schedule and a rebuilt cluster raises no alarm", async () => {
  const steps = fc.shuffledSubarray(["restart", "edit", "rotate", "replace", "rebuild", "runNow", "pause"], {
    minLength: 7,
  });
  const weekday = fc.integer({ min: 0, max: 6 });
  await fc.assert(
    fc.asyncProperty(
      steps,
      fc.array(fc.tuple(weekday, weekday), { minLength: 7, maxLength: 7 }),
      async (order, picks) => {
        let [name, cron] = ["weekly", MONDAYS];
        const days = { ...weekly };
        for (const [index, step] of order.entries()) {
          const [offset, newDay] = picks[index];
          days[formatDay(Date.parse("2026-01-06") + (index * 11 + offset) * DAY_MS)] = async (cluster) => {
            if (step === "restart") cluster.stopOperator(2);
            if (step === "rotate") await cluster.rotateKey();
            if (step === "runNow") await cluster.runNow(name);
            if (step === "pause") for (const suspend of [true, false]) await cluster.edit(name, { suspend });
            if (step === "edit") cron = `0 0 * * ${newDay}`;
            if (step === "edit") await cluster.edit(name, { schedule: cron });
            if (step === "replace") await cluster.remove(name);
            if (step === "replace") name = "renamed";
            if (step === "rebuild") await cluster.build("second");
            if (step === "replace" || step === "rebuild") await cluster.create(name, cron);
          };
        }
        const { dir, summary, text } = await packageOf(await runQuarter(days));
        expect(faultsOf(summary)).toEqual([]);
        expect(await verify(dir, { ...TRUE_SCOPE, interval: "21" })).toEqual(passed);
        expect(text("index.html").match(/sha256:\w{16} signed \d+ reports?, from/g).length).toBeGreaterThan(0);
      },
    ),
    { seed: 1, numRuns: Number(process.env.QUARTERS ?? 6), endOnFailure: true },
  );
});

describe("a quarter with a strict schedule, a second one, a short-lived one and runs by hand", () => {
  let archive = [];
  const named = (name) => archive.filter(({ report }) => annexOf(report).chain.schedule.name === name);
  beforeAll(async () => {
    archive = await runQuarter({
      [QUARTER[0]]: async ({ create }) => {
        await create("weekly");
        await create("second", "0 0 * * 4");
      },
      "2026-01-02": ({ runNow }) => runNow("weekly"),
      "2026-02-03": ({ create }) => create("brief", "0 0 * * *"),
      "2026-02-04": ({ remove }) => remove("brief"),
      "2026-02-17": ({ rotateKey }) => rotateKey(),
      "2026-03-27": ({ runNow }) => runNow("second"),
    });
  });

  test("the whole record passes through the command line, which prints the scope and its limit", async () => {
    const { dir } = await packageOf(archive);
    const keys = [`--key=${OFFICER_KEY.public}`, ...OPERATOR_KEYS.map((key) => `--report-key=${key.public}`)];
    const demands = [`--since=${QUARTER[0]}`, `--until=${QUARTER[1]}`, "--cluster=prod", "--interval=8"];
    const { code, stdout, stderr } = await cli(["report", "verify-package", dir, ...keys, ...demands]);
    expect(code, stdout + stderr).toBe(0);
    expect(stdout).toContain('  weekly at "0 0 * * 1"\n');
    expect(stdout).toContain('the schedule brief was created, at "0 0 * * *". Author: installer.');
    expect(stdout.match(/sha256:\w{16} signed \d+ reports/g)).toHaveLength(2);
    expect(stdout).toContain("A scan without a schedule leaves no trace");
    expect(stdout).not.toContain("not compared");
  });

  test("one schedule cannot be packaged alone", async () => {
    const { dir } = await packageOf(named("second"));
    expect(await verify(dir)).toEqual(failed("prod: the schedule weekly is left out"));
  });

  test("each single report is missed", async () => {
    for (const index of archive.keys())
      expect(faultsOf((await packageOf(archive.toSpliced(index, 1))).summary), `${index}`).not.toEqual([]);
  });

  test("tables that are saved in another way still say the same", async () => {
    const { dir, text } = await packageOf(archive);
    const [head, ...rows] = text("clusters/prod/poam.csv").trim().split("\r\n");
    writeFileSync(join(dir, "clusters/prod/poam.csv"), `\uFEFF${[head, ...rows.reverse()].join("\n")}\n\n`);
    for (const path of ["summary.json", "clusters/prod/oscal-poam.json"])
      writeFileSync(join(dir, path), JSON.stringify(JSON.parse(text(path)), null, 2));
    signAgain(dir);
    expect(await verify(dir)).toEqual(passed);
  });

  const rewrite = (path, change) => (dir) => {
    const before = readFileSync(join(dir, path), "utf8");
    expect(change(before), path).not.toBe(before);
    writeFileSync(join(dir, path), change(before));
  };
  const reportsIn = (dir) =>
    readdirSync(join(dir, "clusters/prod/reports"))
      .filter((name) => !name.includes("sigstore"))
      .map((name) => `clusters/prod/reports/${name}`);
  const EDITS = {
    "closes an item": rewrite("clusters/prod/poam.csv", (text) => text.replace(",Open,", ",Closed,")),
    "empties the plan": rewrite("clusters/prod/poam.csv", (text) => text.split("\r\n")[0]),
    "deletes the plan": (dir) => rmSync(join(dir, "clusters/prod/poam.csv")),
    "closes a risk": rewrite("clusters/prod/oscal-poam.json", (text) => text.replace('"open"', '"closed"')),
    "lowers a total": rewrite("summary.json", (text) => text.replace(/"open":\d+/, '"open":0')),
    "lowers a total on the page": rewrite("index.html", (text) => text.replace(/<td>1<\/td>/, "<td>0</td>")),
    "invents a page": (dir) => writeFileSync(join(dir, "clusters/prod/report-2.html"), "Nothing is open."),
    "names another release": (dir) => {
      EDITS["lowers a total on the page"](dir);
      rewrite("summary.json", (text) => text.replace(/"version":"[^"]*"/, '"version":"0.0.9"'))(dir);
    },
    "deletes the scope": rewrite("summary.json", (text) => text.replace('"scope"', '"gone"')),
    "edits the last report": (dir) => rewrite(reportsIn(dir).at(-1), (text) => text.replace("Failed", "Passed"))(dir),
    "unsigns the last report": (dir) => rmSync(join(dir, `${reportsIn(dir).at(-1)}.sigstore.json`)),
  };

  test("whatever a dishonest officer drops, narrows, loosens or edits, the true scope gives exit code 2", async () => {
    const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
    const anyFraud = fc.record({
      dropped: maybe(
        fc.oneof(
          fc.subarray(archive, { minLength: 1, maxLength: 4 }),
          fc.constantFrom("weekly", "second", "brief").map(named),
        ),
      ),
      period: maybe(
        fc.constantFrom(["2026-01-03", QUARTER[1]], [QUARTER[0], "2026-03-29"], ["2026-02-01", "2026-02-28"]),
      ),
      dueDays: maybe(fc.constant({ High: 3000, Medium: 3000, Low: 3000 })),
      intervalDays: maybe(fc.constant(400)),
      edit: maybe(fc.constantFrom(...Object.keys(EDITS))),
    });
    const examples = Object.keys(EDITS).map((edit) => [{ edit }]);
    await fc.assert(
      fc.asyncProperty(anyFraud, async ({ dropped = [], period = QUARTER, dueDays, intervalDays, edit }) => {
        const kept = archive.filter((one) => !dropped.includes(one));
        const { dir } = await packageOf(kept, { period: periodOf(...period), dueDays, intervalDays });
        EDITS[edit]?.(dir);
        signAgain(dir);
        const isHonest = dropped.length === 0 && period === QUARTER && !dueDays && !edit;
        expect((await verify(dir, TRUE_SCOPE)).code).toBe(isHonest ? 0 : 2);
      }),
      { seed: 1, numRuns: 40, examples, endOnFailure: true },
    );
  });
});

describe("a suspension", () => {
  const suspended = { ...weekly, "2026-02-03": ({ edit }) => edit("weekly", { suspend: true }) };

  test("is a gap with its author, and with the officer's reason it stays one", async () => {
    const archive = await runQuarter({ ...suspended, "2026-02-24": ({ edit }) => edit("weekly", { suspend: false }) });
    const reasons = [{ cluster: "prod", day: "2026-02-10", text: "A <freeze>." }];
    const { dir, text } = await packageOf(archive, { reasons });
    expect(text("gaps.csv").split("\r\n").slice(1, -1)).toEqual([
      expect.stringMatching(
        /^prod,.*,2026-02-02.*,2026-02-24.*,22,.*suspended by officer on 2026-02-03T12:00:00Z.*,A <freeze>\.$/,
      ),
    ]);
    expect(text("index.html")).toMatch(/1 gap in the period.*A &lt;freeze&gt;.*was suspended.*was resumed/s);
    expect(await verify(dir)).toEqual(failed(/The packager states: A <freeze>\.\n1 gap in the period/));
  });

  test("is a gap though its slot is caught up, and though many edits follow it", async () => {
    const archive = await runQuarter({
      ...suspended,
      "2026-02-10": async ({ edit, settle }) => {
        for (let limit = 4; limit < 28; limit++) {
          await edit("weekly", { suspend: limit < 27, successfulScansHistoryLimit: limit });
          await settle();
        }
      },
    });
    expect(faultsOf((await packageOf(archive)).summary)).toEqual([
      expect.stringMatching(/from 2026-02-09 00:00 UTC to 2026-02-10 12:00 UTC.*was suspended by officer/),
    ]);
  });

  test("is not hidden by making the schedule again for another day", async () => {
    const archive = await runQuarter({
      ...suspended,
      "2026-02-11": async ({ remove, create }) => {
        await remove("weekly");
        await create("weekly", "0 0 * * 4");
      },
    });
    expect(faultsOf((await packageOf(archive)).summary)).toEqual([expect.stringContaining("its slot of 2026-02-09")]);
  });

  test("is not hidden by another cron for one run, also in reports without a history", async () => {
    const archive = await runQuarter({
      ...suspended,
      "2026-02-28": ({ edit }) => edit("weekly", { suspend: false, schedule: "0 0 1 3 *" }),
      "2026-03-01": ({ edit }) => edit("weekly", { schedule: MONDAYS }),
    });
    const gap = /^Gap: prod has no scan with \S+ from 2026-02-02 to 2026-03-01/;
    expect(faultsOf((await packageOf(archive, { intervalDays: 400 })).summary)).toEqual([
      expect.stringContaining("was suspended"),
    ]);
    expect(faultsOf((await packageOf(archive)).summary)).toEqual([expect.stringMatching(gap)]);
    expect(faultsOf((await withoutHistory(archive)).summary)).toEqual([expect.stringMatching(gap)]);
  });
});

/** As release 0.2.0 wrote them, but for the digests that link them. */
async function withoutHistory(archive, terms) {
  let previous = "";
  const earlier = archive.map(({ report }) => {
    const { schedules: _, chainEnds: __, ...annex } = annexOf(report);
    const chain = { ...annex.chain, previous: annex.chain.previous && previous };
    const bytes = Buffer.from(JSON.stringify({ ...report, metadata: { "diki-functions": { ...annex, chain } } }));
    previous = sha256(bytes);
    return { bytes };
  });
  return packageOf(earlier, { trust: { keys: [] }, ...terms });
}

test("a yearly schedule excuses no quarter, and looser terms are the first thing that the index says", async () => {
  const archive = await runQuarter({ [QUARTER[0]]: ({ create }) => create("yearly", "0 0 31 3 *") });
  expect(await verify((await packageOf(archive)).dir)).toEqual(failed("from 2026-01-01 to 2026-03-31"));
  const { dir, text } = await packageOf(archive, {
    intervalDays: 400,
    dueDays: { High: 3000, Medium: 3000, Low: 3000 },
  });
  expect(text("index.html")).toMatch(/verdict Warning.*allows 400 days.*has 1 gap.*allows 3000 days for high/s);
  expect([await verify(dir), await verify(dir, { interval: "35" }), await verify(dir, { due: "30,90,180" })]).toEqual([
    { code: 0, text: expect.not.stringContaining("No gap") },
    failed("Under your demands: Gap"),
    failed("you demand 30 days for high"),
  ]);
});

test("neither a slot that was missed before the period nor a schedule's new name is an alarm", async () => {
  const archive = await runQuarter({
    ...weekly,
    "2026-01-11": ({ stopOperator }) => stopOperator(9),
    "2026-02-12": async ({ remove, create }) => {
      await remove("weekly");
      await create("renamed", "0 0 * * 3");
    },
  });
  for (const make of [packageOf, withoutHistory]) {
    expect(faultsOf((await make(archive, { period: periodOf("2026-01-13", QUARTER[1]) })).summary)).toEqual([]);
    expect(faultsOf((await make(archive)).summary)).toEqual([expect.stringMatching(/^Gap: .*its slot of 2026-01-12/)]);
  }
});

describe("a last report cannot be dropped", () => {
  const faultsWithout = async (archive, dropped, terms) =>
    faultsOf(
      (
        await packageOf(
          archive.filter((one) => !dropped(one)),
          terms,
        )
      ).summary,
    );
  const slotOf = ({ report }) => annexOf(report).chain.slot;

  test("of a slot in the period's last hour, unless scans take that long", async () => {
    // The simulation looks at the clock only once a day, so each scan is 31 minutes late.
    const archive = await runQuarter({ [QUARTER[0]]: ({ create }) => create("weekly", "30 23 * * 1") });
    const terms = { period: periodOf("2026-01-01", "2026-03-30") };
    expect(await faultsWithout(archive, () => false, terms)).toEqual([]);
    const punctual = archive.map(({ report }) => ({
      report: { ...report, time: slotOf({ report }).replace(":30:", ":34:") },
    }));
    const withoutLast = await withoutHistory(punctual.slice(0, -1), terms);
    expect(faultsOf(withoutLast.summary)).toEqual([expect.stringContaining("its slot of 2026-03-30T23:30")]);
  });

  test("before a rebuild, though the new cluster is scanned at once", async () => {
    const archive = await runQuarter({
      ...weekly,
      "2026-02-10": async ({ build, create, runNow, settle }) => {
        await build("second");
        await create("weekly");
        await settle();
        await runNow("weekly");
      },
    });
    expect(await faultsWithout(archive, () => false)).toEqual([]);
    expect(await faultsWithout(archive, (one) => slotOf(one)?.startsWith("2026-02-09"))).toEqual([
      expect.stringContaining("its slot of 2026-02-09"),
    ]);
  });

  test("of a schedule that ran a ruleset in scope between two reports of the other", async () => {
    const other = { rulesets: [{ id: "pod-security-standards" }] };
    const start = { [QUARTER[0]]: ({ create }) => create("weekly").then(() => create("other", "0 0 * * 4", other)) };
    const runs =
      (spec) =>
      ({ edit }) =>
        edit("other", { scanTemplate: { spec } });
    const faultsIn = async (days) =>
      faultsWithout(
        await runQuarter({ ...start, ...days }),
        ({ report }) => annexOf(report).chain.schedule.name === "other",
        { rulesets: [RULESET] },
      );
    expect(await faultsIn({})).toEqual([]);
    expect(await faultsIn({ "2026-02-04": runs({ rulesets: [{ id: RULESET }] }), "2026-02-06": runs(other) })).toEqual([
      expect.stringContaining("it may have run a ruleset in scope"),
    ]);
  });
});
