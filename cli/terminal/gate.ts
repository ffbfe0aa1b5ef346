import { gateFailure } from "../../reports/gate.ts";
import type { Report } from "../../reports/schema.ts";
import { printable } from "./findings.ts";

const GATE_FAILED = 2;

export function applyGate(report: Report, failOn: string | undefined, baseline?: Report): void {
  const failure = failOn && gateFailure(report, failOn, baseline);
  if (!failure) return;
  console.error(failure.split("\n").map(printable).join("\n"));
  process.exitCode = GATE_FAILED;
}
