// Posts the report to an HTTP endpoint.

import { randomUUID } from "node:crypto";
import { clusterOf, timeOf } from "../../reports/findings.ts";
import { OutputError } from "../failure.ts";
import { call } from "../http.ts";
import type { OutputContext, SealedReport, Store } from "../output.ts";
import { senderToken } from "../sender-token.ts";
import type { WebhookSpec } from "./spec.ts";

type Headers = Record<string, string>;

const RESERVED =
  /^(host|connection|expect|upgrade|transfer-encoding|content-(length|encoding|digest)|idempotency-key|diki-sigstore-bundle)$/i;

function secretHeaders(credentials: Headers = {}): Headers {
  return Object.fromEntries(
    Object.entries(credentials).map(([key, value]) => {
      const cause = RESERVED.test(key)
        ? "is a header that cannot be set"
        : /[^\t -~]/.test(value.trim()) && "has a line break or other character that a header cannot carry";
      if (cause)
        throw new OutputError(
          "Misconfigured",
          `the key "${key}" in the Secret of credentialsRef ${cause}. Correct or remove it.`,
        );
      return [key.toLowerCase(), value.trim()];
    }),
  );
}

function cloudEventHeaders({ scan, report }: SealedReport): Headers {
  return {
    "ce-specversion": "1.0",
    "ce-type": "cloud.gardener.diki.report.created",
    "ce-id": scan.uid,
    "ce-source": `/diki-functions/${encodeURIComponent(clusterOf(report).id ?? "")}`,
    "ce-subject": scan.name,
    "ce-time": timeOf(report),
  };
}

export function webhookStore(spec: WebhookSpec, context: OutputContext): Store {
  async function post(body: Buffer, own: Headers): Promise<void> {
    const headers = { ...secretHeaders(context.delivery.credentials), ...own };
    if (spec.serviceAccountToken)
      headers.authorization = `Bearer ${await senderToken("serviceAccountToken", spec.serviceAccountToken.audience ?? spec.url, context)}`;
    await call(spec, { method: "POST", what: "The POST", headers, body }, context);
  }
  return {
    async write(sealed) {
      await post(sealed.bytes, {
        "idempotency-key": sealed.scan.uid,
        ...(sealed.bundle && { "diki-sigstore-bundle": Buffer.from(sealed.bundle).toString("base64") }),
        "content-digest": `sha-256=:${Buffer.from(sealed.sha256, "hex").toString("base64")}:`,
        ...(spec.format === "CloudEvent" && cloudEventHeaders(sealed)),
      });
      // Many keep their token in the path.
      return { webhookRef: { url: new URL(spec.url).origin } };
    },
    async test() {
      const id = randomUUID();
      const event = {
        "ce-specversion": "1.0",
        "ce-type": "cloud.gardener.diki.output.tested",
        "ce-id": id,
        "ce-source": "/diki-functions",
      };
      // It must not look like a report without findings.
      await post(Buffer.from('{"test":true}'), { "idempotency-key": id, ...(spec.format === "CloudEvent" && event) });
      return 'it accepted a POST of {"test":true}';
    },
  };
}
