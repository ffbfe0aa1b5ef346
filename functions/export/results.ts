// Writes what a report found into its scan's status. What became of the report is for `deliver` to say.

import { isFinished, type ScanStatus } from "../../crds/compliance-scan.ts";
import { hasStatus, isTransient } from "../../kube/api-error.ts";
import type { Kube } from "../../kube/client.ts";
import { shorten, UserError } from "../../lib/errors.ts";
import { retry } from "../../lib/time.ts";
import type { SealedReport } from "../../outputs/output.ts";
import { countByNamespace, countOutcomes, summarise } from "../../reports/summary.ts";
import { waiverWarnings } from "../../reports/waivers.ts";

/** An API server that has just started can call itself ready before it has read the roles. */
const FORBIDDEN_MS = 30_000;
const FIRST_RETRY_MS = 3_600_000;
const LATE_RETRY_MS = 20_000;
const MAX_WARNINGS = 50;

export interface Results {
  sealed: SealedReport;
  notes?: string[];
  /** Further fields of the status. */
  more?: Partial<ScanStatus>;
  /** A delivery Job makes up for an exporter that died before it wrote them, also when the scan has ended. */
  isLate?: boolean;
}

function statusFor({ sealed: { report, sha256, bytes }, notes = [] }: Results): Partial<ScanStatus> {
  const warnings = [...notes, ...waiverWarnings(report)].slice(0, MAX_WARNINGS).map((warning) => shorten(warning, 500));
  return {
    report: { sha256, bytes: bytes.length },
    ...summarise(report),
    outcomes: countOutcomes(report),
    namespaces: countByNamespace(report),
    warnings: warnings.length ? warnings : undefined,
  };
}

async function write(scanned: Kube, results: Results): Promise<ScanStatus | undefined> {
  const { scan: subject, sha256 } = results.sealed;
  const scan = await scanned.get("ComplianceScan", { name: subject.name });
  if (scan?.metadata.uid !== subject.uid || (isFinished(scan) && !results.isLate) || !scan.status?.run)
    return undefined;
  const { report } = scan.status;
  if (report && report.sha256 !== sha256)
    throw new UserError(`ComplianceScan ${subject.name} already has another report.`);
  const status = { ...(!report && statusFor(results)), ...results.more };
  const metadata = { resourceVersion: scan.metadata.resourceVersion };
  if (Object.keys(status).length)
    await scanned.patch("ComplianceScan", { name: subject.name }, { metadata, status }, "status");
  return { ...scan.status, ...status };
}

/** Gives the status as it now is, or undefined if the scan is gone or is over without this exporter. */
export function writeResults(scanned: Kube, results: Results): Promise<ScanStatus | undefined> {
  let lastOutage = Date.now();
  return retry(() => write(scanned, results), {
    windowMs: results.isLate ? LATE_RETRY_MS : FIRST_RETRY_MS,
    isTransient(error) {
      if (isTransient(error)) lastOutage = Date.now();
      return isTransient(error) || (hasStatus(error, 403) && Date.now() - lastOutage < FORBIDDEN_MS);
    },
  });
}
