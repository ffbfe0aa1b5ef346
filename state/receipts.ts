import * as v from "valibot";
import { containerStatusOf } from "../kube/jobs.ts";
import type { Pod } from "../kube/kinds.ts";
import { EXPORT_CONTAINER } from "../kube/scan-objects.ts";
import { jsonOrNothing } from "../lib/input/json.ts";
import type { FailureReason } from "../outputs/failure.ts";
import type { DeliveryRow } from "./delivery.ts";

// What an exporter returns: the outcome of each row that it tried. It is its container's last words, which hold 4 KiB.

export type Outcome = "Delivered" | FailureReason;
/** By output. */
export type Outcomes = Map<string, Outcome>;

const CODES: Outcome[] = ["Delivered", "Unavailable", "Untrusted", "Denied", "Misconfigured", "Rejected"];

/** By the scan's UID: one digit for each row of its record, or a dash if that was not tried. */
export type Receipt = Record<string, string>;

export function encodeOutcomes(rows: DeliveryRow[], outcomes: Outcomes): string {
  return rows
    .map(({ output }) => (outcomes.has(output) ? CODES.indexOf(outcomes.get(output) as Outcome) : "-"))
    .join("");
}

export function decodeOutcomes(rows: DeliveryRow[], digits = ""): Outcomes {
  return new Map(
    rows.flatMap(({ output }, index) => {
      const outcome = CODES[Number(digits[index])];
      return outcome ? [[output, outcome]] : [];
    }),
  );
}

/** Any failure but a refusal of this one report would meet the next report too. */
export function isOutage(outcome: Outcome | undefined): boolean {
  return outcome !== undefined && outcome !== "Delivered" && outcome !== "Rejected";
}

export function parseReceipt(json: string | undefined): Receipt | undefined {
  return jsonOrNothing(v.record(v.string(), v.string()), json);
}

export function receiptOf(pods: Pod[]): Receipt {
  return Object.assign(
    {},
    ...pods.map((pod) => parseReceipt(containerStatusOf(pod, EXPORT_CONTAINER)?.state?.terminated?.message)),
  );
}
