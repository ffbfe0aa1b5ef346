import * as v from "valibot";
import { optional, text } from "../../crds/fields.ts";
import { credentialsRef, httpUrl, tls } from "../server-fields.ts";

const fields = v.object({
  url: httpUrl("The URL that the report is posted to."),
  credentialsRef: credentialsRef("one key per HTTP header to send"),
  format: optional(
    v.picklist(["JSON", "CloudEvent"]),
    "`CloudEvent` adds the headers of a CloudEvent in binary mode. Defaults to `JSON`.",
  ),
  serviceAccountToken: optional(
    v.object({ audience: optional(text(2048), "Whom the token is for. Defaults to the URL.") }),
    "Sends a short-lived token of a ServiceAccount that has no rights, as `Authorization: Bearer`.",
  ),
  tls,
});

export type WebhookSpec = v.InferOutput<typeof fields>;

export const specFields: typeof fields = fields;
