import type { Plan } from "../../engine/plan.ts";
import { ApiError, hasStatus, isTransient } from "../../kube/api-error.ts";
import type { Kube } from "../../kube/client.ts";
import type { ConfigMap } from "../../kube/kinds.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { retry } from "../../lib/time.ts";
import { type ReportPart, readParts, splitReport } from "../../outputs/configmap/parts.ts";
import type { SealedReport } from "../../outputs/output.ts";
import { outlineOf } from "../../reports/coverage/record.ts";
import { parseReport } from "../../reports/schema.ts";
import { countOutcomes } from "../../reports/summary.ts";
import {
  type DeliveryRecord,
  type DeliveryRow,
  type Position,
  partNames,
  recordIn,
  recordName,
  recordObjects,
} from "../../state/delivery.ts";
import { changeReceipt, type Exporter } from "./receipt-writer.ts";

// Claims a report's digest on the host, with a copy of its bytes. Creating the record is the compare-and-swap.

const RETRY_MS = 120_000;

export class Unclaimed extends UserError {}

/** The exporter may create ConfigMaps on the host. Only the Service may read them too. */
async function create(host: Kube, object: ConfigMap): Promise<"ours" | "another's"> {
  let tries = 0;
  const attempt = () => {
    tries++;
    return host.create("ConfigMap", object);
  };
  try {
    await retry(attempt, { windowMs: RETRY_MS, isTransient: (error) => isTransient(error) && !hasStatus(error, 409) });
    return "ours";
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
    const found = await host.get("ConfigMap", object.metadata).catch(() => undefined);
    // After a try whose answer was lost, it is our own.
    return !recordIn(object) || (found ? recordIn(found)?.sha256 === recordIn(object)?.sha256 : tries > 1)
      ? "ours"
      : "another's";
  }
}

function resultOf({ report }: SealedReport): { failed: number; errored: number } | undefined {
  const { failed, errored } = countOutcomes(report);
  return outlineOf(report).blind.length ? undefined : { failed, errored };
}

export interface Claim {
  sealed: SealedReport;
  rows: DeliveryRow[];
  position?: Position;
  since: Date;
}

export class ClaimedBefore extends UserError {}

const hasAnother = ({ scan }: DeliveryRecord) =>
  new ClaimedBefore(`ComplianceScan ${scan.name} already has another report.`);

const withoutCopy = (error: unknown) =>
  `The operator's namespace could not take a copy of the report. An output that lacks it can get it later only from another that holds it: ${messageOf(error)}`;

async function claimWithCopy({ host, install }: Exporter, record: DeliveryRecord, parts: ReportPart[]): Promise<void> {
  for (const object of recordObjects(install, { ...record, parts: parts.length }, parts))
    if ((await create(host, object)) !== "ours") throw hasAnother(record);
}

/** A full quota refuses a new ConfigMap, but no change of the one that holds the receipts. */
function claimInReceipt(exporter: Exporter, record: DeliveryRecord): Promise<void> {
  return changeReceipt(exporter, record.scan, (receipt) => {
    if (receipt.record && receipt.record.sha256 !== record.sha256) throw hasAnother(record);
    return { record, ...receipt };
  });
}

const unlessRefused = (next: () => Promise<void>) => (error: unknown) =>
  error instanceof ApiError ? next() : Promise.reject(error);

/** Returns warnings if the host could not hold the report. Throws if nothing may be delivered. */
export async function claim(
  exporter: Exporter,
  plan: Plan,
  { sealed, rows, position, since }: Claim,
): Promise<string[]> {
  const record: DeliveryRecord = {
    scan: plan.scan,
    schedule: plan.schedule,
    sha256: sealed.sha256,
    parts: 0,
    since: since.getTime(),
    position,
    rows,
    required: plan.required ? { name: plan.required, result: resultOf(sealed) } : undefined,
  };
  let parts: ReportPart[] = [];
  let warnings: string[] = [];
  try {
    parts = splitReport(sealed);
  } catch (tooLarge) {
    warnings = [withoutCopy(tooLarge)];
  }
  try {
    await claimWithCopy(exporter, record, parts);
    return warnings;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!plan.isLastRun) throw new Unclaimed(`The operator's namespace refused the report: ${error.message}`);
    // No run follows, and a report without a copy, or even without a record, is better than none.
    await claimWithCopy(exporter, record, [])
      .catch(unlessRefused(() => claimInReceipt(exporter, record)))
      .catch(unlessRefused(async () => {}));
    return [withoutCopy(error)];
  }
}

/** The report that another exporter has claimed. Only the Service may read it, and only if the host has its copy. */
export async function claimedReport(
  { host, install: { namespace } }: Exporter,
  { scan }: Plan,
): Promise<SealedReport | undefined> {
  const record = recordIn(await host.get("ConfigMap", { name: recordName(scan.uid), namespace }));
  if (!record?.parts) return undefined;
  const signed = await readParts(
    host,
    partNames(record).map((name) => ({ name, namespace })),
  );
  return { scan, ...signed, sha256: record.sha256, report: parseReport(signed.bytes, "The stored report") };
}
