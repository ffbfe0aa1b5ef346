import { join } from "node:path";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { NotVerified, UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { formatTime } from "../../lib/time.ts";
import { expectedIn, needsScan } from "../../reports/fleet/expected.ts";
import { describeGap } from "../../reports/package/gaps.ts";
import { checkFiles, packageWriter } from "../../reports/package/manifest.ts";
import { buildPackage } from "../../reports/package/package.ts";
import { recheck } from "../../reports/package/recheck.ts";
import { counted } from "../../reports/pages/app/markup.ts";
import { privateKeyOf } from "../../reports/signatures/keys.ts";
import { periodOf } from "../../reports/stored.ts";
import { emit } from "../environment.ts";
import { printable } from "../terminal/findings.ts";
import { type AuditFlags, auditTermsOf, readTemplate } from "./files.ts";
import { threadedReader } from "./package-threads.ts";
import { findReports, type SourceFlags, trustOf } from "./sources.ts";

interface Flags extends SourceFlags, AuditFlags {
  dir: string;
  since: string;
  until: string;
  cluster?: string[];
  expect?: string;
  ruleset?: string[];
  interval?: string;
  signKey?: string;
  template?: string;
}

const INCOMPLETE = 2;

export async function makePackage(sources: string[], flags: Flags): Promise<void> {
  const intervalDays = flags.interval === undefined ? undefined : Number(flags.interval);
  if (intervalDays !== undefined && !(intervalDays > 0))
    throw new UserError("--interval: use a number of days, such as 35.");
  const period = periodOf(flags.since, flags.until);
  const terms = {
    ...KNOWLEDGE,
    ...auditTermsOf(flags),
    period,
    intervalDays,
    clusters: [
      ...new Set([
        ...(flags.cluster ?? []),
        ...(flags.expect
          ? expectedIn(flags.expect)
              .filter(needsScan)
              .map(({ name }) => name)
          : []),
      ]),
    ],
    rulesets: flags.ruleset,
    trust: trustOf(flags),
    template: flags.template ? readTemplate(flags.template) : undefined,
  };
  const key = flags.signKey && privateKeyOf(readTextFile(flags.signKey, 1), flags.signKey);
  const stored = (await Promise.all(sources.map((source) => findReports(source, flags, period)))).flat();
  const read = threadedReader(terms);
  const writer = packageWriter(flags.dir);
  const { clusters, gaps, chain, problems } = await buildPackage(stored, terms, read, writer);

  if (key)
    writer.sign(key, {
      from: formatTime(period.from),
      to: formatTime(period.to),
      intervalDays,
      clusters: clusters.length,
      gaps: gaps.length + chain.breaks.length,
    });
  const count = clusters.reduce((sum, { reports }) => sum + reports.length, 0);
  const lines = [
    ...chain.notes,
    ...gaps.map(describeGap),
    ...chain.breaks,
    ...problems,
    `${join(flags.dir, "index.html")} lists ${counted(count, "report")} of ${counted(clusters.length, "cluster")}.`,
  ];
  emit(`${lines.map(printable).join("\n")}\n`);
  if (gaps.length || chain.breaks.length || problems.length) process.exitCode = INCOMPLETE;
}

export function checkPackage(dir: string, flags: SourceFlags): void {
  const { keys } = trustOf(flags);
  const { files, problems } = checkFiles(dir, keys);
  if (problems.length) throw new NotVerified(problems.map(printable).join("\n"));
  emit(
    `All ${files} files are as the manifest says. ${keys.length ? "Its signature holds." : "Without --key, nothing shows that the manifest is the original."}\n`,
  );
  const { breaks, notes } = recheck(dir);
  emit([...notes, ...breaks].map((line) => `${printable(line)}\n`).join(""));
  if (breaks.length) process.exitCode = INCOMPLETE;
}
