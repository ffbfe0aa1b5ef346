// Carries an operator's state to the shoot's new seed, and reports whatever does not get there.

import { GROUP } from "../../crds/fields.ts";
import type { Landscape } from "../../install/landscape.ts";
import { isTransient } from "../../kube/api-error.ts";
import type { Kube, Live } from "../../kube/client.ts";
import { type Cluster, requestTimeOf } from "../../kube/gardener.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { messageOf } from "../../lib/errors.ts";
import { formatDay } from "../../lib/time.ts";
import { emptyShard } from "../../state/first-seen.ts";
import { readMovingState } from "../../state/moving.ts";
import { type Action, update, updateStatus } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { reportLoss } from "./last-delivery.ts";
import {
  arrivedStateOf,
  fingerprintOf,
  type KeyState,
  type Moved,
  type MoveState,
  NOTHING_ARRIVED,
  newState,
  ownStateOf,
  packList,
} from "./move-state.ts";
import { INSTANCE, inShoot } from "./place.ts";
import type { Step } from "./steps.ts";
import { createOrKeep, digestOf, getContent, getList, putContent, putList, removeTravelled } from "./travel.ts";

/** A ConfigMap holds 1 MiB. */
const MAX_LIST_BYTES = 1000 * 1024;
const TIMEOUT_MS = 10_000;
/** gardenlet waits three minutes for a migration. */
const UPLOAD_MS = 90_000;
const EVERYTHING = "any pending reports, the first-seen dates, the chains and the state of required schedules";

/** On the Extension: the state that is done with. gardenlet writes that state again when it repeats a restore. */
const RESTORED_ANNOTATION = `${GROUP}/restored`;

/** On the Extension: the shoot refused to delete what travelled in it, so that is tried again. */
const LEFTOVERS_ANNOTATION = `${GROUP}/leftovers`;

export interface Move {
  extension: Live<"Extension">;
  cluster: Cluster;
  runtime: Runtime<Landscape>;
}

const report = ({ extension, runtime }: Move, message: string) => reportLoss(extension, "StateLost", message, runtime);
const withShoot = <T>({ cluster, runtime }: Move, work: (shoot: Kube) => Promise<T>) =>
  inShoot(runtime.host, cluster, TIMEOUT_MS, work);
const isRestored = ({ metadata }: Live<"Extension">, state: MoveState) =>
  metadata.annotations?.[RESTORED_ANNOTATION] === fingerprintOf(state);

function describeMoved({ name, ...metadata }: Moved): string {
  const scan = scanOf({ metadata: { name, ...metadata } });
  if (scan) return `the copy of the report of the scan ${scan.name}`;
  return metadata.digest ? `the first-seen dates in ${name}` : `the state in ${name}`;
}

/** Gives the Extension a key of its own. */
export function writeKey(extension: Live<"Extension">): Action {
  // The patch would otherwise keep the list of release 0.2.0.
  return updateStatus("Extension", extension, { state: { ...newState(extension), objects: null } });
}

async function putAll(
  move: Move,
  shoot: Kube,
  state: KeyState,
  isHopeless: (error: unknown) => boolean,
): Promise<void> {
  const { host, log } = move.runtime;
  const objects: Moved[] = [];
  let isAnswering = true;
  for (const { metadata } of await readMovingState(host, {
    instance: INSTANCE,
    namespace: move.cluster.metadata.name,
  })) {
    const { data, binaryData } = (await host.get("ConfigMap", metadata)) ?? {};
    const content = binaryData && { data, binaryData };
    // What does not reach the shoot keeps its digest, and is reported as lost on the new seed.
    if (content && isAnswering)
      await putContent(shoot, content).catch((error) => {
        if (!isHopeless(error)) throw error;
        isAnswering = !isTransient(error);
        log.error("could not put state into the shoot", { error: messageOf(error) });
      });
    const { name, labels, annotations } = metadata;
    objects.push({ name, labels, annotations, digest: content && digestOf(content) });
  }
  const lost: string[] = [];
  while (packList(objects).length > MAX_LIST_BYTES)
    lost.push(...objects.splice(-Math.ceil(objects.length / 20)).map(describeMoved));
  if (lost.length) await report(move, `The list of what moves has no room for ${lost.join(", ")}.`);
  await putList(shoot, state, objects);
}

