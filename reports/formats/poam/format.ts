import { latestOfEach } from "../../latest.ts";
import { plansOf } from "../../plan-of-action.ts";
import type { Format } from "../format.ts";

export const poam: Format = {
  description:
    "A plan of action and milestones as CSV: each open, waived, unreadable or closed finding with its dates, owner and waiver. The columns from `POAM ID` on are FedRAMP's",
  mediaType: "text/csv; charset=utf-8",
  takes: "many",
  render: async (reports, rendering) => (await import("./poam.ts")).toPoam(plansOf(latestOfEach(reports), rendering)),
};
