// The same tests run against the bundled pod and against Knative.
import { existsSync } from "node:fs";
import { describe } from "vitest";
import { startSandbox } from "../../sandbox/sandbox.ts";
import { useSite } from "./sandbox.ts";
import { shared } from "./shared.ts";

export const MODES = ["bundled", "knative"];

/** The options of a test that takes the same path in both modes. Only a release repeats it on Knative. */
export const sameInBothModes = (mode) => ({ tags: mode === "knative" ? ["release"] : [] });

/** A suite whose every test is such a one. */
export function describeInBothModes(suite) {
  for (const mode of MODES) describe(mode, sameInBothModes(mode), () => suite(mode));
}

const crds = shared("crds", "knative");

export const knativeFor = (options = {}) => ({
  installCrds: existsSync(crds) ? ({ kubectl }) => kubectl(["apply", "--server-side", "--filename", crds]) : undefined,
  ...options,
});

export const useMode = (mode, options = {}) =>
  useSite((site) =>
    startSandbox(site, { ...options, knative: mode === "knative" ? knativeFor(options.knative) : undefined }),
  );
