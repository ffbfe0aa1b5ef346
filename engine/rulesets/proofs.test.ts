// Every rule that decides something must pass on one sample and fail on others, under each of its providers.
import { describe, expect, test } from "vitest";
import { annexOf } from "../../reports/annex.ts";
import { factsOf } from "../../reports/facts/stored.ts";
import { findingsOf } from "../../reports/findings.ts";
import { reportOn, statusesOn, withRemedies } from "../../test/support/proofs.ts";
import { RULESETS } from "./registry.ts";

const files = Object.values(import.meta.glob("./**/*.proof.ts", { eager: true }));

describe.for(RULESETS.filter(({ load }) => !load))("$id", (ruleset) => {
  const proofs = new Map(
    files.filter((file) => file.ruleset === ruleset.id).flatMap((file) => Object.entries(file.proofs)),
  );
  const placed = ruleset.providers.flatMap((provider) => {
    const all = ruleset.versions.flatMap((version) =>
      ruleset.rules(provider, version).map((rule) => ({ provider, ruleset, version, rule })),
    );
    // Versions share most of their rules.
    return [...new Map(all.map((one) => [one.rule, one])).values()].filter(({ rule }) => !rule.unchecked);
  });

  test.for(placed)("$rule.id under $provider passes and fails on its proof", async (place) => {
    const { passes = [], fails = [] } = proofs.get(place.rule.id) ?? {};
    const wanted = `Give ${place.rule.id} both "passes" and "fails" in a *.proof.ts file beside it`;
    expect(
      [passes, fails].map((samples) => [samples].flat().length > 0),
      wanted,
    ).toEqual([true, true]);
    for (const [index, sample] of [passes].flat().entries()) {
      const statuses = await statusesOn(sample, place);
      expect(
        statuses.filter((status) => status !== "Skipped"),
        `passes[${index}]`,
      ).toEqual(["Passed"]);
    }
    for (const [index, sample] of [fails].flat().entries()) {
      const report = await reportOn(sample, place);
      const failed = [...findingsOf(report)].filter(({ status }) => status === "Failed");
      const paths = failed.flatMap((one) => factsOf(annexOf(report), one).map(({ path }) => path));
      expect(failed, `fails[${index}]`).not.toEqual([]);
      expect(paths, `fails[${index}] must report its cause as facts`).not.toContain("");
    }
  });

  test("where a rule has a remedy, it makes each failing pod of the proof pass", async () => {
    for (const place of placed)
      for (const sample of [proofs.get(place.rule.id)?.fails ?? []].flat()) {
        const remedied = await withRemedies(sample, place);
        if (remedied) expect(await statusesOn(remedied, place), place.rule.id).not.toContain("Failed");
      }
  });

  test("no proof is left over", () => {
    expect([...proofs.keys()].filter((id) => !placed.some(({ rule }) => rule.id === id))).toEqual([]);
  });
});
