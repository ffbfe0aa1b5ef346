import { acceptPlatform } from "../../engine/platform/accept.ts";
import type { Lister } from "../../engine/platform/objects.ts";
import { isTransient } from "../../kube/api-error.ts";
import { sha256 } from "../../lib/digest.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { retry } from "../../lib/time.ts";
import { retrieveSigned } from "../../outputs/retrieve.ts";
import { outlineOf } from "../../reports/coverage/record.ts";
import { parseReport } from "../../reports/schema.ts";
import { countOutcomes } from "../../reports/summary.ts";
import type { Receipt } from "../runtime/debts.ts";
import type { Plan, Resend } from "../runtime/plan.ts";
import type { Clusters } from "../runtime/runtime.ts";
import { changesSince } from "./changes.ts";
import { keepCopy } from "./copy.ts";
import { requiredOf } from "./decide.ts";
import { gatherDecisions, recordCounts } from "./decisions.ts";
import { type Dispatch, dispatch } from "./dispatch.ts";
import { readLedger, updateLedger } from "./ledger.ts";
import { complete, seal } from "./seal.ts";

// Keeps a scan's report, and then delivers it. Running it again sends the user's outputs only what they lack.

type Limits = Pick<Dispatch, "deliveries" | "stopping" | "maxMs">;

export interface ExportTask extends Limits {
  plan: Plan;
  /** As the engine wrote it. */
  report: Buffer;
  signingKey?: string;
}

export async function exportReport(
  { plan, report, signingKey, ...limits }: ExportTask,
  { host, scanned }: Clusters,
  log: Log,
): Promise<Receipt> {
  const notes: string[] = [];
  const undated = (error: unknown) => {
    log.error("could not keep the dates of findings", { error: messageOf(error) });
    notes.push("The dates on which findings were first seen could not be read or kept. The operator's log says why.");
    return undefined;
  };
  const list: Lister = (kind, query, visit) =>
    retry(() => scanned.list(kind, query, visit), { windowMs: 10_000, isTransient });
  const [accepted, decided, dates] = await Promise.all([
    acceptPlatform(complete(report, plan), list, plan.platform === "gardener"),
    gatherDecisions(plan, scanned),
    readLedger(plan, host).catch(undated),
  ]);
  if (accepted.problem) notes.push(accepted.problem);
  const sealed = seal(accepted.report, plan, { decided, dates, signingKey });
  const isFirst =
    !plan.install ||
    (await keepCopy(host, plan.install, sealed, requiredOf(limits.deliveries)).catch((error) => {
      log.error("could not keep a copy of the report", { error: messageOf(error) });
      notes.push(
        "The operator's namespace could not take a copy of the report, so it was delivered without that protection. The operator's log says why.",
      );
      return true;
    }));
  if (!isFirst) throw new UserError(`ComplianceScan ${plan.scan.name} already has another report.`);
  if (dates) await updateLedger(host, dates, sealed.report).catch(undated);
  const finish = (signal: AbortSignal) => changesSince(plan, sealed.report, scanned, limits.deliveries, signal);
  const receipt = await dispatch(
    { ...limits, terms: plan, sealed, retrySeconds: plan.retrySeconds, notes, finish },
    scanned,
    log,
  );
  if (!limits.stopping?.aborted) await recordCounts(sealed.report, decided, scanned, log);
  if (plan.requestedBy !== "landscape" || outlineOf(sealed.report).blind.length) return receipt;
  const { failed, errored } = countOutcomes(sealed.report);
  return { ...receipt, result: { failed, errored } };
}

export interface ResendTask extends Limits {
  resend: Resend;
  /** The host's copy, if there is one. */
  report?: Buffer;
  bundle?: string;
}

export async function resendReport(
  { resend, report, bundle, ...limits }: ResendTask,
  { scanned }: Clusters,
  log: Log,
): Promise<Receipt> {
  const { scan, owed } = resend;
  const found = report ? undefined : await scanned.get("ComplianceScan", { name: scan.name });
  const deliveryOf = async (name: string) =>
    limits.deliveries.find((one) => one.name === name) ??
    Promise.reject(new UserError("it is not among the scan's outputs."));
  // Nothing is signed here: without the host's copy, the bytes and their digest both come from the scanned cluster.
  const kept = report ? { bytes: report, bundle } : found && (await retrieveSigned(scanned, found, { deliveryOf }));
  if (!kept || sha256(kept.bytes) !== resend.sha256)
    throw new UserError(`The kept report of ComplianceScan ${scan.name} is gone or altered.`);
  const sealed = { scan, ...kept, sha256: resend.sha256, report: parseReport(`${kept.bytes}`, "The kept report") };
  return dispatch({ ...limits, terms: resend, sealed, retrySeconds: 0, late: { owed } }, scanned, log);
}
