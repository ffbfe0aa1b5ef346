// Turns one expression into a function, or refuses it for what it cannot evaluate.

import { type CelInput, type CelResult, celEnv, parse, plan } from "@bufbuild/cel";
import { messageOf, shorten, UserError } from "../../../../lib/errors.ts";
import { compilePattern, FUNCTIONS } from "./functions.ts";
import { OTHER_PLACEHOLDER } from "./strings.ts";
import { isWithTimeZone } from "./times.ts";

type Expr = NonNullable<ReturnType<typeof parse>["expr"]>;

export type Program = (scope: Record<string, CelInput | CelResult>) => CelResult;

export interface Names {
  /** Those that may be read, such as `object` and `variables.pods`. */
  declared: Set<string>;
  /** Gets those that are. */
  used: Set<string>;
}

const env = celEnv({ funcs: FUNCTIONS, re2: { compile: compilePattern } });

const TYPES = new Set("bool bytes double int uint string list map null_type type".split(" "));
const PLANNED = new Set(["_&&_", "_||_", "_?_:_", "_[_]", "@not_strictly_false"]);
const GROWING = new Set(["_+_", "replace", "join", "format"]);
const REQUEST_FIELDS = new Set(
  "kind resource subResource requestKind requestResource requestSubResource name namespace operation dryRun".split(" "),
);
const MAX_DEPTH = 250;

