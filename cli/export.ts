// The Job's second container.
import { existsSync, readFileSync, statSync } from "node:fs";
import { exportReport } from "../functions/export/export.ts";
import { UserError } from "../lib/errors.ts";
import { kubeClient } from "../lib/kube/client.ts";
import { MAX_REPORT_BYTES } from "../lib/outputs/output.ts";
import { parseDeliveries, parsePlan } from "../lib/run/plan.ts";
import { connectTo, log } from "./environment.ts";

interface Flags {
  plan: string;
  deliveries: string;
  report: string;
}

export async function runExporter(flags: Flags): Promise<void> {
  if (!existsSync(flags.report)) throw new UserError("The engine ended without writing a report.");
  if (statSync(flags.report).size > MAX_REPORT_BYTES)
    throw new UserError(
      `The report is larger than the limit of ${MAX_REPORT_BYTES / 2 ** 20} MiB. Run one ruleset per scan.`,
    );
  const plan = parsePlan(readFileSync(flags.plan, "utf8"));
  const stopping = new AbortController();
  // An evicted Pod has a few seconds left, which is enough to keep the report in ConfigMaps.
  process.once("SIGTERM", () => stopping.abort());
  const task = {
    stopping: stopping.signal,
    plan,
    deliveries: parseDeliveries(readFileSync(flags.deliveries, "utf8")),
    report: readFileSync(flags.report),
  };
  await exportReport(task, kubeClient(connectTo()), log.with({ function: "export", ...plan.scan }));
  // A store that was given up may still hold a connection.
  process.exit(0);
}
