import type { Settings } from "../../install/settings.ts";
import { containerStatusOf } from "../../kube/jobs.ts";
import { SCAN_CONTAINER } from "../../kube/scan-objects.ts";
import { startFailureState } from "../../state/start-failure.ts";
import { type Action, remove, saveState } from "../runtime/actions.ts";
import type { Progress } from "./starting.ts";
import type { StatusState } from "./state.ts";

// Notes on the seed that scans cannot start, for the Extension's health. A shoot's owner can forge a status, but not this.

/** Images, policies and the runner's settings are the landscape's. Options, outputs and a shoot's size are not. */
const CAUSES_ON_THE_HOST = ["ImagePullFailed", "PodRejected", "PodStartFailed"];

export function noteStartFailure(
  { startFailure, pods }: StatusState,
  { phase, reason, message }: Progress,
  settings: Settings,
): Action[] {
  if (!settings.shoot) return [];
  if (phase !== "Failed" || !CAUSES_ON_THE_HOST.includes(reason)) {
    const hasStarted = pods.some((pod) => containerStatusOf(pod, SCAN_CONTAINER)?.state?.terminated);
    return startFailure && hasStarted ? [remove("host", "ConfigMap", startFailure)] : [];
  }
  return saveState(startFailure, settings, startFailureState(settings, message));
}
