// Copies the reports of a period into a package, one at a time, each into its cluster's folder.
// Reports that are in a package already are sorted in the same way, and stay where they are.

import { posix } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { formatDay, formatTime } from "../../lib/time.ts";
import { BUNDLE_SUFFIX } from "../signatures/bundle.ts";
import { fileNameOf, type StoredReport } from "../stored.ts";
import { emptyCluster, type PackageTerms, type PackedCluster } from "./contents.ts";
import type { Destination } from "./manifest.ts";
import { type ReadReport, reportReader } from "./reading.ts";
import { timelinesOf } from "./timeline.ts";

/** What is in the package so far. */
interface Filing {
  /** By id, or by name for a cluster that has none. */
  clusters: Map<string, PackedCluster>;
  /** In lower case, since some file systems do not tell cases apart. */
  folders: Set<string>;
  paths: Set<string>;
}

const firstTimeOf = ({ reports }: PackedCluster) => reports[0]?.time ?? 0;
const lastTimeOf = ({ reports }: PackedCluster) => reports.at(-1)?.time ?? 0;

function clusterFor({ clusterName, clusterId }: ReadReport, { clusters, folders }: Filing): PackedCluster {
  const key = clusterId ?? clusterName;
  const known = clusters.get(key);
  if (known) return known;
  const plain = fileNameOf(clusterName);
  const folder = folders.has(plain.toLowerCase()) ? `${plain}-${sha256(key).slice(0, 8)}` : plain;
  const cluster = { ...emptyCluster(clusterName), ids: clusterId ? [clusterId] : [], folder: `clusters/${folder}` };
  folders.add(folder.toLowerCase());
  clusters.set(key, cluster);
  return cluster;
}

function fileReport(report: ReadReport, origin: string, filing: Filing, destination?: Destination): void {
  const { signed, facts } = report;
  const cluster = clusterFor(report, filing);
  const path = `${cluster.folder}/reports/${formatTime(facts.time).replaceAll(":", "")}-${facts.sha256.slice(0, 12)}.json`;
  // Two stores can have the same report.
  if (filing.paths.has(path)) return;
  filing.paths.add(path);
  destination?.write(path, signed.bytes, facts.sha256);
  if (signed.bundle !== undefined) destination?.write(path + BUNDLE_SUFFIX, signed.bundle);
  // A cluster that was renamed goes by the name in its earliest report, whichever is read first.
  if (cluster.reports.every(({ time }) => facts.time < time)) cluster.name = report.clusterName;
  cluster.reports.push({ ...facts, path: destination ? path : origin });
}

/** Clusters of one name that follow each other are one that was rebuilt. Those that ran side by side stay apart. */
function joinRebuilt(clusters: PackedCluster[]): PackedCluster[] {
  const joined: PackedCluster[] = [];
  for (const cluster of clusters.toSorted((a, b) => a.name.localeCompare(b.name) || firstTimeOf(a) - firstTimeOf(b))) {
    const earlier = joined.at(-1);
    if (earlier?.name === cluster.name && lastTimeOf(earlier) < firstTimeOf(cluster)) {
      earlier.ids.push(...cluster.ids);
      earlier.reports = earlier.reports.concat(cluster.reports);
      earlier.rebuiltOn.push(formatDay(firstTimeOf(cluster)));
    } else joined.push(cluster);
  }
  return joined;
}

/** Each cluster's reports come back in the order of time. A report that cannot be read or trusted is a problem. */
export async function fileReports(
  sources: StoredReport[],
  terms: PackageTerms,
  destination?: Destination,
): Promise<{ filed: PackedCluster[]; problems: string[] }> {
  const read = reportReader(terms);
  const filing: Filing = { clusters: new Map(), folders: new Set(), paths: new Set() };
  const problems: string[] = [];
  for (const source of sources) {
    const report = await read(source).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      problems.push(`Left out: ${error.message.includes(source.origin) ? "" : `${source.origin}: `}${error.message}`);
    });
    if (report) fileReport(report, source.origin, filing, destination);
  }
  const clusters = [...filing.clusters.values()];
  for (const { reports } of clusters) reports.sort((a, b) => a.time - b.time || a.sha256.localeCompare(b.sha256));
  const filed = joinRebuilt(clusters).map((cluster) => ({
    ...cluster,
    folder: posix.join(cluster.reports[0]?.path ?? "", "..", ".."),
    timelines: timelinesOf(cluster.reports),
  }));
  return { filed, problems };
}
