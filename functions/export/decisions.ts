import pLimit from "p-limit";
import { authorOf } from "../../crds/author.ts";
import { type DecisionKind, limitsOf } from "../../crds/decisions.ts";
import type { Plan } from "../../engine/plan.ts";
import { isTransient } from "../../kube/api-error.ts";
import { type Kube, whole } from "../../kube/client.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { retry } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import type { Decided } from "../../reports/decisions/apply.ts";
import type { Report } from "../../reports/schema.ts";
import { scheduledRulesets } from "./schedules.ts";

// The waivers and attestations of one scan. Whatever goes wrong here accepts nothing, and must not cost the report.

const READ_TIMEOUT_MS = 30_000;
const COUNT_TIMEOUT_MS = 20_000;

export interface Gathered {
  sources: Decided[];
  problems: string[];
  /** What the status of each ComplianceWaiver says now. */
  counts: Map<string, number | undefined>;
}

export async function gatherDecisions({ decisions, schedule }: Plan, scanned: Kube): Promise<Gathered> {
  const gathered: Gathered = {
    sources: decisions ? [{ by: "operator", ...decisions.operator }] : [],
    problems: [],
    counts: new Map(),
  };
  if (!decisions?.fromCluster) return gathered;
  const list = <K extends DecisionKind>(kind: K) =>
    retry(() => scanned.list(kind, {}, whole), { windowMs: READ_TIMEOUT_MS, isTransient });
  try {
    const [waivers, attestations] = await Promise.all([list("ComplianceWaiver"), list("ComplianceAttestation")]);
    gathered.sources.push({
      by: "cluster",
      ...limitsOf(decisions),
      // They serve only a warning, so the waivers apply without them too.
      scheduled: waivers.length ? await scheduledRulesets(scanned, schedule?.uid).catch(() => undefined) : undefined,
      waivers: waivers.map((one) => ({ ...one.spec, name: one.metadata.name, author: authorOf(one) })),
      attestations: attestations.map((one) => ({ ...one.spec, name: one.metadata.name, author: authorOf(one) })),
    });
    for (const { metadata, status } of waivers) gathered.counts.set(metadata.name, status?.findings);
  } catch (error) {
    gathered.problems.push(
      `The cluster's waivers and attestations could not be read, so none applies: ${messageOf(error)}`,
    );
  }
  return gathered;
}

/** Writes only the counts that have changed. What there is no time for is left to the next scan. */
export async function recordCounts(report: Report, { counts }: Gathered, scanned: Kube, log: Log): Promise<void> {
  const few = pLimit(8);
  const deadline = Date.now() + COUNT_TIMEOUT_MS;
  const writes = (annexOf(report).waivers ?? []).map(({ name, by, accepted = {} }) => {
    const findings = Object.values(accepted).flat().length;
    if (by !== "cluster" || counts.get(name) === findings) return undefined;
    return few(
      async () =>
        Date.now() < deadline && scanned.patch("ComplianceWaiver", { name }, { status: { findings } }, "status"),
    );
  });
  const failed = (await Promise.allSettled(writes)).find((outcome) => outcome.status === "rejected");
  if (failed) log.error("could not write a waiver's count", { error: messageOf(failed.reason) });
}
