import { annexOf } from "../reports/annex.ts";
import type { Report } from "../reports/schema.ts";

// What the databases need to turn a report into rows.

/** NUL and lone surrogates cannot be stored as text. The report itself keeps them, escaped. */
export function storableJson(value: unknown): string {
  const json = JSON.stringify(value);
  // JSON.stringify escapes exactly those surrogates that are alone. Pairs of backslashes are matched to skip them.
  return json.includes("\\u")
    ? json.replace(/\\\\|\\u(0000|d[89a-f]..)/g, (found, code) => (code ? "\ufffd" : found))
    : json;
}

/** Groups texts so that each group stays within `maxLength`, unless one text alone is longer. */
export function* inBatches(texts: Iterable<string>, maxLength: number): Generator<string[]> {
  let batch = [] as string[];
  let length = 0;
  for (const text of texts) {
    if (batch.length && length + text.length > maxLength) {
      yield batch;
      [batch, length] = [[], 0];
    }
    batch.push(text);
    length += text.length;
  }
  if (batch.length) yield batch;
}

/** Tells a cluster's reports apart of which one does not replace the other. */
export function seriesOf(report: Report): string {
  return [
    annexOf(report).requestedBy ?? "user",
    ...report.providers.flatMap(({ rulesets }) => rulesets.map(({ id }) => id)).sort(),
  ].join(" ");
}

export function fullName(project: string | null | undefined, name: string | null | undefined): string | undefined {
  return name ? [project, name].filter(Boolean).join("/") : undefined;
}
