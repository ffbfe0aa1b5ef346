import { checklistFor } from "../cklb/format.ts";
import type { Format } from "../format.ts";

export const ckl: Format = {
  description: "The checklist as XML, for eMASS and STIG Viewer 2, filled from `--template`",
  mediaType: "application/xml",
  takes: "one",
  render: async ([report], rendering) => (await import("./ckl.ts")).toCkl(await checklistFor(report, rendering)),
};
