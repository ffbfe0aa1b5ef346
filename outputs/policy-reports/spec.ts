import * as v from "valibot";
import { defaulted, integer, optional } from "../../crds/fields.ts";

const fields = v.object({
  api: defaulted(
    v.picklist(["openreports.io", "wgpolicyk8s.io"]),
    "openreports.io",
    "The API group of the reports. Its CRDs must be installed.",
  ),
  includePassed: optional(v.boolean(), "If true, what passed is written too, which takes many more objects."),
  ttlSeconds: optional(integer(1), "Deletes the reports after this long, even if their scan is kept."),
});

export type PolicyReportSpec = v.InferOutput<typeof fields>;

export const specFields: typeof fields = fields;