// The parser lacks `.?` and `[?`, so they are written as a field of this name, outside strings and comments.
const MARK = "__optional__";
const TOKENS =
  /\/\/[^\n]*|\b[bB]?[rR](?:"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"]*"|'[^']*')|"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[.[]\?/g;
const marked = (source: string) =>
  source.replace(TOKENS, (token) =>
    token === ".?" || token === "[?" ? `.${MARK}${token[0]}` : token.startsWith("//") ? "" : token,
  );

/** Kubernetes lets a field's name be written like this where it is not an identifier. */
const unescaped = (field: string) =>
  field.replace(/^__(namespace|in|if|for|package|import|return|function|var|as)__$/, "$1");

const node = (like: Expr, exprKind: object) => ({ ...like, exprKind }) as Expr;
const call = (like: Expr, name: string, ...args: Expr[]) =>
  node(like, { case: "callExpr", value: { function: name, args } });
const literal = (like: Expr, value: string) =>
  node(like, { case: "constExpr", value: { constantKind: { case: "stringValue", value } } });
const nameOf = (expr?: Expr) => (expr?.exprKind.case === "identExpr" ? expr.exprKind.value.name : undefined);
const isOptional = ({ exprKind }: Expr) => exprKind.case === "callExpr" && exprKind.value.function === "@optional";
const behindMark = ({ exprKind }: Expr) =>
  exprKind.case === "selectExpr" && exprKind.value.field === MARK ? exprKind.value.operand : undefined;

function refuse(what: string): never {
  throw new UserError(`${what} cannot be evaluated in a scan. Rewrite the expression without it.`);
}

function checkOffered(name: string, target: Expr | undefined, args: Expr[]): void {
  const overloads = [...(env.funcs.find(name) ?? refuse(`the function ${name}`))];
  if (!overloads.some((one) => Boolean(one.target) === Boolean(target) && one.arguments.length === args.length))
    refuse(`the ${target ? "method" : "function"} ${name} with ${args.length} arguments`);
  if (isWithTimeZone(name, args.length)) refuse(`${name} with a time zone`);
  const constant =
    name === "format" && target?.exprKind.case === "constExpr" ? target.exprKind.value.constantKind.value : "";
  const [, placeholder] = OTHER_PLACEHOLDER.exec(`${constant}`) ?? [];
  if (placeholder) refuse(`the placeholder ${placeholder} of format`);
}

/** The names of all functions that an expression may call. */
export function offeredFunctions(): string[] {
  return [...new Set([...env.funcs].map(({ name }) => name))].filter((name) => name === "@in" || !name.startsWith("@"));
}

function rewritten(expr: Expr, names: Names, locals: string[], depth: number): Expr {
  if (depth > MAX_DEPTH)
    throw new UserError(`it is nested deeper than the limit of ${MAX_DEPTH}. Split it into variables.`);
  const inner = (part: Expr | undefined, ...more: string[]) =>
    rewritten(part as Expr, names, [...locals, ...more], depth + 1);
  const globalName = (part?: Expr) => (locals.includes(nameOf(part) ?? "") ? undefined : nameOf(part));
  function use(name: string): Expr {
    if (!names.declared.has(name))
      refuse(name === "authorizer" || name === "variables" ? name : `the name ${name}, which is not declared,`);
    names.used.add(name);
    return node(expr, { case: "identExpr", value: { name: name.replace(".", "@") } });
  }
  /** Once a chain of fields is optional, it stays so. */
  function access(holder: Expr, key: Expr, plain: (holder: Expr) => Expr): Expr {
    const own = inner(behindMark(holder) ?? holder);
    return behindMark(holder) || isOptional(own) ? call(expr, "@optional", own, key) : plain(own);
  }
  const { case: kind, value } = expr.exprKind;
  switch (kind) {
    case "identExpr":
      return locals.includes(value.name) || TYPES.has(value.name) ? expr : use(value.name);
    case "selectExpr": {
      const holder = value.operand as Expr;
      const field = unescaped(value.field);
      if (globalName(holder) === "variables")
        return value.testOnly ? call(expr, "@evaluated", use(`variables.${field}`)) : use(`variables.${field}`);
      if (globalName(behindMark(holder) ?? holder) === "request" && !REQUEST_FIELDS.has(field))
        refuse(`request.${field}`);
      if (value.testOnly) return call(expr, "@has", inner(behindMark(holder) ?? holder), literal(expr, field));
      return access(holder, literal(expr, field), (operand) =>
        node(expr, { case: kind, value: { ...value, operand, field } }),
      );
    }
    case "callExpr": {
      const [holder, key] = value.args as [Expr, Expr];
      if (value.function === "_[_]") return access(holder, inner(key), (own) => call(expr, "_[_]", own, inner(key)));
      const space = globalName(value.target);
      const isQualified = space !== undefined && !names.declared.has(space) && space !== "authorizer";
      const name = isQualified ? `${space}.${value.function}` : value.function;
      const target = value.target && !isQualified ? inner(value.target) : undefined;
      if (!PLANNED.has(name)) checkOffered(name, target, value.args);
      const own = node(expr, {
        case: kind,
        value: { function: name, target, args: value.args.map((one) => inner(one)) },
      });
      return GROWING.has(name) ? call(expr, "@bounded", own) : own;
    }
    case "listExpr":
      return node(expr, { case: kind, value: { ...value, elements: value.elements.map((one) => inner(one)) } });
    case "structExpr": {
      if (value.messageName) refuse(`the type ${value.messageName}`);
      const entries = value.entries.map((entry) => ({
        ...entry,
        keyKind: { case: "mapKey", value: inner(entry.keyKind.value as Expr) },
        value: inner(entry.value),
      }));
      return node(expr, { case: kind, value: { ...value, entries } });
    }
    case "comprehensionExpr": {
      const { iterVar, accuVar } = value;
      const inLoop = {
        loopCondition: inner(value.loopCondition, iterVar, accuVar),
        loopStep: inner(value.loopStep, iterVar, accuVar),
      };
      return node(expr, {
        case: kind,
        value: {
          ...value,
          iterRange: inner(value.iterRange),
          accuInit: inner(value.accuInit),
          ...inLoop,
          result: inner(value.result, accuVar),
        },
      });
    }
    default:
      return expr;
  }
}

/** `variables.NAME` is read from the scope as `variables@NAME`. */
export function compile(source: string, names: Names): Program {
  let parsed: Expr;
  try {
    parsed = parse(marked(source)).expr as Expr;
  } catch (error) {
    throw new UserError(`it is not CEL that can be read here: ${shorten(messageOf(error), 200)}`);
  }
  return plan(env, rewritten(parsed, names, [], 0)) as Program;
}
