// What a comparison needs of a report. It is plain data, since the page's history compares in the browser.

import type { Coverage } from "../coverage/coverage.ts";
import type { Fact } from "../facts/fact.ts";
import type { Result } from "../targets.ts";

type Target = Record<string, string>;

/** One result for one target. */
export interface Line {
  status: string;
  message: string;
  target: Target;
}

/** Of a whole report. */
export interface Context {
  engine: string;
  coverage: Coverage;
  /** Its facts are derived from its text. */
  lacksFacts?: boolean;
  /** For files: by `objectOf`, the files that hold each object with a finding. */
  files?: Record<string, string[]>;
  /** For files: the folders that hold any object, each with the digest of its objects. */
  folders?: Record<string, string>;
  /** For files: the holders that the chart or kustomization around them leaves out. */
  unused?: string[];
  /** Whether the report has listed all objects of this kind, and this one was not among them. */
  showsAbsent(kind: string, object: string): boolean;
}

/** One rule in one report. */
export interface RuleScan {
  /** From `ruleKeyOf`. */
  key: string;
  context: Context;
  results: Result[];
  /** A person has answered that the rule holds, or does not apply. */
  isAnswered?: boolean;
  factsOf(message: string, target: Target): Fact[];
  /** See `wordingsIn`. It is asked only where a report that lacks facts meets one that has them. */
  wordingOf(message: string, target: Target): string | undefined;
}

export function linesOf(results: Result[]): Line[] {
  return results.flatMap(({ status, message, targets }) =>
    (targets?.length ? targets : [{}]).map((target) => ({ status, message, target })),
  );
}

export function isOpen({ status }: { status: string }): boolean {
  return status === "Failed" || status === "Accepted";
}
