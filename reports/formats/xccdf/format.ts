import { checklistFor } from "../cklb/format.ts";
import type { Format } from "../format.ts";

export const xccdf: Format = {
  description:
    "The checklist's results as an XCCDF 1.2 TestResult, for eMASS and STIG Manager, filled from `--template`",
  mediaType: "application/xml",
  takes: "one",
  render: async ([report], rendering) =>
    (await import("./xccdf.ts")).toXccdf(await checklistFor(report, rendering), report),
};
