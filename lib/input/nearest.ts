import { closest } from "fastest-levenshtein";
import { shorten } from "../errors.ts";

export function quoted(value: unknown): string {
  return shorten(JSON.stringify(value) ?? "nothing", 80);
}

/** The way out of an unknown word: the nearest valid one, and all of them if they are few. */
export function suggest(word: string, valid: readonly string[]): string {
  if (valid.length === 0) return "Remove it.";
  const nearest = `Did you mean "${closest(word.slice(0, 100), valid)}"?`;
  return valid.length > 1 && valid.length <= 10 ? `${nearest} Valid: ${valid.join(", ")}.` : nearest;
}
