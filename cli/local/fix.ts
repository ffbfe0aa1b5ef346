// Fixes manifests, and says what to set where it cannot.

import { relative } from "node:path";
import { setImmediate } from "node:timers/promises";
import { openFindingsOf } from "../../engine/evidence/files/annex.ts";
import { type Fixes, fixesFor } from "../../engine/fixes/apply.ts";
import { patchOf } from "../../engine/fixes/patch.ts";
import { placeFindings, placesOf } from "../../engine/fixes/plan.ts";
import { describeRemedy, remedyOf } from "../../engine/fixes/remedies.ts";
import { refusalsOutside } from "../../engine/fixes/writable.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { fixOf } from "../../engine/rulesets/registry.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import { writeWholeFile } from "../../lib/whole-files.ts";
import { type Annex, annexOf } from "../../reports/annex.ts";
import { type Cause, causesOf, ruleIdsOf } from "../../reports/causes.ts";
import { entriesOf } from "../../reports/entries.ts";
import { fieldOf } from "../../reports/facts/stored.ts";
import type { Finding } from "../../reports/findings.ts";
import { counted } from "../../reports/pages/app/markup.ts";
import { describePlaced } from "../../reports/places.ts";
import { ruleNameOf, ruleResolver } from "../../reports/rule-names.ts";
import type { Report } from "../../reports/schema.ts";
import { emit } from "../environment.ts";
import { EXIT_FAILED } from "../exit.ts";
import { decisionsFrom } from "../reports/files.ts";
import { printable } from "../terminal/style.ts";
import { checkFlags, judgeFiles, readConfig, type ScanFlags, scanCluster } from "./scan.ts";

interface Flags extends ScanFlags {
  write?: boolean;
  rule?: string[];
}

function adviceFor(findings: Finding[], annex: Annex, hintOf: (cause: Cause) => string): string {
  const lines = causesOf(findings, annex).flatMap((cause) => {
    const field = fieldOf(annex, cause.lead);
    const remedy = remedyOf(cause.lead, field);
    const advice = field && (remedy ? describeRemedy(field, remedy) : fixOf(cause.lead));
    return advice ? [`${describePlaced(annex, cause.lead, "  ")}  ${ruleIdsOf(cause)}  ${advice}${hintOf(cause)}`] : [];
  });
  return lines.map((line) => `${printable(line)}\n`).join("");
}

const BESIDE_PRIVILEGES =
  "Kubernetes would refuse that, since the container is privileged or adds SYS_ADMIN, here or in an overlay.";

const failedIn = (report: Report) => openFindingsOf(report).filter(({ status }) => status === "Failed");

/** Returns the files that it changed. One that cannot be written stays as it was, and holds up no other. */
async function writeFixes({ texts, refused }: Fixes): Promise<Fixes["texts"]> {
  for (const [file, cause] of refused) console.error(printable(`Skipped ${file}: ${cause}`));
  const written: Fixes["texts"] = new Map();
  for (const [file, text] of texts) {
    try {
      writeWholeFile(file, text.after);
      written.set(file, text);
    } catch (error) {
      process.exitCode = EXIT_FAILED;
      console.error(printable(messageOf(error)));
    }
    if (written.has(file)) {
      const rules = new Set(text.fixed.map(({ finding }) => finding.rule.id));
      emit(`${printable(`Changed ${file}: ${[...rules].join(", ")}`)}\n`);
    }
    // A Ctrl-C takes effect here, between two files.
    await setImmediate();
  }
  return written;
}

function printPatch({ texts }: Fixes, refusalOf: (file: string) => string | undefined): Fixes["texts"] {
  for (const [file, { before, after }] of texts) {
    emit(patchOf(relative(".", file).replaceAll("\\", "/"), before, after));
    const cause = refusalOf(file);
    if (cause) console.error(printable(`--write would skip ${file}: ${cause}`));
  }
  return texts;
}

export async function fix(flags: Flags): Promise<void> {
  checkFlags(flags);
  if (flags.write && (!flags.from || flags.from.includes("-")))
    throw new UserError("--write changes files. Name them with --from.");
  const named = flags.rule?.map(ruleResolver(knownRuleNames())) ?? [];
  const config = readConfig(flags);
  const decide = await decisionsFrom(flags.waivers);
  if (!flags.from) {
    const report = decide((await scanCluster(config, flags)).report);
    return emit(adviceFor(failedIn(report), annexOf(report), () => ""));
  }

  const { report, files } = await judgeFiles(config, flags.from, flags);
  const placements = placeFindings(openFindingsOf(decide(report)), annexOf(report), files, Number.POSITIVE_INFINITY);
  const refusalOf = refusalsOutside(flags.from);
  const texts = flags.write
    ? await writeFixes(fixesFor(placements, named, refusalOf))
    : printPatch(fixesFor(placements, named), refusalOf);
  const fixed = new Set([...texts.values()].flatMap((text) => text.fixed));

  const left = placements.filter((one) => one.finding.status === "Failed" && !fixed.has(one));
  const risky = new Set(left.flatMap(({ finding, isRisky }) => (isRisky ? [finding] : [])));
  const holds = new Map(left.map(({ finding, hold, after }) => [finding, hold ?? (after && BESIDE_PRIVILEGES)]));
  function hintOf({ lead }: Cause): string {
    if (holds.get(lead)) return ` As it stands, ${holds.get(lead)}`;
    const needsRule = risky.has(lead) && !named.includes(ruleNameOf(lead));
    return needsRule ? ` This can break the workload, so it takes --rule ${lead.rule.id}.` : "";
  }
  const annex: Annex = { ...annexOf(report), locations: Object.fromEntries(files.locations), places: placesOf(left) };
  const advice = adviceFor(
    left.map(({ finding }) => finding),
    annex,
    hintOf,
  );
  if (advice)
    process.stderr.write(`Not fixed${flags.write ? ", with the lines from before the change" : ""}:\n${advice}`);
  for (const { kind, path, cause } of files.account.unrendered)
    console.error(printable(`${kind} ${path} could not be rendered, so it was not fixed: ${cause}`));
  // They are counted as `scan` shows them: a field that breaks three rules is one cause.
  const mended = new Set([...fixed].map(({ finding }) => finding));
  const failed = placements.flatMap(({ finding }) => (finding.status === "Failed" ? [finding] : []));
  const entries = entriesOf(failed, { ...annex, places: placesOf(placements) });
  const count = entries.filter(({ findings }) => findings.some((one) => mended.has(one))).length;
  const total = `${count} of ${counted(entries.length, "cause")}, in ${counted(texts.size, "file")}`;
  console.error(flags.write ? `Fixed ${total}.` : `The patch fixes ${total}. Add --write to apply it.`);
}
