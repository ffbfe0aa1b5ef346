import pLimit from "p-limit";
import { isFinished, type OutputStatus, type ScanStatus } from "../../crds/compliance-scan.ts";
import { hasStatus, isTransient } from "../../kube/api-error.ts";
import type { Kube } from "../../kube/client.ts";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import { dig } from "../../lib/input/record.ts";
import { retry } from "../../lib/time.ts";
import { type Delivery, FALLBACK_OUTPUT, isOperators } from "../../outputs/delivery/delivery.ts";
import { reasonOf } from "../../outputs/failure.ts";
import type { Details } from "../../outputs/output.ts";
import { countByNamespace, countOutcomes, summarise } from "../../reports/summary.ts";
import { waiverWarnings } from "../../reports/waivers.ts";
import type { Dispatch } from "./task.ts";

// Shows in a scan's status how far its report has come while an exporter is at work. Nothing is decided by it.

/** An API server that has just started can call itself ready before it has read the roles. */
const FORBIDDEN_MS = 30_000;
const FIRST_RETRY_MS = 3_600_000;
const LATE_RETRY_MS = 20_000;
const MAX_WARNINGS = 50;

/** Users learn whether an operator's output took the report, but not where it is. */
export function completed({ name }: Delivery, details: Details): OutputStatus {
  return { outputName: name, phase: "Completed", message: undefined, details: isOperators(name) ? undefined : details };
}

export function failing({ name }: Delivery, phase: "Pending" | "Failed", error: unknown): OutputStatus {
  const forUsers = `${reasonOf(error)}. Tell the operator, who can see the cause with "diki-functions output test".`;
  const cause = isOperators(name) ? forUsers : shorten(messageOf(error), 1000);
  return { outputName: name, phase, message: phase === "Pending" ? `Trying again: ${cause}` : cause };
}

function resultsOf({ sealed: { report, sha256, bytes }, notes = [] }: Dispatch): Partial<ScanStatus> {
  const warnings = [...notes, ...waiverWarnings(report)].slice(0, MAX_WARNINGS).map((warning) => shorten(warning, 500));
  return {
    report: { sha256, bytes: bytes.length },
    ...summarise(report),
    outcomes: countOutcomes(report),
    namespaces: countByNamespace(report),
    warnings: warnings.length ? warnings : undefined,
  };
}

export interface StatusWriter {
  /** The last outcome is held back for `finish`, since that ends the scan. */
  show(output: OutputStatus): Promise<void>;
  /** Gives the status as it was written, or undefined if the scan is gone or is over without this exporter. */
  start(): Promise<ScanStatus | undefined>;
  finish(more?: Partial<ScanStatus>): Promise<ScanStatus | undefined>;
}

export function statusWriter(task: Dispatch, scanned: Kube): StatusWriter {
  const { sealed, rows, isLate } = task;
  const { name, uid } = sealed.scan;
  const initial = rows
    .filter(({ output }) => output !== FALLBACK_OUTPUT)
    .map(
      ({ output: outputName, optional, state }): OutputStatus => ({
        outputName,
        optional,
        ...(!isLate
          ? { phase: "Pending" }
          : state === "Delivered"
            ? { phase: "Completed" }
            : { phase: "Failed", message: "It has not had the report yet." }),
      }),
    );
  const shown = new Map<string, OutputStatus>();

  function outputsAfter(present: OutputStatus[] = []): OutputStatus[] {
    const outputs = new Map([...initial, ...present].map((one) => [one.outputName, one]));
    for (const [outputName, one] of shown)
      if (outputs.get(outputName)?.phase !== "Completed" && !(isLate && one.phase === "Pending"))
        outputs.set(outputName, { ...outputs.get(outputName), ...one });
    return [...outputs.values()];
  }

  async function patch(more: Partial<ScanStatus> | undefined, isLast: boolean): Promise<ScanStatus | undefined> {
    const scan = await scanned.get("ComplianceScan", { name });
    if (scan?.metadata.uid !== uid || (isFinished(scan) && !isLate) || !scan.status?.run) return undefined;
    const { report, outputs: present } = scan.status;
    if (report && report.sha256 !== sealed.sha256)
      throw new UserError(`ComplianceScan ${name} already has another report.`);
    const outputs = outputsAfter(present);
    const isHeldBack = !isLast && outputs.every(({ phase }) => phase !== "Pending");
    const status = { ...(!report && resultsOf(task)), ...(!isHeldBack && { outputs }), ...more };
    const isNews = Object.entries(status).some(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(dig(scan.status, key)),
    );
    if (isNews)
      await scanned.patch(
        "ComplianceScan",
        { name },
        { metadata: { resourceVersion: scan.metadata.resourceVersion }, status },
        "status",
      );
    return { ...scan.status, ...status };
  }

  const oneAtATime = pLimit(1);
  const write = (more?: Partial<ScanStatus>, isLast = false) =>
    oneAtATime(() => {
      let lastOutage = Date.now();
      return retry(() => patch(more, isLast), {
        windowMs: isLate ? LATE_RETRY_MS : FIRST_RETRY_MS,
        isTransient(error) {
          if (isTransient(error)) lastOutage = Date.now();
          return isTransient(error) || (hasStatus(error, 403) && Date.now() - lastOutage < FORBIDDEN_MS);
        },
      });
    });

  let started: Promise<ScanStatus | undefined> | undefined;
  return {
    start: () => (started ??= write()),
    async show(output) {
      shown.set(output.outputName, { ...shown.get(output.outputName), ...output });
      const isNews = output.phase !== "Pending" || output.message;
      // A write that fails here is made up for by `finish`.
      if (isNews && !isLate && outputsAfter().some(({ phase }) => phase === "Pending"))
        await started?.then(() => write()).catch(() => {});
    },
    finish: (more) => (started ?? write()).then(() => write(more, true)),
  };
}
