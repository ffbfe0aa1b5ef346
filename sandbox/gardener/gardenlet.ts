// Stands in for gardenlet's side of an Extension: it makes requests, and waits for them by gardenlet's own test.
import type { Kube, Live } from "../../kube/client.ts";
import { EXTENSION_TYPE, type Extension, OPERATION_ANNOTATION, TIMESTAMP_ANNOTATION } from "../../kube/gardener.ts";
import type { Ref } from "../../kube/kinds.ts";
import { GiveUp, until } from "../../lib/time.ts";

export function isReady({ metadata: { generation, annotations = {} }, status }: Extension): boolean {
  const requested = Math.floor(Date.parse(annotations[TIMESTAMP_ANNOTATION] ?? "0") / 1000) * 1000;
  return (
    !status?.lastError &&
    status?.observedGeneration === generation &&
    !annotations[OPERATION_ANNOTATION] &&
    status?.lastOperation?.state === "Succeeded" &&
    Date.parse(status.lastOperation.lastUpdateTime) >= requested
  );
}

export function requestFor(operation: string, now: Date = new Date()): Record<string, string> {
  return { [OPERATION_ANNOTATION]: operation, [TIMESTAMP_ANNOTATION]: now.toISOString().replace("Z", "000000Z") };
}

export interface Gardenlet {
  /** Creates the Extension if it is missing. */
  reconcile(spec?: Partial<Extension["spec"]>): Promise<Live<"Extension">>;
  /** Also deletes the Extension, once it has let go. Returns the state that it had before. */
  migrate(): Promise<unknown>;
  restore(spec?: Partial<Extension["spec"]>, state?: unknown): Promise<Live<"Extension">>;
  delete(): Promise<void>;
}

const TIMEOUT_MS = 180_000;

export function gardenletFor(kube: Kube, ref: Ref): Gardenlet {
  const create = (operation: string, spec = {}) =>
    kube.create("Extension", {
      metadata: { ...ref, annotations: requestFor(operation) },
      spec: { type: EXTENSION_TYPE, ...spec },
    });
  const ask = (operation: string, spec = {}) =>
    kube.patch("Extension", ref, { metadata: { annotations: requestFor(operation) }, spec });
  const request = async (operation: string, spec = {}) =>
    ((await kube.get("Extension", ref)) ? ask : create)(operation, spec);

  const ready = () =>
    until(
      `the Extension in ${ref.namespace}`,
      async () => {
        const found = await kube.get("Extension", ref);
        if (found && isReady(found)) return found;
        const { state, description } = found?.status?.lastOperation ?? {};
        const isFinal =
          state === "Error" &&
          found?.status?.lastError?.codes &&
          found.metadata.annotations?.[OPERATION_ANNOTATION] !== "reconcile";
        throw isFinal ? new GiveUp(`${found.status?.lastError?.codes}: ${description}`) : new Error(description);
      },
      TIMEOUT_MS,
    );

  async function remove(): Promise<void> {
    const found = await kube.get("Extension", ref);
    if (found) await kube.delete("Extension", found.metadata);
    await until(
      "the Extension to go",
      async () => {
        const left = await kube.get("Extension", ref);
        if (left) throw new Error(left.status?.lastOperation?.description);
        return true;
      },
      TIMEOUT_MS,
    );
  }

  return {
    async reconcile(spec) {
      await request("reconcile", spec);
      return ready();
    },
    async migrate() {
      // gardenlet does not wait for the Extension before it saves the state, so what is written later may be missed.
      const { status } = await ask("migrate");
      await ready();
      await remove();
      return status?.state;
    },
    async restore(spec, state) {
      await request("wait-for-state", spec);
      if (state) await kube.patch("Extension", ref, { status: { state } }, "status");
      await ask("restore");
      return ready();
    },
    delete: remove,
  };
}
