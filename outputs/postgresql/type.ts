import type { OutputType } from "../output-type.ts";
import { type PostgresSpec, specFields } from "./spec.ts";

export const postgresql: OutputType<PostgresSpec> = {
  description: "Stores the report and its findings in PostgreSQL.",
  fields: specFields,
  takes: "report",
  isReadable: true,
  creatorNeeds: () => [],
  rights: [],
  open: async (spec, context) => (await import("./store.ts")).postgresStore(spec, context),
};
