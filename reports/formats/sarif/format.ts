import type { Format } from "../format.ts";

export const sarif: Format = {
  description:
    "SARIF 2.1.0, with one result for each cause. A scan of files adds the line and the fix, and `--baseline` adds `baselineState`. Waived findings are suppressed results; what was not checked is a notification, as is a finding of the baseline that is no longer checked",
  mediaType: "application/sarif+json",
  takes: "many",
  render: async (reports, rendering) => (await import("./sarif.ts")).toSarif(reports, rendering).text,
};
