import { expect, test } from "vitest";
import { testSettings } from "../test/support/fake-kube.ts";
import { defaultConfig } from "./diki/config.ts";
import { resolveScan } from "./resolve.ts";

const stig = (version) => ({ id: "disa-kubernetes-stig", version });
const CUSTOM = {
  dikiVersions: [
    { version: "v0.24.9" },
    { version: "v0.24.10" },
    { version: "v0.24.11", expirationDate: "2026-12-31" },
    { version: "v0.28.0", deprecated: true, expirationDate: "2027-01-01" },
  ],
};

function resolved(spec, settings = {}) {
  const problems = { errors: [], warnings: [] };
  const found = resolveScan(
    spec,
    "spec",
    testSettings({ engine: "Diki", ...settings }),
    new Date("2027-01-01T12:00:00Z"),
    problems,
  );
  return [
    found?.release?.version,
    ...(found?.choices.map(({ version }) => version) ?? []),
    ...problems.errors,
    ...problems.warnings,
  ]
    .join(" ")
    .trim();
}

test.for([
  [{}, {}, "v0.28.0 v2r6 v0.1.0"],
  [{ engine: "Builtin" }, {}, "v0.28.0 v2r6 v0.1.0 v0.1.0 v0.1.0"],
  [{ dikiVersion: "v0.21" }, {}, "v0.21.1 v2r4 v0.1.0"],
  [{ rulesets: [stig("v2r4")] }, {}, "v0.26.0 v2r4"],
  [
    { engine: "Builtin", dikiVersion: "0.24", rulesets: [stig(), { id: "pod-security-standards" }] },
    {},
    "v0.24.0 v2r4 v0.1.0",
  ],
  [{ engine: "Builtin", rulesets: [stig("v2r2"), stig("v2r6")] }, {}, "v2r2 v2r6"],
  [{ dikiVersion: "v0.24" }, CUSTOM, "v0.24.10 v2r4 v0.1.0"],
  [{}, CUSTOM, "v0.24.10 v2r4 v0.1.0"],
])("%j resolves", ([spec, settings, expected]) => {
  expect(resolved(spec, settings)).toBe(expected);
});

test("a scan that names no ruleset runs what the command scan does", () => {
  const { choices } = resolveScan({}, "spec", testSettings(), new Date(), { errors: [], warnings: [] });
  const idsOf = (selections) => selections.map(({ ruleset }) => ruleset.id);
  expect(idsOf(choices)).toEqual(idsOf(defaultConfig().providers[0].rulesets));
  expect(idsOf(choices)).toContain("kubernetes-hardening");
});

test.for([
  [
    { dikiVersion: "v0.24", rulesets: [stig("v2r6")] },
    {},
    /^spec.dikiVersion: .*\(v2r4, v2r3\).*fits them: v0.28.0, v0.27.1\.$/,
  ],
  [{ dikiVersion: "v0.2" }, {}, /not in the catalogue.*v0.28.0/],
  [{ rulesets: [stig("v2r2"), stig("v2r6")] }, {}, /v2r2 needs one of v0.20.0; .*v2r6 needs one of v0.28.0, v0.27.1/],
  [{ rulesets: [{ id: "pod-security-standards" }] }, {}, /rulesets\[0\].id: .*Builtin can run it/],
  [
    { rulesets: [{ id: "gardenlinux" }] },
    {
      dikiVersions: [
        {
          version: "v0.28.0",
          rulesets: [
            { id: "gardenlinux", versions: ["1"] },
            { id: "security-hardened-k8s", versions: ["v0.1.0"] },
          ],
        },
      ],
    },
    /cannot run the ruleset "gardenlinux"/,
  ],
  [{ rulesets: [{ ...stig(), provider: "gardener" }] }, {}, /provider: .*Use one of managedk8s/],
  [{ rulesets: [stig(), stig("v2r6")] }, {}, /rulesets\[1\].*listed twice/],
  [{ dikiVersion: "v0.24.11" }, CUSTOM, /has expired.*v0.24.10/],
  [
    { rulesets: [stig("v2r6")] },
    CUSTOM,
    /^v0.28.0 v2r6 Diki v0.28.0 is deprecated and expires at 2027-01-02T00:00:00Z/,
  ],
  [{}, { dikiVersions: [] }, /engine: no Diki release/],
])("%j is answered with the way out", ([spec, settings, expected]) => {
  expect(resolved(spec, settings)).toMatch(expected);
});
