// The open findings as the host keeps them: under the hashes of their object and part, one line of text.
// Thousands of findings share a line, so each line is stored once.

import { hash } from "node:crypto";
import { groupBy } from "../lib/group-by.ts";
import { memoized } from "../lib/memoized.ts";
import type { Naming } from "../reports/changes/open-findings.ts";
import type { Ledger, Tracked } from "../reports/first-seen.ts";

/**
 * By `ruleKeyOf`, and then by the two hashes with a tab between. An entry has the earliest day, a space, the digest of
 * the options, and on a second line its findings as JSON. Up to 0.2.0 it had only the first line.
 */
export type Entries = Map<string, Map<string, string>>;

const hashOf = (length: number) => (text: string) => hash("sha256", text, "base64url").slice(0, length);
export const HASHED: Naming = { object: hashOf(8), part: hashOf(4) };

type Kept = Omit<Tracked, "object" | "part" | "lines">;

function findingsIn(entry: string): Kept[] {
  const [head = "", json] = entry.split("\n");
  if (json) return JSON.parse(json);
  const [since = "", options] = head.split(" ");
  return [{ since, options, standsForPart: true, kind: "", holder: "", details: "", status: "Failed", facts: [] }];
}

export function ledgerIn(entries: Entries): Ledger {
  const read = memoized(findingsIn);
  const ledger: Ledger = new Map();
  for (const [rule, byPart] of entries) {
    const findings = [...byPart].flatMap(([key, entry]) => {
      const [object = "", part = ""] = key.split("\t");
      return read(entry).map((kept) => ({ ...kept, object, part, lines: [] }));
    });
    ledger.set(rule, findings);
  }
  return ledger;
}

function entryOf(findings: Tracked[]): string {
  const kept = findings.map(
    ({ since, options, kind, holder, details, status, facts, origins, standsForPart }): Kept => ({
      since,
      options,
      kind,
      holder,
      details,
      status,
      facts,
      origins,
      standsForPart,
    }),
  );
  const [earliest] = kept.toSorted((a, b) => (a.since < b.since ? -1 : 1));
  return `${`${earliest?.since} ${earliest?.options ?? ""}`.trim()}\n${JSON.stringify(kept)}`;
}

export function entriesFor(ledger: Ledger): Entries {
  // So that equal entries share their memory.
  const shared = memoized((entry: string) => entry);
  const entries: Entries = new Map();
  for (const [rule, findings] of ledger) {
    const byPart = groupBy(findings, ({ object, part }) => `${object}\t${part}`);
    entries.set(rule, new Map([...byPart].map(([key, same]) => [key, shared(entryOf(same))])));
  }
  return entries;
}
