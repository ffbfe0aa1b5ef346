// One policy's expressions, and what they say of one object.

import { type CelInput, type CelMap, isCelError } from "@bufbuild/cel";
import { messageOf, shorten, UserError } from "../../../lib/errors.ts";
import { compile, type Program } from "./cel/compile.ts";
import { memoised } from "./cel/traced.ts";
import type { Policy } from "./documents.ts";

/** As the API server gives them to an expression. */
export interface Subjects {
  object: unknown;
  oldObject: unknown;
  params: unknown;
  namespaceObject: unknown;
  request: unknown;
  related?: unknown;
}

/** Undefined if a match condition leaves the object out. Otherwise the validations that are false, and the errors. */
export type Outcome = { failed: number[]; errors: string[] } | undefined;

export interface Evaluator {
  /** Which of the subjects it reads. */
  used: Set<string>;
  judge(subjects: Subjects): Outcome;
  messageOf(validation: number, subjects: Subjects): string;
}

const SUBJECTS = ["object", "oldObject", "params", "namespaceObject", "request"];

export function evaluatorOf({ spec, origin, related }: Policy): Evaluator {
  const subjects = related.length ? [...SUBJECTS, "related"] : SUBJECTS;
  const names = { declared: new Set(subjects), used: new Set<string>() };
  function program(source: string, field: string): Program {
    try {
      return compile(source, names);
    } catch (error) {
      throw new UserError(`${origin}: spec.${field}: ${messageOf(error)}`);
    }
  }
  // Each name is worked out when it is first read.
  const lazy: Record<string, unknown> = Object.create(null);
  function declare(name: string, compute: (scope: Parameters<Program>[0]) => unknown): void {
    Object.defineProperty(lazy, name, {
      get() {
        if (!this.$known.has(name)) this.$known.set(name, compute(this));
        return this.$known.get(name);
      },
    });
  }
  for (const name of subjects) declare(name, ({ $subjects }) => ($subjects as CelMap).get(name));
  const scopeOf = ($subjects: CelInput) => Object.assign(Object.create(lazy), { $subjects, $known: new Map() });

  const conditions = spec.matchConditions.map(({ expression }, index) =>
    program(expression, `matchConditions[${index}].expression`),
  );
  for (const [index, { name, expression }] of spec.variables.entries()) {
    declare(`variables@${name}`, program(expression, `variables[${index}].expression`));
    names.declared.add(`variables.${name}`);
  }
  const validations = spec.validations.map(({ expression }, index) =>
    program(expression, `validations[${index}].expression`),
  );
  const messages = spec.validations.map(({ expression, message, messageExpression }, index) => {
    const own = messageExpression ? program(messageExpression, `validations[${index}].messageExpression`) : undefined;
    const plain = message?.trim() || `failed expression: ${expression.trim().replace(/\s+/g, " ")}`;
    return memoised((subjects) => {
      const text = own?.(scopeOf(subjects));
      return shorten(
        typeof text === "string" && text.trim() && !text.trim().includes("\n") ? text.trim() : plain,
        1000,
      );
    });
  });

  const errorsIn = (results: unknown[], list: string) =>
    results.flatMap((result, index) =>
      typeof result === "boolean"
        ? []
        : [`${list}[${index}]: ${isCelError(result) ? shorten(result.message, 300) : "it is neither true nor false"}`],
    );
  const judge = memoised((subjects): Outcome => {
    const scope = scopeOf(subjects);
    const matches = conditions.map((one) => one(scope));
    if (matches.includes(false)) return undefined;
    if (matches.some((one) => one !== true)) return { failed: [], errors: errorsIn(matches, "matchConditions") };
    const results = validations.map((one) => one(scope));
    return {
      failed: results.flatMap((result, index) => (result === false ? [index] : [])),
      errors: errorsIn(results, "validations"),
    };
  });
  return { used: names.used, judge, messageOf: (index, subjects) => messages[index]?.(subjects) ?? "" };
}
