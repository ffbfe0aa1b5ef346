// Why a rule exists, and what fails and passes it. "npm run generate" takes these from the rules' proofs.

import { labelValue } from "../../kube/label-selector.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import generated from "./generated/explanations.json" with { type: "json" };

export interface Explanation {
  why: string;
  /** Each is YAML. */
  fails?: string;
  passes?: string;
}

export function explanationOf(rule: Parameters<typeof ruleNameOf>[0]): Explanation | undefined {
  return labelValue<Explanation>(generated, ruleNameOf(rule));
}
