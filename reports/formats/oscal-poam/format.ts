import { latestOfEach } from "../../latest.ts";
import { plansOf } from "../../plan-of-action.ts";
import type { Format } from "../format.ts";

export const oscalPoam: Format = {
  description: "The plan of action as OSCAL 1.2.1",
  mediaType: "application/json",
  takes: "many",
  render: async (reports, rendering) =>
    (await import("../oscal/oscal.ts")).toOscalPoam(plansOf(latestOfEach(reports), rendering)),
};
