import { type OutputType, tokenNeed } from "../output-type.ts";
import { specFields, type WebhookSpec } from "./spec.ts";

export const webhook: OutputType<WebhookSpec> = {
  description: "Posts the report to an HTTP endpoint.",
  fields: specFields,
  takes: "report",
  isReadable: false,
  creatorNeeds: (_, sender) => [tokenNeed("serviceAccountToken", sender)],
  rights: [],
  open: async (spec, context) => (await import("./store.ts")).webhookStore(spec, context),
};
