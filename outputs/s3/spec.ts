import * as v from "valibot";
import { defaulted, field, integer, matching, optional } from "../../crds/fields.ts";
import { AWS_KEYS, region, webIdentity } from "../aws-fields.ts";
import { credentialsRef, httpUrl, tls } from "../server-fields.ts";

const fields = v.object({
  bucket: field(matching(/^[a-z0-9][-.a-z0-9]+[a-z0-9]$/, 63), "The bucket. It must exist."),
  region: defaulted(region, "us-east-1", "Its region."),
  url: v.optional(httpUrl("The endpoint, without the bucket. Defaults to that of the region at AWS.")),
  prefix: defaulted(matching(/^([-\w][-.\w]*\/)*$/, 512), "", "The start of each key, such as `compliance/`."),
  retention: optional(
    v.object({
      mode: field(
        v.picklist(["GOVERNANCE", "COMPLIANCE"]),
        "With `COMPLIANCE`, not even the bucket's owner can delete a report.",
      ),
      days: field(integer(1, 36_500), "For how long after it is stored."),
    }),
    "Locks each report. The bucket must have Object Lock.",
  ),
  credentialsRef: credentialsRef(`the keys ${AWS_KEYS}`),
  webIdentity,
  tls,
});

export type S3Spec = v.InferOutput<typeof fields>;

export const specFields: typeof fields = fields;
