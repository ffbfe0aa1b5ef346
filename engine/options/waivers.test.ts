import { expect, test } from "vitest";
import { complete } from "../../functions/export/seal.ts";
import { concernLookup, waiversOf, waiverWarnings } from "../../reports/waivers.ts";
import { configFor, memorySource, pod, resultsOf, ruleIn, scanSource, statusesOf } from "../../test/support/engine.ts";
import { testSettings } from "../../test/support/fake-kube.ts";
import { forDiki } from "../diki/options.ts";
import { inForce } from "./waivers.ts";

const reviewWaivers = (report) => waiversOf(report).filter(({ by }) => by !== "default");
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const entry = (app, terms) => ({
  labelSelector: { matchLabels: { app } },
  namespaceLabelSelector: {},
  justification: `For ${app}.`,
  ...terms,
});
const offender = (app) => pod(app, { securityContext: {} }, { metadata: { labels: { app } } });
const ruleset = (...ruleOptions) => ({ id: "security-hardened-k8s", ruleOptions });

test("after its last day a finding is back, and what needs a look is named", async () => {
  const acceptedPods = [
    entry("past", { expires: inDays(-1) }),
    entry("soon", { expires: inDays(1), owner: "shop", ticket: 4711 }),
    entry("later", { expires: inDays(90) }),
    entry("none"),
  ];
  const options = ruleset(
    { ruleID: "2001", args: { acceptedPods } },
    { ruleID: "2008", skip: { enabled: true, expires: inDays(-1) } },
  );
  const report = await scanSource(memorySource(["past", "soon", "later"].map(offender)), options);
  expect(resultsOf(report, "2001").map((line) => line.replace(/ Pod ns.| \(.*/g, " ").trim())).toEqual([
    "Accepted later",
    "Accepted soon",
    "Failed past",
  ]);
  expect(statusesOf(report, "2008")).toBe("Passed");
  expect(waiverWarnings(report)).toEqual([
    expect.stringMatching(/acceptedPods\[0\] of rule 2001 expired on/),
    expect.stringMatching(/acceptedPods\[1\] of rule 2001 \(shop, 4711\) expires on/),
    expect.stringMatching(/acceptedPods\[3\] of rule 2001 matches nothing/),
    expect.stringMatching(/skip of rule 2008 expired on/),
  ]);
});

test("Diki gets a waiver without its terms through its last day, and then not at all", () => {
  const [selection] = configFor(
    "managedk8s",
    ruleset({ ruleID: "2001", args: { acceptedPods: [entry("a", { expires: "2027-06-30", owner: "o" })] } }),
  ).providers[0].rulesets;
  const optionsAt = (time) => forDiki(inForce(selection, new Date(time)).selection, testSettings()).ruleOptions;
  expect([optionsAt("2027-06-30T23:59:59Z"), optionsAt("2027-07-01T00:00:00Z")]).toEqual([
    [
      {
        ruleID: "2001",
        args: { acceptedPods: [entry("a", { justification: expect.stringMatching(/^For a. \[waiver \w{10}]$/) })] },
      },
    ],
    [],
  ]);
});

test.for(["2027-02-30", "30.06.2027", "soon"])("the date %s is refused", (expires) => {
  expect(() => configFor("managedk8s", ruleset({ ruleID: "2001", skip: { enabled: true, expires } }))).toThrow(
    "must be a date such as",
  );
});

const acceptedBy = (report) =>
  reviewWaivers(report).map(
    (one) => one.accepted?.["security-hardened-k8s/2001"]?.map(({ name }) => name).join() ?? concernLookup(report)(one),
  );
const accepting = (...acceptedPods) => ruleset({ ruleID: "2001", args: { acceptedPods } });

test.for(["The same.", "Accepted by the default options: it is fine.", "It ends like a mark [waiver x]", undefined])(
  "waivers that all say %j are told apart, with either engine",
  async (justification) => {
    const options = accepting(...["a", "none", "b", "a"].map((app) => entry(app, { justification })));
    const source = memorySource(["a", "b"].map(offender));
    const unused = expect.stringMatching(/^matches nothing/);
    expect(acceptedBy(await scanSource(source, options))).toEqual(["a", unused, "b", unused]);

    // Like Diki, the built-in engine gives a justification as it is.
    const { selection, waivers } = inForce(configFor("managedk8s", options).providers[0].rulesets[0], new Date());
    const { metadata: _, ...written } = await scanSource(
      source,
      ruleset(...forDiki(selection, testSettings()).ruleOptions),
    );
    const report = complete(Buffer.from(JSON.stringify(written)), { engine: "Diki", rulesets: [], waivers });
    expect(acceptedBy(report)).toEqual(["a", unused, "b", unused]);
    const messages = ruleIn(report, "2001").checks.map(({ message }) => message);
    expect(messages).toEqual(Array(2).fill(justification ?? "Accepted without a justification."));
  },
);

test("a waiver keeps its id when it moves or is renewed, and can be given one", async () => {
  const idsOf = async (...entries) =>
    reviewWaivers(await scanSource(memorySource([]), accepting(...entries))).map(({ id }) => id);
  const [a, b] = await idsOf(entry("a"), entry("b"));
  expect(a).not.toBe(b);
  const renewed = entry("a", { justification: "Still.", expires: inDays(90) });
  expect(await idsOf(entry("b"), renewed, entry("c", { id: "SEC-12" }))).toEqual([b, a, "SEC-12"]);
});
