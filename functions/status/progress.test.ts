import { expect, test } from "vitest";
import { testSettings } from "../../test/support/fake-kube.ts";
import { progressOf } from "./progress.ts";

test("of two Pods of one Job, the one that lost the race does not fail the scan", () => {
  const metadata = { ownerReferences: [{ uid: "job" }] };
  const lost = {
    metadata,
    status: {
      phase: "Failed",
      containerStatuses: [{ name: "report-exporter", state: { terminated: { exitCode: 1 } } }],
    },
  };
  const phaseWith = (...pods) =>
    progressOf({ run: { jobUID: "job" } }, { metadata: { uid: "job" } }, pods, testSettings(), new Date()).phase;
  expect([phaseWith(lost, { metadata, status: { phase: "Running" } }), phaseWith(lost)]).toEqual(["Running", "Failed"]);
});
