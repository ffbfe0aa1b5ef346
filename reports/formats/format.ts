import type { Framework } from "../frameworks.ts";
import type { PlacedRule, Report, Severity } from "../schema.ts";

/** One line on how to fix a rule's failure, if the rule is known. */
export type FixOf = (rule: PlacedRule, report: Report) => string | undefined;

export const MAX_TEMPLATE_MIB: number = 16;

export interface Rendering {
  fixOf: FixOf;
  frameworksOf?(report: Report): Framework[];
  /** For `controls`: the id of the one to group by. */
  framework?: string;
  /** How long a finding may stay open. */
  dueDays?: Record<Severity, number>;
  /** For `markdown`: the report to compare with. */
  baseline?: Report;
  /** For `html`: the report was cut down to its new findings. */
  hasOnlyNew?: boolean;
  /** For `cklb`: the checklist or benchmark to fill. */
  template?: { text: string; origin: string };
}

export interface Format {
  /** For the reference page. */
  description: string;
  mediaType: string;
  takes: "one" | "many";
  /** Import the writer here, so that its code loads only when it is used. */
  render(reports: [Report, ...Report[]], rendering: Rendering): Promise<string>;
}
