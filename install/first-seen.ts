// The days on which a cluster's open findings were first seen. They are on the host, and so outlast every scan.
// Each finding stays in the shard that it was put into, so the shards are written one by one without harm.

import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import type { Metadata } from "../crds/fields.ts";
import { isTransient } from "../kube/api-error.ts";
import type { Kube, Live } from "../kube/client.ts";
import { type Install, stateMetadata } from "../kube/host-state.ts";
import type { ConfigMap } from "../kube/kinds.ts";
import { UserError } from "../lib/errors.ts";
import { retry } from "../lib/time.ts";
import { advance, dayOf, HASHED, type Ledger } from "../reports/first-seen.ts";
import type { Report } from "../reports/schema.ts";

const KEY = "ledger.json.gz";
/** A finding takes less than 12 bytes after gzip, and a ConfigMap holds 1 MiB. */
const SHARD_FINDINGS = 75_000;
const MAX_SHARDS = 16;
const RETRY_MS = 15_000;

/** Users' scans have dates of their own, so that their options cannot reset the landscape's. */
export type Requester = "user" | "landscape";
export const REQUESTERS: Requester[] = ["user", "landscape"];

/** The exporter may read and change only ConfigMaps whose names are known beforehand. */
export function shardNames(instance: string, requester: Requester): string[] {
  const first = `${instance}-first-seen${requester === "landscape" ? "-landscape" : ""}`;
  return Array.from({ length: MAX_SHARDS }, (_, index) => (index ? `${first}-${index + 1}` : first));
}

// By rule and day: the findings' hashes, with a space between.
const stored = v.object({
  formatVersion: v.literal(1),
  since: v.string(),
  rules: v.record(v.string(), v.record(v.string(), v.string())),
});

export interface FirstSeen {
  install: Install;
  requester: Requester;
  shards: { object: Live<"ConfigMap">; ledger: Ledger }[];
  since?: string;
  ledger: Ledger;
}

function* entriesOf(ledger: Ledger): Generator<[rule: string, finding: string, entry: string]> {
  for (const [rule, findings] of ledger) for (const [finding, entry] of findings) yield [rule, finding, entry];
}

function put(ledger: Ledger, rule: string, finding: string, entry: string): void {
  (ledger.get(rule) ?? ledger.set(rule, new Map()).get(rule))?.set(finding, entry);
}

function unpack({ binaryData }: ConfigMap): { since: string; ledger: Ledger } {
  const { since, rules } = v.parse(stored, JSON.parse(`${gunzipSync(Buffer.from(binaryData?.[KEY] ?? "", "base64"))}`));
  const ledger: Ledger = new Map();
  for (const [rule, days] of Object.entries(rules))
    for (const [entry, findings] of Object.entries(days))
      for (const finding of findings.split(" ")) put(ledger, rule, finding, entry);
  return { since, ledger };
}

function pack(since: string, ledger: Ledger): Record<string, string> {
  const rules: Record<string, Record<string, string>> = {};
  for (const [rule, finding, entry] of entriesOf(ledger)) {
    rules[rule] ??= {};
    rules[rule][entry] = rules[rule][entry] ? `${rules[rule][entry]} ${finding}` : finding;
  }
  return { [KEY]: gzipSync(JSON.stringify({ formatVersion: 1, since, rules })).toString("base64") };
}

/** Stands in for a shard that was lost, so that those after it are still read. */
export function emptyShard(since: string): Record<string, string> {
  return pack(since, new Map());
}

async function readShards(
  host: Kube,
  { instance, namespace }: Install,
  requester: Requester,
): Promise<Live<"ConfigMap">[]> {
  const shards: Live<"ConfigMap">[] = [];
  for (const name of shardNames(instance, requester)) {
    const found = await host.get("ConfigMap", { name, namespace });
    if (!found) break;
    shards.push(found);
  }
  return shards;
}

async function read(host: Kube, install: Install, requester: Requester): Promise<FirstSeen> {
  const shards = (await readShards(host, install, requester)).map((object) => ({ object, ...unpack(object) }));
  const ledger: Ledger = new Map();
  for (const shard of shards.toReversed()) for (const entry of entriesOf(shard.ledger)) put(ledger, ...entry);
  return { install, requester, shards, since: shards[0]?.since, ledger };
}

export function readFirstSeen(host: Kube, install: Install, requester: Requester): Promise<FirstSeen> {
  return retry(() => read(host, install, requester), { windowMs: RETRY_MS, isTransient });
}

function sharded({ shards: before, ledger: known }: FirstSeen, next: Ledger): Ledger[] {
  const shards = before.map(() => ({ ledger: new Map() as Ledger, size: 0 }));
  function add(index: number, entry: [string, string, string]): void {
    const shard = shards[index] ?? { ledger: new Map(), size: 0 };
    shards[index] = shard;
    put(shard.ledger, ...entry);
    shard.size++;
  }
  for (const [index, { ledger }] of before.entries())
    for (const [rule, finding] of entriesOf(ledger)) {
      const entry = next.get(rule)?.get(finding);
      if (entry) add(index, [rule, finding, entry]);
    }
  let index = 0;
  for (const entry of entriesOf(next)) {
    while ((shards[index]?.size ?? 0) >= SHARD_FINDINGS) index++;
    if (!known.get(entry[0])?.has(entry[1])) add(index, entry);
  }
  return shards.length ? shards.map(({ ledger }) => ledger) : [new Map()];
}

function shardMetadata(install: Install, name: string): Metadata {
  return stateMetadata(install, {
    name,
    purpose: "when each open finding was first seen. Deleting it resets those dates.",
    value: {},
  });
}

async function write(host: Kube, dates: FirstSeen, report: Report): Promise<void> {
  const names = shardNames(dates.install.instance, dates.requester);
  for (const [index, ledger] of sharded(dates, advance(dates.ledger, report, HASHED)).entries()) {
    const name = names[index];
    if (!name)
      throw new UserError(
        `there are more than ${MAX_SHARDS * SHARD_FINDINGS} open findings. The newest of them get no date.`,
      );
    const binaryData = pack(dates.since ?? dayOf(report), ledger);
    const found = dates.shards[index]?.object;
    if (!found) await host.create("ConfigMap", { metadata: shardMetadata(dates.install, name), binaryData });
    else if (found.binaryData?.[KEY] !== binaryData[KEY])
      await host.patch("ConfigMap", found.metadata, {
        metadata: { resourceVersion: found.metadata.resourceVersion },
        binaryData,
      });
  }
}

export function updateFirstSeen(host: Kube, dates: FirstSeen, report: Report): Promise<void> {
  let tries = 0;
  return retry(async () => write(host, tries++ ? await read(host, dates.install, dates.requester) : dates, report), {
    windowMs: RETRY_MS,
    isTransient,
  });
}
