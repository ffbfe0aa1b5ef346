// Reads where a scan stands from its report's record, its Job and its Pod. Pure.

import type { ScanStatus } from "../../crds/compliance-scan.ts";
import { EXIT_UNCLAIMED } from "../../engine/plan.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { containerStatusesOf, hasEnded, isDone, jobCondition } from "../../kube/jobs.ts";
import type { ContainerStatus, Pod } from "../../kube/kinds.ts";
import { EXPORT_CONTAINER, SCAN_CONTAINER } from "../../kube/scan-objects.ts";
import { shorten } from "../../lib/errors.ts";
import { FALLBACK_OUTPUT } from "../../outputs/delivery/delivery.ts";
import { describeUncounted } from "../../reports/coverage/status.ts";
import { describeSummary } from "../../reports/summary.ts";
import type { DeliveryRecord } from "../../state/delivery.ts";
import { outputStatusesOf } from "../../state/output-status.ts";
import { type Progress, RUNNING, whileStarting } from "./starting.ts";

const failed = (reason: string, message: string): Progress => ({ phase: "Failed", reason, message });
const interrupted = (cause: string): Progress => ({ ...failed("Interrupted", cause), isLost: true });

/** Undefined until the scan's exporter has tried every output. */
function fromRecord(status: ScanStatus, record: DeliveryRecord | undefined): Progress | undefined {
  const { report, summary, outcomes, warnings } = status;
  const uncounted = describeUncounted(status);
  const outputs = record?.lastJob && record.cutOff !== "lost" ? outputStatusesOf(record) : [];
  if (!report || !summary || outputs.length === 0) return undefined;
  const holders = outputs.filter(({ phase }) => phase === "Completed").map(({ outputName }) => outputName);
  const fallback = outputs.find(({ outputName }) => outputName === FALLBACK_OUTPUT);
  const failures = outputs.filter(({ phase, optional }) => phase === "Failed" && (!optional || holders.length === 0));
  if (failures.length === 0)
    return {
      phase: "Completed",
      reason: "ComplianceScanCompleted",
      message: `The scan completed. Rules: ${describeSummary(outcomes ?? summary)}.${uncounted ? ` ${uncounted}` : ""}${warnings ? " Something needs a look: see status.warnings." : ""}${fallback?.phase === "Failed" ? ` The cluster could not keep the report: ${fallback.message}` : ""}`,
    };
  const causes = failures.map(({ outputName, message }) => `Output ${outputName} failed: ${message}`).join(" ");

  const place = fallback
    ? fallback.phase === "Completed" && `ConfigMaps (see ${FALLBACK_OUTPUT} in status.outputs)`
    : holders.join(", ");
  return failed(
    "OutputFailed",
    `${causes} ${place ? `The report is kept in ${place}.` : "No output holds the report. It is lost unless status.owed shows that it is still being delivered."}`,
  );
}

function fromExit(pod: Pod): Progress | undefined {
  // A sidecar's end is not the scan's, unless it kept ours from starting.
  const counts = ({ name }: ContainerStatus) =>
    [SCAN_CONTAINER, EXPORT_CONTAINER].includes(name) || pod.status?.phase === "Failed";
  const container = containerStatusesOf(pod).find(
    (one) => counts(one) && one.state?.terminated && one.state.terminated.exitCode !== 0,
  );
  const exit = container?.state?.terminated;
  if (!container || !exit) return undefined;
  const reason =
    { [SCAN_CONTAINER]: "EngineFailed", [EXPORT_CONTAINER]: "ExportFailed" }[container.name] ?? "PodStartFailed";
  if (exit.reason === "OOMKilled")
    return failed(
      reason,
      `The container ${container.name} ran out of memory. The operator can raise its limit under runner.resources.`,
    );
  const lastLines = (exit.message ?? "").trim().split("\n").slice(-5).join(" ");
  const words = lastLines ? `: ${shorten(lastLines, 1500)}` : " and no message.";
  const cause = `The container ${container.name} ended with exit code ${exit.exitCode}${words}`;
  const isLost = [137, 143, EXIT_UNCLAIMED].includes(exit.exitCode) && reason !== "PodStartFailed";
  return isLost ? { ...failed(reason, cause), isLost } : failed(reason, `${cause} Fix that and create a new scan.`);
}

