import { isFinished } from "../../crds/compliance-scan.ts";
import { API_VERSION } from "../../crds/fields.ts";
import { whole } from "../../kube/client.ts";
import { objectPath } from "../../kube/kinds.ts";
import { SCAN_UID_LABEL } from "../../kube/scan-objects.ts";
import { until } from "../../lib/time.ts";
import { retrieve } from "../../outputs/retrieve.ts";
import { rulesOf } from "../../reports/schema.ts";

export const HARDENED = { rulesets: [{ id: "security-hardened-k8s" }] };

export const resource = (kind, name, spec) => ({ apiVersion: API_VERSION, kind, metadata: { name }, spec });

export const createScan = ({ kube }, name, spec = HARDENED) =>
  kube.create("ComplianceScan", { metadata: { name }, spec });

export const scanWhen = ({ kube }, name, test, timeoutMs) =>
  until(
    `the scan ${name}`,
    () => kube.get("ComplianceScan", { name }).then((scan) => scan && test(scan) && scan),
    timeoutMs,
  );

export const finished = (cluster, name, timeoutMs) => scanWhen(cluster, name, isFinished, timeoutMs);

export async function runScan(cluster, name, spec) {
  await createScan(cluster, name, spec);
  return finished(cluster, name);
}

export const evict = ({ connection }, { metadata }) =>
  connection.json({
    method: "POST",
    path: `${objectPath("Pod", metadata)}/eviction`,
    body: { apiVersion: "policy/v1", kind: "Eviction", metadata: { name: metadata.name } },
  });

export const outcomeOf = ({ status }) => ({
  phase: status.phase,
  reason: status.conditions[0].reason,
  message: status.conditions[0].message,
});

export const reportOf = async ({ kube }, scan) => JSON.parse(await retrieve(kube, scan));

export const checksOf = (report, id) => rulesOf(report).find(({ rule }) => rule.id === id).rule.checks;

/** The kinds of all that was made for a scan and still exists. */
export async function belongingsOf({ kube }, { metadata }) {
  const labelSelector = `${SCAN_UID_LABEL}=${metadata.uid}`;
  const lists = ["Job", "Pod", "ConfigMap", "Secret"].map(async (kind) =>
    (await kube.list(kind, { labelSelector }, whole)).map(() => kind),
  );
  return (await Promise.all(lists)).flat();
}

export const rulesFrom = (name, id = "security-hardened-k8s", key = undefined) => ({
  rulesets: [{ id, options: { rules: { configMapRef: { name, namespace: "default", key } } } }],
});

export const createOptions = ({ kube }, name, rules, id = "security-hardened-k8s") =>
  kube.create("ConfigMap", {
    metadata: { name, namespace: "default" },
    data: { [`${id}-rules`]: typeof rules === "string" ? rules : JSON.stringify(rules) },
  });
