import { type OutputType, tokenNeed } from "../output-type.ts";
import { type OpenSearchSpec, specFields } from "./spec.ts";

export const openSearch: OutputType<OpenSearchSpec> = {
  description: "Stores the report and its findings in OpenSearch.",
  fields: specFields,
  takes: "report",
  isReadable: true,
  creatorNeeds: (_, sender) => [tokenNeed("aws.webIdentity", sender)],
  rights: [],
  open: async (spec, context) => (await import("./store.ts")).openSearchStore(spec, context),
};