function fromRun(
  status: ScanStatus,
  job: Live<"Job">,
  pod: Pod | undefined,
  warning: string | undefined,
  settings: Settings,
  now: Date,
): Progress {
  const failure = jobCondition(job, "FailureTarget", "Failed");
  if (failure?.reason === "DeadlineExceeded") {
    const [last] = status.conditions ?? [];
    const late = `The scan did not finish within ${job.spec?.activeDeadlineSeconds} s.${last && last.reason === "PodPending" ? ` ${last.message}` : ""}`;
    return failed(
      "DeadlineExceeded",
      `${late} The operator can raise scanDeadlineSeconds; the Events of the Job ${job.metadata.name} say whether its Pod ran.`,
    );
  }
  if (failure?.reason === "PodFailurePolicy") return interrupted("The scan's Pod was evicted.");
  // A Pod that is being deleted was killed. Its Job is about to say why.
  const settled = pod && !pod.metadata.deletionTimestamp ? pod : undefined;
  if (settled?.status?.phase === "Failed" && settled.status.reason)
    return interrupted(`The Pod was stopped (${settled.status.reason}: ${settled.status.message}).`);
  const fromPod = settled && fromExit(settled);
  if (fromPod) return fromPod;
  if (failure) return interrupted("The scan's Pod was deleted before it recorded its results.");
  if (jobCondition(job, "Complete") || (settled && isDone(settled)))
    return failed(
      "NoResults",
      "The Job ended without recording its results. Check the operator's image and create a new scan.",
    );
  return (
    whileStarting(status, pod, warning, settings, now) ?? {
      phase: "Running",
      reason: RUNNING,
      message: "The scan is running.",
    }
  );
}

export function progressOf(
  status: ScanStatus,
  { job, pods, warning, record }: { job?: Live<"Job">; pods: Pod[]; warning?: string; record?: DeliveryRecord },
  settings: Settings,
  now: Date,
): Progress {
  if (status.refusal) return failed(status.refusal.reason, status.refusal.message);
  if (!status.run)
    return {
      phase: "Pending",
      reason: "ComplianceScanPending",
      message: status.waiting ?? "The scan waits for its turn.",
    };
  // The last output ends the scan: the Job's own status trails by a second.
  const done = fromRecord(status, record);
  const disruption = pods
    .filter((pod) => done || isDone(pod))
    .flatMap((pod) => pod.status?.conditions ?? [])
    .find(({ type, status }) => type === "DisruptionTarget" && status === "True");
  if (disruption && done?.phase !== "Completed")
    return interrupted(`The scan's Pod was evicted (${disruption.reason}: ${disruption.message}).`);
  // The Pod may be gone by now, and its Job then says nothing of it.
  if (done?.phase === "Failed" && record?.cutOff === "stopped")
    return interrupted(`The scan's Pod was evicted or deleted. ${done.message}`);
  if (done) return done;
  if (job?.metadata.uid !== status.run.jobUID || job.metadata.deletionTimestamp)
    return interrupted(`The Job ${status.run.jobName} was deleted before it recorded its results.`);
  if (job.spec?.suspend && settings.waitsForSeed)
    return {
      phase: "Pending",
      reason: "WaitingForSeed",
      message: "The scan waits for its turn among the shoots of the seed.",
    };
  // Kubernetes starts a second Pod if the API server dies while it creates the first. The one that may still deliver counts.
  const rank = (pod: Pod) => 2 * Number(hasEnded(pod)) + Number(Boolean(pod.metadata.deletionTimestamp));
  const [pod] = pods
    .filter(({ metadata }) => metadata.ownerReferences?.[0]?.uid === job.metadata.uid)
    .sort((a, b) => rank(a) - rank(b));
  return fromRun(status, job, pod, warning, settings, now);
}
