// Each guide's commands run, and print what the guide shows.

import { readFileSync } from "node:fs";
import { loadAll } from "js-yaml";
import { describe, expect, test } from "vitest";
import { whole } from "../../kube/client.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { matchesTarget } from "../../reports/decisions/match.ts";
import { startGardener } from "../../sandbox/gardener/gardener.ts";
import { OPERATOR_EXTENSION } from "../../scripts/registration.ts";
import { GUIDES, userShell } from "../support/docs.ts";
import { inventoryOf } from "../support/gardener.ts";
import { useSandbox, useSite } from "../support/sandbox.ts";

const stepsOf = (page) => [
  ...readFileSync(packagePath(page), "utf8").matchAll(/^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms),
];

async function follow(steps, site, env) {
  const shell = userShell();
  expect(steps.some(([, , shown]) => shown)).toBe(true);
  for (const [, script, shown = ""] of steps) {
    const { code, stdout } = await shell(site, `exec 2>&1\n${script}`, env);
    const lacking = shown
      .split("\n")
      .filter(
        (line) =>
          !stdout
            .split("\n")
            .some((printed) => matchesTarget({ name: line.replace(/ *… */g, "*") }, { name: printed })),
      );
    expect([code, lacking.filter(Boolean)], `${script}\n${stdout}`).toEqual([0, []]);
  }
}

describe("in the sandbox", () => {
  const sandbox = useSandbox();
  test("the README's first scan", () => follow(stepsOf("README.md").slice(0, 1), sandbox.site));
  test.for(GUIDES.plain)("%s", (page) => follow(stepsOf(page), sandbox.site, { KUBECONFIG: sandbox.kubeconfig }));
});

describe("in the Gardener sandbox", () => {
  const world = useSite(async (site) => {
    const values = loadAll(readFileSync(packagePath("examples", "gardener", "sandbox-values.yaml"), "utf8"));
    const { seed, shoot } = await startGardener(site, { values });
    await until("the first scan", async () => (await shoot.kube.list("ComplianceScan", {}, whole)).length);
    return { seed, shoot };
  });
  test.for(GUIDES.gardener)("%s", (page) =>
    follow(stepsOf(page), world.site, { KUBECONFIG: world.shoot.kubeconfig, SEED: world.seed.kubeconfig }),
  );

  test("the example registration starts as it stands, and a required schedule does not hold up the extension's removal", async () => {
    const { seed, shoot } = world;
    await seed.install("extension-diki", { ...OPERATOR_EXTENSION.spec.deployment.extension.values, image: {} });
    await shoot.gardenlet.reconcile();
    const rulesets = async () =>
      (await shoot.kube.get("ScheduledComplianceScan", { name: "landscape-weekly" })).spec.scanTemplate.spec.rulesets
        .length;
    await expect.poll(rulesets).toBe(3);
    await shoot.gardenlet.delete();
    await expect
      .poll(async () => (await inventoryOf(seed, shoot.namespace)).filter((name) => name.includes("diki")))
      .toEqual([]);
  });
});
