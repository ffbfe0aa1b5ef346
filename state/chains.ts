// The latest report of each schedule, to which the next one is linked. It is on the host, and moves with a shoot.

import * as v from "valibot";
import { chainsName, type Requester } from "../install/state-names.ts";
import { isTransient } from "../kube/api-error.ts";
import type { Kube } from "../kube/client.ts";
import { retry } from "../lib/time.ts";
import { type Link, linkSchema } from "../reports/annex.ts";
import { MOVES_LABEL } from "./moving.ts";
import { type Install, stateIn, stateMetadata } from "./state.ts";

/** They share one annotation, which holds 256 KiB. The schedule that has been silent longest starts a new chain. */
const MAX_CHAINS = 700;
const RETRY_MS = 30_000;

/** The latest comes last. `key` is the schedule's UID, or the name of a required one. */
const heads = v.array(
  v.object({
    key: v.string(),
    scan: v.string(),
    sha256: v.string(),
    ...v.pick(linkSchema, ["id", "number", "previous"]).entries,
  }),
);

export type Position = Pick<Link, "id" | "number" | "previous">;

/**
 * Seals a report at the next position, and makes it the latest by compare-and-swap, so no two reports get one number.
 * A scan that runs again takes the position of its lost run.
 */
export function extendChain<T extends { sha256: string }>(
  host: Kube,
  install: Install,
  { key, scan, requester }: { key: string; scan: string; requester: Requester },
  sealAt: (position: Position) => T,
): Promise<T> {
  const name = chainsName(install.instance, requester);
  async function attempt(): Promise<T> {
    const found = await host.get("ConfigMap", { name, namespace: install.namespace });
    const all = stateIn(heads, found) ?? [];
    const head = all.find((one) => one.key === key);
    const { id = scan, number = 0, previous, sha256 } = head ?? {};
    const position = head?.scan === scan ? { id, number, previous } : { id, number: number + 1, previous: sha256 };
    const sealed = sealAt(position);
    const metadata = stateMetadata(install, {
      name,
      purpose: "the latest report of each schedule. Deleting it starts each chain of reports anew.",
      value: [...all.filter((one) => one !== head), { key, scan, sha256: sealed.sha256, ...position }].slice(
        -MAX_CHAINS,
      ),
      marks: { labels: { [MOVES_LABEL]: "true" } },
    });
    if (found)
      await host.patch("ConfigMap", metadata, {
        metadata: { ...metadata, resourceVersion: found.metadata.resourceVersion },
      });
    else await host.create("ConfigMap", { metadata });
    return sealed;
  }
  return retry(attempt, { windowMs: RETRY_MS, isTransient });
}
