import type { Rendering } from "../formats/format.ts";
import type { Trust, Verification } from "../signatures/signed-report.ts";
import type { Period } from "../stored.ts";
import type { ChainCheck, Linked } from "./chain.ts";
import type { Decision } from "./decisions.ts";
import type { DefaultArgs, OptionUse } from "./options.ts";
import type { Scope } from "./scope.ts";
import type { Standing } from "./standing.ts";
import type { Timeline } from "./timeline.ts";

// What an audit package is asked for, and what it comes to hold.

export interface PackageTerms extends Rendering, Scope {
  trust: Trust;
  defaultArgs?: DefaultArgs;
  /** The name of the key that signs the manifest. */
  packagerKey?: string;
}

export interface Filed extends Linked {
  path: string;
  size: number;
  /** Each ruleset that it ran, with its version. */
  versions: string[];
  /** The ids of the rulesets of which it counts as a scan, and by id why it does not for the others. */
  counts: string[];
  uncounted: Record<string, string>;
  /** It is neither of files nor of one namespace. */
  isOfCluster: boolean;
  verification: Verification;
  /** The name of the key that its bundle gives. */
  key?: string;
  /** The version of the release that signed it. */
  signerVersion?: string;
}

export interface PackedCluster {
  name: string;
  /** It has several if it was rebuilt. The latest comes last. */
  ids: string[];
  /** The days of the first reports after it was rebuilt. */
  rebuiltOn: string[];
  folder: string;
  reports: Filed[];
  timelines: Timeline[];
  decisions: Decision[];
  options: OptionUse[];
  /** The scans that ran with other options than their schedule's scan before. */
  optionChanges: Filed[];
  /** The other files in its folder. A page says which rulesets it shows. */
  documents: { file: string; rulesets?: string[] }[];
  /** Absent if no scan counts. */
  standing?: Standing;
}

export interface PackageSummary {
  clusters: PackedCluster[];
  gaps: Gap[];
  chain: ChainCheck;
  madeAt: number;
  problems: string[];
  /** Each term that is looser than the default, in a sentence. */
  loosened: string[];
}

export function emptyCluster(name: string): PackedCluster {
  const lists = { reports: [], timelines: [], decisions: [], options: [], optionChanges: [], documents: [] };
  return { name, ids: [], rebuiltOn: [], folder: "", ...lists };
}

/** `from` and `to` are the scans around it, a missed slot, or the period's first and last second. */
export interface Gap extends Period {
  cluster: string;
  ruleset: string;
  /** No scan at all counts in this time. Otherwise only one schedule's are missing. */
  isPause: boolean;
  /** What the reports say of it. */
  causes: string[];
  /** What the packager says of it. */
  reasons: string[];
}
