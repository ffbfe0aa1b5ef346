// Everything that belongs to a scan is named after its UID. A scan's name can be too long for a label, and can be reused.

import {
  API_VERSION,
  GROUP,
  INTERNAL_LABELS,
  internalNote,
  type KubeObject,
  MANAGED_BY,
  type Metadata,
  type OwnerReference,
} from "../crds/fields.ts";
import type { Selection } from "./list.ts";

export interface Subject {
  name: string /** Only Gardener's objects have one. */;
  namespace?: string;
  uid: string;
}

export const SCAN_UID_LABEL: string = `${GROUP}/scan-uid`;
export const SCAN_NAME_ANNOTATION: string = `${GROUP}/scan-name`;
export const INSTANCE_LABEL: string = `${GROUP}/instance`;

/** The audience of the token with which a scan's Pod posts its report. */
export function reportAudience(scanUid: string): string {
  return `${GROUP}/scans/${scanUid}`;
}

export const SCAN_CONTAINER: string = "diki-scan";
export const EXPORT_CONTAINER: string = "report-exporter";

/** The name of a scan's Job, and of the ConfigMap and Secret that the Job owns. */
export function runName(scanUid: string): string {
  return `diki-run-${scanUid}`;
}

export function subjectOf({ metadata }: { metadata: Subject }): Subject {
  return { name: metadata.name, uid: metadata.uid };
}

export function marksOf(scan: Subject, labels: Record<string, string> = {}): Pick<Metadata, "labels" | "annotations"> {
  return {
    labels: { ...labels, ...MANAGED_BY, [SCAN_UID_LABEL]: scan.uid },
    annotations: { [SCAN_NAME_ANNOTATION]: scan.name },
  };
}

/** The scan that an object was made for. */
export function scanOf({ metadata }: KubeObject): Subject | undefined {
  const name = metadata.annotations?.[SCAN_NAME_ANNOTATION];
  const uid = metadata.labels?.[SCAN_UID_LABEL] ?? metadata.labels?.[DELIVERY_LABEL];
  return name && uid ? { name, uid } : undefined;
}

/** For what an install keeps on the host. */
export function internalMarks(
  { instance }: { instance: string },
  purpose: string,
): Required<Pick<Metadata, "labels" | "annotations">> {
  return {
    labels: { ...MANAGED_BY, ...INTERNAL_LABELS, [INSTANCE_LABEL]: instance },
    annotations: internalNote(purpose),
  };
}

export function ownedByScan(scan: Subject): OwnerReference[] {
  return [{ apiVersion: API_VERSION, kind: "ComplianceScan", ...scan }];
}

/** Selects this install's Jobs or Pods on the host, or those of one scan. */
export function runSelection(
  { instance, namespace }: { instance: string; namespace: string },
  scanUid?: string,
): Selection {
  return { namespace, labelSelector: `${INSTANCE_LABEL}=${instance},${SCAN_UID_LABEL}${scanUid ? `=${scanUid}` : ""}` };
}

/** On a report's record and copy, with its scan's UID, and on a delivery Job, with an id of its own. */
export const DELIVERY_LABEL: string = `${GROUP}/delivery-of`;

export function installSelection({ instance, namespace }: { instance: string; namespace: string }): Selection {
  return { namespace, labelSelector: `${INSTANCE_LABEL}=${instance}` };
}

export function deliverySelection(
  { instance, namespace }: { instance: string; namespace: string },
  scanUid?: string,
): Selection {
  return { namespace, labelSelector: `${INSTANCE_LABEL}=${instance},${DELIVERY_LABEL}${scanUid ? `=${scanUid}` : ""}` };
}

export function deliveryMarks({ name, uid }: Subject): Required<Pick<Metadata, "labels" | "annotations">> {
  return { labels: { [DELIVERY_LABEL]: uid }, annotations: { [SCAN_NAME_ANNOTATION]: name } };
}

/** The Secret with the task of the delivery Job that has this id. */
export function deliverySecretName(id: string): string {
  return `diki-deliver-${id}`;
}
