// Moves the reports of a period and the documents of each cluster into a package.

import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { formatDay, formatTime } from "../../lib/time.ts";
import { BUNDLE_SUFFIX } from "../signatures/bundle.ts";
import { fileNameOf, reportsIn, type StoredReport } from "../stored.ts";
import { batchesOf } from "./batches.ts";
import { emptyCluster, type PackedCluster } from "./contents.ts";
import { basisOf, type Documents } from "./documents.ts";
import { counting, scansIn } from "./gaps.ts";
import type { PackageWriter } from "./manifest.ts";
import type { BatchReader, ReadReport } from "./reading.ts";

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

function fileReports(reports: ReadReport[], { move }: PackageWriter): PackedCluster[] {
  const clusters = new Map<string, PackedCluster>();
  const folders = new Set<string>();
  for (const { name, id, facts, copy, bundle } of reports) {
    let cluster = clusters.get(id ?? name);
    if (!cluster) {
      const plain = fileNameOf(name);
      const folder = folders.has(plain.toLowerCase()) ? `${plain}-${sha256(id ?? name).slice(0, 8)}` : plain;
      cluster = { ...emptyCluster(name), ids: id ? [id] : [], folder: `clusters/${folder}` };
      folders.add(folder.toLowerCase());
      clusters.set(id ?? name, cluster);
    }
    const path = `${cluster.folder}/reports/${formatTime(facts.time).replaceAll(":", "")}-${facts.sha256.slice(0, 12)}.json`;
    // Two stores can have the same report.
    if (cluster.reports.some((one) => one.path === path)) continue;
    move(copy, path);
    if (bundle) move(bundle, path + BUNDLE_SUFFIX);
    cluster.reports.push({ ...facts, path });
  }
  for (const { reports } of clusters.values()) reports.sort((a, b) => a.time - b.time);
  return joinRebuilt([...clusters.values()]);
}

export async function fileClusters(
  sources: StoredReport[],
  read: BatchReader,
  writer: PackageWriter,
): Promise<{ filed: PackedCluster[]; problems: string[] }> {
  const stage = mkdtempSync(join(writer.dir, "unfinished-"));
  try {
    const readings = await Promise.all(batchesOf(sources).map((batch) => read(batch, stage)));
    const problems = readings.flatMap((one) => one.problems);
    const filed = fileReports(
      readings.flatMap(({ reports }) => reports),
      writer,
    );
    const made = new Map(readings.map(({ documents }) => [documents?.basis, documents]));

    /** If no batch had exactly the cluster's scans, their copies are read again. */
    async function documentsOf({ name, reports }: PackedCluster): Promise<Documents> {
      const scans = scansIn(reports);
      const basis = basisOf(name, scans);
      const readAgain = () => {
        const copies = scans.flatMap(({ path }) => reportsIn(join(writer.dir, path)));
        return read({ sources: copies.map((one) => ({ ...one, fallbackName: name })), isCluster: true, name }, stage);
      };
      const documents = made.get(basis) ?? (await readAgain()).documents;
      if (documents?.basis === basis) return documents;
      throw new UserError(`The reports of ${name} in ${writer.dir} changed while the package was made. Make it again.`);
    }
    const documents = await Promise.all(filed.map(documentsOf));
    for (const [index, cluster] of filed.entries()) {
      const { files, decisions, rules, problems: own } = documents[index] as Documents;
      for (const [name, file] of Object.entries(files)) writer.move(file, `${cluster.folder}/${name}`);
      Object.assign(cluster, { decisions, documents: Object.keys(files) });
      if (counting(cluster.reports).some(({ counts }) => counts.length)) cluster.rules = rules;
      problems.push(...own);
    }
    return { filed, problems };
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