/** Undefined once the state is in the shoot, or its loss is reported. Nothing may write to it on the seed any more. */
export async function saveStep(move: Move): Promise<Step | undefined> {
  const { extension, runtime } = move;
  const arrived = arrivedStateOf(extension);
  // The shoot has slept since its last move, and still carries what it came with.
  if (arrived && !isRestored(extension, arrived)) return undefined;
  const state = arrived?.formatVersion === 2 ? arrived : ownStateOf(extension);
  // A key that is written now may come too late, and the new seed then reports the loss. An unknown state moves on as it is.
  if (!state) return arrived || !extension.status?.state ? { actions: [writeKey(extension)] } : undefined;
  const isHopeless = (error: unknown) =>
    !isTransient(error) || runtime.now().getTime() > requestTimeOf(extension) + UPLOAD_MS;
  await withShoot(move, async (shoot) => {
    // The list is written last.
    if (!(await getList(shoot, state))) await putAll(move, shoot, state, isHopeless);
  }).catch((error) =>
    isHopeless(error)
      ? report(
          move,
          `The shoot did not take the state for its move, so this is lost: ${EVERYTHING}. ${messageOf(error)}`,
        )
      : Promise.reject(error),
  );
  return undefined;
}

/** For a restore that got no state. */
export async function nothingArrivedStep(move: Move): Promise<Step> {
  await report(
    move,
    `The shoot came without the Extension's state. If this extension ran on its former seed, this is lost: ${EVERYTHING}.`,
  );
  return { actions: [updateStatus("Extension", move.extension, { state: NOTHING_ARRIVED })] };
}

/** Returns what was missing or altered in the shoot. */
async function restoreAll({ cluster, runtime: { host, now } }: Move, shoot: Kube, state: MoveState): Promise<string[]> {
  const objects = await getList(shoot, state);
  if (!objects) return [EVERYTHING];
  const lost = new Set<string>();
  for (const object of objects) {
    const { digest, ...rest } = object;
    const metadata = { ...rest, namespace: cluster.metadata.name };
    const content = digest ? await getContent(shoot, digest) : {};
    if (!content) lost.add(describeMoved(object));
    // A record stays without its copy, since one of the scan's outputs may still give the report back.
    const substitute = scanOf({ metadata }) ? {} : { binaryData: emptyShard(formatDay(now().getTime())) };
    await createOrKeep(host, { metadata, ...(content ?? substitute) });
  }
  return [...lost];
}

function markRestored(extension: Live<"Extension">, state: MoveState): Step {
  const annotations = { [RESTORED_ANNOTATION]: fingerprintOf(state) };
  return { actions: [update("host", "Extension", extension, { metadata: { annotations } })] };
}

/** Says whether the shoot is rid of what travelled in it. */
function clearShoot(move: Move, mayWait: boolean): Promise<boolean> {
  return withShoot(move, removeTravelled).then(
    () => true,
    (error) => {
      if (mayWait && isTransient(error)) throw error;
      move.runtime.log.error("could not remove the state that travelled in the shoot", { error: messageOf(error) });
      return false;
    },
  );
}

const hasLeftovers = ({ metadata }: Live<"Extension">) => Boolean(metadata.annotations?.[LEFTOVERS_ANNOTATION]);

function markLeftovers(extension: Live<"Extension">, value: "true" | null): Step {
  return {
    actions: [update("host", "Extension", extension, { metadata: { annotations: { [LEFTOVERS_ANNOTATION]: value } } })],
  };
}

/** A shoot that still refuses holds nothing up. */
export async function leftoversStep(move: Move): Promise<Step | undefined> {
  const isCleared = hasLeftovers(move.extension) && (await clearShoot(move, false));
  return isCleared ? markLeftovers(move.extension, null) : undefined;
}

/** Writes the state onto the new seed, before any operator runs there. The shoot is cleared only after that is noted. */
export async function restoreStep(move: Move, arrived: MoveState): Promise<Step> {
  if (!isRestored(move.extension, arrived)) {
    const lost = await withShoot(move, (shoot) => restoreAll(move, shoot, arrived));
    if (lost.length)
      await report(move, `This was missing or altered in the shoot after its move, and is lost: ${lost.join(", ")}.`);
    return markRestored(move.extension, arrived);
  }
  if (!(await clearShoot(move, true)) && !hasLeftovers(move.extension)) return markLeftovers(move.extension, "true");
  return { actions: [writeKey(move.extension)] };
}

/** For an extension that is removed from a shoot that has slept since its move. Undefined once the removal may go on. */
export async function abandonStep(move: Move): Promise<Step | undefined> {
  const arrived = arrivedStateOf(move.extension);
  if (!arrived || isRestored(move.extension, arrived)) return leftoversStep(move);
  await report(move, `The extension is removed before the shoot's state was restored, so this is lost: ${EVERYTHING}.`);
  await clearShoot(move, false);
  return markRestored(move.extension, arrived);
}
