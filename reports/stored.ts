import { existsSync, readdirSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { sha256 } from "../lib/digest.ts";
import { UserError } from "../lib/errors.ts";
import { conformOrThrow } from "../lib/input/conform.ts";
import { dateOrTime, endOf } from "../lib/input/dates.ts";
import { readLimited, readTextFile, unreadable } from "../lib/input/text.ts";
import { MAX_REPORT_BYTES, type Report } from "./schema.ts";
import { BUNDLE_SUFFIX } from "./signatures/bundle.ts";
import { openReport, type SignedBytes, type Trust } from "./signatures/signed-report.ts";

// Reports that are kept somewhere, and read only when they are needed.

export interface StoredReport {
  origin: string;
  /** The cluster's name, if the report has none. */
  fallbackName: string;
  /** The context that it was scanned through just now. A fleet gives each a row, also if two lead to one cluster. */
  context?: string;
  /** What a store knows without reading it. */
  listed?: ListedReport;
  fetch(): Promise<SignedBytes>;
}

export interface ListedReport {
  uid: string;
  name?: string;
  time: string;
  /** As `clusterNameOf` gives it. */
  cluster?: string;
  clusterId?: string;
  /** Reports with the same text ran the same rulesets, for the same party. */
  series?: string;
  /** Where the store has it. */
  details?: Record<string, unknown>;
}

/** In milliseconds. `to` is the first moment after it. */
export interface Period {
  from: number;
  to: number;
}

export const ALL_TIME: Period = { from: 0, to: Date.parse("9999-01-01") };

/** Both days are included. */
export function periodOf(from: string | undefined, to: string | undefined): Period {
  const period = {
    from: from ? Date.parse(conformOrThrow(dateOrTime, from, "from")) : ALL_TIME.from,
    to: to ? endOf(conformOrThrow(dateOrTime, to, "to")) : ALL_TIME.to,
  };
  if (period.from >= period.to) throw new UserError(`The period ends on ${to}, before it starts. Swap the dates.`);
  return period;
}

export function isWithin(time: string | undefined, { from, to }: Period): boolean {
  return Date.parse(time ?? "") >= from && Date.parse(time ?? "") < to;
}

/** A cluster goes by its id, by PROJECT/NAME, or by its name alone. */
export function namesOfCluster(name: string | undefined, id: string | undefined): string[] {
  return [id, name, name?.split("/").at(-1)].filter((one) => one !== undefined);
}

export function goesBy(wanted: string, name: string | undefined, id: string | undefined): boolean {
  return namesOfCluster(name, id).includes(wanted);
}

export function readSigned(path: string): SignedBytes {
  const beside = path + BUNDLE_SUFFIX;
  return {
    bytes: readLimited(path, MAX_REPORT_BYTES / 2 ** 20),
    bundle: existsSync(beside) ? readTextFile(beside, 1) : undefined,
  };
}

/** A file, or the .json files under a folder. */
export function reportsIn(path: string): StoredReport[] {
  try {
    const files = statSync(path).isDirectory()
      ? readdirSync(path, { recursive: true, encoding: "utf8" })
          .filter((name) => /\.json$/i.test(name) && !name.endsWith(BUNDLE_SUFFIX))
          .sort()
          .map((name) => join(path, name))
      : [path];
    return files.map((origin) => ({
      origin,
      fallbackName: (relative(path, origin) || origin).replace(/\.json$/i, ""),
      fetch: async () => readSigned(origin),
    }));
  } catch (error) {
    throw unreadable(path, error);
  }
}

export async function load(stored: StoredReport, trust?: Trust): Promise<Report> {
  return openReport(await stored.fetch(), stored.origin, trust);
}

/** A cluster's name, made safe for a file or a folder. One that `isTaken` gets a hash, as an unsafe one does. */
export function fileNameOf(cluster: string, isTaken = false): string {
  const plain = cluster.replaceAll("/", "--");
  return /^\w[-\w.]{0,150}$/.test(plain) && !isTaken
    ? plain
    : `${plain.replace(/\W+/g, "_").slice(0, 100)}-${sha256(cluster).slice(0, 8)}`;
}
