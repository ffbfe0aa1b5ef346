// The clusters that must have a report: a list of names, or a table.

import { parse } from "csv-parse/sync";
import { messageOf, UserError } from "../../lib/errors.ts";
import { quoted } from "../../lib/input/nearest.ts";
import { readTextFile } from "../../lib/input/text.ts";

export interface Expected {
  /** A name, PROJECT/NAME or an id. */
  name: string;
  seed?: string;
  /** `hibernated`, `disabled` for a shoot without the extension, or `unselected` or `exempt` for one that needs no scan. */
  state?: string;
  /** Only the landscape's scans count for it. */
  isLandscapes?: boolean;
  rulesets?: string[];
}

const NAME_COLUMNS = ["cluster", "name", "shoot", "cluster name", "cluster_name", "id"];

function rowsIn(path: string): string[][] {
  const lines = readTextFile(path, 8)
    .split(/\r\n|[\r\n]/)
    .map((line) => line.replace(/(^|\s)#.*/, ""));
  try {
    const options = {
      delimiter: [",", ";", "\t"],
      trim: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
    };
    return parse(lines.join("\n"), options);
  } catch (error) {
    throw new UserError(`--expect: ${path}: ${messageOf(error)}. Write one cluster on each line.`);
  }
}

/** A spreadsheet often has a title, or `sep=;`, above its header. */
function fromHeader(rows: string[][]): string[][] {
  const place = rows.findIndex((row) => row.filter((cell) => cell && cell !== "sep=").length > 1);
  return rows[place]?.some((cell) => NAME_COLUMNS.includes(cell.toLowerCase())) ? rows.slice(place) : rows;
}

export function needsScan({ state }: Expected): boolean {
  return state !== "unselected" && state !== "exempt";
}

export function expectedIn(path: string): Expected[] {
  const rows = fromHeader(rowsIn(path));
  const first = (rows[0] ?? []).map((cell) => cell.toLowerCase());
  // In a plain list, "cluster" can be a cluster's name.
  const nameColumn =
    first.length > 1 || /\.[ct]sv$/i.test(path) ? NAME_COLUMNS.find((one) => first.includes(one)) : undefined;
  const expected = rows.slice(nameColumn ? 1 : 0).map((row): Expected => {
    const cell = (column: string) => (nameColumn && row[first.indexOf(column)]) || undefined;
    const name = nameColumn ? (cell(nameColumn) ?? cell("id")) : row[0];
    const project = cell("project");
    if (!name)
      throw new UserError(
        `--expect: ${path}: the line ${quoted(row.join())} names no cluster. Add its name, or remove it.`,
      );
    return {
      name: project && nameColumn !== "id" && !name.includes("/") ? `${project}/${name}` : name,
      seed: cell("seed"),
      state: cell("state"),
      isLandscapes: cell("requested_by") === "landscape",
      rulesets: cell("rulesets")?.split(/\s+/),
    };
  });
  if (expected.length === 0) throw new UserError(`--expect: ${path} names no cluster. Write one on each line.`);
  return expected;
}
