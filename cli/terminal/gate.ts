import { gateFailure } from "../../reports/gate.ts";
import type { Report } from "../../reports/schema.ts";
import { EXIT_NO } from "../exit.ts";
import { printable } from "./style.ts";

export function applyGate(report: Report, failOn: string | undefined, baseline?: Report): void {
  const failure = failOn && gateFailure(report, failOn, baseline);
  if (!failure) return;
  console.error(failure.split("\n").map(printable).join("\n"));
  process.exitCode = EXIT_NO;
}
