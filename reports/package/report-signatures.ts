// Whether the reports in a package are those that were signed. The manifest's signature does not show that.

import type { KeyObject } from "node:crypto";
import { join } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { NotVerified } from "../../lib/errors.ts";
import { BUNDLE_SUFFIX, keyNamedIn, keyNameOf, verifyStatement } from "../signatures/bundle.ts";
import { readSigned } from "../stored.ts";

export interface ReportTrust {
  keys: KeyObject[];
  /** The flag that gave the keys, for the way out in a message. */
  keyFlag: string;
  allowUnsigned?: boolean;
}

export interface ReportSignatures {
  byExporter: number;
  byHand: number;
  unsigned: number;
  problems: string[];
}

export function liesAmongReports(path: string): boolean {
  return /^clusters\/[^/]+\/reports\//.test(path);
}

/** The summary is the packager's word and can leave a report out, so whatever lies among the reports counts. */
export function reportsAmong(files: string[]): string[] {
  const listed = new Set(files);
  const isBundle = (path: string) => path.endsWith(BUNDLE_SUFFIX) && listed.has(path.slice(0, -BUNDLE_SUFFIX.length));
  return files.filter((path) => liesAmongReports(path) && !isBundle(path));
}

export function checkReportSignatures(dir: string, reports: string[], trust: ReportTrust): ReportSignatures {
  const found: ReportSignatures = { byExporter: 0, byHand: 0, unsigned: 0, problems: [] };
  for (const path of reports) {
    const { bytes, bundle } = readSigned(join(dir, path));
    if (bundle === undefined) {
      found.unsigned++;
      if (!trust.allowUnsigned)
        found.problems.push(`${path} does not verify: it is unsigned. Pass --allow-unsigned to take it on trust.`);
      continue;
    }
    try {
      const { predicate, key } = verifyStatement("report", sha256(bytes), bundle, trust.keys, path, trust.keyFlag);
      found[predicate.signedBy === "exporter" ? "byExporter" : "byHand"]++;
      if ((keyNamedIn(bundle) ?? keyNameOf(key)) !== keyNameOf(key))
        found.problems.push(`${path} does not verify: its bundle names another key than the one that signed it.`);
    } catch (error) {
      if (!(error instanceof NotVerified)) throw error;
      found.problems.push(error.message);
    }
  }
  return found;
}
