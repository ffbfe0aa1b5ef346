// Keeps a webhook's certificate in a Secret, renews it, and makes the API server trust it.

import { X509Certificate } from "node:crypto";
import { isIP } from "node:net";
import { isDeepStrictEqual } from "node:util";
import { INTERNAL_LABELS, internalNote, MANAGED_BY } from "../crds/fields.ts";
import { STAMP_PATH, stampUrl, WEBHOOK_KINDS, WEBHOOK_NAME } from "../crds/webhook.ts";
import { decodedData, encodedData, type Kube } from "../kube/client.ts";
import type { Ref } from "../kube/kinds.ts";
import type { ServerCertificate } from "../lib/certificates.ts";
import { DAY_MS } from "../lib/time.ts";

export interface WebhookSite {
  /** Holds the Secret. */
  host: Kube;
  secret: Ref;
  /** Holds the webhooks' configurations. */
  scanned: Kube;
  configuration: string;
  hosts: string[];
  /** Where the configuration must point, if that can change. */
  url?: string;
  service?: Required<Ref>;
  issue(hosts: string[], days: number, now: Date): Promise<ServerCertificate>;
}

const LIFETIME_DAYS = 90;
const RENEW_BEFORE_MS = 30 * DAY_MS;

function isGood(pem: string | undefined, hosts: string[], now: Date): boolean {
  try {
    const certificate = new X509Certificate(pem ?? "");
    const covers = (host: string) => (isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host));
    return Date.parse(certificate.validTo) - now.getTime() > RENEW_BEFORE_MS && hosts.every(covers);
  } catch {
    return false;
  }
}

/** It throws a conflict if another replica was faster. */
export async function currentFiles(
  { host, secret, hosts, issue }: Pick<WebhookSite, "host" | "secret" | "hosts" | "issue">,
  now: Date,
): Promise<Record<string, string>> {
  const found = await host.get("Secret", secret);
  const old = found ? decodedData(found) : {};
  if (old["tls.key"] && isGood(old["tls.crt"], hosts, now)) return old;
  const { ca, cert, key } = await issue(hosts, LIFETIME_DAYS, now);
  // Other replicas serve the former certificate until they see this one.
  const files = { "tls.crt": cert, "tls.key": key, "ca.crt": ca, "former-ca.crt": old["ca.crt"] ?? "" };
  const data = encodedData(files);
  const marks = {
    labels: { ...MANAGED_BY, ...INTERNAL_LABELS },
    annotations: internalNote("a server's certificate. Deleting it issues a new one."),
  };
  if (found)
    await host.patch("Secret", secret, { metadata: { resourceVersion: found.metadata.resourceVersion }, data });
  else await host.create("Secret", { metadata: { ...secret, ...marks }, data });
  return files;
}

/** Only the operator has a mutating webhook. */
export function kindsOf(configuration: string): (typeof WEBHOOK_KINDS)[number][] {
  return WEBHOOK_KINDS.slice(0, configuration === WEBHOOK_NAME ? 2 : 1);
}

/** The configuration is read before the files, so that a bundle from a Secret that has changed since cannot overwrite a newer one. */
export async function ensureTrust(
  { scanned, configuration: name, url, service }: Pick<WebhookSite, "scanned" | "configuration" | "url" | "service">,
  readFiles: () => Promise<Record<string, string>>,
): Promise<{ files: Record<string, string>; exists: boolean }> {
  const kinds = kindsOf(name);
  const configurations = await Promise.all(kinds.map((kind) => scanned.get(kind, { name })));
  const files = await readFiles();
  const caBundle = Buffer.from(`${files["ca.crt"]}${files["former-ca.crt"] ?? ""}`).toString("base64");
  for (const [index, kind] of kinds.entries()) {
    const { metadata, webhooks: before } = configurations[index] ?? {};
    // After a takeover between a shoot's operator and a seed's, the configuration still points to the other.
    const address = url
      ? { url: index ? stampUrl(url) : url }
      : service && { service: { ...service, port: 443, ...(index && { path: `/${STAMP_PATH}` }) } };
    const webhooks = before?.map((webhook) => ({
      ...webhook,
      clientConfig: { ...(address ?? webhook.clientConfig), caBundle },
    }));
    if (!isDeepStrictEqual(webhooks, before))
      await scanned.patch(kind, { name }, { metadata: { resourceVersion: metadata?.resourceVersion }, webhooks });
  }
  return { files, exists: configurations.every(Boolean) };
}
