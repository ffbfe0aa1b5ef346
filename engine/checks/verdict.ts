import type { GapCode } from "../../reports/coverage/coverage.ts";
import type { Fact } from "../../reports/facts/fact.ts";
import type { Status } from "../../reports/schema.ts";

/** What a result says beyond its text. */
export interface Grounds {
  /** The cause of a Failed or Accepted result. Whatever compares, waives or fixes findings goes by these alone. */
  facts?: Fact[];
  /** The id of the waiver that accepted it. */
  waiver?: string;
  /** Why it could not be checked, where its status does not say. */
  gap?: GapCode;
}

/** What one look at one object gave. */
export interface Verdict extends Grounds {
  status: Status;
  message: string;
  /** Goes into the target, where it tells this finding from others about the same object. */
  details?: string;
}

export function failed(message: string, ...facts: [Fact, ...Fact[]]): Verdict {
  return { status: "Failed", message, facts };
}
