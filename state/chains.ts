// The latest report of each schedule, to which the next one is linked. It is on the host, and moves with a shoot.
//
// A report holds its position in its bytes, so the position is needed before the report is claimed, and may count only
// afterwards. So an exporter only reserves the next position. `deliver` moves the head once it sees the claim, and
// frees the position if no claim came.

import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { chainsName, type Requester } from "../install/state-names.ts";
import type { Kube, Live } from "../kube/client.ts";
import { subjectSchema } from "../kube/events.ts";
import type { Subject } from "../kube/scan-objects.ts";
import { UserError } from "../lib/errors.ts";
import { retry } from "../lib/time.ts";
import type { ChainEnd } from "../reports/annex.ts";
import { type DeliveryRecord, deliveryChanged, type Position, positionSchema } from "./delivery.ts";
import { MOVES_LABEL } from "./moving.ts";
import { type HostState, type Install, readState, untilWritten, writeState } from "./state.ts";

/** They share one annotation, which holds 256 KiB. The schedule that has been silent longest starts a new chain. */
const MAX_CHAINS = 700;
const RETRY_MS = 30_000;
/** Another scan of the schedule holds its position for moments, unless its Pod is stuck. */
const WAIT_FOR_POSITION_MS = 90_000;

/** Before a chain's first report is claimed, its head has the number 0. */
const head = v.object({
  /** The schedule's UID, or the name of a required one. */
  key: v.string(),
  /** The UID of the latest report's scan, and that report's digest. */
  scan: v.string(),
  sha256: v.string(),
  ...positionSchema.entries,
  /** That report's time. */
  time: v.optional(v.string()),
  /** Each reservation has its own `nonce`, so that freeing an earlier run's cannot undo a later one's. */
  reserved: v.optional(v.object({ scan: subjectSchema, nonce: v.string(), time: v.optional(v.string()) })),
});
type Head = v.InferOutput<typeof head>;

export interface Chains {
  requester: Requester;
  object?: Live<"ConfigMap">;
  /** The latest comes last. */
  heads: Head[];
  isDamaged: boolean;
}

export async function readChains(host: Kube, install: Install, requester: Requester): Promise<Chains> {
  const { object, value } = await readState(host, install, chainsName(install.instance, requester), v.array(head));
  return { requester, object, heads: value ?? [], isDamaged: Boolean(object && !value) };
}

function chainsState({ requester }: Chains, heads: Head[], { instance }: Install): HostState {
  return {
    name: chainsName(instance, requester),
    purpose: "the latest report of each schedule. Deleting it starts each chain of reports anew.",
    value: heads.slice(-MAX_CHAINS),
    marks: { labels: { [MOVES_LABEL]: "true" } },
    signals: { events: heads.flatMap(({ reserved }) => (reserved ? deliveryChanged(reserved.scan) : [])) },
  };
}

/** A scan has one position, however many exporters ask for it. */
function positionAfter({ id, number, previous, sha256, scan }: Head, scanUid: string): Position {
  if (number === 0) return { id: scanUid, number: 1 };
  return scan === scanUid ? { id, number, previous } : { id, number: number + 1, previous: sha256 };
}

/** A report that is linked to anything but a digest could never be verified. */
function isWhole({ number, sha256 }: Head): boolean {
  return number === 0 || /^[0-9a-f]{64}$/.test(sha256);
}

function endsAmong(heads: Head[], scanUid: string): ChainEnd[] {
  return heads
    .filter(({ number, scan }) => number > 0 && scan !== scanUid)
    .map(({ key, id, number, time }) => ({ key, id, number, time }));
}

export class PositionTaken extends UserError {}

export interface Reservation {
  position: Position;
  ends: ChainEnd[];
  /** The state or this schedule's head could not be read, so the chain starts anew. */
  wasDamaged: boolean;
}

export function reservePosition(
  host: Kube,
  install: Install,
  { key, scan, requester, time }: { key: string; scan: Subject; requester: Requester; time?: string },
): Promise<Reservation> {
  async function reserve(): Promise<Reservation> {
    const chains = await readChains(host, install, requester);
    const stored = chains.heads.find((one) => one.key === key);
    const own = stored && isWhole(stored) ? stored : { key, scan: "", sha256: "", id: "", number: 0 };
    if (own.reserved && own.reserved.scan.uid !== scan.uid)
      throw new PositionTaken(`the scan ${own.reserved.scan.name} still holds the next position in the chain.`);
    const heads = [
      ...chains.heads.filter((one) => one !== stored),
      { ...own, reserved: { scan, nonce: randomUUID(), time } },
    ];
    await writeState(host, chains.object, install, chainsState(chains, heads, install));
    return {
      position: positionAfter(own, scan.uid),
      ends: endsAmong(heads, scan.uid),
      wasDamaged: stored ? stored !== own : chains.isDamaged,
    };
  }
  return retry(() => untilWritten(RETRY_MS, reserve), {
    windowMs: WAIT_FOR_POSITION_MS,
    isTransient: (error) => error instanceof PositionTaken,
  });
}

export function reservedBy({ heads }: Chains, scanUid: string): boolean {
  return heads.some(({ reserved }) => reserved?.scan.uid === scanUid);
}

/**
 * The state once a scan's reservation has ended: with its report as the head if `claimed` has the reserved position,
 * and otherwise as it was before.
 */
export function withoutReservation(
  chains: Chains,
  scanUid: string,
  claimed: DeliveryRecord | undefined,
  install: Install,
): HostState {
  function released(own: Head): Head[] {
    const position = positionAfter(own, scanUid);
    if (claimed?.position?.id === position.id && claimed.position.number === position.number)
      return [{ key: own.key, scan: scanUid, sha256: claimed.sha256, ...position, time: own.reserved?.time }];
    return own.number ? [{ ...own, reserved: undefined }] : [];
  }
  const heads = chains.heads.flatMap((one) => (one.reserved?.scan.uid === scanUid ? released(one) : one));
  return chainsState(chains, heads, install);
}
