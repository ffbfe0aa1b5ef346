import type { GapCode } from "../../reports/coverage/coverage.ts";
import type { Status } from "../../reports/schema.ts";

/** What one look at one object gave. */
export interface Verdict {
  status: Status;
  message: string;
  /** Goes into the target, where it tells this finding from others about the same object. */
  details?: string;
  /** The id of the waiver that accepted it. */
  waiver?: string;
  /** Why it could not be checked. */
  gap?: GapCode;
}
