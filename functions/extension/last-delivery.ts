import type { Landscape } from "../../install/landscape.ts";
import { hasStatus } from "../../kube/api-error.ts";
import type { Live } from "../../kube/client.ts";
import { isPending, listDeliveries, recordIn, TRY_NOW_ANNOTATION } from "../../state/delivery.ts";
import { eventOf, update } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { INSTANCE, isForceDeleted, type Place, wantsHibernation } from "./place.ts";
import type { Step } from "./steps.ts";

// Before an operator is removed, its pending reports get one more try, and what is given up is reported on the seed.

/** gardenlet waits three minutes for the whole deletion. */
const LAST_TRY_MS = 90_000;

/** It is in the extension's own namespace, since the shoot's may be about to go. */
export async function reportLoss(
  extension: Live<"Extension">,
  reason: string,
  message: string,
  { host, settings, log, now }: Runtime<Landscape>,
): Promise<void> {
  const { name, namespace, uid } = extension.metadata;
  log.error(message, { reason, shoot: namespace });
  const involvedObject = {
    apiVersion: "apps/v1",
    kind: "Deployment",
    name: settings.name,
    namespace: settings.namespace,
  };
  const event = eventOf(
    { type: "Warning", reason, message: `${namespace}/${name}: ${message}` },
    uid,
    involvedObject,
    now(),
  );
  await host.create("Event", event).catch((error) => (hasStatus(error, 409) ? undefined : Promise.reject(error)));
}

/** Undefined once the removal may go on. */
export async function lastDelivery(
  extension: Live<"Extension">,
  place: Place,
  hasOperator: boolean,
  runtime: Runtime<Landscape>,
): Promise<Step | undefined> {
  const { host, now } = runtime;
  const since = extension.metadata.deletionTimestamp ?? "";
  const pending = (await listDeliveries(host, { instance: INSTANCE, namespace: place.namespace })).flatMap((object) => {
    const record = recordIn(object);
    const outputs = record?.rows.filter((row) => isPending(row) && !row.optional).map(({ output }) => output) ?? [];
    return record && outputs.length ? [{ object, text: `${record.scan.name} (${outputs.join(", ")})` }] : [];
  });
  if (pending.length === 0 || !hasOperator) return undefined;
  if (!isForceDeleted(place) && !wantsHibernation(place) && now().getTime() < Date.parse(since) + LAST_TRY_MS) {
    const unasked = pending.filter(({ object }) => object.metadata.annotations?.[TRY_NOW_ANNOTATION] !== since);
    const actions = unasked.map(({ object }) =>
      update("host", "ConfigMap", object, { metadata: { annotations: { [TRY_NOW_ANNOTATION]: since } } }),
    );
    return { actions, waiting: "Reports that outputs still lack are sent once more." };
  }
  await reportLoss(
    extension,
    "DeliveryGivenUp",
    `The extension is removed, so these reports are not delivered: ${pending.map(({ text }) => text).join("; ")}.`,
    runtime,
  );
  return undefined;
}
