import { GROUP, type Metadata } from "./fields.ts";

// Who created one of our resources, or last changed its spec. The webhook writes it, and a policy checks it.
// It serves the queue's turns and the audit record, and grants nothing.

export const AUTHOR_ANNOTATION: string = `${GROUP}/author`;

export const STAMPED_RESOURCES: string[] = [
  "compliancescans",
  "scheduledcompliancescans",
  "reportoutputs",
  "compliancewaivers",
  "complianceattestations",
];

export function authorOf({ metadata }: { metadata?: Pick<Metadata, "annotations"> }): string | undefined {
  return metadata?.annotations?.[AUTHOR_ANNOTATION] || undefined;
}

/** In a report, for a waiver or an attestation without a stamp. */
export const UNKNOWN_AUTHOR: string = "unknown";
