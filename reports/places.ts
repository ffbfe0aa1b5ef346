// Where the field of a finding is written, in a report of files.

import { labelValue } from "../kube/label-selector.ts";
import type { Annex } from "./annex.ts";
import { type Field, fieldKey, fieldOf } from "./facts/stored.ts";
import type { Finding } from "./findings.ts";
import { describeLocation, locationKey, splitDetails } from "./locations.ts";
import { describeTarget } from "./targets.ts";

export type Place = NonNullable<Annex["places"]>[string];

export function placeKey(finding: Finding, field: Field | undefined): string {
  return `${locationKey(finding.target)}|${fieldKey(finding, field)}`;
}

/** The field's place if that is known, and otherwise the object's. */
export function locationOf(annex: Annex, finding: Finding): Place | undefined {
  const { places, locations } = annex;
  if (!locations) return undefined;
  return (
    labelValue(places, placeKey(finding, fieldOf(annex, finding))) ?? labelValue(locations, locationKey(finding.target))
  );
}

/** The target, and then its file and line unless its details have them. */
export function describePlaced(annex: Annex, finding: Finding, separator: string): string {
  const location = locationOf(annex, finding);
  const place = location && describeLocation(location);
  return (
    describeTarget(finding.target) + (place && place !== splitDetails(finding.target).place ? separator + place : "")
  );
}
