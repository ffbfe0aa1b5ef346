import type { Plan } from "../../engine/plan.ts";
import { acceptPlatform } from "../../engine/platform/accept.ts";
import type { Lister } from "../../engine/platform/objects.ts";
import { ApiError, isTransient } from "../../kube/api-error.ts";
import { messageOf } from "../../lib/errors.ts";
import { retry } from "../../lib/time.ts";
import { withAnnex } from "../../reports/annex.ts";
import { extendChain, type Position } from "../../state/chains.ts";
import { rowsFor } from "../../state/delivery.ts";
import { readFirstSeen, updateFirstSeen } from "../../state/first-seen.ts";
import { encodeOutcomes, type Receipt } from "../../state/receipts.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { changesSince } from "./changes.ts";
import { claim } from "./claim.ts";
import { gatherDecisions, recordCounts } from "./decisions.ts";
import { dispatch } from "./dispatch.ts";
import { complete, seal } from "./seal.ts";
import type { Dispatch } from "./task.ts";

// Seals a scan's report, claims it on the host, and delivers it.

export type Limits = Pick<Dispatch, "deliveries" | "stopping" | "maxMs">;

export interface ExportTask extends Limits {
  plan: Plan;
  /** As the engine wrote it. */
  report: Buffer;
  signingKey?: string;
}

export async function exportReport(
  { plan, report, signingKey, ...limits }: ExportTask,
  { host, scanned, log, now }: Omit<Runtime, "settings">,
): Promise<Receipt> {
  const notes: string[] = [];
  const undated = (error: unknown) => {
    notes.push(`The dates on which findings were first seen could not be read or stored: ${messageOf(error)}`);
    return undefined;
  };
  const list: Lister = (kind, query, visit) =>
    retry(() => scanned.list(kind, query, visit), { windowMs: 10_000, isTransient });
  const [namespace = "", instance] = plan.install?.split("/") ?? [];
  const [accepted, decided, dates] = await Promise.all([
    acceptPlatform(complete(report, plan), list, plan.platform === "gardener"),
    gatherDecisions(plan, scanned),
    instance ? readFirstSeen(host, { namespace, instance }, plan.requestedBy ?? "user").catch(undated) : undefined,
  ]);
  const sealAt = (position?: Position) => {
    const chain = position && plan.chain && { ...position, schedule: plan.chain.schedule, slot: plan.chain.slot };
    return seal(withAnnex(accepted.report, { chain }), plan, { decided, dates, signingKey });
  };
  const unchained = (error: unknown) => {
    if (!(error instanceof ApiError)) throw error;
    notes.push(`The report is not linked to the one before it, since the host refused that: ${error.message}`);
    return sealAt();
  };
  const requester = plan.requestedBy ?? "user";
  const sealed =
    instance && plan.chain
      ? await extendChain(
          host,
          { namespace, instance },
          { key: plan.chain.key, scan: plan.scan.uid, requester },
          sealAt,
        ).catch(unchained)
      : sealAt();

  const rows = rowsFor(limits.deliveries);
  notes.push(...[accepted.problem, await claim(host, plan, sealed, rows, now())].filter((note) => note !== undefined));
  if (dates) await updateFirstSeen(host, dates, sealed.report).catch(undated);

  const finish = (signal: AbortSignal) => changesSince(plan, sealed.report, scanned, limits.deliveries, signal);
  const outputs = rows.map(({ output }) => output);
  const outcomes = await dispatch(
    { ...limits, terms: plan, sealed, rows, outputs, retrySeconds: plan.retrySeconds, notes, finish },
    { scanned, host },
    log,
  );
  if (!limits.stopping?.aborted) await recordCounts(sealed.report, decided, scanned, log);
  return { [plan.scan.uid]: encodeOutcomes(rows, outcomes) };
}
