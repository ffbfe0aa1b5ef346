import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseOneYaml } from "../lib/input/yaml.ts";
import { cli, folderWith } from "./support/cli.ts";
import { configOf, linesOf, loadCase } from "./support/conformance.ts";
import { withSite } from "./support/sandbox.ts";
import { needsShared, shared } from "./support/shared.ts";

test.for(["varied-1", "varied-2", "varied-3", "public-apps"])("%s agrees with Diki", async (name, context) => {
  needsShared(context);
  const { verdicts, compare } = await import(shared("conformance", "compare.mjs"));
  await withSite(async (site) => {
    const { kubeconfig } = await loadCase(site, name);
    const config = parseOneYaml(configOf(name, kubeconfig), {
      origin: name,
      scalars: "kubernetes",
    });
    config.providers[0].rulesets = config.providers[0].rulesets.filter(({ id }) => id === "security-hardened-k8s");
    const file = folderWith({ config });
    expect(
      await cli(["run", "--all", "--config", file("config"), "--output", file("report")], {
        env: { KUBECONFIG: kubeconfig },
      }),
    ).toMatchObject({
      code: 0,
    });
    const expected = linesOf(name, "verdicts.tsv").filter((line) => line.startsWith("security-hardened-k8s"));
    expect(compare(verdicts(JSON.parse(readFileSync(file("report"), "utf8"))), expected)).toEqual({
      missing: [],
      extra: [],
    });
  });
});
