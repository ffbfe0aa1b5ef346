// Compares a schedule's report with the one before. Whatever goes wrong here must not cost the report.

import type { ScanStatus } from "../../crds/compliance-scan.ts";
import type { Plan } from "../../engine/plan.ts";
import type { Kube } from "../../kube/client.ts";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import type { Delivery } from "../../outputs/delivery/delivery.ts";
import { OPERATOR_OUTPUT_PREFIX } from "../../outputs/delivery/delivery.ts";
import { retrieve } from "../../outputs/retrieve.ts";
import { matchesTarget } from "../../reports/decisions/match.ts";
import { countChanges, diffReports } from "../../reports/diff.ts";
import type { Finding } from "../../reports/findings.ts";
import { namespaceOf } from "../../reports/namespace-part.ts";
import type { Target } from "../../reports/schema.ts";
import { isAsSevereAs, parseReport, type Report, severityOf } from "../../reports/schema.ts";
import { describeTarget } from "../../reports/targets.ts";

const TIMEOUT_MS = 20_000;

const NAMED_FINDINGS = 5;

/** It goes into the status, since the operator's pod never holds a report. */
function newsFor({ name, severity, namespaces }: NonNullable<Plan["audiences"]>[number], all: Finding[]) {
  const isTheirs = ({ target }: Finding) =>
    namespaces?.some((namespace) => matchesTarget({ namespace }, { namespace: namespaceOf(target) } as Target)) ?? true;
  const found = all.filter((finding) => isAsSevereAs(finding.rule, severity) && isTheirs(finding));
  const first = found
    .slice(0, NAMED_FINDINGS)
    .map(({ rule, target, message }) =>
      shorten(`${severityOf(rule)} ${rule.id} ${describeTarget(target)}: ${message}`, 300),
    );
  return { name, count: found.length, first };
}

export async function changesSince(
  { previous: since, audiences = [] }: Plan,
  report: Report,
  scanned: Kube,
  deliveries: Delivery[],
  stopping: AbortSignal,
): Promise<Pick<ScanStatus, "changes" | "notifications">> {
  if (since === undefined) return {};
  if (since === null) return { changes: { message: "The schedule keeps no earlier scan with a report." } };
  // Only this scan's own credentials are at hand.
  async function deliveryOf(name: string): Promise<Delivery> {
    const found = deliveries.find((one) => one.name === name);
    // The earlier status could be forged, to learn from an error where the operator's store is.
    if (!found || name.startsWith(OPERATOR_OUTPUT_PREFIX)) throw new UserError("this scan does not name that output.");
    return found;
  }
  try {
    const scan = await scanned.get("ComplianceScan", { name: since });
    if (!scan) throw new UserError("it was deleted.");
    const bytes = await retrieve(scanned, scan, {
      deliveryOf,
      signal: AbortSignal.any([stopping, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    const diff = diffReports(parseReport(`${bytes}`, "Its report"), report);
    const news = audiences.map((audience) => newsFor(audience, diff.new)).filter(({ count }) => count);
    return { changes: { since, ...countChanges(diff) }, ...(news.length && { notifications: { news } }) };
  } catch (error) {
    const message = shorten(`The earlier report could not be read: ${messageOf(error).replace(/\s+/g, " ")}`, 1000);
    return { changes: { since, message } };
  }
}
