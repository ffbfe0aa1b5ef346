// Who must be told of a scan, and when. Pure.

import type { ScanStatus } from "../crds/compliance-scan.ts";
import { AT_ONCE, type WakeUps } from "../crds/wake-ups.ts";
import { lacksComparison, sawLess } from "../reports/coverage/status.ts";
import type { Notification } from "./notifications.ts";
import type { Settings } from "./settings.ts";

/** Stands among the pending notifications until the event has come back from Knative's Broker. */
export const BROKER: string = "builtin:broker";

export function hasSubscribers({ exportUrl, notifications }: Settings): boolean {
  return Boolean(exportUrl) || notifications.some(({ type }) => type === "CloudEvents");
}

export function wantsFailures({ failures, namespaces }: Notification): boolean {
  return failures ?? !namespaces;
}

/** Who must be told of a scan that ends with this status. */
export function audienceOf(status: ScanStatus, { notifications, exportUrl }: Settings): string[] {
  const isBadNews = status.phase === "Failed" || lacksComparison(status) || sawLess(status) !== undefined;
  const told = notifications.filter(
    (one) =>
      one.type === "CloudEvents" ||
      (isBadNews && wantsFailures(one)) ||
      status.notifications?.news?.some(({ name }) => name === one.name),
  );
  return [...(exportUrl ? [BROKER] : []), ...told.map(({ name }) => name)];
}

/** While the Broker is pending, the event itself is published, and wakes `notify` when it comes back. */
export function sendingWakeUps({ pending, nextTryTime = AT_ONCE }: ScanStatus["notifications"] = {}): WakeUps {
  if (!pending) return {};
  return pending.includes(BROKER) ? { publish: nextTryTime } : { notify: nextTryTime };
}
