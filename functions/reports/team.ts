// A team's namespaces, and what the latest reports say of them.

import pLimit from "p-limit";
import type { Kube } from "../../kube/client.ts";
import type { Caller } from "../../kube/reviews.ts";
import type { PartCounts, PartsCounted } from "../../reports/namespace-part.ts";
import { mayRead } from "./scans.ts";
import type { Scan, Series } from "./series.ts";

/** One namespace in the latest report of one schedule. */
export interface Part {
  namespace: string;
  series: Series;
  /** `unread` if there is no report, or it could not be read. `empty` if it has no result in the namespace. */
  counts: PartCounts | "unread" | "empty";
}

const REVIEWS_AT_ONCE = 16;

/** The API server is asked about each namespace, since only it knows all its authorizers. */
export async function namespacesFor(scanned: Kube, caller: Caller, only?: string): Promise<string[]> {
  const all = only
    ? [only]
    : await scanned.list("Namespace", { metadataOnly: true, cached: true }, ({ metadata }) => metadata.name);
  const allowed = await pLimit(REVIEWS_AT_ONCE).map(all, (name) => mayRead(scanned, caller, undefined, name));
  return all.filter((_, index) => allowed[index]).sort();
}

/** A report never changes, so each is read and counted once for all teams. Rights are never kept. */
const counted = new Map<string, Promise<PartsCounted | undefined>>();

const keyOf = ({ metadata, status }: Scan) => `${metadata.uid} ${status?.report?.sha256}`;

/** It gives undefined if the report cannot be read. */
type CountReport = (scan: Scan) => Promise<PartsCounted | undefined>;

async function countsOf(scan: Scan, countReport: CountReport): Promise<PartsCounted | undefined> {
  const key = keyOf(scan);
  if (!counted.has(key)) counted.set(key, countReport(scan));
  const counts = await counted.get(key);
  if (!counts) counted.delete(key);
  return counts;
}

export async function partsOf(namespaces: string[], all: Series[], countReport: CountReport): Promise<Part[]> {
  const current = new Set(all.map(({ latest }) => latest && keyOf(latest)));
  for (const key of counted.keys()) if (!current.has(key)) counted.delete(key);
  const reports = await Promise.all(all.map(({ latest }) => latest && countsOf(latest, countReport)));
  return namespaces.flatMap((namespace) =>
    all.map((series, index): Part => {
      const report = reports[index];
      return {
        namespace,
        series,
        counts: report ? (report.byNamespace.get(namespace) ?? report.others ?? "empty") : "unread",
      };
    }),
  );
}
