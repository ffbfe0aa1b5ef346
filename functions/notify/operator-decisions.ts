// Tells subscribers that one of the operator's own waivers or attestations ends soon.

import type { Notification } from "../../install/notifications.ts";
import { operatorEndings } from "../../install/published-events.ts";
import type { ReconcileEvent } from "../../kube/events.ts";
import { messageOf } from "../../lib/errors.ts";
import { OutputError } from "../../outputs/failure.ts";
import { announcedState, announcementKey, readAnnounced } from "../../state/announcements.ts";
import { NEVER } from "../../state/state.ts";
import { saveState, settle } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";

const RETRY_MS = 60_000;

/** Whether the subscriber needs no further try. With 410 it asks not to be sent the event again. */
async function tell(to: Notification, event: ReconcileEvent, runtime: Runtime): Promise<boolean> {
  const { eventPost, send } = await import("./send.ts");
  try {
    await send(to, eventPost(event, runtime.settings), runtime);
    return true;
  } catch (error) {
    if (error instanceof OutputError && error.status === 410) return true;
    runtime.log.error("could not send a notification", { notification: to.name, error: messageOf(error) });
    return false;
  }
}

export async function tellOfOperatorEnds(runtime: Runtime): Promise<void> {
  const { host, settings, now } = runtime;
  await settle(runtime, async () => {
    const { object, value: before = [] } = await readAnnounced(host, settings);
    const time = now().getTime();
    const endings = operatorEndings(settings);
    const due = endings.filter(({ at }) => at <= time).map(({ event }) => event);
    const wakeTimes = endings.flatMap(({ at }) => (at > time ? [at] : []));
    const told: string[] = [];
    for (const to of settings.notifications.filter(({ type }) => type === "CloudEvents")) {
      told.push(...due.map((event) => announcementKey(event, to.name)).filter((key) => before.includes(key)));
      for (const event of due.filter((one) => !before.includes(announcementKey(one, to.name)))) {
        if (!(await tell(to, event, runtime))) {
          // A whole minute, so that the event which this write causes finds nothing new to write.
          wakeTimes.push(Math.ceil(time / RETRY_MS + 1) * RETRY_MS);
          break;
        }
        told.push(announcementKey(event, to.name));
      }
    }
    const state = announcedState(settings, told, settings.exportUrl ? due : [], Math.min(...wakeTimes, NEVER));
    return { actions: saveState(object, settings, state) };
  });
}
