// Compares a package's files with those that were derived again, by what they say and not by their bytes.

import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "csv-parse/sync";
import * as v from "valibot";
import { shorten } from "../../lib/errors.ts";
import { groupBy } from "../../lib/group-by.ts";
import { jsonOrNothing } from "../../lib/input/json.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { digestOf } from "../coverage/record.ts";
import { type Destination, MAX_FILE_MIB, SUMMARY_FILE } from "./manifest.ts";

const PLAN_FACTS = "id ruleset rule severity target state first_seen due closed due_met waiver waiver_author";

/** The columns whose values do not depend on a release's wording. */
const FACT_COLUMNS: Record<string, string> = {
  "gaps.csv": "cluster ruleset from to days",
  "poam.csv": PLAN_FACTS,
  "accepted-by-default.csv": PLAN_FACTS,
  "decisions.csv": "kind name by rules author expires first_scanned scanned accepted_in end",
};

/** Without `columns`, all count. What is no table has no rows. */
export function rowsIn(text: string, columns?: string[]): string[][] {
  try {
    const rows: Record<string, string>[] = parse(text, { columns: true, skip_empty_lines: true });
    return rows.map((row) => (columns ?? Object.keys(row).sort()).map((column) => row[column] ?? ""));
  } catch {
    return [["It is not a table."]];
  }
}

const totalsSchema = v.object({
  clusters: v.array(v.object({ name: v.string(), standing: v.optional(v.record(v.string(), v.unknown()), {}) })),
});
const TOTALS = "opened closed open overdue waived uncheckedRules lastCounted trend".split(" ");

function totalsIn(text: string): string[] {
  const { clusters = [] } = jsonOrNothing(totalsSchema, text) ?? {};
  return clusters.flatMap(({ name, standing }) => TOTALS.map((total) => `${name} ${total} ${standing[total]}`));
}

/** Each OSCAL document has random ids. */
const withoutUuids = (text: string) => text.replace(/\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g, "");

/** Gives nothing for a file that cannot be compared with an earlier release's. */
function factReader(path: string, isThisRelease: boolean): ((text: string) => string[]) | undefined {
  if (path === SUMMARY_FILE) return totalsIn;
  const columns = isThisRelease ? undefined : FACT_COLUMNS[basename(path)]?.split(" ");
  if (!isThisRelease && !columns) return undefined;
  if (path.endsWith(".csv")) return (text) => rowsIn(text, columns).map((row) => row.filter(Boolean).join(", "));
  if (path.endsWith(".json")) return (text) => [digestOf(jsonOrNothing(v.unknown(), withoutUuids(text)) ?? null)];
  return (text) => [text.replace(/\s+/g, " ").replaceAll("> <", "><").trim()];
}

function firstSurplus(these: string[], those: string[]): string | undefined {
  const others = groupBy(those, (fact) => fact);
  return these.find((fact) => others.get(fact)?.pop() === undefined);
}

function differenceOf(path: string, stated: string[], derived: string[]): string | undefined {
  const lacking = firstSurplus(derived, stated);
  const added = firstSurplus(stated, derived);
  if (lacking === undefined && added === undefined) return undefined;
  const hasRows = path === SUMMARY_FILE || path.endsWith(".csv");
  const example =
    lacking === undefined ? `They do not give this: ${added}` : `They give this, which it lacks: ${lacking}`;
  return `Differs: ${path} does not follow from the reports.${hasRows ? ` ${shorten(example, 400)}` : ""}`;
}

export interface Comparison extends Destination {
  differences: string[];
  compared: Set<string>;
  isThisRelease: boolean;
}

/** A destination that writes nothing. */
export function comparisonWith(dir: string, isThisRelease: boolean): Comparison {
  const differences: string[] = [];
  const compared = new Set<string>();
  function write(path: string, content: string | Buffer): void {
    const factsIn = factReader(path, isThisRelease);
    if (!factsIn) return;
    compared.add(path);
    if (!existsSync(join(dir, path))) return void differences.push(`Differs: the package lacks ${path}.`);
    const stated = readTextFile(join(dir, path), MAX_FILE_MIB);
    const difference = stated !== content && differenceOf(path, factsIn(stated), factsIn(`${content}`));
    if (difference) differences.push(difference);
  }
  return { dir, write, differences, compared, isThisRelease };
}
