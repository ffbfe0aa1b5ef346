// The same tests run against the bundled pod and against Knative.
import { existsSync } from "node:fs";
import { describe } from "vitest";
import { startSandbox } from "../../sandbox/sandbox.ts";
import { realBroker } from "./knative-broker.ts";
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

export const knativeFor = (site, options = {}) => ({
  installCrds: existsSync(crds) ? ({ kubectl }) => kubectl(["apply", "--server-side", "--filename", crds]) : undefined,
  broker: process.env.KNATIVE_EVENTING ? realBroker(site, process.env.KNATIVE_EVENTING) : undefined,
  ...options,
});

export const useMode = (mode, options = {}) =>
  useSite((site) =>
    startSandbox(site, { ...options, knative: mode === "knative" ? knativeFor(site, options.knative) : undefined }),
  );
