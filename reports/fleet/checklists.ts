import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { fillChecklist, STIG_RULESET } from "../formats/cklb/fill.ts";
import { readChecklist } from "../formats/cklb/template.ts";
import { MAX_TEMPLATE_MIB } from "../formats/format.ts";
import type { Trust } from "../signatures/signed-report.ts";
import { fileNameOf, load } from "../stored.ts";
import type { Fleet } from "./fleet.ts";

/** A checklist that is there already is filled again, so that the answers in it stay. Returns the problems. */
export async function writeChecklists(
  { clusters }: Fleet,
  dir: string,
  blank: string,
  write: (text: string, path: string) => void,
  trust?: Trust,
): Promise<string[]> {
  const checklistAt = (path: string) => readChecklist(readTextFile(path, MAX_TEMPLATE_MIB), path);
  const template = checklistAt(blank);
  const problems = [] as string[];
  const taken = new Set<string>();
  mkdirSync(dir, { recursive: true });
  for (const { name, runs } of clusters.filter(({ state }) => state === "current")) {
    const folded = name.replaceAll("/", "--").toLowerCase();
    const path = join(dir, `${fileNameOf(name, taken.has(folded))}.cklb`);
    taken.add(folded);
    try {
      const run = runs.find(({ ruleset, notCounted }) => ruleset.startsWith(STIG_RULESET) && !notCounted);
      if (!run) throw new UserError(`it has no current scan with ${STIG_RULESET}.`);
      const [start, origin] = existsSync(path) ? [checklistAt(path), path] : [template, blank];
      write(fillChecklist(await load(run.source, trust), start, origin, name), path);
    } catch (error) {
      problems.push(`No checklist for ${name}: ${messageOf(error)}`);
    }
  }
  return problems;
}
