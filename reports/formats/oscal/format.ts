import type { Format } from "../format.ts";

export const oscal: Format = {
  description:
    "OSCAL 1.2.1 assessment results: an observation for each rule, and a finding for each NIST control whose rules fail or were not checked. No control is called satisfied",
  mediaType: "application/json",
  takes: "many",
  render: async (reports, rendering) => (await import("./oscal.ts")).toAssessmentResults(reports, rendering),
};
