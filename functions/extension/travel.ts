// The ConfigMaps in which an operator's state travels in the shoot: one for the data of each report and shard of dates,
// and a sealed list with the records, the chains and the digest of each of the others.

import { INTERNAL_LABELS, internalNote } from "../../crds/fields.ts";
import { hasStatus } from "../../kube/api-error.ts";
import type { Kube } from "../../kube/client.ts";
import type { ConfigMap, Ref } from "../../kube/kinds.ts";
import { sha256 } from "../../lib/digest.ts";
import { fingerprintOf, type KeyState, type Moved, type MoveState, seal, unpackList, unseal } from "./move-state.ts";

const NAMESPACE = "kube-system";

/** It owns the ConfigMaps that travel, so that deleting it deletes them all. */
export const MOVE_ANCHOR: string = "diki-moving";
const ANCHOR = { name: MOVE_ANCHOR, namespace: NAMESPACE };

export type Content = Pick<ConfigMap, "data" | "binaryData">;

export function digestOf({ data = {}, binaryData = {} }: Content): string {
  return sha256(JSON.stringify([data, binaryData].map((one) => Object.entries(one).sort())));
}

const travelRef = (digest: string): Ref => ({ name: `${MOVE_ANCHOR}-${digest.slice(0, 32)}`, namespace: NAMESPACE });

export async function createOrKeep(kube: Kube, object: ConfigMap): Promise<void> {
  await kube.create("ConfigMap", object).catch((error) => (hasStatus(error, 409) ? undefined : Promise.reject(error)));
}

async function put(shoot: Kube, ref: Ref, content: Content): Promise<void> {
  const marks = {
    labels: INTERNAL_LABELS,
    annotations: internalNote("state on its way to the shoot's new seed. Changing it loses that state."),
  };
  const anchor =
    (await shoot.get("ConfigMap", ANCHOR)) ?? (await shoot.create("ConfigMap", { metadata: { ...ANCHOR, ...marks } }));
  const ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: MOVE_ANCHOR, uid: anchor.metadata.uid }];
  await createOrKeep(shoot, { metadata: { ...ref, ...marks, ownerReferences }, immutable: true, ...content });
}

export function putContent(shoot: Kube, content: Content): Promise<void> {
  return put(shoot, travelRef(digestOf(content)), content);
}

/** Undefined if it is missing or altered. */
export async function getContent(shoot: Kube, digest: string): Promise<Content | undefined> {
  const { data, binaryData } = (await shoot.get("ConfigMap", travelRef(digest))) ?? {};
  return digestOf({ data, binaryData }) === digest ? { data, binaryData } : undefined;
}

export function putList(shoot: Kube, state: KeyState, objects: Moved[]): Promise<void> {
  return put(shoot, travelRef(fingerprintOf(state)), { binaryData: { list: seal(objects, state).toString("base64") } });
}

/** Undefined if it is missing or altered. */
export async function getList(shoot: Kube, state: MoveState): Promise<Moved[] | undefined> {
  if (state.formatVersion === 1) return unpackList(Buffer.from(state.objects, "base64"));
  const found = await shoot.get("ConfigMap", travelRef(fingerprintOf(state)));
  return unseal(Buffer.from(found?.binaryData?.list ?? "", "base64"), state);
}

export async function removeTravelled(shoot: Kube): Promise<void> {
  const anchor = await shoot.get("ConfigMap", ANCHOR);
  if (anchor) await shoot.delete("ConfigMap", anchor.metadata);
}
