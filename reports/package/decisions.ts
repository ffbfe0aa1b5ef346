// The waivers and attestations that were in force at any time of a period.

import { UNKNOWN_AUTHOR } from "../../crds/author.ts";
import { csvText } from "../../lib/csv.ts";
import { type AttestationCopy, annexOf } from "../annex.ts";
import { timeOf } from "../findings.ts";
import type { Report } from "../schema.ts";
import type { Waiver } from "../waiver-record.ts";
import { waiversOf } from "../waivers.ts";
import type { Decision } from "./contents.ts";

function decisionsIn(report: Report): Decision[] {
  const time = timeOf(report);
  const shared = ({ name, by, author = UNKNOWN_AUTHOR, rules, expires }: Waiver | AttestationCopy) => ({
    name,
    by,
    author,
    rules: rules.join(" "),
    expires,
    from: time,
    to: time,
  });
  return [
    ...waiversOf(report).map(
      (one): Decision => ({
        kind: "waiver",
        ...shared(one),
        reason: one.justification,
        owner: one.owner,
        reference: one.ticket,
        findings: one.expired ? "ended" : `${Object.values(one.accepted ?? {}).flat().length}`,
      }),
    ),
    ...(annexOf(report).decisions?.attestations ?? []).map(
      (one): Decision => ({
        kind: "attestation",
        ...shared(one),
        answer: one.answer,
        reason: one.statement,
        owner: one.attestedBy,
        reference: one.evidence?.join(" "),
        findings: one.expired ? "ended" : "",
      }),
    ),
  ];
}

/** Reports come in the order of time. One that was changed is listed once in each form. */
export function noteDecisions(known: Map<string, Decision>, report: Report): void {
  for (const one of decisionsIn(report)) {
    const key = JSON.stringify({ ...one, findings: "", from: "", to: "" });
    const earlier = known.get(key);
    known.set(
      key,
      earlier && one.findings === "ended"
        ? { ...earlier, findings: "ended" }
        : { ...one, from: earlier?.from ?? one.from },
    );
  }
}

export function decisionsCsv(decisions: Decision[]): string {
  const rows = decisions.map(
    ({ kind, name, by, rules, answer, reason, owner, reference, expires, findings, to, author, from }) => [
      kind,
      name,
      by,
      rules,
      answer,
      reason,
      owner,
      reference,
      expires,
      findings,
      to,
      author,
      from,
    ],
  );
  return csvText([
    "kind name by rules answer reason owner reference expires findings scanned author first_scanned".split(" "),
    ...rows,
  ]);
}
