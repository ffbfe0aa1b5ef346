// Carries an operator's state to the shoot's new seed. The records and digests go in the Extension's state, which
// gardenlet moves. The reports' bytes and the dates are too large for that and travel in the shoot, guarded by the digests.

import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { INTERNAL_LABELS, internalNote } from "../../crds/fields.ts";
import { hasStatus, isTransient } from "../../kube/api-error.ts";
import type { Kube, Live } from "../../kube/client.ts";
import { type Cluster, type Extension, requestTimeOf } from "../../kube/gardener.ts";
import type { ConfigMap } from "../../kube/kinds.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { messageOf } from "../../lib/errors.ts";
import { formatDay } from "../../lib/time.ts";
import { emptyShard } from "../../state/first-seen.ts";
import { readMovingState } from "../../state/moving.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { INSTANCE, inShoot } from "./place.ts";

/** All of a shoot's state shares one object of about 1.5 MiB. */
const MAX_STATE_BYTES = 250 * 1024;
const TIMEOUT_MS = 10_000;
/** gardenlet waits three minutes for a migration. */
const UPLOAD_MS = 90_000;
const NAMESPACE = "kube-system";

/** In the shoot, it owns the ConfigMaps that travel, so that deleting it deletes them all. */
export const MOVE_ANCHOR: string = "diki-moving";

const labels = v.record(v.string(), v.string());
const moved = v.object({
  name: v.string(),
  labels: v.optional(labels),
  annotations: v.optional(labels),
  /** Of its data, if it has any. */
  digest: v.optional(v.string()),
});
type Moved = v.InferOutput<typeof moved>;
const state = v.object({ formatVersion: v.literal(1), objects: v.string() });

type Content = Pick<ConfigMap, "data" | "binaryData">;

const digestOf = ({ data = {}, binaryData = {} }: Content) =>
  sha256(JSON.stringify([data, binaryData].map((one) => Object.entries(one).sort())));
const travelRef = (digest: string) => ({ name: `${MOVE_ANCHOR}-${digest.slice(0, 32)}`, namespace: NAMESPACE });
const pack = (objects: Moved[]) => ({
  formatVersion: 1,
  objects: gzipSync(JSON.stringify(objects)).toString("base64"),
});

export function movedIn({ status }: Extension): Moved[] {
  const packed = v.safeParse(state, status?.state);
  return packed.success
    ? v.parse(v.array(moved), JSON.parse(`${gunzipSync(Buffer.from(packed.output.objects, "base64"))}`))
    : [];
}

async function createOrKeep(kube: Kube, object: ConfigMap): Promise<void> {
  await kube.create("ConfigMap", object).catch((error) => (hasStatus(error, 409) ? undefined : Promise.reject(error)));
}

async function upload(shoot: Kube, content: Content): Promise<void> {
  const marks = {
    labels: INTERNAL_LABELS,
    annotations: internalNote("state on its way to the shoot's new seed. Changing it loses that state."),
  };
  const anchorRef = { name: MOVE_ANCHOR, namespace: NAMESPACE };
  const anchor =
    (await shoot.get("ConfigMap", anchorRef)) ??
    (await shoot.create("ConfigMap", { metadata: { ...anchorRef, ...marks } }));
  const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: MOVE_ANCHOR, uid: anchor.metadata.uid }];
  await createOrKeep(shoot, {
    metadata: { ...travelRef(digestOf(content)), ...marks, ownerReferences },
    immutable: true,
    ...content,
  });
}

/** Gives the Extension's new state, unless it has all of it. Nothing may write to the state on the seed any more. */
export async function saveMovingState(
  extension: Live<"Extension">,
  cluster: Cluster,
  { host, now, log }: Runtime<unknown>,
): Promise<{ state?: object; lost: string[] }> {
  const saved = movedIn(extension);
  const present = await readMovingState(host, { instance: INSTANCE, namespace: cluster.metadata.name });
  const unsaved = present.filter(({ metadata }) => !saved.some(({ name }) => name === metadata.name));
  if (unsaved.length === 0) return { lost: [] };

  const objects = [...saved];
  await inShoot(host, cluster, TIMEOUT_MS, async (shoot) => {
    for (const { metadata } of unsaved) {
      const { data, binaryData } = (await host.get("ConfigMap", metadata)) ?? {};
      const content = binaryData && { data, binaryData };
      const isLate = () => now().getTime() > requestTimeOf(extension) + UPLOAD_MS;
      // What does not reach the shoot keeps its digest, and is reported as lost on the new seed.
      if (content && !isLate())
        await upload(shoot, content).catch((error) =>
          isTransient(error) && !isLate()
            ? Promise.reject(error)
            : log.error("could not put state into the shoot", { error: messageOf(error) }),
        );
      objects.push({
        name: metadata.name,
        labels: metadata.labels,
        annotations: metadata.annotations,
        digest: content && digestOf(content),
      });
    }
  });
  const lost: string[] = [];
  while (pack(objects).objects.length > MAX_STATE_BYTES)
    lost.push(...objects.splice(-Math.ceil(objects.length / 20)).map(describeMoved));
  return { state: pack(objects), lost };
}

function describeMoved({ name, ...metadata }: Moved): string {
  const scan = scanOf({ metadata: { name, ...metadata } });
  return scan ? `the copy of the report of the scan ${scan.name}` : `the first-seen dates in ${name}`;
}

/** Writes the state onto the new seed, before any operator runs there. Returns what was missing or altered in the shoot. */
export async function restoreMovingState(
  extension: Live<"Extension">,
  cluster: Cluster,
  { host, now }: Runtime<unknown>,
): Promise<string[]> {
  const install = { instance: INSTANCE, namespace: cluster.metadata.name };
  const lost: string[] = [];
  await inShoot(host, cluster, TIMEOUT_MS, async (shoot) => {
    for (const object of movedIn(extension)) {
      const { digest, ...rest } = object;
      const metadata = { ...rest, namespace: install.namespace };
      const { data, binaryData } = (digest && (await shoot.get("ConfigMap", travelRef(digest)))) || {};
      const isWhole = !digest || digestOf({ data, binaryData }) === digest;
      if (!isWhole) lost.push(describeMoved(object));
      // A record stays without its copy, since one of the scan's outputs may still give the report back.
      const stand = scanOf({ metadata }) ? {} : { binaryData: emptyShard(formatDay(now().getTime())) };
      await createOrKeep(host, { metadata, ...(isWhole ? { data, binaryData } : stand) });
    }
  });
  return [...new Set(lost)];
}

/** Only once the Extension's state is cleared, so that a crash before that finds everything again. */
export async function clearTravelled(cluster: Cluster, { host, log }: Runtime<unknown>): Promise<void> {
  await inShoot(host, cluster, TIMEOUT_MS, async (shoot) => {
    const anchor = await shoot.get("ConfigMap", { name: MOVE_ANCHOR, namespace: NAMESPACE });
    if (anchor) await shoot.delete("ConfigMap", anchor.metadata);
  }).catch((error) => log.error("could not remove the state that travelled in the shoot", { error: messageOf(error) }));
}
