// What a package whose files are intact says of its own completeness.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import * as v from "valibot";
import { sha256 } from "../../lib/digest.ts";
import { conformOrThrow } from "../../lib/input/conform.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { openReport } from "../signatures/signed-report.ts";
import { readSigned } from "../stored.ts";
import { type ChainCheck, checkAllChains, type Linked, linkedOf } from "./chain.ts";
import { describeGap } from "./gaps.ts";
import { GAPS_FILE, SUMMARY_FILE } from "./manifest.ts";

const MAX_FILE_MIB = 256;

const summarySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    from: v.string(),
    to: v.string(),
    problems: v.array(v.string()),
    clusters: v.array(
      v.object({
        name: v.string(),
        reports: v.array(v.pipe(v.string(), v.regex(/^clusters\/(?!\.\.\/)[^/\\]+\/reports\/[^/\\]+$/))),
      }),
    ),
  }),
);

type Summary = v.InferOutput<typeof summarySchema>;

export function readSummary(dir: string): Summary | undefined {
  const path = join(dir, SUMMARY_FILE);
  return existsSync(path) ? conformOrThrow(summarySchema, readTextFile(path, MAX_FILE_MIB), path) : undefined;
}

/** The chain is checked anew from the reports, and the gaps are repeated. */
export function recheck(dir: string): ChainCheck {
  const rows: string[][] = parse(readTextFile(join(dir, GAPS_FILE), MAX_FILE_MIB), { from_line: 2 });
  const gaps = rows.map(([cluster = "", ruleset = "", from = "", to = ""]) =>
    describeGap({ cluster, ruleset, from: Date.parse(from), to: Date.parse(to) }),
  );
  const summary = readSummary(dir);
  if (!summary)
    return { breaks: gaps, notes: ["Its reports have no chain, so a report could have been left out unnoticed."] };
  const { from, to, problems, clusters } = summary;
  function linked(report: string): Linked {
    const { bytes } = readSigned(join(dir, report));
    return linkedOf(openReport({ bytes }, report), sha256(bytes));
  }
  const read = clusters.map(({ name, reports }) => ({ name, reports: reports.map(linked) }));
  const { breaks, notes } = checkAllChains(read, { from: Date.parse(from), to: Date.parse(to) });
  return { breaks: [...gaps, ...breaks, ...problems], notes };
}
