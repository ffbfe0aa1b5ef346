import { objectOf } from "./targets.ts";

// Where the object of a finding is written.

type Target = Record<string, string>;
export interface Location {
  file: string;
  line: number;
  /** The cluster that an entry point deploys the object to: the folder of that entry point, or a `namedCluster`. */
  cluster?: string;
}

const WRITTEN_AT = " written at ";

export function describeLocation({ file, line }: Location): string {
  return `${file}:${line}`;
}

/** A cluster that a release names as its destination. No folder can be taken for it. */
export function namedCluster(destination: string): string {
  return `@${destination}`;
}

export function isNamedCluster(cluster: string): boolean {
  return cluster.startsWith("@");
}

/** It tells an object from its namesakes. One file can be deployed to several clusters. */
export function describePlace(location: Location): string {
  return describeLocation(location) + (location.cluster === undefined ? "" : ` for ${location.cluster}`);
}

export function parsePlace(place: string): Location {
  const [, file = place, line = 1, cluster] = /^(.*?):(\d+)(?: for (.*))?$/s.exec(place) ?? [];
  return { file, line: Number(line), cluster };
}

/**
 * Files can hold several objects of one kind, namespace and name. To tell them apart, the place where each is written
 * is added to its key, and to the `details` of its findings. Reports store this text.
 */
export function withPlace(text: string, place: string): string {
  return text + WRITTEN_AT + place;
}

export function splitDetails({ details = "" }: Target): { details?: string; place?: string } {
  const at = ` ${details}`.indexOf(WRITTEN_AT);
  return at < 0
    ? { details: details || undefined }
    : { details: details.slice(0, at).trim() || undefined, place: details.slice(at + WRITTEN_AT.length - 1) };
}

export function withoutPlace(target: Target): Target {
  return target.details ? { ...target, details: splitDetails(target).details ?? "" } : target;
}

export function locationKey(target: Target): string {
  const { place } = splitDetails(target);
  return place ? withPlace(objectOf(target), place) : objectOf(target);
}
