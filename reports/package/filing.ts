import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { formatDay, formatTime } from "../../lib/time.ts";
import { annexOf } from "../annex.ts";
import { whyNotCounted } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { clusterNameOf, clusterOf } from "../findings.ts";
import { rulesetKeysOf } from "../latest.ts";
import type { Report } from "../schema.ts";
import { BUNDLE_SUFFIX } from "../signatures/bundle.ts";
import { openReport, verificationOf } from "../signatures/signed-report.ts";
import { fileNameOf, isWithin, type StoredReport } from "../stored.ts";
import type { Linked } from "./chain.ts";
import { emptyCluster, type PackageTerms, type PackedCluster } from "./contents.ts";
import type { PackageWriter } from "./manifest.ts";

// Copies the reports of a period into a package.

export function linkedOf(report: Report, sha256: string): Linked {
  const { chain: link, requestedBy } = annexOf(report);
  return { time: Date.parse(report.time ?? ""), sha256, link, isLandscapes: requestedBy === "landscape" };
}

/** Clusters of one name that follow each other are one that was rebuilt. Those that ran side by side stay apart. */
function joinRebuilt(clusters: PackedCluster[]): PackedCluster[] {
  const timeAt = ({ reports }: PackedCluster, index: number) => reports.at(index)?.time ?? 0;
  const joined: PackedCluster[] = [];
  for (const cluster of clusters.toSorted((a, b) => a.name.localeCompare(b.name) || timeAt(a, 0) - timeAt(b, 0))) {
    const earlier = joined.at(-1);
    if (earlier?.name !== cluster.name || timeAt(earlier, -1) >= timeAt(cluster, 0)) joined.push(cluster);
    else
      Object.assign(earlier, {
        ids: [...earlier.ids, ...cluster.ids],
        reports: [...earlier.reports, ...cluster.reports],
        rebuiltOn: [...earlier.rebuiltOn, formatDay(timeAt(cluster, 0))],
      });
  }
  return joined;
}

export async function fileReports(
  sources: StoredReport[],
  terms: PackageTerms,
  { write }: PackageWriter,
  problems: string[],
): Promise<PackedCluster[]> {
  const clusters = new Map<string, PackedCluster>();
  const folders = new Set<string>();
  const wanted = new Set(terms.clusters);
  const isWanted = (name = "", id = "") =>
    wanted.size === 0 || [id, name, name.split("/").at(-1) ?? ""].some((one) => wanted.has(one));
  for (const { origin, fetch, listed, fallbackName } of sources) {
    if (listed?.clusterId && !isWanted(listed.cluster, listed.clusterId)) continue;
    try {
      const signed = await fetch();
      const digest = sha256(signed.bytes);
      const report = openReport(signed, origin, terms.trust, digest);
      const name = clusterNameOf(report) ?? fallbackName;
      const { id } = clusterOf(report);
      const time = Date.parse(report.time ?? "");
      if (!time) throw new UserError("it has no time, and so belongs to no period.");
      if (!isWithin(report.time, terms.period) || !isWanted(name, id)) continue;
      let cluster = clusters.get(id ?? name);
      if (!cluster) {
        const plain = fileNameOf(name);
        const folder = folders.has(plain.toLowerCase()) ? `${plain}-${sha256(id ?? name).slice(0, 8)}` : plain;
        cluster = { ...emptyCluster(name), ids: id ? [id] : [], folder: `clusters/${folder}` };
        folders.add(folder.toLowerCase());
        clusters.set(id ?? name, cluster);
      }
      const path = `${cluster.folder}/reports/${formatTime(time).replaceAll(":", "")}-${digest.slice(0, 12)}.json`;
      // Two stores can have the same report.
      if (cluster.reports.some((one) => one.path === path)) continue;
      write(path, signed.bytes, digest);
      if (signed.bundle) write(path + BUNDLE_SUFFIX, signed.bundle);
      const coverage = coverageOf(report);
      const rulesets = rulesetKeysOf(report);
      const idOf = (key: string) => key.slice(key.indexOf(" ") + 1);
      const uncounted = Object.fromEntries(
        rulesets.map((key) => [idOf(key), whyNotCounted(coverage, key)]).filter(([, why]) => why),
      );
      cluster.reports.push({
        ...linkedOf(report, digest),
        path,
        rulesets,
        counts: rulesets.map(idOf).filter((id) => !Object.hasOwn(uncounted, id)),
        uncounted,
        isOfCluster: !coverage.scope,
        verification: verificationOf(report),
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`Left out: ${error.message.includes(origin) ? "" : `${origin}: `}${error.message}`);
    }
  }
  for (const { reports } of clusters.values()) reports.sort((a, b) => a.time - b.time);
  return joinRebuilt([...clusters.values()]);
}
