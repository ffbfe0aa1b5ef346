// The findings that one value fixes. Each check declares its own.

import type { Field } from "../../reports/facts/stored.ts";
import type { PlacedRule } from "../../reports/schema.ts";
import type { Remedy } from "../checks/check.ts";
import { declarationOf } from "../rulesets/registry.ts";

export function remedyOf(rule: PlacedRule, field: Field | undefined): Remedy | undefined {
  return field && declarationOf(rule)?.remedies?.find(({ path }) => path === field.path);
}

export function describeRemedy({ path }: Field, { value }: Pick<Remedy, "value">): string {
  return Array.isArray(value) ? `Add ${value} to ${path}.` : `Set ${path}: ${value}.`;
}
