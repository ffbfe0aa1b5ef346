import type { Rendering } from "../formats/format.ts";
import type { Trust, Verification } from "../signatures/signed-report.ts";
import type { Period } from "../stored.ts";
import type { ChainCheck, Linked } from "./chain.ts";

// What an audit package is asked for, and what it comes to hold.

export interface PackageTerms extends Rendering {
  period: Period;
  /** Without it, it comes from the schedule. */
  intervalDays?: number;
  /** Names or ids. Without any, all that have a report. */
  clusters: string[];
  rulesets?: string[];
  trust: Trust;
}

export interface Filed extends Linked {
  path: string;
  /** The ids of the rulesets that it ran. */
  rulesets: string[];
  /** The ids of the rulesets of which it counts as a scan, and by id why it does not for the others. */
  counts: string[];
  uncounted: Record<string, string>;
  /** It is neither of files nor of one namespace. */
  isOfCluster: boolean;
  verification: Verification;
}

/** A waiver or an attestation as it was at some time of the period. */
export interface Decision {
  kind: "waiver" | "attestation";
  name: string;
  by: string;
  author: string;
  rules: string;
  answer?: string;
  reason?: string;
  owner?: string;
  reference?: string;
  expires?: string;
  /** In the last scan that had it. */
  findings: string;
  /** The times of the first and the last scan that had it. */
  from: string;
  to: string;
}

export interface PackedCluster {
  name: string;
  /** It has several if it was rebuilt. The latest comes last. */
  ids: string[];
  /** The days of the first reports after it was rebuilt. */
  rebuiltOn: string[];
  folder: string;
  decisions: Decision[];
  reports: Filed[];
  /** The other files in its folder. */
  documents: string[];
  /** The rules that fail, and that lack evidence. Absent if no scan counts. */
  rules?: { failing: number; incomplete: number; answered: string[] };
}

export interface PackageSummary {
  clusters: PackedCluster[];
  gaps: Gap[];
  chain: ChainCheck;
  madeAt: number;
  problems: string[];
}

export function emptyCluster(name: string): PackedCluster {
  return { name, ids: [], rebuiltOn: [], folder: "", reports: [], documents: [], decisions: [] };
}

/** A time without a scan. `from` and `to` are the scans around it, or the period's ends. */
export interface Gap extends Period {
  cluster: string;
  ruleset: string;
}
