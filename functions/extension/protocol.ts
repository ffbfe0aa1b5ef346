// The annotations, finalizer and status through which an Extension talks with gardenlet. Pure.

import { isDeepStrictEqual } from "node:util";
import type { Live } from "../../kube/client.ts";
import { type ConditionState, stamped } from "../../kube/conditions.ts";
import { isAnswered, type LastOperation, OPERATION_ANNOTATION, requestTimeOf } from "../../kube/gardener.ts";
import { shorten } from "../../lib/errors.ts";
import { formatTime } from "../../lib/time.ts";
import { type Action, type Reconciliation, type StatusPatch, update, updateStatus } from "../runtime/actions.ts";
import { type Place, wantsHibernation } from "./place.ts";
import type { Step } from "./steps.ts";

type Extension = Live<"Extension">;
export type Operation = LastOperation["type"];

const FINALIZER = "extensions.gardener.cloud/diki";
const PROGRESS = { Processing: 1, Error: 50, Succeeded: 100 };

const requestOf = ({ metadata }: Extension) => metadata.annotations?.[OPERATION_ANNOTATION];

export function operationOf(extension: Extension): Operation {
  const last = extension.status?.lastOperation;
  if (requestOf(extension) === "migrate") return "Migrate";
  if (extension.metadata.deletionTimestamp) return "Delete";
  if (requestOf(extension) === "restore") return "Restore";
  if (!last) return "Create";
  return last.state !== "Succeeded" && ["Create", "Migrate", "Restore"].includes(last.type) ? last.type : "Reconcile";
}

function report(
  extension: Extension,
  type: Operation,
  state: keyof typeof PROGRESS,
  text: string,
  now: Date,
  more: StatusPatch<"Extension"> = {},
): Action {
  // gardenlet's clock may be ahead.
  const lastUpdateTime = formatTime(Math.max(now.getTime(), requestTimeOf(extension)));
  const lastOperation = { type, state, progress: PROGRESS[state], description: shorten(text, 2000), lastUpdateTime };
  return updateStatus("Extension", extension, {
    lastOperation,
    ...(state !== "Processing" && { observedGeneration: extension.metadata.generation }),
    ...more,
  });
}

const isReported = (extension: Extension, state: string, text: string) =>
  extension.status?.lastOperation?.state === state &&
  extension.status.lastOperation.description === shorten(text, 2000) &&
  isAnswered(extension);

/** What must be written before the work of an operation, or after it. Undefined if the work itself is next. */
export function formalities(extension: Extension, type: Operation, now: Date): Reconciliation | undefined {
  const {
    metadata: { finalizers = [] },
    status: { lastOperation: last } = {},
  } = extension;
  const request = requestOf(extension);
  const edit = (metadata: object) => ({ actions: [update("host", "Extension", extension, { metadata })], again: true });
  const annotations = { [OPERATION_ANNOTATION]: null };
  const hasSucceeded = (one: Operation) => last?.type === one && last.state === "Succeeded";

  if (hasSucceeded("Migrate") && type !== "Migrate" && type !== "Restore") return { actions: [] };
  if (type === "Delete" && !finalizers.includes(FINALIZER)) return { actions: [] };
  if (type === "Delete" && hasSucceeded(type))
    return edit({ finalizers: finalizers.filter((one) => one !== FINALIZER) });
  if (type === "Migrate" && hasSucceeded(type) && isAnswered(extension)) return edit({ finalizers: null, annotations });
  if (type === "Restore" && hasSucceeded(type) && isAnswered(extension)) return edit({ annotations });
  if (type !== "Delete" && type !== "Migrate" && !finalizers.includes(FINALIZER))
    return edit({ finalizers: [...finalizers, FINALIZER] });
  // The status takes the request over before its annotation goes, so a crash cannot lose it.
  const isUnderWay =
    last?.type === type &&
    isAnswered(extension) &&
    (last.state === "Processing" || (last.state === "Error" && request !== "reconcile"));
  // The code of a config that was corrected since would fail the Shoot again, if the rollout takes over 30 s.
  const stale = extension.status?.lastError?.codes ? { lastError: null } : {};
  if (!isUnderWay)
    return { actions: [report(extension, type, "Processing", `${type} has started.`, now, stale)], again: true };
  return request === "reconcile" ? edit({ annotations }) : undefined;
}

/** gardenlet judges the ManagedResources itself. This adds only what the operator has noted on the seed. */
export function decideHealth(
  extension: Extension,
  place: Place,
  problem: string | undefined,
  now: Date,
): Reconciliation {
  const { conditions: before, lastOperation } = extension.status ?? {};
  const state: Omit<ConditionState, "type"> =
    problem && !wantsHibernation(place)
      ? { status: "False", reason: "HealthCheckUnsuccessful", message: problem }
      : { status: "True", reason: "HealthCheckSuccessful", message: "No scan has failed for a cause on the seed." };
  const conditions = stamped([{ type: "ControlPlaneHealthy", ...state }], before, now);
  const isDue = place.cluster && lastOperation?.type !== "Migrate" && !isDeepStrictEqual(conditions, before);
  return { actions: isDue ? [updateStatus("Extension", extension, { conditions })] : [] };
}

/** Waiting is reported as Processing: gardenlet takes a lasting error for a failure. */
export function decideProgress(
  extension: Extension,
  type: Operation,
  { actions = [], waiting, again }: Step,
  now: Date,
): Reconciliation {
  if (actions.length || again) return { actions, again: true };
  if (waiting)
    return {
      actions: isReported(extension, "Processing", waiting)
        ? []
        : [report(extension, type, "Processing", waiting, now)],
    };
  return {
    actions: [report(extension, type, "Succeeded", `${type} has succeeded.`, now, { lastError: null })],
    again: true,
  };
}

export function decideFailure(extension: Extension, text: string, isConfiguration: boolean, now: Date): Reconciliation {
  const lastError = {
    description: shorten(text, 2000),
    lastUpdateTime: formatTime(now),
    codes: isConfiguration ? ["ERR_CONFIGURATION_PROBLEM"] : null,
  };
  return {
    actions: isReported(extension, "Error", text)
      ? []
      : [report(extension, operationOf(extension), "Error", text, now, { lastError })],
  };
}
