// The days on which a cluster's open findings were first seen. They are on the host, and so outlast every scan.
// Each finding stays in the shard that it was put into, so the shards are written one by one without harm.

import * as v from "valibot";
import { dateShardNames, MAX_DATE_SHARDS, type Requester } from "../install/state-names.ts";
import type { Kube, Live } from "../kube/client.ts";
import type { ConfigMap } from "../kube/kinds.ts";
import { UserError } from "../lib/errors.ts";
import { advance, dayOf, withFirstSeen } from "../reports/first-seen.ts";
import type { Report } from "../reports/schema.ts";
import { type Entries, entriesFor, HASHED, ledgerIn } from "./ledger-entries.ts";
import { type Install, packed, unpacked, untilWritten, writeState } from "./state.ts";

const KEY = "ledger.json.gz";
/** A finding takes less than 12 bytes after gzip, and a ConfigMap holds 1 MiB. */
const SHARD_FINDINGS = 75_000;
/** So many characters of an entry take no more room than a finding, the first time that a shard holds it. */
const ENTRY_CHARACTERS = 60;
const RETRY_MS = 15_000;

// By rule and entry: the findings' hashes, with a space between.
const stored = v.object({
  formatVersion: v.literal(1),
  since: v.string(),
  rules: v.record(v.string(), v.record(v.string(), v.string())),
});

export interface FirstSeen {
  install: Install;
  requester: Requester;
  shards: { object: Live<"ConfigMap">; ledger: Entries }[];
  since?: string;
  ledger: Entries;
}

/** One finding's line in a ledger. */
interface Dated {
  rule: string;
  finding: string;
  entry: string;
}

function* entriesOf(ledger: Entries): Generator<Dated> {
  for (const [rule, findings] of ledger) for (const [finding, entry] of findings) yield { rule, finding, entry };
}

function put(ledger: Entries, { rule, finding, entry }: Dated): void {
  (ledger.get(rule) ?? ledger.set(rule, new Map()).get(rule))?.set(finding, entry);
}

function unpack(object: ConfigMap): { since: string; ledger: Entries } {
  const { since, rules } = unpacked(KEY, stored, object);
  const ledger: Entries = new Map();
  for (const [rule, days] of Object.entries(rules))
    for (const [entry, findings] of Object.entries(days))
      for (const finding of findings.split(" ")) put(ledger, { rule, finding, entry });
  return { since, ledger };
}

function pack(since: string, ledger: Entries): Record<string, string> {
  const rules: Record<string, Record<string, string>> = {};
  for (const { rule, finding, entry } of entriesOf(ledger)) {
    rules[rule] ??= {};
    rules[rule][entry] = rules[rule][entry] ? `${rules[rule][entry]} ${finding}` : finding;
  }
  return packed(KEY, { formatVersion: 1, since, rules });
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
  for (const name of dateShardNames(instance, requester)) {
    const found = await host.get("ConfigMap", { name, namespace });
    if (!found) break;
    shards.push(found);
  }
  return shards;
}

async function read(host: Kube, install: Install, requester: Requester): Promise<FirstSeen> {
  const shards = (await readShards(host, install, requester)).map((object) => ({ object, ...unpack(object) }));
  const ledger: Entries = new Map();
  for (const shard of shards.toReversed()) for (const entry of entriesOf(shard.ledger)) put(ledger, entry);
  return { install, requester, shards, since: shards[0]?.since, ledger };
}

export function readFirstSeen(host: Kube, install: Install, requester: Requester): Promise<FirstSeen> {
  return untilWritten(RETRY_MS, () => read(host, install, requester));
}

function sharded({ shards: before, ledger: known }: FirstSeen, next: Entries): Entries[] {
  const shards = before.map(() => ({ ledger: new Map() as Entries, size: 0, texts: new Set<string>() }));
  function add(index: number, entry: Dated): void {
    const shard = shards[index] ?? { ledger: new Map(), size: 0, texts: new Set<string>() };
    shards[index] = shard;
    put(shard.ledger, entry);
    shard.size += 1 + (shard.texts.has(entry.entry) ? 0 : entry.entry.length / ENTRY_CHARACTERS);
    shard.texts.add(entry.entry);
  }
  for (const [index, { ledger }] of before.entries())
    for (const { rule, finding } of entriesOf(ledger)) {
      const entry = next.get(rule)?.get(finding);
      if (entry) add(index, { rule, finding, entry });
    }
  let index = 0;
  for (const entry of entriesOf(next)) {
    while ((shards[index]?.size ?? 0) >= SHARD_FINDINGS) index++;
    if (!known.get(entry.rule)?.has(entry.finding)) add(index, entry);
  }
  return shards.length ? shards.map(({ ledger }) => ledger) : [new Map()];
}

async function write(host: Kube, dates: FirstSeen, report: Report): Promise<void> {
  const names = dateShardNames(dates.install.instance, dates.requester);
  for (const [index, ledger] of sharded(
    dates,
    entriesFor(advance(ledgerIn(dates.ledger), report, HASHED).ledger),
  ).entries()) {
    const name = names[index];
    if (!name)
      throw new UserError(
        `there are more than ${MAX_DATE_SHARDS * SHARD_FINDINGS} open findings. The newest of them get no date.`,
      );
    await writeState(host, dates.shards[index]?.object, dates.install, {
      name,
      purpose: "when each open finding was first seen. Deleting it resets those dates.",
      value: {},
      binaryData: pack(dates.since ?? dayOf(report), ledger),
    });
  }
}

export function updateFirstSeen(host: Kube, dates: FirstSeen, report: Report): Promise<void> {
  let tries = 0;
  return untilWritten(RETRY_MS, async () =>
    write(host, tries++ ? await read(host, dates.install, dates.requester) : dates, report),
  );
}

/** The report, with the past of its open findings as the host knows it. */
export function dated(report: Report, { ledger, since }: Pick<FirstSeen, "ledger" | "since">): Report {
  return withFirstSeen(report, advance(ledgerIn(ledger), report, HASHED).ledger, since ?? dayOf(report));
}
