import * as v from "valibot";
import type { Kube } from "../kube/client.ts";
import type { ReconcileEvent } from "../kube/events.ts";
import { type Found, type HostState, type Install, readState } from "./state.ts";

// Who was told that one of the operator's own waivers or attestations ends. These have no status to hold that.

/** Stands for all of the operator's own waivers and attestations. */
export const OPERATOR_DECISIONS_DUE: ReconcileEvent = {
  type: "cloud.gardener.diki.notification.due",
  subject: { name: "operator-decisions", uid: "0" },
};

/** Each entry is an `announcementKey`. */
const announced = v.array(v.string());

const stateName = ({ instance }: Install) => `${instance}-announced`;

export function announcementKey({ published }: ReconcileEvent, subscriber: string): string {
  return `${published?.id} ${subscriber}`;
}

export function readAnnounced(host: Kube, install: Install): Promise<Found<string[]>> {
  return readState(host, install, stateName(install), announced);
}

/** The bridge sends `toPublish` to Knative's Broker whenever the state changes. */
export function announcedState(
  install: Install,
  keys: string[],
  toPublish: ReconcileEvent[],
  dueAt: number,
): HostState {
  return {
    name: stateName(install),
    purpose: "who was told that one of the operator's waivers ends. Deleting it tells them again.",
    value: keys.toSorted(),
    signals: { events: [OPERATOR_DECISIONS_DUE, ...toPublish], dueAt },
  };
}
