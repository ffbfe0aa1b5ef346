import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { UserError } from "../../lib/errors.ts";
import { DAY_MS } from "../../lib/time.ts";
import { expectedIn } from "../../reports/fleet/expected.ts";
import { fleetOf, gapsOf } from "../../reports/fleet/fleet.ts";
import { gather } from "../../reports/fleet/gather.ts";
import { fleetCsv } from "../../reports/formats/csv/csv.ts";
import { fleetHtml } from "../../reports/pages/fleet.ts";
import type { StoredReport } from "../../reports/stored.ts";
import { emit } from "../environment.ts";
import { EXIT_NO } from "../exit.ts";
import { printable } from "../terminal/style.ts";
import { findReports, type SourceFlags, trustOf } from "./sources.ts";

interface Flags extends SourceFlags {
  fromOutput?: string;
  format: "html" | "csv";
  expect?: string;
  ruleset?: string[];
  maxAge: string;
  checklists?: string;
  template?: string;
}

/** Where a store tells its reports apart, only the latest of each series need be read. */
function latestOf(stored: StoredReport[]): StoredReport[] {
  const keyOf = ({ listed, origin }: StoredReport) =>
    listed?.series && Date.parse(listed.time) < Date.now() + DAY_MS
      ? JSON.stringify([listed.clusterId, listed.cluster, listed.series])
      : origin;
  return [...new Map(stored.map((one) => [keyOf(one), one])).values()];
}

export async function fleet(paths: string[], flags: Flags): Promise<void> {
  if (!(Number(flags.maxAge) > 0)) throw new UserError("--max-age: use a number of days, such as 35.");
  if (Boolean(flags.checklists) !== Boolean(flags.template))
    throw new UserError("--checklists and --template go together. Pass both.");
  const named = [...paths, ...(flags.fromOutput ? [`output/${flags.fromOutput}`] : [])];
  const sources = (await Promise.all(named.map((one) => findReports(one, flags)))).flatMap(latestOf);
  const trust = trustOf(flags);
  if (sources.length === 0) throw new UserError("There is no report. Name a folder with .json files, or a store.");
  const clusters = flags.expect ? expectedIn(flags.expect) : [];
  const found = fleetOf(await gather(sources, trust, KNOWLEDGE.fixOf), {
    clusters,
    rulesets: flags.ruleset ?? [],
    freshSince: Date.now() - Number(flags.maxAge) * DAY_MS,
  });
  emit(flags.format === "csv" ? fleetCsv(found) : fleetHtml(found), flags.output);

  const problems = [
    ...found.problems,
    ...(flags.checklists && flags.template
      ? await (await import("../../reports/fleet/checklists.ts")).writeChecklists(
          found,
          flags.checklists,
          flags.template,
          emit,
          trust,
        )
      : []),
  ];
  const gaps = gapsOf(found);
  for (const line of [...gaps, ...problems]) console.error(printable(line));
  if (problems.length || ((flags.expect || flags.ruleset) && gaps.length)) process.exitCode = EXIT_NO;
}
