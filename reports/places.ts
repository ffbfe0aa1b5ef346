// Where the field of a finding is written, in a report of files.

import { labelValue } from "../kube/label-selector.ts";
import type { Annex } from "./annex.ts";
import { identityOf } from "./changes/identity.ts";
import { type Field, fieldKey, fieldOf } from "./facts/stored.ts";
import type { Finding } from "./findings.ts";
import { describeLocation, locationKey, parsePlace, splitDetails, withoutPlace } from "./locations.ts";
import type { Target } from "./schema.ts";
import { describeTarget } from "./targets.ts";

export type Place = NonNullable<Annex["places"]>[string];

export function placeKey(finding: Finding, field: Field | undefined): string {
  return `${locationKey(finding.target)}|${field ? fieldKey(finding, field) : identityOf(finding.target).holder}`;
}

function writtenAt(target: Target): Place | undefined {
  const { place } = splitDetails(target);
  return place === undefined ? undefined : parsePlace(place);
}

/** The field's place if that is known, and otherwise the object's. */
export function locationOf(annex: Annex, finding: Finding): Place | undefined {
  const { places, locations } = annex;
  if (!locations) return undefined;
  return (
    labelValue(places, placeKey(finding, fieldOf(annex, finding))) ??
    labelValue(places, `${locationKey(finding.target)}|`) ??
    labelValue(locations, locationKey(finding.target)) ??
    writtenAt(finding.target)
  );
}

/** The cluster that an entry point deploys the finding's object to, in a report of files. */
export function clusterOfFinding({ locations }: Annex, { target }: Pick<Finding, "target">): string | undefined {
  const { place } = splitDetails(target);
  return locations && (place ? parsePlace(place) : labelValue(locations, locationKey(target)))?.cluster;
}

export function clustersOf(annex: Annex, findings: Finding[]): string[] {
  return [...new Set(findings.flatMap((finding) => clusterOfFinding(annex, finding) ?? []))].sort();
}

const NAMED_CLUSTERS = 3;

export function describeClusters(clusters: string[]): string {
  const more = clusters.length - NAMED_CLUSTERS;
  return `in ${clusters.slice(0, NAMED_CLUSTERS).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

/** The target, its file and line, and the clusters of all `findings` that it stands for. */
export function describePlaced(
  annex: Annex,
  finding: Finding,
  separator: string,
  findings: Finding[] = [finding],
  target: Target = withoutPlace(finding.target),
): string {
  const location = locationOf(annex, finding);
  const clusters = clustersOf(annex, findings);
  // Namesakes differ only in where they come from. That is named, unless the field is set there or they all share it.
  const origins = new Set(findings.map((one) => splitDetails(one.target).place));
  const [origin] = clusters.length || origins.size > 1 ? [] : origins;
  const isElsewhere = origin && location && parsePlace(origin).file !== location.file;
  return [
    describeTarget(target),
    location ? describeLocation(location) : origin,
    isElsewhere && `through ${parsePlace(origin).file}`,
    clusters.length > 0 && describeClusters(clusters),
  ]
    .filter(Boolean)
    .join(separator);
}
