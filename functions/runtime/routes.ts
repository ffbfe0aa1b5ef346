import type { EventType } from "../../kube/events.ts";

// Which functions each event type reaches.

export type RoutedFunction = "schedule" | "launch" | "deliver" | "status" | "versions" | "notify" | "extension";

export type FunctionName = RoutedFunction | "export" | "reports" | "dead-letter";

export const ROUTES: Record<RoutedFunction, EventType[]> = {
  schedule: ["cloud.gardener.diki.schedule.changed", "cloud.gardener.diki.schedule.due"],
  extension: [
    "cloud.gardener.diki.extension.changed",
    "cloud.gardener.diki.turns.changed",
    "cloud.gardener.diki.cluster.changed",
  ],
  notify: [
    "cloud.gardener.diki.scan.completed",
    "cloud.gardener.diki.scan.failed",
    "cloud.gardener.diki.waiver.ending",
    "cloud.gardener.diki.attestation.ending",
    "cloud.gardener.diki.notification.due",
  ],
  versions: ["cloud.gardener.diki.versions.changed"],
  deliver: [
    "cloud.gardener.diki.scan.deleted",
    "cloud.gardener.diki.run.changed",
    "cloud.gardener.diki.delivery.changed",
  ],
  launch: [
    "cloud.gardener.diki.scan.changed",
    "cloud.gardener.diki.scan.deleted",
    "cloud.gardener.diki.scan.due",
    "cloud.gardener.diki.run.changed",
  ],
  status: [
    "cloud.gardener.diki.scan.changed",
    "cloud.gardener.diki.scan.deleted",
    "cloud.gardener.diki.scan.due",
    "cloud.gardener.diki.run.changed",
  ],
};

export const OPERATOR_FUNCTIONS: RoutedFunction[] = ["schedule", "versions", "launch", "deliver", "status", "notify"];

export function functionsFor(type: string): RoutedFunction[] {
  return (Object.keys(ROUTES) as RoutedFunction[]).filter((name) => ROUTES[name].some((one) => one === type));
}
