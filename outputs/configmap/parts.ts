// The one way to split a report over ConfigMaps: for the output, for the fallback and for the host's copy.

import { gunzipSync, gzipSync } from "node:zlib";
import type { Kube } from "../../kube/client.ts";
import { type ConfigMap, describeRef, type Ref } from "../../kube/kinds.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { MAX_REPORT_BYTES } from "../../reports/schema.ts";
import { BUNDLE_SUFFIX } from "../../reports/signatures/bundle.ts";
import type { SignedBytes } from "../../reports/signatures/signed-report.ts";

export const PART_KEY: string = "report.json.gz";
/** In the first part, if the report is signed. */
export const BUNDLE_KEY: string = `report.json${BUNDLE_SUFFIX}`;

/** A ConfigMap holds 1 MiB. */
const PART_BYTES = 1_000_000;
export const MAX_PARTS: number = 32;

export type ReportPart = Pick<ConfigMap, "immutable" | "binaryData" | "data">;

export function splitReport({ bytes, bundle }: SignedBytes): ReportPart[] {
  const gzipped = gzipSync(bytes);
  const count = Math.ceil(gzipped.length / PART_BYTES);
  if (count > MAX_PARTS)
    throw new UserError(
      `the report is ${gzipped.length} bytes after gzip, and ${MAX_PARTS} ConfigMaps hold ${MAX_PARTS * PART_BYTES}. ` +
        "Send it to PostgreSQL, OpenSearch or a webhook, or run one ruleset per scan.",
    );
  return Array.from({ length: count }, (_, index) => ({
    immutable: true,
    binaryData: { [PART_KEY]: gzipped.toString("base64", index * PART_BYTES, (index + 1) * PART_BYTES) },
    data: index === 0 && bundle ? { [BUNDLE_KEY]: bundle } : undefined,
  }));
}

/** The first part is written last, so whoever finds it finds the whole report. */
export function inWritingOrder(parts: ReportPart[]): [number, ReportPart][] {
  return [...parts.entries()].reverse();
}

export function unpackReport(gzipped: Buffer): Buffer {
  return gunzipSync(gzipped, { maxOutputLength: MAX_REPORT_BYTES });
}

export async function readParts(kube: Kube, refs: Ref[]): Promise<SignedBytes> {
  const pieces: Buffer[] = [];
  let bundle: string | undefined;
  for (const ref of refs) {
    const part = await kube.get("ConfigMap", ref);
    const piece = part?.binaryData?.[PART_KEY];
    bundle ??= part?.data?.[BUNDLE_KEY];
    if (piece === undefined) throw new UserError(`${describeRef("ConfigMap", ref)} is gone or has no key ${PART_KEY}.`);
    pieces.push(Buffer.from(piece, "base64"));
  }
  try {
    return { bytes: unpackReport(Buffer.concat(pieces)), bundle };
  } catch (error) {
    throw new UserError(`${describeRef("ConfigMap", refs[0] as Ref)} is damaged: ${messageOf(error)}.`);
  }
}
