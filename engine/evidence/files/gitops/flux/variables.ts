// Replaces `${NAME}` and its variants in a text, as Flux does after a build.

import { shorten, UserError } from "../../../../../lib/errors.ts";

/** Gives an empty text for a variable that is not set. */
export type Variable = (name: string) => string;

const MAX_NESTING = 20;
const START = /\$\{(#?)(\w+)(:[-=?+]|:|=|\^\^?|,,?|##?|%%?|\/[/#%]?|)/y;

function unknownExpression(text: string, at: number): UserError {
  const expression = shorten(text.slice(at).split("\n")[0] ?? "", 60);
  return new UserError(`it has the variable ${expression}, which Flux or a scan cannot replace.`);
}

/** A pattern with a wildcard matches in a way of its own, so only plain text is taken. */
function trimmed(value: string, operator: string, pattern: string): string | undefined {
  if (/[*?[\\]/.test(pattern)) return undefined;
  if (operator.startsWith("#")) return value.startsWith(pattern) ? value.slice(pattern.length) : value;
  return pattern && value.endsWith(pattern) ? value.slice(0, -pattern.length) : value;
}

/** Undefined for what we do not know to be the same in Flux. */
function applied(value: string, operator: string, argument: string): string | undefined {
  if (/^(:[-=?+]|=)$/.test(operator)) return value || argument;
  if (/^[#%]/.test(operator)) return trimmed(value, operator, argument);
  if (operator === ":") {
    // Flux ignores a start that is no number, as in the text of its own CRDs.
    if (/^[a-z]+$/i.test(argument)) return value;
    const [, start, length] = /^(\d+)(?::(\d+))?$/.exec(argument) ?? [];
    return start && value.slice(Number(start), length ? Number(start) + Number(length) : undefined);
  }
  if (operator.startsWith("/")) {
    const [, from, to = ""] = /^([^/\\]+)\/([^/\\]*)$/.exec(argument) ?? [];
    if (!from) return undefined;
    if (operator === "/#") return value.startsWith(from) ? to + value.slice(from.length) : value;
    if (operator === "/%") return value.endsWith(from) ? value.slice(0, -from.length) + to : value;
    return operator === "//" ? value.split(from).join(to) : value.replace(from, () => to);
  }
  if (argument) return undefined;
  const cased = operator.startsWith("^") ? value.toUpperCase() : operator ? value.toLowerCase() : value;
  return operator.length === 1 ? cased.slice(0, 1) + value.slice(1) : cased;
}

/** The value of the expression that starts at `start`, and the place after it. */
function evaluate(text: string, start: number, variable: Variable, depth: number): { value: string; end: number } {
  START.lastIndex = start;
  const [head, wantsLength, name = "", operator = ""] = START.exec(text) ?? [];
  if (!head || depth > MAX_NESTING) throw unknownExpression(text, start);
  let argument = "";
  let at = start + head.length;
  while (text[at] !== "}") {
    if (at >= text.length || text.startsWith("$$", at)) throw unknownExpression(text, start);
    const inner = text.startsWith("${", at) ? evaluate(text, at, variable, depth + 1) : undefined;
    argument += inner?.value ?? text[at];
    at = inner?.end ?? at + 1;
  }
  const plain = variable(name);
  const value = wantsLength
    ? operator || argument
      ? undefined
      : `${Buffer.byteLength(plain)}`
    : applied(plain, operator, argument);
  if (value === undefined) throw unknownExpression(text, start);
  return { value, end: at + 1 };
}

/** `$$` stands for `$`, and `$NAME` stays as it is. */
export function withVariables(text: string, variable: Variable): string {
  let result = "";
  let done = 0;
  for (let at = text.indexOf("$"); at >= 0; at = text.indexOf("$", done)) {
    const next = text[at + 1];
    const { value, end } =
      next === "{" ? evaluate(text, at, variable, 0) : { value: "$", end: at + (next === "$" ? 2 : 1) };
    result += text.slice(done, at) + value;
    done = end;
  }
  return result + text.slice(done);
}
