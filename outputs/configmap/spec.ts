import * as v from "valibot";
import { defaulted, matching, namespaceName } from "../../crds/fields.ts";

const fields = v.object({
  namePrefix: defaulted(
    matching(/^([a-z0-9]([-a-z0-9]*[a-z0-9])?\.)*([a-z0-9][-a-z0-9]*)?$/, 200),
    "compliance-scan-report-",
    "The start of the ConfigMap's name. The scan's UID follows.",
  ),
  namespace: defaulted(namespaceName, "kube-system", "The namespace of the ConfigMap."),
});

export type ConfigMapSpec = v.InferOutput<typeof fields>;

export const specFields: typeof fields = fields;
