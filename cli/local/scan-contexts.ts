// Scans several contexts of a kubeconfig, and sums them up as a fleet.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { atLeast } from "../../engine/engine.ts";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import { jsonPieces } from "../../lib/json-pieces.ts";
import { formatTime } from "../../lib/time.ts";
import { unwritable } from "../../lib/whole-files.ts";
import { annexOf } from "../../reports/annex.ts";
import { withOpenAnswers } from "../../reports/decisions/answers.ts";
import { type ClusterRow, type Fleet, fleetOf, standingOf } from "../../reports/fleet/fleet.ts";
import { gather } from "../../reports/fleet/gather.ts";
import { gateFailure } from "../../reports/gate.ts";
import { fleetHtml } from "../../reports/pages/fleet.ts";
import { prioritiesOf, rankOf } from "../../reports/priority.ts";
import { type Report, SEVERITIES, severityOf } from "../../reports/schema.ts";
import { fileNameOf, reportsIn } from "../../reports/stored.ts";
import { countOutcomes } from "../../reports/summary.ts";
import { contextNames, emit, keepHeapSmall } from "../environment.ts";
import { EXIT_FAILED, EXIT_NO } from "../exit.ts";
import { decisionsFrom } from "../reports/files.ts";
import { findingsWith } from "../terminal/findings.ts";
import { printTable } from "../terminal/print.ts";
import { clearProgress } from "../terminal/progress.ts";
import { atSeverity } from "../terminal/scan.ts";
import { printable } from "../terminal/style.ts";
import { configOf, type ScanFlags, scanCluster } from "./scan.ts";

const AT_ONCE = 4;
const MAX_ROWS = 80;

/** What is kept of a context, so that the memory does not grow with the fleet. */
interface Outcome {
  context: string;
  /** Absent if the cluster gave no report. */
  file?: string;
  /** Causes by severity from the highest, and then the rules that errored. */
  counts: number[];
  /** What to do first, or why it is missing. */
  first: string;
  /** The lowest is the worst. */
  rank: number;
  gateFailure?: string;
}

function refuseUnfitting(flags: ScanFlags): void {
  const { from, baseline, format, groupBy, allTargets, nodeEvidence } = flags;
  const ofOne = {
    from,
    baseline,
    format,
    "group-by": groupBy,
    "all-targets": allTargets,
    "node-evidence": nodeEvidence,
  };
  const [name] = Object.entries(ofOne).find(([, value]) => value !== undefined) ?? [];
  if (name)
    throw new UserError(
      `--${name} is for one scan, and this is one for each of several contexts. Leave it out, or name one --context.`,
    );
  if (flags.output === "-" || flags.output?.endsWith(".json"))
    throw new UserError("--output: each context has a report of its own. Name a folder for them.");
}

function outcomeOf(context: string, file: string, report: Report, { severity, failOn }: ScanFlags): Outcome {
  const shown = atSeverity(withOpenAnswers(report), severity);
  const priorities = prioritiesOf(findingsWith("Failed", shown), annexOf(report));
  const severities = priorities.flatMap(({ entries }) => entries.map(({ lead }) => severityOf(lead.rule)));
  const { errored } = countOutcomes(report);
  const [first] = priorities;
  return {
    context,
    file,
    counts: [...SEVERITIES.toReversed().map((one) => severities.filter((own) => own === one).length), errored],
    first: first ? `${first.title} (${first.entries.length})` : "",
    rank: rankOf(first),
    gateFailure: failOn && gateFailure(report, failOn),
  };
}

async function fleetFrom(outcomes: Outcome[]): Promise<Fleet> {
  const stored = outcomes.flatMap(({ context, file }) =>
    file ? reportsIn(file).map((one) => ({ ...one, context })) : [],
  );
  const fleet = fleetOf(await gather(stored, undefined, KNOWLEDGE.fixOf), {
    clusters: [],
    rulesets: [],
    freshSince: 0,
  });
  const missing = outcomes
    .filter(({ file }) => !file)
    .map(({ context, first }): ClusterRow => ({ name: context, state: "missing", cause: first, runs: [], gaps: [] }));
  return { ...fleet, clusters: [...fleet.clusters, ...missing] };
}

