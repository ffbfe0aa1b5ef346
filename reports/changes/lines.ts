import type { Coverage } from "../coverage/coverage.ts";

/** One result for one target. */
export interface Line {
  status: string;
  message: string;
  target: Record<string, string>;
}

/** What a comparison needs of a report beside its results. */
export interface Context {
  engine: string;
  coverage: Coverage;
  /** For files: by `objectOf`, the files that hold each object with a finding. */
  files?: Record<string, string[]>;
}
