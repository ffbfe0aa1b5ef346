import { expect, test } from "vitest";
import { cli, folderWith } from "../../test/support/cli.ts";
import { statusesOf } from "../../test/support/engine.ts";
import { defaultConfig } from "../diki/config.ts";
import { runScan } from "../engine.ts";
import { fileSource } from "../evidence/files/source.ts";
import explanations from "./generated/explanations.json" with { type: "json" };

test("a manifest that explain prints gives its verdict when it is scanned as a file", async () => {
  const isManifest = (text = "") => text.startsWith("apiVersion") && !/^# |KubeletConfiguration|: Shoot$/m.test(text);
  // These need what only a running cluster has.
  const ofFiles = Object.entries(explanations).filter(([name, { fails }]) => isManifest(fails) && !/242442/.test(name));
  expect(ofFiles.length).toBeGreaterThan(60);
  for (const [name, { fails, passes }] of ofFiles) {
    const [rulesetId, id] = name.split("/");
    const config = defaultConfig();
    config.providers[0].rulesets = config.providers[0].rulesets.filter(({ ruleset }) => ruleset.id === rulesetId);
    for (const [text, verdict] of [
      [fails, /Failed/],
      [passes, /^(Skipped )?Passed( Skipped)?$/],
    ]) {
      const cluster = await fileSource({ paths: [folderWith({ "a.yaml": text })("a.yaml")] });
      expect.soft(statusesOf(await runScan(config, () => ({ cluster })), id), name).toMatch(verdict);
    }
  }
});

test("explain gives the reason and both examples", async () => {
  expect((await cli(["explain", "kh-702"])).stdout).toMatch(
    /Why: +The pod sees every process.*This fails:.*hostPID: true.*This passes:\n {4}apiVersion: v1/s,
  );
});
