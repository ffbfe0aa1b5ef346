import { type OutputType, tokenNeed } from "../output-type.ts";
import { type S3Spec, specFields } from "./spec.ts";

export const s3: OutputType<S3Spec> = {
  description:
    "Stores the report and its signature in a bucket of AWS S3 or a compatible store, and never overwrites one.",
  fields: specFields,
  takes: "report",
  isReadable: true,
  creatorNeeds: (_, sender) => [tokenNeed("webIdentity", sender)],
  rights: [],
  open: async (spec, context) => (await import("./store.ts")).s3Store(spec, context),
};
