// Argo CD's patterns for paths. They are matched without regular expressions, which a repository could make run for ever.

import { UserError } from "../../../../../lib/errors.ts";

export interface Dialect {
  /** Whether `*` and `?` match a slash. */
  crossesFolders?: boolean;
  /** Whether two stars stand for any number of folders. */
  hasDoubleStar?: boolean;
  hasBraces?: boolean;
}

/** Of a directory source's `include` and `exclude`. */
export const FILTER: Dialect = { crossesFolders: true, hasBraces: true };
/** Of values files. */
export const DOUBLE_STAR: Dialect = { hasDoubleStar: true, hasBraces: true };

const MAX_ALTERNATIVES = 256;

function withoutBraces(pattern: string): string[] {
  const braces = /\{([^{}]*)\}/.exec(pattern);
  if (!braces) return [pattern];
  const before = pattern.slice(0, braces.index);
  const after = pattern.slice(braces.index + braces[0].length);
  const all = new Set<string>();
  for (const choice of (braces[1] ?? "").split(","))
    for (const one of withoutBraces(before + choice + after)) all.add(one);
  return [...all];
}

function matchesCharacter(token: string, character: string, { crossesFolders }: Dialect): boolean {
  if (token === "?" || token === "*") return crossesFolders === true || character !== "/";
  if (token.length < 3) return token.at(-1) === character;
  return [...token.slice(1, -1).matchAll(/(.)(?:-(.))?/g)].some(
    ([, from = "", to = from]) => from <= character && character <= to,
  );
}

/** The places in `path` at which a token that starts at `start` can end. */
function endsOf(token: string, path: string, start: number, dialect: Dialect): number[] {
  if (!token.startsWith("*"))
    return start < path.length && matchesCharacter(token, path.charAt(start), dialect) ? [start + 1] : [];
  const ends = [start];
  for (let at = start; at < path.length; at++) {
    if (token === "*" && !matchesCharacter(token, path.charAt(at), dialect)) break;
    if (token !== "**/" || path[at] === "/") ends.push(at + 1);
  }
  return ends;
}

export function matchesGlob(pattern: string, path: string, dialect: Dialect): boolean {
  const groups = pattern.match(/\{[^{}]*/g) ?? [];
  const alternatives = groups.reduce((count, group) => count * group.split(",").length, 1);
  // Argo CD's libraries disagree on how a set of characters is negated.
  if (/\[[!^]|\\[{},]|\{[^}]*\{/.test(pattern) || alternatives > MAX_ALTERNATIVES)
    throw new UserError("it has a pattern with a negated set, or with braces that are nested, escaped or too many.");
  const tokens = dialect.hasDoubleStar ? /(?<=^|\/)\*\*(?:\/|$)|\\.|\[[^\]]+\]|./gs : /\\.|\[[^\]]+\]|./gs;
  return (dialect.hasBraces ? withoutBraces(pattern) : [pattern]).some((one) => {
    let places = [0];
    for (const token of one.match(tokens) ?? [])
      places = [...new Set(places.flatMap((start) => endsOf(token, path, start, dialect)))];
    return places.includes(path.length);
  });
}

/** The steps of a pattern before the first that has a wildcard or a template. */
export function fixedPartOf(pattern: string): string {
  const steps = pattern.split("/");
  const open = steps.findIndex((step) => /[*?[{\\]/.test(step));
  return (open < 0 ? pattern : steps.slice(0, open).join("/")) || ".";
}
