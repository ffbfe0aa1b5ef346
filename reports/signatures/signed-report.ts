// Signs a report, and remembers of a report that was read whether it verified.

import type { KeyObject } from "node:crypto";
import { sha256 } from "../../lib/digest.ts";
import { NotVerified } from "../../lib/errors.ts";
import { PACKAGE_VERSION } from "../../lib/package.ts";
import { annexOf } from "../annex.ts";
import { parseReport, type Report, refuseOtherShapes } from "../schema.ts";
import { claimsIn, signStatement, verifyStatement } from "./bundle.ts";

/** A report in its exact bytes. */
export interface SignedBytes {
  bytes: Buffer;
  bundle?: string;
}

export interface Trust {
  keys: KeyObject[];
  /** Lets a report without a bundle through, marked as unsigned. */
  allowUnsigned?: boolean;
  /** Lets a report through that `report sign` signed, marked as that. */
  allowHandSigned?: boolean;
}

/** The `exporter` has seen the report being made. By `hand`, a person vouches for a file. */
export function signReport(report: Report, digest: string, key: KeyObject, signedBy: "exporter" | "hand"): string {
  const { cluster, scan, engine, options = [], waivers = [], decisions = {}, requestedBy, chain } = annexOf(report);
  const predicate = {
    signedBy,
    signer: `diki-functions/${PACKAGE_VERSION}`,
    requestedBy: signedBy === "exporter" ? requestedBy : undefined,
    cluster,
    scan,
    chain,
    time: report.time,
    engine,
    engineVersion: report.dikiVersion,
    rulesets: report.providers.flatMap((provider) =>
      provider.rulesets.map(({ id, version }) => ({ provider: provider.id, id, version })),
    ),
    optionsSha256: sha256(JSON.stringify(options)),
    waiversSha256: sha256(JSON.stringify([waivers, decisions])),
  };
  return signStatement("report", digest, predicate, key);
}

type Verified = "verified" | "signed by hand, with a trusted key";
export type Verification =
  | Verified
  | `${Verified}, then waivers were added`
  | "signed, but not verified"
  | "signed by hand, and not verified"
  | "unsigned";

export function withWaiversAdded(verification: Verification): Verification {
  return verification === "verified" || verification === "signed by hand, with a trusted key"
    ? `${verification}, then waivers were added`
    : verification;
}

// A symbol survives copies of the report, and no file can hold one, so no report can call itself verified.
const VERIFICATION = Symbol("verification");
type Marked = Report & { [VERIFICATION]?: Verification };

export function verificationOf(report: Marked): Verification {
  return report[VERIFICATION] ?? "unsigned";
}

export function markedAs(report: Report, verification: Verification): Report {
  const marked: Marked = { ...report, [VERIFICATION]: verification };
  return marked;
}

/** With keys, it refuses what does not verify. */
export function openReport({ bytes, bundle }: SignedBytes, origin: string, trust?: Trust, digest?: string): Report {
  const isChecked = trust?.keys.length && (bundle !== undefined || !trust.allowUnsigned);
  const predicate = isChecked
    ? verifyStatement("report", digest ?? sha256(bytes), bundle, trust.keys, origin).predicate
    : claimsIn(bundle);
  if (isChecked && predicate?.signedBy !== "exporter" && !trust.allowHandSigned)
    throw new NotVerified(
      `${origin} is signed by hand, which does not show that a scan wrote it. Pass --allow-hand-signed to take it.`,
    );
  refuseOtherShapes(bytes, origin);
  const report = parseReport(bytes, origin);
  if (bundle === undefined) return report;
  if (isChecked)
    return markedAs(report, predicate?.signedBy === "exporter" ? "verified" : "signed by hand, with a trusted key");
  return markedAs(
    report,
    predicate?.signedBy === "hand" ? "signed by hand, and not verified" : "signed, but not verified",
  );
}
