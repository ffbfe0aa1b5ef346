import * as v from "valibot";
import { defaulted, field, optional, text } from "../../crds/fields.ts";
import { AWS_KEYS, region, webIdentity } from "../aws-fields.ts";
import { credentialsRef, httpUrl, tls } from "../server-fields.ts";

const fields = v.object({
  url: httpUrl("The server's URL."),
  index: defaulted(
    text(240),
    "diki-compliance-reports",
    "The index of reports. Findings go to the same name with `-findings`.",
    {
      rule: "self.matches('^[a-z0-9][-._a-z0-9]*$')",
      message: "must be lower-case letters, digits, '-', '.' and '_', and start with a letter or digit",
    },
  ),
  credentialsRef: credentialsRef(`the keys \`username\` and \`password\`, or with \`aws\` ${AWS_KEYS}`),
  aws: optional(
    v.object({ region: field(region, "The domain's region."), webIdentity }),
    "Signs the requests for Amazon OpenSearch Service.",
  ),
  tls,
});

export type OpenSearchSpec = v.InferOutput<typeof fields>;

export const specFields: typeof fields = fields;
