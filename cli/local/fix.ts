// Fixes manifests, and says what to set where it cannot.

import { writeFileSync } from "node:fs";
import { relative } from "node:path";
import { openFindingsOf } from "../../engine/evidence/files/annex.ts";
import { fixesFor } from "../../engine/fixes/apply.ts";
import { patchOf } from "../../engine/fixes/patch.ts";
import { placeFindings, placesOf } from "../../engine/fixes/plan.ts";
import { describeRemedy, remedyOf } from "../../engine/fixes/remedies.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { fixOf } from "../../engine/rulesets/registry.ts";
import { UserError } from "../../lib/errors.ts";
import { type Annex, annexOf } from "../../reports/annex.ts";
import { type Cause, causesOf, ruleIdsOf } from "../../reports/causes.ts";
import { fieldOf } from "../../reports/fields.ts";
import type { Finding } from "../../reports/findings.ts";
import { describePlaced } from "../../reports/places.ts";
import { ruleNameOf, ruleResolver } from "../../reports/rule-names.ts";
import type { Report } from "../../reports/schema.ts";
import { emit } from "../environment.ts";
import { decisionsFrom } from "../reports/files.ts";
import { printable } from "../terminal/findings.ts";
import { checkFlags, judgeFiles, readConfig, type ScanFlags, scanCluster } from "./scan.ts";

interface Flags extends ScanFlags {
  write?: boolean;
  rule?: string[];
}

function adviceFor(findings: Finding[], annex: Annex, hintOf: (cause: Cause) => string): string {
  const lines = causesOf(findings, annex).flatMap((cause) => {
    const field = fieldOf(cause.lead);
    const remedy = remedyOf(field);
    const advice = field && (remedy ? describeRemedy(field, remedy) : fixOf(cause.lead));
    return advice ? [`${describePlaced(annex, cause.lead, "  ")}  ${ruleIdsOf(cause)}  ${advice}${hintOf(cause)}`] : [];
  });
  return lines.map((line) => `${printable(line)}\n`).join("");
}

const failedIn = (report: Report) => openFindingsOf(report).filter(({ status }) => status === "Failed");

export async function fix(flags: Flags): Promise<void> {
  checkFlags(flags);
  if (flags.write && (!flags.from || flags.from.includes("-")))
    throw new UserError("--write changes files. Name them with --from.");
  const named = flags.rule?.map(ruleResolver(knownRuleNames())) ?? [];
  const config = readConfig(flags);
  const decide = await decisionsFrom(flags.waivers);
  if (!flags.from) {
    const report = decide(await scanCluster(config, flags));
    return emit(adviceFor(failedIn(report), annexOf(report), () => ""));
  }

  const { report, files } = await judgeFiles(config, flags.from, flags);
  const placements = placeFindings(openFindingsOf(decide(report)), files.locations, Number.POSITIVE_INFINITY);
  const { texts, fixed } = fixesFor(placements, named);
  for (const [file, { before, after }] of texts)
    if (flags.write) writeFileSync(file, after);
    else emit(patchOf(relative(".", file).replaceAll("\\", "/"), before, after));

  const left = placements.filter((one) => one.finding.status === "Failed" && !fixed.has(one));
  const risky = new Set(left.flatMap(({ finding, isRisky }) => (isRisky ? [finding] : [])));
  const hintOf = ({ lead }: Cause) =>
    risky.has(lead) && !named.includes(ruleNameOf(lead))
      ? ` This can break the workload, so it takes --rule ${lead.rule.id}.`
      : "";
  const annex: Annex = { formatVersion: 1, locations: Object.fromEntries(files.locations), places: placesOf(left) };
  const advice = adviceFor(
    left.map(({ finding }) => finding),
    annex,
    hintOf,
  );
  if (advice)
    process.stderr.write(`Not fixed${flags.write ? ", with the lines from before the change" : ""}:\n${advice}`);
  for (const { kind, path, cause } of files.account.unrendered)
    console.error(printable(`${kind} ${path} could not be rendered, so it was not fixed: ${cause}`));
  const total = `${fixed.size} of ${fixed.size + left.length} failed findings, in ${texts.size} file${texts.size === 1 ? "" : "s"}`;
  console.error(flags.write ? `Fixed ${total}.` : `The patch fixes ${total}. Add --write to apply it.`);
}
