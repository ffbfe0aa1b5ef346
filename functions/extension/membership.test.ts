import * as v from "valibot";
import { expect, test } from "vitest";
import { decisionsFor, landscapeSchema } from "../../install/landscape.ts";
import { clusterResource } from "../../sandbox/gardener/shoot.ts";
import { signalsIn } from "../../state/state.ts";
import { fakeKube, runtimeOn } from "../../test/support/fake-kube.ts";
import { noteMembership } from "./membership.ts";

const landscapeWith = (more) =>
  v.parse(landscapeSchema, {
    namespace: "own",
    name: "own",
    image: "ours:1",
    classes: ["shoot"],
    shoots: {
      required: [{ name: "strict", rulesets: [{ id: "security-hardened-k8s" }], purposes: ["production"], ...more }],
    },
  });

test("an owner who leaves a schedule shows until the landscape exempts the shoot", async () => {
  const kube = fakeKube();
  const { metadata } = await kube.create("Cluster", clusterResource("a"));
  async function leftAs(purpose, more = {}) {
    await kube.patch("Cluster", metadata, { spec: { shoot: { spec: { purpose } } } });
    await noteMembership(metadata.name, runtimeOn(kube, { settings: landscapeWith(more) }));
    return kube.all("ConfigMap").flatMap((one) => signalsIn(one).samples.map(({ value }) => value));
  }
  expect([
    await leftAs("testing"),
    await leftAs("production"),
    await leftAs("testing"),
    await leftAs("development"),
    await leftAs("testing", { exempt: ["demo/a"] }),
  ]).toEqual([[], [0], [1], [1], []]);
});

test("a landscape's waiver holds only for the shoots and projects that it names", () => {
  const waivers = [{ name: "all" }, { name: "one", shoots: ["demo/a"] }, { name: "project", projects: ["shop"] }];
  const names = (shoot) => decisionsFor({ waivers }, shoot).waivers.map(({ name }) => name);
  expect(["demo/a", "other/a", "shop/b", undefined].map(names)).toEqual([
    ["all", "one"],
    ["all"],
    ["all", "project"],
    ["all"],
  ]);
});
