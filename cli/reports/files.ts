import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { MAX_TEMPLATE_MIB, type Rendering } from "../../reports/formats/format.ts";
import type { Report, Severity } from "../../reports/schema.ts";

export function readTemplate(origin: string): { text: string; origin: string } {
  return { text: readTextFile(origin, MAX_TEMPLATE_MIB), origin };
}

/** Reads the files of `--waivers`, and gives what lays them over a report. */
export async function decisionsFrom(paths?: string[]): Promise<(report: Report) => Report> {
  if (!paths) return (report) => report;
  const [{ readDecisions }, { applyDecisions }] = await Promise.all([
    import("../../reports/decisions/files.ts"),
    import("../../reports/decisions/apply.ts"),
  ]);
  const known = knownRuleNames();
  const decided = readDecisions(paths, known);
  return (report) => applyDecisions(report, [decided], known);
}

export interface AuditFlags {
  due?: string;
  framework?: string;
}

export function auditTermsOf({ due, framework }: AuditFlags): Pick<Rendering, "dueDays" | "framework"> {
  const [, High, Medium, Low] = /^(\d{1,4}),(\d{1,4}),(\d{1,4})$/.exec(due ?? "")?.map(Number) ?? [];
  if (due && Low === undefined)
    throw new UserError("--due: write the days for high, medium and low findings, such as 30,90,180.");
  return { framework, dueDays: due ? ({ High, Medium, Low } as Record<Severity, number>) : undefined };
}
