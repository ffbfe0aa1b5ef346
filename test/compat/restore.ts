// Puts a cluster and the stores into the state in which a release left them.
import { expect } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { OPERATOR_NAMESPACE, RELEASE, rolledOut } from "../../sandbox/sandbox.ts";
import { BUCKET } from "../../sandbox/stores/minio.ts";

/** Removes the operator with all that it stored, and installs this chart with its operator stopped. */
export async function reinstall(cluster, chart) {
  // Scaling down needs no garbage collector, which lags while CRDs come and go.
  await cluster.kubectl(["scale", "deployments", "--all", "--replicas=0", `--namespace=${OPERATOR_NAMESPACE}`]);
  await rolledOut(cluster, OPERATOR_NAMESPACE);
  await cluster.helm(["uninstall", RELEASE]);
  const remove = (...args) => cluster.kubectl(["delete", ...args]);
  await remove("validatingadmissionpolicybindings,validatingadmissionpolicies,customresourcedefinitions", "--all");
  await remove("jobs,configmaps", "--all-namespaces", "--selector=app.kubernetes.io/managed-by=diki-functions");
  await remove("leases,replicasets", "--all", `--namespace=${OPERATOR_NAMESPACE}`);
  await cluster.helm(["install", RELEASE, chart, "--values=-"], toYaml({ replicas: 0 }));
  await rolledOut(cluster);
}

function etcdKeyOf({ apiVersion, kind, metadata: { namespace, name } }) {
  const group = apiVersion.includes("/") && apiVersion.split("/")[0];
  return ["/registry", group, `${kind.toLowerCase()}s`, namespace, name].filter(Boolean).join("/");
}

/** It writes to etcd, since the API server would give new UIDs. Signed reports and the operator's state name the old ones. */
export async function restoreObjects({ etcdUrl }, objects) {
  const base64 = (text) => Buffer.from(text).toString("base64");
  for (const object of objects) {
    const stored = { ...object, metadata: { ...object.metadata, resourceVersion: undefined } };
    const body = JSON.stringify({ key: base64(etcdKeyOf(object)), value: base64(JSON.stringify(stored)) });
    const response = await fetch(`${etcdUrl}/v3/kv/put`, { method: "POST", body });
    expect(response.status, await response.text()).toBe(200);
  }
}

async function restorePostgres(postgres, { schema, rows }) {
  await postgres.query(`DROP TABLE IF EXISTS ${Object.keys(rows)}; ${schema}`);
  for (const [table, own] of Object.entries(rows))
    await postgres.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(null::${table}, $1)`, [
      JSON.stringify(own),
    ]);
}

async function restoreOpenSearch({ plainUrl }, indexes) {
  async function send(method, path, body) {
    const init = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    expect((await fetch(`${plainUrl}/${path}`, init)).ok, path).toBe(true);
  }
  for (const [index, { mappings, documents }] of Object.entries(indexes)) {
    await send("DELETE", `${index}?ignore_unavailable=true`);
    await send("PUT", index, { mappings });
    for (const { _id, _source } of documents) await send("PUT", `${index}/_doc/${_id}`, _source);
  }
}

/** A scan's status names the versions of its objects, and MinIO lets its root user choose those. */
async function restoreBucket(minio, objects, { key, versionId, bundleVersionId }) {
  for (const { name, headers, base64 } of objects) {
    const named = Object.fromEntries(headers.map((line) => line.split(/: (.*)/, 2)));
    const path = `/${BUCKET}/${name}?versionId=${name === key ? versionId : bundleVersionId}`;
    expect((await minio.request("PUT", path, named, Buffer.from(base64, "base64"))).ok).toBe(true);
  }
}

export async function restoreStores({ postgres, openSearch, minio }, { data, has, objects }) {
  await restorePostgres(postgres, data("postgresql.yaml"));
  await restoreOpenSearch(openSearch, data("opensearch.yaml"));
  if (!has("s3.yaml")) return;
  const { details } = objects.flatMap(({ status }) => status?.outputs ?? []).find((one) => one.outputName === "s3");
  await restoreBucket(minio, data("s3.yaml"), details.s3Ref);
}
