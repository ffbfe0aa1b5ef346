import { join } from "node:path";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { DEFAULT_ARGS } from "../../engine/options/defaults.ts";
import { UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { formatDay, formatTime } from "../../lib/time.ts";
import { writeWholeFolder } from "../../lib/whole-files.ts";
import { expectedIn, needsScan } from "../../reports/fleet/expected.ts";
import { isWhole } from "../../reports/package/assess.ts";
import type { PackageSummary, PackageTerms } from "../../reports/package/contents.ts";
import { describeGap, joinRulesets } from "../../reports/package/gaps.ts";
import { packageWriter } from "../../reports/package/manifest.ts";
import { buildPackage } from "../../reports/package/package.ts";
import type { Reason, Scope } from "../../reports/package/scope.ts";
import { counted } from "../../reports/pages/app/markup.ts";
import { keyNameOf } from "../../reports/signatures/bundle.ts";
import { privateKeyOf } from "../../reports/signatures/keys.ts";
import { periodOf } from "../../reports/stored.ts";
import { emit } from "../environment.ts";
import { EXIT_NO } from "../exit.ts";
import { printable } from "../terminal/style.ts";
import { auditTermsOf, readTemplate } from "./files.ts";
import { findReports, type SourceFlags, trustOf } from "./sources.ts";

/** The packager's scope, or the auditor's demands. */
export interface ScopeFlags {
  since?: string;
  until?: string;
  cluster?: string[];
  expect?: string;
  ruleset?: string[];
  interval?: string;
  due?: string;
}

interface Flags extends SourceFlags, ScopeFlags {
  dir: string;
  reason?: string[];
  signKey?: string;
  template?: string;
}

export const PACKAGE_KNOWLEDGE: Pick<PackageTerms, "fixOf" | "frameworksOf" | "defaultArgs"> = {
  ...KNOWLEDGE,
  defaultArgs: DEFAULT_ARGS,
};

export function scopeTermsOf(flags: ScopeFlags): Omit<Scope, "period"> {
  const intervalDays = flags.interval === undefined ? undefined : Number(flags.interval);
  if (intervalDays !== undefined && !(intervalDays > 0 && Number.isFinite(intervalDays)))
    throw new UserError("--interval: use a number of days, such as 35.");
  const expected = flags.expect ? expectedIn(flags.expect).filter(needsScan) : [];
  const clusters = [...new Set([...(flags.cluster ?? []), ...expected.map(({ name }) => name)])];
  return { clusters, rulesets: flags.ruleset, intervalDays, dueDays: auditTermsOf(flags).dueDays };
}

function reasonOf(written: string): Reason {
  const [, cluster, day = "", text] = /^(.+?)@(\d{4}-\d\d-\d\d)=\s*(\S.*)$/s.exec(written) ?? [];
  if (!cluster || !text || formatDay(Date.parse(day) || 0) !== day)
    throw new UserError(
      '--reason: write the cluster, a day of the gap and the text, such as "prod@2026-02-02=The data centre moved."',
    );
  return { cluster, day, text };
}

export function faultsOf({ gaps, chain, problems }: PackageSummary): string[] {
  return [...chain.breaks, ...joinRulesets(gaps).map(describeGap), ...problems];
}

export async function makePackage(sources: string[], flags: Flags): Promise<void> {
  const period = periodOf(flags.since, flags.until);
  const key = flags.signKey ? privateKeyOf(readTextFile(flags.signKey, 1), flags.signKey) : undefined;
  const terms = {
    ...PACKAGE_KNOWLEDGE,
    ...scopeTermsOf(flags),
    period,
    reasons: flags.reason?.map(reasonOf),
    trust: trustOf(flags),
    template: flags.template ? readTemplate(flags.template) : undefined,
    packagerKey: key && keyNameOf(key),
  };
  const stored = (await Promise.all(sources.map((source) => findReports(source, flags, period)))).flat();
  const made = await writeWholeFolder(flags.dir, async (draft) => {
    const writer = packageWriter(draft);
    const summary = await buildPackage(stored, terms, writer);
    if (key)
      writer.sign(key, {
        from: formatTime(period.from),
        to: formatTime(period.to),
        intervalDays: terms.intervalDays,
        clusters: summary.clusters.length,
        gaps: summary.gaps.length + summary.chain.breaks.length,
      });
    return summary;
  });
  const { clusters, chain, loosened } = made;
  const count = clusters.reduce((sum, { reports }) => sum + reports.length, 0);
  const lines = [
    ...chain.notes,
    ...loosened,
    ...faultsOf(made),
    `${join(flags.dir, "index.html")} lists ${counted(count, "report")} of ${counted(clusters.length, "cluster")}.`,
  ];
  emit(`${lines.map(printable).join("\n")}\n`);
  if (!isWhole(made)) process.exitCode = EXIT_NO;
}
