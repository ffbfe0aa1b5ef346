import { GROUP, INTERNAL_LABELS, internalNote, type Metadata } from "../../crds/fields.ts";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import { hasStatus } from "../../kube/api-error.ts";
import { type Live, whole } from "../../kube/client.ts";
import { type PolicyReport, RESOURCES } from "../../kube/kinds.ts";
import { marksOf, ownedByScan, SCAN_UID_LABEL, type Subject, subjectOf } from "../../kube/scan-objects.ts";
import { formatTime, isAhead } from "../../lib/time.ts";
import { coveredIn } from "../../reports/coverage/record.ts";
import { timeOf } from "../../reports/findings.ts";
import { rulesOf } from "../../reports/schema.ts";
import { OutputError } from "../failure.ts";
import type { OutputContext, SealedReport, Store } from "../output.ts";
import { asLabel, policyReports } from "./batches.ts";
import { anchorName, POLICY_KINDS, SET_LABEL } from "./location.ts";
import type { PolicyReportSpec } from "./spec.ts";

const WRITERS = 6;
const TIME_ANNOTATION = `${GROUP}/report-time`;

export function policyReportStore(
  { api, includePassed = false, ttlSeconds }: PolicyReportSpec,
  { scanned, delivery, signal }: OutputContext,
): Store {
  const kinds = POLICY_KINDS[api];
  const noCrd = (kind: string) =>
    new OutputError(
      "Misconfigured",
      `the CRD of ${kind} in ${api} is not installed. Install it, or set policyReport.api.`,
    );
  const refOf = (owner: Subject) => ({ name: anchorName(owner.uid, delivery.name) });
  const kindOf = ({ namespace }: Metadata) => (namespace ? kinds.namespaced : kinds.cluster);

  /** Returns false if it exists. */
  async function create(report: PolicyReport): Promise<boolean> {
    try {
      await scanned.create(kindOf(report.metadata), report);
      return true;
    } catch (error) {
      if (hasStatus(error, 409)) return false;
      // The findings of a namespace that has gone since the scan are kept at the cluster's level.
      if (hasStatus(error, 403, 404) && /namespaces ".*" not found|being terminated/.test(error.message)) {
        report.metadata.namespace = undefined;
        return create(report);
      }
      throw hasStatus(error, 404) ? noCrd(kindOf(report.metadata)) : error;
    }
  }

  /** Undefined if a later scan of the schedule has the set. */
  async function claimAnchor({ scan, report }: SealedReport): Promise<Live<"ClusterReport"> | undefined> {
    const found = await scanned.get("ComplianceScan", { name: scan.name });
    const ref = refOf((found?.metadata.uid === scan.uid && scheduleOf(found)) || scan);
    const { labels, annotations } = marksOf(scan, INTERNAL_LABELS);
    const note = internalNote("owns the policy reports of one scan, or the current ones of a schedule.");
    const metadata = {
      ...ref,
      labels,
      annotations: { ...annotations, ...note, [TIME_ANNOTATION]: timeOf(report) },
      ownerReferences: ownedByScan(scan),
    };
    await create({ metadata });
    const anchor = await scanned.get(kinds.cluster, ref);
    if (!anchor) throw new OutputError("Unavailable", "the reports were deleted while they were written.");
    const { resourceVersion, annotations: { [TIME_ANNOTATION]: time = "" } = {} } = anchor.metadata;
    if (Date.parse(time) > Date.parse(timeOf(report)) && !isAhead(time, Date.now())) return undefined;
    return scanned.patch(kinds.cluster, ref, { metadata: { ...metadata, resourceVersion } });
  }

  async function writeSet(sealed: SealedReport, anchor: Live<"ClusterReport">): Promise<number> {
    const ownerReferences = [
      { apiVersion: RESOURCES[kinds.cluster].apiVersion, kind: kinds.cluster, ...subjectOf(anchor) },
    ];
    const queue = policyReports(sealed, anchor.metadata.name, includePassed);
    let reports = 0;
    async function drain(): Promise<void> {
      for (const found of queue) {
        signal?.throwIfAborted();
        const report = { ...found, metadata: { ...found.metadata, ownerReferences } };
        if (!(await create(report))) await scanned.patch(kindOf(report.metadata), report.metadata, report);
        reports++;
      }
    }
    await Promise.all(Array.from({ length: WRITERS }, drain));
    // What this scan has not written over is fixed, unless its rule lacks evidence.
    const unsure = new Set(
      rulesOf(sealed.report)
        .filter((placed) => coveredIn(sealed.report, placed)?.loss)
        .map(({ ruleset, rule }) => `${asLabel(ruleset.id)} ${asLabel(rule.id)} Failed`),
    );
    const isUnsure = ({ labels = {} }: Metadata) =>
      unsure.has(["ruleset", "rule", "status"].map((key) => labels[`${GROUP}/${key}`]).join(" "));
    const labelSelector = `${SET_LABEL}=${anchor.metadata.name},${SCAN_UID_LABEL}!=${sealed.scan.uid}`;
    for (const kind of Object.values(kinds))
      for (const { metadata } of await scanned.list(kind, { labelSelector, metadataOnly: true }, whole))
        if (!isUnsure(metadata)) await scanned.delete(kind, metadata);
    return reports;
  }

  return {
    async write(sealed) {
      const anchor = await claimAnchor(sealed);
      const reports = anchor ? await writeSet(sealed, anchor) : 0;
      const expirationTime = ttlSeconds && formatTime(Date.now() + ttlSeconds * 1000);
      return {
        policyReportRef: { api, labelSelector: `${SCAN_UID_LABEL}=${sealed.scan.uid}`, reports, expirationTime },
      };
    },
    async test() {
      for (const kind of Object.values(kinds))
        await scanned
          .list(kind, { labelSelector: `${SCAN_UID_LABEL}=none` }, () => {})
          .catch((error) => Promise.reject(hasStatus(error, 404) ? noCrd(kind) : error));
      return `the CRDs of ${api} are installed`;
    },
    // A schedule's set stays, since half of it would be the former scan's findings.
    async discard({ scan }) {
      const anchor = await scanned.get(kinds.cluster, refOf(scan));
      if (anchor) await scanned.delete(kinds.cluster, anchor.metadata);
    },
  };
}
