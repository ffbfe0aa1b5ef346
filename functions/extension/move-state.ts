// What the Extension's `status.state` holds. gardenlet saves it when a migration starts and does not wait for us, so it
// must be there before. It is therefore only a key, which seals the list of what later travels in the shoot.

import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import type { Live } from "../../kube/client.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";

const labels = v.record(v.string(), v.string());
const moved = v.object({
  name: v.string(),
  labels: v.optional(labels),
  annotations: v.optional(labels),
  /** Of its data, if it has any. */
  digest: v.optional(v.string()),
});
/** One ConfigMap on the seed, without its data. */
export type Moved = v.InferOutput<typeof moved>;

const keyState = v.object({
  formatVersion: v.literal(2),
  key: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  /** The UID of the Extension that made the key. On the new seed that is another's, until all has been restored. */
  owner: v.string(),
});
export type KeyState = v.InferOutput<typeof keyState>;

/** Release 0.2.0 wrote the list itself, while it migrated. */
const listState = v.object({ formatVersion: v.literal(1), objects: v.string() });

const moveState = v.variant("formatVersion", [listState, keyState]);
export type MoveState = v.InferOutput<typeof moveState>;

/** Each stay on a seed has its own key, so that the shoot's owner cannot bring back the list of an earlier move. */
export function newState({ metadata }: Live<"Extension">): KeyState {
  return { formatVersion: 2, key: randomBytes(32).toString("hex"), owner: metadata.uid };
}

/** Stands for a state that did not come along: nothing can be restored, but the shoot may still hold what travelled. */
export const NOTHING_ARRIVED: MoveState = { formatVersion: 1, objects: packList([]).toString("base64") };

export function ownStateOf({ metadata, status }: Live<"Extension">): KeyState | undefined {
  return v.is(keyState, status?.state) && status.state.owner === metadata.uid ? status.state : undefined;
}

/** The state that came from another seed, if the Extension still holds one. */
export function arrivedStateOf(extension: Live<"Extension">): MoveState | undefined {
  const state = extension.status?.state;
  return v.is(moveState, state) && !ownStateOf(extension) ? state : undefined;
}

/** To go on would overwrite it, and lose what it stands for. */
export function refuseUnknownState({ status }: Live<"Extension">): void {
  if (status?.state && !v.is(moveState, status.state))
    throw new UserError(
      "The Extension's status.state is in a format that this release does not know, so it cannot be restored. " +
        "Upgrade the extension on this seed to the release of the shoot's former seed.",
    );
}

/** It names a state without giving its key away. */
export function fingerprintOf(state: MoveState): string {
  return sha256(state.formatVersion === 1 ? state.objects : state.key);
}

export function packList(objects: Moved[]): Buffer {
  return gzipSync(JSON.stringify(objects));
}

export function unpackList(packed: Buffer): Moved[] {
  return v.parse(v.array(moved), JSON.parse(`${gunzipSync(packed)}`));
}

// The list is encrypted too, since it holds the records of the landscape's outputs, which the shoot's owner may not read.
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function seal(objects: Moved[], { key }: KeyState): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, Buffer.from(key, "hex"), nonce);
  return Buffer.concat([nonce, cipher.update(packList(objects)), cipher.final(), cipher.getAuthTag()]);
}

/** Undefined if it was altered, or sealed with another key. */
export function unseal(sealed: Buffer, { key }: KeyState): Moved[] | undefined {
  try {
    const nonce = sealed.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, Buffer.from(key, "hex"), nonce, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    return unpackList(Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]));
  } catch {
    return undefined;
  }
}
