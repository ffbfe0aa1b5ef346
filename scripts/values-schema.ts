// The JSON schemas of the charts' values.

import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { integer } from "../crds/fields.ts";
import { LANDSCAPE_VALUES } from "../install/landscape.ts";
import { installSettingsSchema } from "../install/settings.ts";

const anyMap = v.record(v.string(), v.unknown());
const labels = v.record(v.string(), v.string());
const section = (entries: v.ObjectEntries) => v.partial(v.strictObject(entries));
const enabled = v.boolean();

const POD_VALUES = {
  global: anyMap,
  image: section({
    ref: v.string(),
    repository: v.string(),
    tag: v.string(),
    pullPolicy: v.picklist(["Always", "IfNotPresent", "Never"]),
  }),
  imagePullSecrets: v.array(v.strictObject({ name: v.string() })),
  replicas: integer(0),
  resources: anyMap,
  podLabels: labels,
  podAnnotations: labels,
  affinity: anyMap,
  topologySpreadConstraints: v.array(anyMap),
  extraEnv: v.array(anyMap),
  serviceAccount: section({ annotations: labels }),
  caBundle: section({ configMap: v.string(), key: v.string() }),
};

export const OPERATOR_VALUES: v.GenericSchema = section({
  ...POD_VALUES,
  nodeSelector: labels,
  tolerations: v.array(anyMap),
  priorityClassName: v.string(),
  openShift: v.boolean(),
  securityContext: anyMap,
  podSecurityContext: anyMap,
  settings: installSettingsSchema,
  // The operator is not root, so it may not be able to take a lower port.
  webhook: section({ enabled, port: integer(1024, 65535) }),
  reports: section({ enabled, url: v.string() }),
  knative: section({ enabled, minScale: integer(0), clusterDomain: v.string(), namespaces: v.array(v.string()) }),
  networkPolicy: section({ enabled, apiServerPorts: v.array(integer(1, 65535)) }),
  monitoring: section({ prometheusOperator: enabled, dashboard: enabled, labels }),
  part: v.picklist(["all", "host", "target"]),
  target: section({
    operatorKubeconfigSecret: v.string(),
    runnerKubeconfigSecret: v.string(),
    reportsKubeconfigSecret: v.string(),
  }),
});

// Gardener adds keys of its own at the top, so that level is open.
export const EXTENSION_VALUES: v.GenericSchema = v.partial(
  v.object({
    ...POD_VALUES,
    ...LANDSCAPE_VALUES,
    vpa: section({ enabled, updatePolicy: anyMap, resourcePolicy: anyMap }),
    secrets: v.record(v.string(), labels),
    sharedOperator: section({ resources: anyMap }),
    admission: section({ enabled }),
    gardener: anyMap,
  }),
);

export function valuesSchema(values: v.GenericSchema): string {
  // What JSON Schema cannot say is checked when the pod starts.
  const schema = toJsonSchema(values, { errorMode: "ignore" });
  return `${JSON.stringify(schema, (key, value) => (key === "required" && value.length === 0 ? undefined : value), 1)}\n`;
}
