import { allow } from "../../kube/rbac.ts";
import type { OutputType } from "../output-type.ts";
import { type ConfigMapSpec, specFields } from "./spec.ts";

export const configMap: OutputType<ConfigMapSpec> = {
  description: "Stores the report gzipped in ConfigMaps that are deleted with the scan.",
  fields: specFields,
  takes: "report",
  isReadable: true,
  creatorNeeds: (self) => [
    { field: "namespace", verb: "create", resource: "configmaps", namespace: `${self}.namespace` },
  ],
  rights: [allow("get create", "", "configmaps")],
  open: async (spec, context) => (await import("./store.ts")).configMapStore(spec, context),
};
