import { operatorEndings } from "../install/published-events.ts";
import type { Settings } from "../install/settings.ts";
import type { ReconcileEvent } from "../kube/events.ts";
import { OPERATOR_DECISIONS_DUE } from "./announcements.ts";
import { RECEIPTS_MISSING } from "./receipts.ts";
import { requiredDue } from "./required.ts";

/** One event for each state that must exist. The bridge sends it until a state has it as its first signal. */
export function initialEvents(settings: Settings): ReconcileEvent[] {
  return [
    RECEIPTS_MISSING,
    ...(settings.required ?? []).map(({ name }) => requiredDue(name)),
    ...(operatorEndings(settings).length ? [OPERATOR_DECISIONS_DUE] : []),
  ];
}
