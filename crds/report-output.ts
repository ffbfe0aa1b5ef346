import * as v from "valibot";
import {
  dataKey,
  defaulted,
  field,
  integer,
  type KubeObject,
  matching,
  namespaceName,
  objectName,
  optional,
  text,
} from "./fields.ts";

const secretName = {
  name: field(objectName, "The name of the Secret."),
  namespace: field(namespaceName, "The namespace of the Secret."),
};

const credentialsRef = (keys: string) =>
  optional(
    v.object({
      apiVersion: defaulted(v.picklist(["v1"]), "v1", "Always `v1`."),
      kind: defaulted(v.picklist(["Secret"]), "Secret", "Always `Secret`."),
      ...secretName,
    }),
    `A Secret with ${keys}.`,
  );

const tls = optional(
  v.object({
    enabled: defaulted(v.boolean(), true, "Whether to require TLS. The server's certificate is always verified."),
    caSecretRef: optional(
      v.object({ ...secretName, key: defaulted(dataKey, "ca.crt", "The key that holds the certificates as PEM.") }),
      "A private certificate authority to trust instead of the public ones.",
    ),
  }),
  "How the connection is secured. Without it, only an https:// URL uses TLS.",
);

const httpUrl = (description: string) =>
  field(text(2048), description, {
    rule: "self.matches('^https?://[^/?#@[:space:]]+([/?][^[:space:]]*)?$')",
    message: "must be an http:// or https:// URL without a user or password; put those into credentialsRef",
  });

const configMap = v.object({
  namePrefix: defaulted(
    matching(/^([a-z0-9]([-a-z0-9]*[a-z0-9])?\.)*([a-z0-9][-a-z0-9]*)?$/, 200),
    "compliance-scan-report-",
    "The start of the ConfigMap's name. The scan's UID follows.",
  ),
  namespace: defaulted(namespaceName, "kube-system", "The namespace of the ConfigMap."),
});

const postgresql = v.object({
  url: field(text(300), "The server, as `host` or `host:port`.", {
    rule: "self.matches('^([-._a-zA-Z0-9]+|[[][0-9a-fA-F:.]+])(:[0-9]{1,5})?$')",
    message: "must be host or host:port, such as postgres.example.com:5432; user and password go into credentialsRef",
  }),
  database: field(text(63), "The database."),
  table: defaulted(
    text(117),
    "compliance_reports",
    "The table of reports, as `table` or `schema.table`. Findings go to the same name with `_findings`.",
    {
      rule: "self.matches('^([a-zA-Z_][a-zA-Z0-9_]{0,62}[.])?[a-zA-Z_][a-zA-Z0-9_]{0,49}$')",
      message: "must be table or schema.table, of letters, digits and _, with at most 50 characters in the table",
    },
  ),
  credentialsRef: credentialsRef("the keys `username` and `password`"),
  tls,
});

const openSearch = v.object({
  url: httpUrl("The server's URL."),
  index: defaulted(
    text(240),
    "diki-compliance-reports",
    "The index of reports. Findings go to the same name with `-findings`.",
    {
      rule: "self.matches('^[a-z0-9][-._a-z0-9]*$')",
      message: "must be lower-case letters, digits, '-', '.' and '_', and start with a letter or digit",
    },
  ),
  credentialsRef: credentialsRef("the keys `username` and `password`"),
  tls,
});

const webhook = v.object({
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

const policyReport = v.object({
  api: defaulted(
    v.picklist(["openreports.io", "wgpolicyk8s.io"]),
    "openreports.io",
    "The API group of the reports. Its CRDs must be installed.",
  ),
  includePassed: optional(v.boolean(), "If true, what passed is written too, which takes many more objects."),
  ttlSeconds: optional(integer(1), "Deletes the reports after this long, even if their scan is kept."),
});

const odg = v.object({
  url: httpUrl("The URL of ODG's delivery service."),
  githubApiUrl: httpUrl("The API of the GitHub that issued the token."),
  componentName: field(text(256), "The OCM component that the findings are filed under."),
  componentVersion: field(text(256), "Its version."),
  artefactName: field(text(256), "The runtime artefact that stands for this cluster."),
  lowSeverity: defaulted(text(63), "MEDIUM", "The category for rules of low severity, for which ODG ships none."),
  credentialsRef: credentialsRef("the key `token`, a GitHub token"),
  tls,
});

const output = v.object({
  configMap: optional(configMap, "Stores the report gzipped in ConfigMaps that are deleted with the scan."),
  postgresql: optional(postgresql, "Stores the report and its findings in PostgreSQL."),
  openSearch: optional(openSearch, "Stores the report and its findings in OpenSearch."),
  webhook: optional(webhook, "Posts the report to an HTTP endpoint."),
  policyReport: optional(policyReport, "Writes the findings as policy reports, in the namespaces of their workloads."),
  odg: optional(odg, "Uploads the failed rules to Open Delivery Gear."),
});

export type Output = v.InferOutput<typeof output>;
export type OutputType = keyof Output;
export type OutputOf<T extends OutputType> = NonNullable<Output[T]>;

export const OUTPUT_TYPES: OutputType[] = Object.keys(output.entries) as OutputType[];
export const outputSchema: typeof output = output;

/** The others get only findings, so they cannot be the one place where a report is kept. */
export function takesWholeReport({ policyReport, odg }: Output): boolean {
  return !policyReport && !odg;
}

/** The part of an output that names a server. */
export function serverOf({
  postgresql,
  openSearch,
  webhook,
  odg,
}: Output): Pick<OutputOf<"openSearch">, "url" | "credentialsRef" | "tls"> | undefined {
  return postgresql ?? openSearch ?? webhook ?? odg;
}

const spec = v.object({
  output: field(output, "The destination. Set exactly one.", {
    rule: `[${OUTPUT_TYPES.map((type) => `has(self.${type})`).join(", ")}].exists_one(present, present)`,
    message: `set exactly one of ${OUTPUT_TYPES.join(", ")}`,
  }),
});
export const reportOutputSpecSchema: typeof spec = spec;

export interface ReportOutput extends KubeObject {
  spec: v.InferOutput<typeof spec>;
}
