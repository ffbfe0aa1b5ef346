import { describeReferences, referenceLookup } from "../../engine/frameworks/frameworks.ts";
import { describeOptions } from "../../engine/options/shape.ts";
import { explanationOf } from "../../engine/rulesets/explanations.ts";
import { rulesWithId } from "../../engine/rulesets/lookup.ts";
import { emit } from "../environment.ts";
import { type DataFormat, printData } from "../terminal/print.ts";
import { styled } from "../terminal/style.ts";

const example = (title: string, yaml: string) =>
  `\n  ${styled("bold", title)}\n${yaml.trimEnd().replace(/^/gm, "    ")}`;

export function explain(id: string, flags: { ruleset?: string; output?: DataFormat }): void {
  const facts = rulesWithId(id, flags.ruleset).map(({ ruleset, rule, versions }) => ({
    id: rule.id,
    title: rule.title,
    ruleset: ruleset.id,
    versions,
    severity: rule.severity,
    ...explanationOf({ ruleset, rule }),
    fix: rule.fix,
    references: referenceLookup()({ ruleset, rule }),
    unchecked: rule.unchecked,
    options: describeOptions(rule.options) || undefined,
  }));
  const pages = facts.map((fact) => {
    const { id, title, ruleset, versions, severity, why, fix, references, unchecked, options, fails, passes } = fact;
    const lines = [
      styled("bold", `${id}  ${title}`),
      `  Ruleset:   ${ruleset} (${versions.join(", ")})`,
      `  Severity:  ${severity}`,
      why && `  Why:       ${why}`,
      `  Fix:       ${fix}`,
      `  See:       ${describeReferences(references)}`,
      unchecked && `  Skipped:   ${unchecked}`,
      `  Options:   ${options ?? "only skip"}`,
      options?.includes("[{selector") &&
        "             A selector is labelSelector, with namespaceLabelSelector for objects in namespaces.",
      options?.includes("[{selector") &&
        "             An entry can also have justification, expires, owner and ticket.",
      fails && example("This fails:", fails),
      passes && example("This passes:", passes),
    ];
    return `${lines.filter(Boolean).join("\n")}\n`;
  });
  if (flags.output) printData(facts, flags.output);
  else emit(pages.join("\n"));
}
