import type { ScanStatus } from "../../crds/compliance-scan.ts";
import type { Settings } from "../../install/settings.ts";
import { isLastingRefusal } from "../../kube/api-error.ts";
import { containerStatusesOf, containerStatusOf } from "../../kube/jobs.ts";
import type { Pod } from "../../kube/kinds.ts";
import { EXPORT_CONTAINER, SCAN_CONTAINER } from "../../kube/scan-objects.ts";
import { shorten } from "../../lib/errors.ts";
import { formatTime } from "../../lib/time.ts";

// Why a scan's Pod has not started, and whether that can heal. Pure.

export const RUNNING: string = "ComplianceScanRunning";

const LOOK_AGAIN_MS = 4000;

const NO_SUCH_IMAGE =
  /not found|manifest unknown|name unknown|no such host|unauthorized|denied|authentication required|invalid reference|no match for platform|\b40[134] /i;

interface Obstacle {
  cause: string;
  /** The reason with which the scan fails, if waiting cannot help. */
  final?: string;
}

/** How the Job controller introduces the API server's answer, in a single Event and in one that sums up many. */
const FAILED_CREATE = /^(?:\(combined from similar events\): )?Error creating: /;

function whyNoPod(warning: string): Obstacle {
  const isRejected = isLastingRefusal(warning.replace(FAILED_CREATE, ""));
  return { cause: `The Pod cannot be created: ${warning}`, final: isRejected ? "PodRejected" : undefined };
}

function obstacleOf(pod: Pod | undefined, warning: string | undefined): Obstacle | undefined {
  if (!pod) return warning ? whyNoPod(warning) : undefined;
  const unplaced = pod.status?.conditions?.find(
    ({ type, status }) => type === "PodScheduled" && status === "False",
  )?.message;
  if (unplaced) return { cause: `The Pod waits for a node: ${unplaced}` };
  for (const { state, image } of containerStatusesOf(pod)) {
    const { reason = "", message = "" } = state?.waiting ?? {};
    if (!/Err|BackOff|Invalid/.test(reason)) continue;
    const cause = `The image ${image} cannot start (${reason}): ${message}`;
    if (reason === "CreateContainerConfigError")
      return { cause, final: /timed out|failed to sync/.test(message) ? undefined : "PodStartFailed" };
    const isHopeless =
      /InvalidImageName|NeverPull/.test(reason) ||
      (/ImagePull/.test(reason) &&
        NO_SUCH_IMAGE.test(message.replaceAll(image, "")) &&
        !/\b(429|5\d\d) /.test(message));
    return { cause, final: isHopeless ? "ImagePullFailed" : undefined };
  }
  return warning ? { cause: `The Pod has not started: ${warning}` } : undefined;
}

const WAY_OUT: Record<string, string> = {
  ImagePullFailed: "the image's name and the pull secrets",
  PodStartFailed: "the runner's settings",
  PodRejected: "the policies of its namespace",
};

/** Undefined once the Pod runs. What cannot heal is final after a grace period, since a pull secret may be on its way. */
export function whileStarting(
  status: ScanStatus,
  pod: Pod | undefined,
  warning: string | undefined,
  settings: Settings,
  now: Date,
): Progress | undefined {
  const containers = [SCAN_CONTAINER, EXPORT_CONTAINER].map((name) => pod && containerStatusOf(pod, name)?.state);
  const obstacle = obstacleOf(pod, containers.some((state) => state?.running) ? undefined : warning);
  if (!obstacle && (containers[1]?.running || containers[1]?.terminated || containers[0]?.running)) return undefined;
  const [before] = status.conditions ?? [];
  // Between its tries, the kubelet says only that it backs off.
  const isSame =
    before &&
    obstacle &&
    (before.reason === obstacle.final ||
      (before.reason !== RUNNING && /\(ImagePullBackOff\)/.test(obstacle.cause) && !obstacle.final));
  const { reason, message } = isSame
    ? before
    : obstacle
      ? { reason: obstacle.final ?? "PodPending", message: shorten(obstacle.cause, 700) }
      : { reason: RUNNING, message: "The scan is running." };
  const failsAt = WAY_OUT[reason]
    ? (isSame ? Date.parse(before.lastUpdateTime) : now.getTime()) + settings.podStartGraceSeconds * 1000
    : Number.POSITIVE_INFINITY;
  if (now.getTime() >= failsAt)
    return {
      phase: "Failed",
      reason,
      message: `${message.replace(/\.$/, "")}. The operator must check ${WAY_OUT[reason]}; then create a new scan.`,
    };
  const planned = Date.parse(status.nextCheckTime ?? "");
  const next =
    planned > now.getTime() && planned <= now.getTime() + LOOK_AGAIN_MS + 1000
      ? planned
      : now.getTime() + LOOK_AGAIN_MS;
  return { phase: "Running", reason, message, nextCheckTime: formatTime(Math.min(next, failsAt + 999)) };
}

export interface Progress {
  phase: ScanStatus["phase"];
  reason: string;
  message: string;
  nextCheckTime?: string;
  /** The run ended for a cause that another run need not meet. */
  isLost?: boolean;
}
