import pLimit from "p-limit";
import type { Settings } from "../../install/settings.ts";
import type { Kube } from "../../kube/client.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { startFailureState } from "../../state/start-failure.ts";
import { stateMetadata } from "../../state/state.ts";

// Notes on the seed that the shared operator cannot reach a shoot, for the Extension's health.

/** An API server that restarts is back sooner. */
const GRACE_MS = 15_000;

/** Gives the function that is told of each success and failure of a watch. */
export function reachReporter(
  host: Kube,
  settings: Settings,
  signal: AbortSignal,
  log: Log,
): (error?: unknown) => void {
  const oneAtATime = pLimit(1);
  const name = `${settings.instance}-unreachable`;
  let noted: boolean | undefined;
  let lastError: unknown;

  async function note(): Promise<void> {
    const error = lastError;
    if (signal.aborted || noted === Boolean(error)) return;
    const found = await host.get("ConfigMap", { name, namespace: settings.namespace });
    const state = {
      ...startFailureState(settings, `The shared operator cannot reach the shoot's API server (${messageOf(error)}).`),
      name,
    };
    if (error && !found) await host.create("ConfigMap", { metadata: stateMetadata(settings, state) });
    if (!error && found) await host.delete("ConfigMap", found.metadata);
    noted = Boolean(error);
  }
  const noteSoon = () =>
    oneAtATime(note).catch((error) =>
      log.error("could not note whether a shoot is reached", { error: messageOf(error) }),
    );

  let timer: NodeJS.Timeout | undefined;
  return (error) => {
    lastError = error;
    if (error) {
      timer ??= setTimeout(() => noteSoon().then(() => (timer = undefined)), GRACE_MS).unref();
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    void noteSoon();
  };
}
