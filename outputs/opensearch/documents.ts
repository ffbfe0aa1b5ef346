import { seriesOf, storableJson } from "../rows.ts";

// The documents of an OpenSearch output, and their mappings. Nothing is mapped dynamically, so no key can break them.

import { gunzipSync, gzipSync } from "node:zlib";
import { clusterOf, findingsOf, timeOf } from "../../reports/findings.ts";
import { MAX_REPORT_BYTES } from "../../reports/schema.ts";
import { summarise } from "../../reports/summary.ts";
import { objectOf } from "../../reports/targets.ts";
import type { SealedReport } from "../output.ts";

export const FORMAT_VERSION: number = 1;

const typed = (type: object, names: string) => Object.fromEntries(names.split(" ").map((name) => [name, type]));
const keywords = (names: string) => typed({ type: "keyword", ignore_above: 1024 }, names);
const KEPT_ONLY = { type: "object", enabled: false };

const mapping = (properties: Record<string, Field>) => ({
  dynamic: false,
  _meta: { dikiFunctionsFormat: FORMAT_VERSION },
  properties: {
    "@timestamp": { type: "date" },
    formatVersion: { type: "integer" },
    scan: { properties: keywords("name uid") },
    cluster: { properties: keywords("id name project seed") },
    ...properties,
  },
});

export const REPORT_MAPPING: Field = mapping({
  summary: { properties: typed({ type: "integer" }, "passed skipped accepted warning failed errored") },
  ...keywords("sha256"),
  report: KEPT_ONLY,
});

export const FINDING_MAPPING: Field = mapping({
  ...keywords("provider ruleset rulesetVersion ruleId ruleName severity status kind namespace name object"),
  message: { type: "text" },
  target: KEPT_ONLY,
});

const headOf = ({ scan, report }: SealedReport) => ({
  "@timestamp": timeOf(report),
  formatVersion: FORMAT_VERSION,
  scan,
  cluster: clusterOf(report),
});

/** Each is the two lines of a bulk request. The ids are fixed, so a repeat adds nothing. */
export function* findingDocuments(sealed: SealedReport): Generator<string> {
  const head = headOf(sealed);
  let number = 0;
  for (const { provider, ruleset, rule, status, message, target } of findingsOf(sealed.report)) {
    const document = {
      ...head,
      provider: provider.id,
      ruleset: ruleset.id,
      rulesetVersion: ruleset.version,
      ruleId: rule.id,
      ruleName: rule.name,
      severity: rule.severity,
      status,
      message,
      kind: target.kind,
      namespace: target.namespace,
      name: target.name,
      object: objectOf(target) || undefined,
      target,
    };
    yield `{"create":{"_id":"${sealed.scan.uid}-${number++}"}}\n${storableJson(document)}\n`;
  }
}

/** OpenSearch limits the length of one JSON string. */
const PIECE_BYTES = 3_000_000;

export function reportDocument(sealed: SealedReport): string {
  const gzipped = gzipSync(sealed.bytes);
  const pieces = Array.from({ length: Math.ceil(gzipped.length / PIECE_BYTES) }, (_, index) =>
    gzipped.toString("base64", index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
  return storableJson({
    ...headOf(sealed),
    summary: summarise(sealed.report).summary,
    sha256: sealed.sha256,
    // Nothing under `report` is mapped, so an index of an earlier release takes these as it is.
    report: { gzipBase64: pieces, bundle: sealed.bundle, series: seriesOf(sealed.report) },
  });
}

export function unpack(pieces: string[]): Buffer {
  return gunzipSync(Buffer.concat(pieces.map((piece) => Buffer.from(piece, "base64"))), {
    maxOutputLength: MAX_REPORT_BYTES,
  });
}

export interface Field {
  type?: string;
  enabled?: boolean;
  properties?: Record<string, Field>;
}
