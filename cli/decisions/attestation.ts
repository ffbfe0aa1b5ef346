import { basename } from "node:path";
import type { Answer } from "../../crds/decisions.ts";
import { shorten, UserError } from "../../lib/errors.ts";
import { quoted } from "../../lib/input/nearest.ts";
import { CHECKLIST_STATUSES } from "../../reports/decisions/answers.ts";
import { isAnswered, OURS, STIG_ID, STIG_RULESET } from "../../reports/formats/cklb/fill.ts";
import { readChecklist } from "../../reports/formats/cklb/template.ts";
import { bareId } from "../../reports/rule-names.ts";
import { readTemplate } from "../reports/files.ts";
import { type SaveFlags, saveDecisions } from "./resources.ts";

interface Flags extends SaveFlags {
  by: string;
  expires: string;
}

export function createAttestation(
  name: string,
  flags: Flags & { rule: string[]; answer: Answer; statement: string; evidence?: string[] },
): Promise<void> {
  const { rule: rules, answer, statement, by: attestedBy, evidence, expires } = flags;
  return saveDecisions(
    "ComplianceAttestation",
    [{ name, spec: { rules, answer, statement, attestedBy, evidence, expires } }],
    flags,
  );
}

export async function importAnswers(path: string, flags: Flags): Promise<void> {
  const { text, origin } = readTemplate(path);
  const reviews = readChecklist(text, origin)
    .stigs.filter(({ stig_id }) => STIG_ID.test(stig_id))
    .flatMap(({ rules }) => rules);
  const drafts = reviews.filter(isAnswered).map(({ group_id, status, finding_details, comments }) => {
    const answer = Object.entries(CHECKLIST_STATUSES).find(([, word]) => word === status)?.[0];
    if (!answer) throw new UserError(`${path}: ${group_id} has the status ${quoted(status)}. Set it in STIG Viewer.`);
    const written = [!OURS.test(finding_details) && finding_details.trim(), comments.trim()].filter(Boolean).join("\n");
    const statement = shorten(written, 32_000) || `Imported from ${basename(path)}, which gave no reason.`;
    const rules = [`${STIG_RULESET}/${bareId(group_id)}`];
    return {
      name: `stig-${bareId(group_id)}`,
      spec: { rules, answer, statement, attestedBy: flags.by, expires: flags.expires },
    };
  });
  if (drafts.length === 0)
    throw new UserError(`${path} has no answer by a person to the Kubernetes STIG. Pass a checklist that has.`);
  await saveDecisions("ComplianceAttestation", drafts, flags);
}
