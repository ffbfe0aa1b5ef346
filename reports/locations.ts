import { describeTarget, objectOf } from "./targets.ts";

// Where the object of a finding is written.

type Target = Record<string, string>;
export type Location = { file: string; line: number };
type Locations = Record<string, Location> | undefined;

const TWIN = " written at ";

export function describeLocation({ file, line }: Location): string {
  return `${file}:${line}`;
}

/** Of two objects with one name, each has its place after its key, and after the `details` of its findings. */
export function twinKey(text: string, place: string): string {
  return text + TWIN + place;
}

export function splitDetails({ details = "" }: Target): { details?: string; place?: string } {
  const at = ` ${details}`.indexOf(TWIN);
  return at < 0
    ? { details: details || undefined }
    : { details: details.slice(0, at).trim() || undefined, place: details.slice(at + TWIN.length - 1) };
}

export function locationKey(target: Target): string {
  const { place } = splitDetails(target);
  return place ? twinKey(objectOf(target), place) : objectOf(target);
}

export function locationOf(locations: Locations, target: Target): Location | undefined {
  const key = locationKey(target);
  return locations && Object.hasOwn(locations, key) ? locations[key] : undefined;
}

/** The target, and then its file and line unless its details have them. */
export function describePlaced(locations: Locations, target: Target, separator: string): string {
  const location = !splitDetails(target).place && locationOf(locations, target);
  return describeTarget(target) + (location ? separator + describeLocation(location) : "");
}
