// The built-in engine behind Diki's own command line.

import { defaultConfig, MAX_CONFIG_MIB, parseConfig } from "../../engine/diki/config.ts";
import { type Narrowing, narrow } from "../../engine/diki/narrow.ts";
import { atLeast, runScan } from "../../engine/engine.ts";
import { sourcesOf } from "../../engine/evidence/sources.ts";
import { collectorSchema } from "../../install/collector.ts";
import { readAll } from "../../kube/connection.ts";
import { UserError } from "../../lib/errors.ts";
import { conformOrThrow } from "../../lib/input/conform.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { jsonPieces } from "../../lib/json-pieces.ts";
import { until } from "../../lib/time.ts";
import { coveredIn } from "../../reports/coverage/record.ts";
import { hasCheck, type Report, rulesOf } from "../../reports/schema.ts";
import { countOutcomes, describeSummary } from "../../reports/summary.ts";
import { connectTo, emit, keepHeapSmall, log } from "../environment.ts";
import { withNodes } from "./nodes.ts";
import { openCluster } from "./sources.ts";

interface Flags extends Narrowing {
  config?: string;
  output?: string;
}

/** How many rules errored in a way that another scan may not. The collector has had its own patience with each node. */
export function countRetriable(report: Report): number {
  return rulesOf(report).filter(
    (placed) =>
      hasCheck(placed.rule, "Errored") &&
      coveredIn(report, placed)?.gaps?.some((code) => code === "unreadable" || code === "forbidden"),
  ).length;
}

/** In a Job, nobody is there to run the scan again, so errors count only if they stay while the API server is ready. */
async function scanWithRetries(scan: () => Promise<Report>, seconds: number): Promise<Report> {
  let report = await scan();
  for (let attempt = 0; seconds > 0 && attempt < 2 && countRetriable(report) > 0; attempt++) {
    const before = countRetriable(report);
    const connection = connectTo();
    log.info("some rules errored, so the scan is repeated once the API server is ready");
    const ready = await until(
      "the API server",
      async () => readAll(await connection.stream({ path: "/readyz" })),
      seconds * 1000,
    ).catch(() => false);
    if (ready) report = await scan();
    if (countRetriable(report) === before) break;
  }
  return report;
}

export async function run(flags: Flags): Promise<void> {
  keepHeapSmall();
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => process.exit(1));
  if (!flags.config && flags.provider !== "managedk8s")
    throw new UserError("Pass --config, or --provider managedk8s to run without one.");
  const config = narrow(
    flags.config ? parseConfig(readTextFile(flags.config, MAX_CONFIG_MIB), flags.config) : defaultConfig(),
    flags,
  );
  for (const warning of config.warnings) log.info(warning);
  const { NODE_COLLECTOR } = process.env;
  const collector = NODE_COLLECTOR
    ? conformOrThrow(collectorSchema, JSON.parse(NODE_COLLECTOR), "NODE_COLLECTOR")
    : undefined;
  const scan = () =>
    runScan(config, (provider) => withNodes(sourcesOf(provider, openCluster), provider, { collector }));
  const report = await scanWithRetries(scan, Number(process.env.API_RETRY_SECONDS ?? 0));

  if (flags.ruleId && !flags.all) {
    const results = rulesOf(report).map(({ rule }) => ({
      RuleID: rule.id,
      RuleName: rule.name,
      Severity: rule.severity,
      CheckResults: rule.checks.flatMap(({ status, message, targets }) =>
        (targets ?? [{}]).map((Target) => ({ Status: status, Message: message, Target })),
      ),
    }));
    return emit(`${JSON.stringify(results[0], null, 2)}\n`);
  }
  const path = flags.output ?? config.output.path;
  if (path) emit(jsonPieces(atLeast(report, config.output.minStatus)), path);
  log.info(`Rules: ${describeSummary(countOutcomes(report))}`, { report: path });
}
