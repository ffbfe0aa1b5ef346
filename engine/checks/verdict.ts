import type { GapCode } from "../../reports/coverage/coverage.ts";
import type { Status } from "../../reports/schema.ts";

/** What one look at one object gave. */
export type Verdict = [status: Status, message: string, details?: string, waiver?: string, gap?: GapCode];
