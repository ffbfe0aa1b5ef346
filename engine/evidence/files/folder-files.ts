// Reads the files of a folder that no render used, and records why the rest are left out.

import { realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { readLimited } from "../../../lib/input/text.ts";
import { type LeftOutCode, leftOutAs } from "../../../reports/coverage/left-out.ts";
import type { FolderReading } from "./folder-reading.ts";
import { within } from "./paths.ts";
import { looksLikeManifest } from "./read.ts";
import { readFile } from "./reader.ts";
import { noteUnused } from "./unapplied.ts";

const MAX_SNIFFED_MIB = 64;

type Outcome = "judged" | LeftOutCode;

/** Enough to tell a manifest, in whichever encoding it is. */
const asciiOf = (path: string) => readLimited(path, MAX_SNIFFED_MIB).toString("latin1").replaceAll("\0", "");

const hasTemplateSyntax = (path: string) => asciiOf(path).includes("{{");

/** Whether the file is an input of a render. `failed` holds the folders that could not be rendered. */
function isPartOfRender({ fragments, isInChart }: FolderReading, path: string, failed: Set<string>): boolean {
  return (
    fragments.has(realpathSync(path)) ||
    (failed.has(resolve(path, "..")) && /^(Chart|kustomization)/i.test(basename(path))) ||
    (isInChart(path) && hasTemplateSyntax(path))
  );
}

/** A template or a patch is judged if it is a whole manifest as it stands, and is no error if it is not. */
async function readIfManifest(reading: FolderReading, path: string, failed: Set<string>): Promise<Outcome> {
  try {
    // A chart's template can be valid YAML. Its objects are not invalid, they are only not rendered.
    const isStrict = reading.isInChart(path) && hasTemplateSyntax(path);
    return (await readFile(path, false, (input) => reading.read({ ...input, isStrict }))) ? "judged" : "not-kubernetes";
  } catch (error) {
    if (!(error instanceof UserError) || statSync(path).size > MAX_SNIFFED_MIB * 2 ** 20) throw error;
    if (isPartOfRender(reading, path, failed)) return "unused-template";
    if (looksLikeManifest(asciiOf(path)))
      throw new UserError(`${error.message} To leave the file out, pass --exclude.`);
    return "not-kubernetes";
  }
}

export async function readUnusedFiles(reading: FolderReading, paths: string[]): Promise<void> {
  const { account, charts, used, fragments, inflatedCharts } = reading;
  const failed = new Set(account.unrendered.map(({ path }) => resolve(path)));
  const isInUnrenderedChart = within(
    charts.filter((chart) => failed.has(resolve(chart))).map((chart) => join(chart, "templates")),
  );
  const isInRendered = within(account.rendered);
  const isInflated = within(inflatedCharts);
  for (const path of paths.filter((file) => !used.has(realpathSync(file)) && !isInflated(file))) {
    // `name: {{ .Values.name }}` is valid YAML, but no name.
    const isTemplate = isInUnrenderedChart(path) && hasTemplateSyntax(path);
    const outcome = isTemplate ? "unused-template" : await readIfManifest(reading, path, failed);
    if (outcome !== "judged") account.leftOut.push(leftOutAs(outcome, path));
    else {
      account.judged++;
      if (isInRendered(path) && !fragments.has(realpathSync(path))) noteUnused(account, { file: path });
    }
  }
}