/** The states are the fleet's, so that the terminal and the page agree. */
function printSummary(outcomes: Outcome[], { clusters }: Fleet): void {
  const rows = outcomes.map((outcome) => {
    const cluster = clusters.find(({ name }) => name === outcome.context);
    const state = cluster ? standingOf(cluster) : "missing";
    const cause = cluster?.cause ?? cluster?.gaps[0]?.cause;
    return { ...outcome, state, first: cause ?? outcome.first, rank: state === "current" ? outcome.rank : -1 };
  });
  rows.sort((a, b) => a.rank - b.rank || (b.counts[0] ?? 0) - (a.counts[0] ?? 0));
  printTable(
    ["CONTEXT", "STATE", "HIGH", "MEDIUM", "LOW", "ERRORED", "FIRST"],
    rows
      .slice(0, MAX_ROWS)
      .map(({ context, state, counts, first }) => [
        context,
        state,
        ...(counts.length ? counts : Array(4).fill("-")),
        shorten(first, 200),
      ]),
  );
  if (rows.length > MAX_ROWS) emit(`The page has ${rows.length - MAX_ROWS} more.\n`);
  const totals = ["current", "incomplete", "missing"].map(
    (wanted) => `${rows.filter(({ state }) => state === wanted).length} ${wanted}`,
  );
  emit(`\nClusters: ${totals.join(", ")}.\n`);
}

export async function scanContexts(named: string[] | undefined, flags: ScanFlags): Promise<void> {
  refuseUnfitting(flags);
  const contexts = named ?? contextNames(flags);
  // Bad input is one error, and not one for each cluster.
  keepHeapSmall();
  const config = await configOf(flags);
  const decide = await decisionsFrom(flags.waivers);
  // By default no run replaces an earlier one's reports.
  const folder = flags.output ?? join("diki-reports", formatTime(new Date()).replaceAll(":", ""));
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw unwritable(folder, error);
  }

  const taken = new Set<string>();
  let done = 0;
  async function scanOne(context: string): Promise<Outcome> {
    const name = fileNameOf(context, taken.has(fileNameOf(context).toLowerCase()));
    taken.add(name.toLowerCase());
    const file = join(folder, `${name}.json`);
    const outcome = await scanCluster(config, { ...flags, context })
      .then(({ report: found }) => {
        const report = decide(found);
        emit(jsonPieces(atLeast(report, config.output.minStatus)), file);
        return outcomeOf(context, file, report, flags);
      })
      .catch((error): Outcome => {
        const gateFailure = flags.failOn && `--fail-on ${flags.failOn}: it is missing.`;
        return { context, counts: [], first: messageOf(error), rank: -1, gateFailure };
      });
    clearProgress();
    console.error(printable(`[${++done}/${contexts.length}] ${context}: ${outcome.file ? "scanned" : "no report"}`));
    return outcome;
  }
  const outcomes = await pLimit(AT_ONCE).map(contexts, scanOne);

  const failures = outcomes.filter((one) => one.gateFailure);
  if (failures.length) process.exitCode = EXIT_NO;
  else if (outcomes.every(({ file }) => !file)) process.exitCode = EXIT_FAILED;
  const fleet = await fleetFrom(outcomes);
  printSummary(outcomes, fleet);
  const page = join(folder, "index.html");
  emit(fleetHtml(fleet), page);
  for (const problem of fleet.problems) console.error(printable(problem));
  emit(`The fleet's page is ${page}, beside each cluster's report. "diki-functions findings FILE" shows one.\n`);
  for (const { context, gateFailure } of failures) console.error(printable(`${context}: ${gateFailure}`));
}
