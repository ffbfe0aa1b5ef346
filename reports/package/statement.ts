// The packager's statement in summary.json: the scope, how the package was made, and the totals that it claims.

import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { conformOrThrow } from "../../lib/input/conform.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { PACKAGE_VERSION } from "../../lib/package.ts";
import { formatTime } from "../../lib/time.ts";
import { pastOf } from "./assess.ts";
import type { PackageSummary, PackageTerms } from "./contents.ts";
import { MAX_FILE_MIB, SUMMARY_FILE } from "./manifest.ts";

const time = v.pipe(v.string(), v.isoTimestamp());
const days = v.pipe(v.number(), v.minValue(0));

/** Format 1 lacks the last two. */
const statement = v.object({
  madeAt: time,
  /** The part of the period that had passed by then. */
  from: time,
  to: time,
  problems: v.array(v.string()),
  clusters: v.array(
    v.object({
      name: v.string(),
      reports: v.array(v.pipe(v.string(), v.regex(/^clusters\/(?!\.\.\/)[^/\\]+\/reports\/[^/\\]+$/))),
      standing: v.optional(v.record(v.string(), v.unknown())),
    }),
  ),
  scope: v.optional(
    v.object({
      /** The first moment after the period. */
      to: time,
      clusters: v.array(v.string()),
      rulesets: v.optional(v.pipe(v.array(v.string()), v.nonEmpty("name at least one, or leave it out"))),
      intervalDays: v.optional(v.pipe(v.number(), v.gtValue(0))),
      dueDays: v.optional(v.object({ High: days, Medium: days, Low: days })),
      reasons: v.optional(v.array(v.object({ cluster: v.string(), day: v.string(), text: v.string() }))),
    }),
  ),
  making: v.optional(v.object({ version: v.string(), checkedSignatures: v.boolean(), key: v.optional(v.string()) })),
});
export type Statement = v.InferOutput<typeof statement>;

export function statementOf({ clusters, problems, madeAt }: PackageSummary, terms: PackageTerms): object {
  const { period, rulesets, intervalDays, dueDays, reasons } = terms;
  const stated: Statement = {
    madeAt: formatTime(madeAt),
    from: formatTime(period.from),
    to: formatTime(pastOf(period, madeAt).to),
    problems,
    clusters: clusters
      .filter(({ reports }) => reports.length)
      .map(({ name, reports, standing }) => ({
        name,
        reports: reports.map(({ path }) => path),
        standing: standing && { ...standing },
      })),
    scope: { to: formatTime(period.to), clusters: terms.clusters, rulesets, intervalDays, dueDays, reasons },
    making: { version: PACKAGE_VERSION, checkedSignatures: terms.trust.keys.length > 0, key: terms.packagerKey },
  };
  return { formatVersion: 2, ...stated };
}

/** Packages of the first format have none. */
export function readStatement(dir: string): Statement | undefined {
  const path = join(dir, SUMMARY_FILE);
  const json = v.pipe(v.string(), v.parseJson(), statement);
  return existsSync(path) ? conformOrThrow(json, readTextFile(path, MAX_FILE_MIB), path) : undefined;
}
