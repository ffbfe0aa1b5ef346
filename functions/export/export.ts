// Seals a scan's report, claims it on the host, and delivers it.

import type { Plan } from "../../engine/plan.ts";
import { acceptPlatform } from "../../engine/platform/accept.ts";
import type { Lister } from "../../engine/platform/objects.ts";
import { ApiError, isTransient } from "../../kube/api-error.ts";
import { messageOf } from "../../lib/errors.ts";
import { retry } from "../../lib/time.ts";
import type { SealedReport } from "../../outputs/output.ts";
import { type NamedSchedule, withAnnex } from "../../reports/annex.ts";
import type { Report } from "../../reports/schema.ts";
import { PositionTaken, type Reservation, reservePosition } from "../../state/chains.ts";
import { type DeliveryRow, rowsFor } from "../../state/delivery.ts";
import { type FirstSeen, readFirstSeen, updateFirstSeen } from "../../state/first-seen.ts";
import { SCAN_JOB } from "../../state/receipts.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { changesSince } from "./changes.ts";
import { type Claim, ClaimedBefore, claim, claimedReport, Unclaimed } from "./claim.ts";
import { gatherDecisions, recordCounts } from "./decisions.ts";
import { dispatch, type Limits, timeLimit } from "./dispatch.ts";
import { type Exporter, exporterFor, receiptWriter } from "./receipt-writer.ts";
import { writeResults } from "./results.ts";
import { readSchedules } from "./schedules.ts";
import { complete, seal } from "./seal.ts";

export interface ExportTask extends Limits {
  plan: Plan;
  /** As the engine wrote it. */
  report: Buffer;
  signingKey?: string;
}

/** One export at work. */
interface Export extends ExportTask, Exporter, Omit<Runtime, "settings"> {
  /** What went wrong without costing the report. They become the scan's warnings. */
  notes: string[];
}

export async function exportReport(task: ExportTask, runtime: Omit<Runtime, "settings">): Promise<void> {
  const { plan, signingKey } = task;
  const work: Export = { ...task, ...runtime, ...exporterFor(runtime.host, plan.install, SCAN_JOB), notes: [] };
  const [report, decided, dates, schedules] = await Promise.all([
    completeReport(work),
    gatherDecisions(plan, work.scanned),
    readDates(work),
    schedulesOf(work),
  ]);
  const place = await takePosition(work, report);
  const own = seal(linked(report, plan, place, schedules), plan, { decided, dates, signingKey });
  const rows = rowsFor(task.deliveries);
  const sealed = await claimReport(work, { sealed: own, rows, position: place?.position, since: work.now() });
  if (dates) await storeDates(work, dates, sealed);
  await deliverReport(work, sealed, rows);
  if (!task.stopping?.aborted) await recordCounts(sealed.report, decided, work.scanned, work.log);
}

async function completeReport({ report, plan, scanned, notes }: Export): Promise<Report> {
  const list: Lister = (kind, query, visit) =>
    retry(() => scanned.list(kind, query, visit), { windowMs: 10_000, isTransient });
  const accepted = await acceptPlatform(complete(report, plan), list, plan.platform === "gardener");
  if (accepted.problem) notes.push(accepted.problem);
  return accepted.report;
}

function noteUndated({ notes }: Export, error: unknown): undefined {
  notes.push(`The dates on which findings were first seen could not be read or stored: ${messageOf(error)}`);
}

function readDates(work: Export): Promise<FirstSeen | undefined> {
  const { host, install, plan } = work;
  return readFirstSeen(host, install, plan.requestedBy ?? "user").catch((error) => noteUndated(work, error));
}

function storeDates(work: Export, dates: FirstSeen, { report }: SealedReport): Promise<void> {
  return updateFirstSeen(work.host, dates, report).catch((error) => noteUndated(work, error));
}

/** The report's place in its schedule's chain. It counts only if the claim holds. */
async function takePosition(
  { host, install, plan, notes }: Export,
  { time }: Report,
): Promise<Reservation | undefined> {
  if (!plan.chain) return undefined;
  try {
    const wanted = { key: plan.chain.key, scan: plan.scan, requester: plan.requestedBy ?? "user", time };
    const reservation = await reservePosition(host, install, wanted);
    if (reservation.position.number === 1 && (reservation.wasDamaged || plan.previous))
      notes.push(
        "This report starts a new chain, since the host's record of the schedule's latest report is damaged or missing. An audit package will show that.",
      );
    return reservation;
  } catch (error) {
    if (!(error instanceof ApiError || error instanceof PositionTaken)) throw error;
    if (error instanceof PositionTaken && !plan.isLastRun)
      throw new Unclaimed(`The report must wait: ${error.message}`);
    notes.push(`The report is not linked to the one before it, since the host refused that: ${error.message}`);
    return undefined;
  }
}

/** A required schedule is described by the operator's settings, and its copy in the shoot proves nothing. */
async function schedulesOf({ plan, scanned, now, notes }: Export): Promise<NamedSchedule[] | undefined> {
  if (!plan.chain || plan.required) return undefined;
  return readSchedules(scanned, plan.chain.key, now()).catch((error) => {
    notes.push(`The report lacks the history of the schedules, which could not be read: ${messageOf(error)}`);
    return undefined;
  });
}

function linked(report: Report, { chain }: Plan, place?: Reservation, schedules?: NamedSchedule[]): Report {
  const link = place && chain && { ...place.position, schedule: chain.schedule, slot: chain.slot };
  return withAnnex(report, { chain: link, chainEnds: place?.ends, schedules });
}

/** Gives the scan's one report. A Service that was killed after its claim gets the post again, and goes on with that. */
async function claimReport(work: Export, wanted: Claim): Promise<SealedReport> {
  try {
    work.notes.push(...(await claim(work, work.plan, wanted)));
    return wanted.sealed;
  } catch (error) {
    const claimed = error instanceof ClaimedBefore && (await claimedReport(work, work.plan).catch(() => undefined));
    if (!claimed) throw error;
    return claimed;
  }
}

/** A status that cannot be written must not keep the report from the operator's outputs, so those start at once. */
async function deliverReport(work: Export, sealed: SealedReport, rows: DeliveryRow[]): Promise<void> {
  const { plan, deliveries, scanned, notes, log } = work;
  const receipt = receiptWriter(work, plan.scan);
  const unwritten = (error: unknown) =>
    void log.error("could not write the scan's status", { error: messageOf(error) });
  const status = writeResults(scanned, { sealed, notes }).catch(unwritten);
  const startTime = status.then((written) => written?.run?.startTime);
  const signal = timeLimit(work, plan.deadlineSeconds, startTime);
  const { retrySeconds } = plan;
  const isWanted = status.then(Boolean);
  const outcomes = await dispatch(
    { terms: plan, sealed, rows, deliveries, signal, retrySeconds, isWanted, onProgress: receipt.show },
    work,
    log,
  );
  // The receipt's end ends the scan, so the comparison comes before it.
  if ((await isWanted) && plan.previous !== undefined) {
    receipt.show(outcomes);
    const more = await changesSince(plan, sealed.report, scanned, deliveries, signal);
    await writeResults(scanned, { sealed, more }).catch(unwritten);
  }
  await receipt.end(outcomes, work.stopping?.aborted ? "stopped" : "finished");
}
