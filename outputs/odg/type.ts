import type { OutputType } from "../output-type.ts";
import { type OdgSpec, specFields } from "./spec.ts";

export const odg: OutputType<OdgSpec> = {
  description: "Uploads the failed rules to Open Delivery Gear.",
  fields: specFields,
  takes: "findings",
  isReadable: false,
  creatorNeeds: () => [],
  rights: [],
  open: async (spec, context) => (await import("./store.ts")).odgStore(spec, context),
};
