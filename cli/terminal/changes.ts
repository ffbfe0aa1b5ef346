import { type Annex, annexOf } from "../../reports/annex.ts";
import { causesOf } from "../../reports/causes.ts";
import { CHANGE_TITLES, type ChangeKind } from "../../reports/changes/compare.ts";
import { describeBlindness } from "../../reports/coverage/record.ts";
import { type Diff, diffReports } from "../../reports/diff.ts";
import { clusterOf, isOfFiles } from "../../reports/findings.ts";
import { blockersOf, describeUnjudged } from "../../reports/gate.ts";
import { describePlaced } from "../../reports/places.ts";
import type { Report } from "../../reports/schema.ts";
import { describeFindings, printable, styled } from "./findings.ts";

export function describeDiff(diff: Diff, annex: Annex): string {
  const colours = { new: "red", fixed: "green", waived: "cyan", unchecked: "yellow" } as const;
  return (Object.keys(CHANGE_TITLES) as ChangeKind[])
    .flatMap((kind) =>
      causesOf(diff[kind], annex).map(({ lead, alsoBreaks }) => {
        const { rule, message } = lead;
        const also = alsoBreaks.length ? `Also: ${alsoBreaks.join(", ")}` : "";
        const what = [`${rule.id} ${rule.severity ?? ""}`.trim(), describePlaced(annex, lead, "  "), message, also]
          .filter(Boolean)
          .map(printable);
        return `${styled(colours[kind], CHANGE_TITLES[kind])}  ${what.join("  ")}\n`;
      }),
    )
    .join("");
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
  const changes = describeDiff(diffReports(baseline, report), annexOf(report));
  const unjudged = blockersOf(report, baseline).changed.map(
    (one) =>
      `${styled("yellow", "Changed, not judged")}  ${printable(`${describeUnjudged(one)}  ${one.findings[0]?.message}`)}\n`,
  );
  return (
    (changes + unjudged.join("") || "Nothing has changed since the baseline.\n") +
    describeFindings(report, { statuses: ["Errored"] })
  );
}
