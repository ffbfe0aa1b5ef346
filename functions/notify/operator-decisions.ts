// Tells subscribers that one of the operator's own decisions ends soon. They have no status, so the host remembers who was told.

import * as v from "valibot";
import type { ReconcileEvent } from "../../kube/events.ts";
import { messageOf } from "../../lib/errors.ts";
import { OutputError } from "../../outputs/failure.ts";
import { ALL_TIME } from "../../reports/stored.ts";
import { OPERATOR_DECISIONS_DUE, operatorEndings } from "../../state/announcements.ts";
import { stateIn } from "../../state/state.ts";
import { saveState, settle } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";

const RETRY_MS = 60_000;

/** Each is an event's id and a subscriber's name. */
const told = v.array(v.string());

export async function tellOfOperatorEnds(runtime: Runtime): Promise<void> {
  const { host, settings, now, log } = runtime;
  const { eventPost, send } = await import("./send.ts");
  const name = `${settings.instance}-announced`;
  await settle(runtime, async () => {
    const found = await host.get("ConfigMap", { name, namespace: settings.namespace });
    const before = stateIn(told, found) ?? [];
    const time = now().getTime();
    const endings = operatorEndings(settings);
    const due = endings.filter(({ at }) => at <= time).map(({ event }) => event);
    const times = endings.flatMap(({ at }) => (at > time ? [at] : []));
    const value: string[] = [];
    for (const to of settings.notifications.filter(({ type }) => type === "CloudEvents"))
      try {
        const keyOf = (event: ReconcileEvent) => `${event.published?.id} ${to.name}`;
        value.push(...due.map(keyOf).filter((key) => before.includes(key)));
        for (const event of due.filter((one) => !before.includes(keyOf(one)))) {
          await send(to, eventPost(event, settings), runtime).catch((error) =>
            error instanceof OutputError && error.status === 410 ? undefined : Promise.reject(error),
          );
          value.push(keyOf(event));
        }
      } catch (error) {
        log.error("could not send a notification", { notification: to.name, error: messageOf(error) });
        times.push(Math.ceil(time / RETRY_MS + 1) * RETRY_MS);
      }
    // On Knative the bridge publishes them to the Broker.
    const signals = {
      events: [OPERATOR_DECISIONS_DUE, ...(settings.exportUrl ? due : [])],
      dueAt: Math.min(...times, ALL_TIME.to),
    };
    const purpose = "who was told that one of the operator's waivers ends. Deleting it tells them again.";
    return { actions: saveState(found, settings, { name, purpose, value: value.sort(), signals }) };
  });
}
