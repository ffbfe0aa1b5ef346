import { objectOf } from "./targets.ts";

// Where the object of a finding is written.

type Target = Record<string, string>;
export type Location = { file: string; line: number };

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
