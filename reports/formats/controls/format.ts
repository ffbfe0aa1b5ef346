import { latestOfEach } from "../../latest.ts";
import type { Format } from "../format.ts";

export const controls: Format = {
  description:
    "One line of CSV for each NIST SP 800-53 control, or each item of `--framework`, with its standing and its rules",
  mediaType: "text/csv; charset=utf-8",
  takes: "many",
  render: async (reports, rendering) => (await import("./controls.ts")).toControls(latestOfEach(reports), rendering),
};
