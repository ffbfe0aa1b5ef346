// Where the commands take reports from: a file, a folder, `-`, cscan/NAME, output/NAME, or a store's URL.

import { existsSync } from "node:fs";
import { UserError } from "../../lib/errors.ts";
import { readAtMost } from "../../lib/http.ts";
import { quoted, suggest } from "../../lib/input/nearest.ts";
import { readTextFile, tooLarge } from "../../lib/input/text.ts";
import { ARCHIVE_URL, parametersOf } from "../../outputs/archive-url.ts";
import { MAX_REPORT_BYTES, type Report } from "../../reports/schema.ts";
import { publicKeysOf } from "../../reports/signatures/keys.ts";
import { type Trust, verificationOf } from "../../reports/signatures/signed-report.ts";
import { ALL_TIME, goesBy, load, type Period, periodOf, reportsIn, type StoredReport } from "../../reports/stored.ts";
import { printable } from "../terminal/style.ts";
import type { StoreFlags } from "./outputs.ts";

export interface SourceFlags extends StoreFlags {
  key?: string[];
  allowUnsigned?: boolean;
  allowHandSigned?: boolean;
}

const FILTERS = ["cluster", "from", "to", "scan"];

export function trustOf({ key: paths = [], allowUnsigned, allowHandSigned }: SourceFlags): Trust {
  return { keys: paths.flatMap((path) => publicKeysOf(readTextFile(path, 1), path)), allowUnsigned, allowHandSigned };
}

export function isArchive(source: string): boolean {
  return ARCHIVE_URL.test(source) || (source.startsWith("output/") && !existsSync(source));
}

/** The oldest comes first. */
async function archived(source: string, flags: SourceFlags, within: Period): Promise<StoredReport[]> {
  const isUrl = ARCHIVE_URL.test(source);
  // The message must not repeat a password.
  if (isUrl && !URL.canParse(source))
    throw new UserError("A store's URL is not valid. Write one such as s3://bucket/prefix.");
  const url = new URL(isUrl ? source : `output:${source.slice("output/".length)}`);
  const query = url.searchParams;
  const valid = [...FILTERS, ...(isUrl ? parametersOf(url) : [])];
  const origin = isUrl ? `${url.protocol}//${url.host}${url.pathname}` : `output/${url.pathname}`;
  const unknown = [...query.keys()].find((key) => !valid.includes(key));
  if (unknown) throw new UserError(`${origin}: unknown parameter ${quoted(unknown)}. ${suggest(unknown, valid)}`);
  const { about, storeAt, storeNamed } = await import("./outputs.ts");
  const { list, read } = await (isUrl ? storeAt(url, flags) : storeNamed(url.pathname, flags));
  if (!list || !read)
    throw new UserError(`${origin} cannot be listed. Name an output of the type postgresql, openSearch or s3.`);
  const asked = periodOf(query.get("from") ?? undefined, query.get("to") ?? undefined);
  const clusters = query.getAll("cluster");
  return (await about(origin, list({ from: Math.max(asked.from, within.from), to: Math.min(asked.to, within.to) })))
    .filter(
      ({ cluster, clusterId }) =>
        clusters.length === 0 || clusters.some((wanted) => goesBy(wanted, cluster, clusterId)),
    )
    .filter(({ uid, name }) => !query.has("scan") || [uid, name].includes(query.get("scan") ?? ""))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time))
    .map((listed) => ({
      origin: `${origin}?scan=${listed.uid}`,
      fallbackName: listed.cluster ?? listed.uid,
      listed,
      fetch: () => about(origin, read(listed, listed.details)),
    }));
}

async function readStdin(): Promise<Buffer> {
  return (
    (await readAtMost(process.stdin, MAX_REPORT_BYTES)) ??
    Promise.reject(tooLarge("Standard input", MAX_REPORT_BYTES / 2 ** 20))
  );
}

export async function findReports(
  source: string,
  flags: SourceFlags,
  within: Period = ALL_TIME,
): Promise<StoredReport[]> {
  if (source === "-")
    return [{ origin: "Standard input", fallbackName: "-", fetch: async () => ({ bytes: await readStdin() }) }];
  if (isArchive(source)) return archived(source, flags, within);
  const [, name] = /^(?:cscan|compliancescans?)\/(.+)$/.exec(source) ?? [];
  if (!name || existsSync(source)) return reportsIn(source);
  const { fetchOfScan } = await import("./outputs.ts");
  return [{ origin: `The report of ${name}`, fallbackName: name, fetch: () => fetchOfScan(name, flags) }];
}

export async function findAll(sources: string[], flags: SourceFlags): Promise<StoredReport[]> {
  const found = await Promise.all(sources.map((source) => findReports(source, flags)));
  const empty = sources.find((_, index) => found[index]?.length === 0);
  if (empty !== undefined)
    throw new UserError(
      `${empty.replace(/\/\/[^/]*@/, "//")} has no such report. Check the path, the cluster and the period.`,
    );
  return found.flat();
}

/** Of a store's reports it takes the latest, if they are one cluster's. */
export async function findOne(source: string, flags: SourceFlags): Promise<StoredReport> {
  const found = await findAll([source], flags);
  const clusters = new Set(found.map(({ listed, origin }) => (listed ? (listed.clusterId ?? listed.cluster) : origin)));
  if (clusters.size > 1)
    throw new UserError(
      `${found.length} reports are there, and one is needed. Name a file, or add ?cluster=NAME to a store.`,
    );
  return found.at(-1) as StoredReport;
}

export async function loadReport(source: string, flags: SourceFlags): Promise<Report> {
  const stored = await findOne(source, flags);
  const report = await load(stored, trustOf(flags));
  if (flags.key || verificationOf(report) !== "unsigned")
    console.error(`${printable(stored.origin)} is ${verificationOf(report)}.`);
  return report;
}
