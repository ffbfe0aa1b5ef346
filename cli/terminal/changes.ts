import { type Annex, annexOf } from "../../reports/annex.ts";
import { causesOf } from "../../reports/causes.ts";
import { CHANGE_TITLES, type ChangeKind, UNPROVEN_TITLE } from "../../reports/changes/compare.ts";
import { describeBlindness } from "../../reports/coverage/record.ts";
import { compareReports, type Diff } from "../../reports/diff.ts";
import { clusterOf, type Finding, isOfFiles } from "../../reports/findings.ts";
import { blockersOf, describeUnjudged, whyUnjudged } from "../../reports/gate.ts";
import { describePlaced } from "../../reports/places.ts";
import type { Report } from "../../reports/schema.ts";
import { describeFindings, printable, styled } from "./findings.ts";

function describeUnder(title: string, findings: Finding[], annex: Annex): string {
  return causesOf(findings, annex)
    .map(({ lead, findings: all, alsoBreaks }) => {
      const { rule, message } = lead;
      const also = alsoBreaks.length ? `Also: ${alsoBreaks.join(", ")}` : "";
      const what = [`${rule.id} ${rule.severity ?? ""}`.trim(), describePlaced(annex, lead, "  ", all), message, also]
        .filter(Boolean)
        .map(printable);
      return `${title}  ${what.join("  ")}\n`;
    })
    .join("");
}

export function describeDiff(diff: Diff, annex: Annex): string {
  const colours = { new: "red", fixed: "green", waived: "cyan", unchecked: "yellow" } as const;
  return (Object.keys(CHANGE_TITLES) as ChangeKind[])
    .map((kind) => describeUnder(styled(colours[kind], CHANGE_TITLES[kind]), diff[kind], annex))
    .join("");
}

export function describeUnproven(findings: Finding[], annex: Annex): string {
  return describeUnder(styled("yellow", UNPROVEN_TITLE), findings, annex);
}

export function warnIfUnlike(older: Report, newer: Report): void {
  for (const [which, report] of Object.entries({ older, newer })) {
    const blindness = describeBlindness(report);
    if (blindness) console.error(`Warning: the ${which} report saw little. ${printable(blindness)}`);
  }
  const then = clusterOf(older).id;
  const now = clusterOf(newer).id;
  if (then !== now || isOfFiles(older) !== isOfFiles(newer))
    console.error(
      `Warning: the reports ${then && now ? "are" : "may be"} of different clusters or files. What only the older one has reads as fixed.`,
    );
}

/** What changed, what could not be read, and the counts. */
export function describeSince(baseline: Report, report: Report): string {
  const diff = compareReports(baseline, report);
  const changes = describeDiff(diff, annexOf(report)) + describeUnproven(diff.unproven, annexOf(report));
  const unjudged = blockersOf(report, baseline).changed.map(
    (one) =>
      `${styled("yellow", "Changed, not judged")}  ${printable(`${describeUnjudged(one)}  ${whyUnjudged(report, one)}`)}\n`,
  );
  return (
    (changes + unjudged.join("") || "Nothing has changed since the baseline.\n") +
    describeFindings(report, { statuses: ["Errored"], hidesUnjudged: true })
  );
}
