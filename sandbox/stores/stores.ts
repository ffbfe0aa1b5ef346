// PostgreSQL, OpenSearch and MinIO for the sandbox, and the ReportOutputs that lead to them.

import { API_VERSION } from "../../crds/fields.ts";
import { issueCertificate, type ServerCertificate } from "../../lib/certificates.ts";
import { findPrograms, STORE_PROGRAMS } from "../programs.ts";
import type { OpenSite } from "../site.ts";
import { BUCKET, type Minio, startMinio } from "./minio.ts";
import { type OpenSearch, startOpenSearch } from "./opensearch.ts";
import { DATABASE, type Postgres, startPostgres } from "./postgresql.ts";

export interface Stores {
  postgres: Postgres;
  openSearch: OpenSearch;
  minio: Minio;
  tls: ServerCertificate;
  /** The Secrets, and the ReportOutputs `postgresql`, `opensearch` and `s3`. */
  objects: object[];
}

function objectsFor(name: string, type: string, place: object, credentials: object, ca?: string): object[] {
  const ref = (suffix: string) => ({ name: `${name}-${suffix}`, namespace: "kube-system" });
  const output = {
    [type]: { ...place, credentialsRef: ref("credentials"), ...(ca && { tls: { caSecretRef: ref("ca") } }) },
  };
  return [
    { apiVersion: "v1", kind: "Secret", metadata: ref("credentials"), stringData: credentials },
    ...(ca ? [{ apiVersion: "v1", kind: "Secret", metadata: ref("ca"), stringData: { "ca.crt": ca } }] : []),
    { apiVersion: API_VERSION, kind: "ReportOutput", metadata: { name }, spec: { output } },
  ];
}

export async function startStores(site: OpenSite): Promise<Stores> {
  const programs = await findPrograms(STORE_PROGRAMS, site.machine);
  site.machine.progress("Starting PostgreSQL, OpenSearch and MinIO");
  const tls = await issueCertificate(["localhost", "127.0.0.1"], 365);
  const [postgres, openSearch, minio] = await Promise.all([
    startPostgres(site, programs, tls),
    startOpenSearch(site, programs, tls),
    startMinio(site, programs),
  ]);
  site.onStop(postgres.stop);
  const objects = [
    ...objectsFor(
      "s3",
      "s3",
      { url: minio.url, bucket: BUCKET, retention: { mode: "COMPLIANCE", days: 1 } },
      minio.credentials,
    ),
    ...objectsFor(
      "postgresql",
      "postgresql",
      { url: `127.0.0.1:${postgres.port}`, database: DATABASE },
      postgres.credentials,
      tls.ca,
    ),
    ...objectsFor(
      "opensearch",
      "openSearch",
      { url: `https://127.0.0.1:${openSearch.port}` },
      openSearch.credentials,
      tls.ca,
    ),
  ];
  return { postgres, openSearch, minio, tls, objects };
}
