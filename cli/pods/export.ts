import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { BACKLOG_KEY, EXIT_UNCLAIMED, parseBacklog, parsePlan, SIGNING_KEY } from "../../engine/plan.ts";
import { resendReport, sendBacklog } from "../../functions/export/backlog.ts";
import { Unclaimed } from "../../functions/export/claim.ts";
import type { Limits } from "../../functions/export/dispatch.ts";
import { exportReport } from "../../functions/export/export.ts";
import { postReport } from "../../functions/export/post.ts";
import type { Clusters } from "../../functions/runtime/runtime.ts";
import { kubeClient } from "../../kube/client.ts";
import { UserError } from "../../lib/errors.ts";
import { BUNDLE_KEY, PART_KEY, unpackReport } from "../../outputs/configmap/parts.ts";
import { parseDeliveries } from "../../outputs/delivery/delivery.ts";
import { MAX_REPORT_BYTES } from "../../reports/schema.ts";
import { partNames, recordName } from "../../state/delivery.ts";
import { connectTo, log } from "../environment.ts";

// The container that exports a report: after the engine in a scan's Job, or alone in a delivery Job.

interface Flags {
  plan?: string;
  report?: string;
  /** A folder with the backlog, and with a folder for each ConfigMap that holds a part of a report. */
  backlog?: string;
  deliveries?: string;
  hostKubeconfig?: string;
  url?: string;
  token?: string;
}

const read = (path = "") => readFileSync(path, "utf8");

function readEngineReport(path = ""): Buffer {
  if (!existsSync(path)) throw new UserError("The engine ended without writing a report.");
  if (statSync(path).size > MAX_REPORT_BYTES)
    throw new UserError(
      `The report is larger than the limit of ${MAX_REPORT_BYTES / 2 ** 20} MiB. Run one ruleset per scan.`,
    );
  return readFileSync(path);
}

function limitsOf({ deliveries }: Flags): Limits {
  const stopping = new AbortController();
  // An evicted Pod has a few seconds left, which is enough to put the report into ConfigMaps.
  process.once("SIGTERM", () => stopping.abort("the Pod was told to stop"));
  return { stopping: stopping.signal, deliveries: parseDeliveries(read(deliveries)) };
}

function clustersOf({ hostKubeconfig: kubeconfig }: Flags): Clusters {
  const scanned = kubeClient(connectTo());
  return { scanned, host: kubeconfig ? kubeClient(connectTo({ kubeconfig })) : scanned };
}

async function exportOne(flags: Flags): Promise<unknown> {
  const plan = parsePlan(read(flags.plan));
  const scanLog = log.with({ function: "export", ...plan.scan });
  const report = readEngineReport(flags.report);
  if (flags.url) return postReport(flags.url, () => read(flags.token).trim(), plan, gzipSync(report), scanLog);

  const signingKey = plan.isSigned ? read(join(dirname(flags.deliveries ?? ""), SIGNING_KEY)) : undefined;
  return exportReport(
    { ...limitsOf(flags), plan, report, signingKey },
    { ...clustersOf(flags), log: scanLog, now: () => new Date() },
  );
}

function exportBacklog(flags: Flags, folder: string): Promise<void> {
  const backlog = parseBacklog(read(join(folder, BACKLOG_KEY)));
  const local = flags.url ? undefined : { limits: limitsOf(flags), clusters: clustersOf(flags) };
  return sendBacklog(backlog, async (record, outputs) => {
    const { scan } = record;
    const scanLog = log.with({ function: "export", ...scan });
    // A record that has ended since the Job was created has taken its copy along.
    const paths = partNames(record).map((name) => join(folder, name, PART_KEY));
    const gzipped =
      paths.length && paths.every(existsSync) ? Buffer.concat(paths.map((path) => readFileSync(path))) : undefined;
    if (!local) {
      const resend = {
        id: backlog.id,
        rows: outputs.map((name) => record.rows.findIndex(({ output }) => output === name)),
      };
      return postReport(
        flags.url ?? "",
        () => read(flags.token).trim(),
        { scan, install: backlog.install, resend },
        gzipped ?? gzipSync(""),
        scanLog,
      );
    }
    if (local.limits.stopping?.aborted) return [];
    const bundle = join(folder, recordName(scan.uid), BUNDLE_KEY);
    const copy = gzipped && { bytes: unpackReport(gzipped), bundle: existsSync(bundle) ? read(bundle) : undefined };
    return resendReport({ ...local.limits, backlog, record, outputs, copy }, local.clusters, scanLog);
  });
}

export async function runExporter(flags: Flags): Promise<void> {
  try {
    await (flags.backlog ? exportBacklog(flags, flags.backlog) : exportOne(flags));
  } catch (error) {
    if (!(error instanceof Unclaimed)) throw error;
    console.error(error.message);
    process.exit(EXIT_UNCLAIMED);
  }
  // A store that was given up may still hold a connection.
  process.exit(0);
}
