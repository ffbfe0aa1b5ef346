import type { Rendering } from "../formats/format.ts";
import type { Trust, Verification } from "../signatures/signed-report.ts";
import type { Period } from "../stored.ts";
import type { Gap } from "./gaps.ts";

// What an audit package is asked for, and what it comes to hold.

export interface PackageTerms extends Rendering {
  period: Period;
  intervalDays: number;
  /** Names or ids. Without any, all that have a report. */
  clusters: string[];
  rulesets?: string[];
  trust: Trust;
}

export interface Filed {
  path: string;
  time: number;
  /** As `rulesetKeysOf` gives them. */
  rulesets: string[];
  /** The ids of the rulesets of which it counts as a scan, and by id why it does not for the others. */
  counts: string[];
  uncounted: Record<string, string>;
  /** It is neither of files nor of one namespace. */
  isOfCluster: boolean;
  verification: Verification;
  isLandscapes: boolean;
}

export interface PackedCluster {
  name: string;
  id?: string;
  folder: string;
  reports: Filed[];
  /** The other files in its folder. */
  documents: string[];
  /** The rules that fail, and that lack evidence. Absent if no scan counts. */
  rules?: { failing: number; incomplete: number };
}

export interface PackageSummary {
  clusters: PackedCluster[];
  gaps: Gap[];
  problems: string[];
}
