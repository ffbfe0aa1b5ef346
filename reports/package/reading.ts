// Reads one batch, and leaves copies of its reports and its documents in a folder. It shares nothing with other batches.

import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { PRIVATE_FILE } from "../../lib/whole-files.ts";
import { whyNotCounted } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { clusterNameOf, clusterOf } from "../findings.ts";
import { rulesetKeysOf } from "../latest.ts";
import type { Report } from "../schema.ts";
import { BUNDLE_SUFFIX } from "../signatures/bundle.ts";
import { openReport, verificationOf } from "../signatures/signed-report.ts";
import { isWithin, type StoredReport } from "../stored.ts";
import type { Batch } from "./batches.ts";
import { linkedOf } from "./chain.ts";
import type { Filed, PackageTerms } from "./contents.ts";
import { type Documents, documenter, emptyReview, extendReview } from "./documents.ts";
import { scansIn } from "./gaps.ts";
import type { StagedFile } from "./manifest.ts";

export interface ReadReport {
  /** Of its cluster. */
  name: string;
  id?: string;
  facts: Omit<Filed, "path">;
  copy: StagedFile;
  bundle?: StagedFile;
}

export interface Reading {
  reports: ReadReport[];
  problems: string[];
  documents?: Documents;
}

/** `stage` is the folder under which it writes. */
export type BatchReader = (batch: Batch, stage: string) => Promise<Reading>;

function factsOf(report: Report, digest: string): ReadReport["facts"] {
  const coverage = coverageOf(report);
  const rulesets = rulesetKeysOf(report);
  const idOf = (key: string) => key.slice(key.indexOf(" ") + 1);
  const uncounted = Object.fromEntries(
    rulesets.map((key) => [idOf(key), whyNotCounted(coverage, key)]).filter(([, why]) => why),
  );
  return {
    ...linkedOf(report, digest),
    rulesets,
    counts: rulesets.map(idOf).filter((id) => !Object.hasOwn(uncounted, id)),
    uncounted,
    isOfCluster: !coverage.scope,
    verification: verificationOf(report),
  };
}

export function batchReader(terms: PackageTerms): BatchReader {
  const documentsOf = documenter(terms);
  const wanted = new Set(terms.clusters);
  const isWanted = (name = "", id = "") =>
    wanted.size === 0 || [id, name, name.split("/").at(-1) ?? ""].some((one) => wanted.has(one));

  async function open({ origin, fetch, listed, fallbackName }: StoredReport) {
    if (listed?.clusterId && !isWanted(listed.cluster, listed.clusterId)) return undefined;
    const signed = await fetch();
    const digest = sha256(signed.bytes);
    const report = openReport(signed, origin, terms.trust, digest);
    const name = clusterNameOf(report) ?? fallbackName;
    const { id } = clusterOf(report);
    if (!Date.parse(report.time ?? "")) throw new UserError("it has no time, and so belongs to no period.");
    if (!isWithin(report.time, terms.period) || !isWanted(name, id)) return undefined;
    return { signed, report, name, id, facts: factsOf(report, digest) };
  }

  return async ({ sources, isCluster, name: known }, stage) => {
    const folder = mkdtempSync(join(stage, "batch-"));
    function write(name: string, content: string | Buffer, digest?: string): StagedFile {
      const bytes = typeof content === "string" ? Buffer.from(content) : content;
      writeFileSync(join(folder, name), bytes, { mode: PRIVATE_FILE });
      return { path: join(folder, name), digest: digest ?? sha256(bytes) };
    }
    const reports: ReadReport[] = [];
    const problems: string[] = [];
    const review = emptyReview();
    for (const source of sources) {
      const opened = await open(source).catch((error) => {
        if (!(error instanceof UserError)) throw error;
        problems.push(`Left out: ${error.message.includes(source.origin) ? "" : `${source.origin}: `}${error.message}`);
      });
      if (!opened || reports.some(({ facts }) => facts.sha256 === opened.facts.sha256)) continue;
      const { signed, report, name, id, facts } = opened;
      const copy = write(facts.sha256, signed.bytes, facts.sha256);
      const bundle = signed.bundle === undefined ? undefined : write(facts.sha256 + BUNDLE_SUFFIX, signed.bundle);
      reports.push({ name, id, facts, copy, bundle });
      if (isCluster && scansIn(reports.map((one) => one.facts)).includes(facts)) extendReview(review, report, facts);
    }
    const name = known ?? reports[0]?.name;
    return { reports, problems, documents: isCluster && name ? documentsOf(name, review, write) : undefined };
  };
}
