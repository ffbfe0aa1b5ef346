import * as v from "valibot";
import { type Described, defaulted, field, matching, optional, type Text, text } from "../crds/fields.ts";
import { httpUrl } from "./server-fields.ts";

// What the outputs that sign their requests for AWS declare.

export const region: Text = matching(/^[a-z0-9][-a-z0-9]*$/, 63);

const identity = v.object({
  roleARN: field(text(2048), "The role to assume."),
  audience: defaulted(text(2048), "sts.amazonaws.com", "Whom the token is for."),
  stsURL: v.optional(httpUrl("The token service. Defaults to that of the region at AWS.")),
});
export type WebIdentity = v.InferOutput<typeof identity>;

export const webIdentity: v.OptionalSchema<Described<typeof identity>, undefined> = optional(
  identity,
  "Instead of `credentialsRef`: exchanges a token of a ServiceAccount that has no rights at STS.",
);

export const AWS_KEYS: string = "`accessKeyID`, `secretAccessKey` and perhaps `sessionToken`";
