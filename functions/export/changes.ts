// Compares a schedule's report with the one before. Whatever goes wrong here must not cost the report.

import type { ScanStatus } from "../../crds/compliance-scan.ts";
import type { Plan } from "../../engine/plan.ts";
import type { Kube } from "../../kube/client.ts";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import { type Delivery, OPERATOR_OUTPUT_PREFIX } from "../../outputs/delivery/delivery.ts";
import { retrieve } from "../../outputs/retrieve.ts";
import { annexOf } from "../../reports/annex.ts";
import { ruleIdsOf, withoutRestated } from "../../reports/causes.ts";
import { type ChangedFinding, changedFindings } from "../../reports/changes/tickets.ts";
import { GAIN_TITLES } from "../../reports/dangers.ts";
import { waiveCommandFor } from "../../reports/decisions/cause.ts";
import { matchesTarget } from "../../reports/decisions/match.ts";
import { countChanges, diffReports } from "../../reports/diff.ts";
import { targetOfEntry } from "../../reports/entries.ts";
import type { Finding } from "../../reports/findings.ts";
import { namespaceOf } from "../../reports/namespace-part.ts";
import { prioritiesOf } from "../../reports/priority.ts";
import { isAsSevereAs, parseReport, type Report, severityOf, type Target } from "../../reports/schema.ts";
import { describeTarget } from "../../reports/targets.ts";

const TIMEOUT_MS = 20_000;

const NAMED_FINDINGS = 5;
/** A chat would cut a longer one short. */
const MAX_COMMAND_LENGTH = 900;
/** An event holds 64 KiB. */
const MAX_LISTED_BYTES = 40_000;

function listed(all: ChangedFinding[]): { items: Record<string, string>[]; isComplete: boolean } {
  let left = MAX_LISTED_BYTES;
  const items = all.filter((one) => {
    left -= left < 0 ? 0 : Buffer.byteLength(JSON.stringify(one));
    return left >= 0;
  });
  return { items: JSON.parse(JSON.stringify(items)), isComplete: items.length === all.length };
}

/** It goes into the status, since the operator's pod never holds a report. */
function newsFor(
  { name, severity, namespaces }: NonNullable<Plan["audiences"]>[number],
  all: Finding[],
  report: Report,
  earlier: Report,
) {
  const annex = annexOf(report);
  const isTheirs = ({ target }: Finding) =>
    namespaces?.some((namespace) => matchesTarget({ namespace }, { namespace: namespaceOf(target) } as Target)) ?? true;
  const unheard = withoutRestated(all.filter(isTheirs), annex, earlier, severity);
  const found = prioritiesOf(unheard, annex)
    .flatMap(({ danger, entries }) => entries.map((entry) => ({ ...entry, danger })))
    .filter(({ findings }) => findings.some(({ rule }) => isAsSevereAs(rule, severity)));
  const named = found.slice(0, NAMED_FINDINGS);
  // One command would accept only one of a binding's rights. `findings` prints them all.
  const commands = named.map(({ lead, causes }) => (causes.length === 1 && waiveCommandFor(report, lead)) || "");
  const waive = commands.map((command) => (command.length > MAX_COMMAND_LENGTH ? "" : command));
  const first = named.map((entry) => {
    const { lead, danger, message } = entry;
    const gain = danger ? ` ${GAIN_TITLES[danger.gain]}: ${danger.why}` : "";
    const what = `${severityOf(lead.rule)} ${ruleIdsOf(entry)} ${describeTarget(targetOfEntry(entry))}: ${message}`;
    return shorten(what, 300) + gain;
  });
  const own = namespaces && [...new Set(found.flatMap(({ lead }) => namespaceOf(lead.target) ?? []))].slice(0, 20);
  return { name, count: found.length, first, waive, namespaces: own };
}

export async function changesSince(
  { previous: since, audiences = [], hasSubscribers }: Plan,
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
    const earlier = parseReport(bytes, "Its report");
    const diff = diffReports(earlier, report);
    const news = audiences.map((audience) => newsFor(audience, diff.new, report, earlier)).filter(({ count }) => count);
    const findings = hasSubscribers ? listed(changedFindings(diff, earlier, report)) : undefined;
    const notifications = { ...(news.length && { news }), ...(findings && { findings }) };
    return { changes: { since, ...countChanges(diff) }, ...((news.length || findings) && { notifications }) };
  } catch (error) {
    const message = shorten(`The earlier report could not be read: ${messageOf(error).replace(/\s+/g, " ")}`, 1000);
    return { changes: { since, message } };
  }
}
