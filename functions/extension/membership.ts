import * as v from "valibot";
import { GROUP } from "../../crds/fields.ts";
import type { Sample } from "../../crds/metrics.ts";
import { LANDSCAPE_LABEL } from "../../crds/scheduled-scan.ts";
import { type Landscape, requiredOfShoot } from "../../install/landscape.ts";
import type { Live } from "../../kube/client.ts";
import { type Cluster, shootNameOf } from "../../kube/gardener.ts";
import { sha256 } from "../../lib/digest.ts";
import { stateIn } from "../../state/state.ts";
import { type Action, remove, saveState, settle } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { INSTANCE } from "./place.ts";

// Remembers which required schedules a shoot has had, since its owner can leave one by changing its purpose or labels.

export const MEMBERSHIP_LABEL: string = `${GROUP}/membership`;

/** By the schedule's name: the digest of the selector under which the shoot had it. */
const membership = v.record(v.string(), v.string());

export function decideMembership(
  { metadata, spec: { shoot } }: Cluster,
  found: Live<"ConfigMap"> | undefined,
  landscape: Landscape,
): Action[] {
  const before = stateIn(membership, found) ?? {};
  const current = requiredOfShoot(landscape, shoot);
  const entries = landscape.shoots.required.flatMap((one) => {
    const { name, matchLabels, purposes, exempt } = one;
    const selector = sha256(JSON.stringify([matchLabels, purposes])).slice(0, 12);
    // A shoot that the landscape's own change of the selector leaves out has not left.
    const hasLeft =
      !current.includes(one) && before[name] === selector && !exempt?.includes(shootNameOf(metadata.name, shoot));
    return (matchLabels ?? purposes) && (hasLeft || current.includes(one)) ? [{ name, selector, hasLeft }] : [];
  });
  if (entries.length === 0) return found ? [remove("host", "ConfigMap", found)] : [];
  const samples = entries.map(
    ({ name, hasLeft }): Sample => ({
      metric: "shoot_left_schedule",
      labels: { shoot: metadata.name, schedule: name },
      value: Number(hasLeft),
    }),
  );
  return saveState(
    found,
    { instance: INSTANCE, namespace: metadata.name },
    {
      name: MEMBERSHIP,
      purpose: "the required schedules that this shoot has had.",
      value: Object.fromEntries(entries.map(({ name, selector }) => [name, selector])),
      marks: { labels: { [MEMBERSHIP_LABEL]: "true", [LANDSCAPE_LABEL]: "true" } },
      signals: { events: [], samples },
    },
  );
}

const MEMBERSHIP = `${INSTANCE}-membership`;

export async function noteMembership(namespace: string, runtime: Runtime<Landscape>): Promise<void> {
  const { host, settings } = runtime;
  if (settings.problem) return;
  await settle(runtime, async () => {
    const cluster = await host.get("Cluster", { name: namespace });
    const isLeaving = !cluster || cluster.spec.shoot.metadata.deletionTimestamp;
    return {
      actions: isLeaving
        ? []
        : decideMembership(cluster, await host.get("ConfigMap", { name: MEMBERSHIP, namespace }), settings),
    };
  });
}
