import type { Plan } from "../../engine/plan.ts";
import { ApiError, hasStatus, isTransient } from "../../kube/api-error.ts";
import type { Kube } from "../../kube/client.ts";
import type { ConfigMap } from "../../kube/kinds.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { retry } from "../../lib/time.ts";
import { type ReportPart, splitReport } from "../../outputs/configmap/parts.ts";
import type { SealedReport } from "../../outputs/output.ts";
import { outlineOf } from "../../reports/coverage/record.ts";
import { countOutcomes } from "../../reports/summary.ts";
import { type DeliveryRow, recordIn, recordObjects } from "../../state/delivery.ts";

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

/** Returns a warning if the host could not hold the report. Throws if nothing may be delivered. */
export async function claim(
  host: Kube,
  plan: Plan,
  sealed: SealedReport,
  rows: DeliveryRow[],
  now: Date,
): Promise<string | undefined> {
  const [namespace = "", instance] = plan.install?.split("/") ?? [];
  if (!instance) return undefined;
  async function write(parts: ReportPart[]): Promise<void> {
    const required = plan.required ? { name: plan.required, result: resultOf(sealed) } : undefined;
    const record = {
      scan: plan.scan,
      schedule: plan.schedule,
      sha256: sealed.sha256,
      parts: parts.length,
      since: now.getTime(),
      rows,
      required,
    };
    for (const object of recordObjects({ namespace, instance: instance as string }, record, parts))
      if ((await create(host, object)) !== "ours")
        throw new UserError(`ComplianceScan ${plan.scan.name} already has another report.`);
  }
  const warning = (error: unknown) =>
    `The operator's namespace could not take a copy of the report, so it was delivered without that protection: ${messageOf(error)}`;

  let parts: ReportPart[] = [];
  let problem: string | undefined;
  try {
    parts = splitReport(sealed);
  } catch (error) {
    problem = warning(error);
  }
  try {
    await write(parts);
    return problem;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!plan.isLastRun) throw new Unclaimed(`The operator's namespace refused the report: ${error.message}`);
    // A report without that protection is better than none.
    await write([]).catch((again) => (again instanceof ApiError ? undefined : Promise.reject(again)));
    return warning(error);
  }
}
