// What a page holds as JSON. The views under this folder run both where the page is written and in the browser.

import type { ChangeKind } from "../../changes/compare.ts";

export type Outcome = "Failed" | "Errored" | "Warning" | "Accepted" | "Skipped" | "Passed";
export type Level = "High" | "Medium" | "Low";

/** What the filters ask of a rule. */
export interface RuleFacts {
  /** Unique on the page, for links. */
  key: string;
  id: string;
  ruleset: string;
  title: string;
  severity: Level;
  /** By the id of a framework. */
  references: Record<string, string[]>;
}

export interface PageRule extends RuleFacts {
  /** RULESET/ID. */
  name: string;
  verdict: Outcome;
  fix?: string;
  answer?: string;
  /** The place in `texts` of the first reason why it, or a part of it, was not checked. */
  reason?: number;
  /** What passed is only counted. */
  passed: number;
}

/**
 * One finding. It is a list of numbers, since a page embeds tens of thousands of them: `COLUMN` names the positions.
 * The numbers from `message` to `firstSeen`, and from `place` on, are places in `texts`. `waiver` is -1 for none. Rows
 * of one `cause` have one number. A finding that can be waived has the `WaiveWords` of its command.
 */
export type Row = [
  rule: number,
  outcome: number,
  message: number,
  object: number,
  namespace: number,
  detail: number,
  firstSeen: number,
  waiver: number,
  isNew: number,
  cause?: number,
  place?: number,
  waivePlace?: number,
  waiveCause?: number,
];

const POSITIONS = {
  rule: 0,
  outcome: 1,
  message: 2,
  object: 3,
  namespace: 4,
  detail: 5,
  firstSeen: 6,
  waiver: 7,
  isNew: 8,
  cause: 9,
  place: 10,
  waivePlace: 11,
  waiveCause: 12,
} as const;
export const COLUMN: typeof POSITIONS = POSITIONS;

/** An entry of "What to do first". */
export interface Advice {
  /** Unique on the page, for links. */
  key: string;
  title: string;
  /** What an attacker gains. */
  gain?: string;
  why: string;
  fix?: string;
}

export interface PagePriority extends Advice {
  where: string[];
  places: number;
  /** Its findings, as places in `rows`. */
  rows: number[];
}

/** What a waiver is written for. The filters go by this if it has accepted nothing, as when it has expired. */
export interface Reach {
  /** As RULESET/ID, or RULESET. */
  rules: string[];
  /** Patterns. A waiver of the options does not say which objects it is for. */
  objects?: { namespace: string; name: string }[];
}

export interface PageAnswer {
  /** As RULESET/ID. */
  rules: string[];
  cells: string[];
}

export interface PageWaiver {
  /** Its name, with a number if another waiver has that too. */
  key: string;
  reach?: Reach;
  name: string;
  by: string;
  author?: string;
  scope: string;
  justification?: string;
  owner?: string;
  ticket?: string;
  expires?: string;
  concern?: string;
  byLabel?: boolean;
}

export interface Moment {
  time: string;
  failed: number;
  high: number;
  /** Scans with the same text are drawn in one chart. */
  series: string;
  /** Why it saw too little to count. */
  blindness?: string;
  /** It is the first of a cluster that has taken the name of an earlier one. */
  isRebuilt?: boolean;
  /** How many of its new findings may be older, by `wasUnchecked`. */
  doubtful?: number;
  /** The place of the scan that it is compared with by default, and the number of changes since. */
  since?: number;
  changes?: Record<ChangeKind, number>;
  /** The place in `texts` of its `Context`, as JSON. */
  context: number;
}

/** The numbers are places in `rules` and `texts`, and then the first and last place of each run of scans that have the line. */
export type HistoryLine = [rule: number, status: number, message: number, target: number, ...runs: number[]];

export interface History {
  scans: Moment[];
  /** The most severe comes first. */
  rules: (RuleFacts & { scanKey: string })[];
  /** Enough of all results to compare any two scans. */
  lines: HistoryLine[];
}

export interface ReportData {
  page: "report";
  /** What limits the report, or vouches for it. */
  notes: string[];
  isPartial: boolean;
  rules: PageRule[];
  texts: string[];
  rows: Row[];
  waivers: PageWaiver[];
  priorities: PagePriority[];
  /** Of the failed findings, counted as in the terminal. */
  causes: number;
  answers: PageAnswer[];
  nodes: string[][];
  leftOut: string[][];
  frameworks: { id: string; name: string; items: [id: string, standing: string][] }[];
  history: History;
}

/** The findings of one rule with one outcome. `lines` are places in `texts`: a message and a target for each of the first. */
export type ClusterFindings = [rule: number, outcome: number, count: number, ...lines: number[]];

/** `rule` leads it in this cluster. `why` and `where` are places in `texts`. */
export type ClusterPriority = [priority: number, rule: number, places: number, why: number, ...where: number[]];

export interface PageCluster {
  name: string;
  project: string;
  seed: string;
  state: string;
  cause?: string;
  time: string;
  signature: string;
  origins: string[];
  isOwners?: boolean;
  /** For each rule: the place of its outcome in OUTCOMES, or a space. */
  verdicts: string;
  byLabel: number[];
  gaps: [ruleset: string, state: string][];
  findings: ClusterFindings[];
  priorities: ClusterPriority[];
}

export interface FleetData {
  page: "fleet";
  rules: Pick<PageRule, "key" | "id" | "ruleset" | "title" | "severity">[];
  clusters: PageCluster[];
  priorities: Advice[];
  texts: string[];
  problems: string[];
}

/** The worst comes first. */
export const OUTCOMES: Outcome[] = ["Failed", "Errored", "Warning", "Accepted", "Skipped", "Passed"];
/** Those whose findings are counted. */
export const OF_CONCERN: Outcome[] = OUTCOMES.slice(0, 4);
export const LEVELS: Level[] = ["High", "Medium", "Low"];

export const OUTCOME_NAMES: Record<Outcome, string> = {
  Failed: "Failed",
  Errored: "Errored",
  Warning: "Unclear",
  Accepted: "Waived",
  Skipped: "Not checked",
  Passed: "Passed",
};
export const MARKS: Record<Outcome, string> = {
  Failed: "✕",
  Errored: "!",
  Warning: "?",
  Accepted: "W",
  Skipped: "–",
  Passed: "✓",
};

/** Gives a name back, and with a number if it was given before. */
export function uniqueKeys(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} #${count}` : name;
  };
}

/** Gives each text one place. The empty one is 0. */
export function textTable(): { texts: string[]; placeOf(text?: string): number } {
  const texts = [""];
  const places = new Map([["", 0]]);
  function placeOf(text = ""): number {
    return places.get(text) ?? places.set(text, texts.push(text) - 1).size - 1;
  }
  return { texts, placeOf };
}
