import { type Annex, annexOf } from "../../reports/annex.ts";
import { CHANGE_TITLES, type ChangeKind, UNPROVEN_TITLE } from "../../reports/changes/compare.ts";
import { describeBlindness } from "../../reports/coverage/record.ts";
import { compareReports, type Diff } from "../../reports/diff.ts";
import { describeEntry } from "../../reports/entries.ts";
import { clusterOf, type Finding, isOfFiles } from "../../reports/findings.ts";
import { blockersOf, describeUnjudged, whyUnjudged } from "../../reports/gate.ts";
import { inPriorityOrder } from "../../reports/priority.ts";
import { isAsSevereAs, type Report } from "../../reports/schema.ts";
import { describeRules } from "./findings.ts";
import { describeByMessage } from "./first-screen.ts";
import { printable, styled } from "./style.ts";

function describeUnder(title: string, findings: Finding[], annex: Annex): string[] {
  return inPriorityOrder(findings, annex).map((entry) => {
    const { lead, alsoBreaks, message } = entry;
    const also = alsoBreaks.length ? `Also: ${alsoBreaks.join(", ")}` : "";
    const what = [
      `${lead.rule.id} ${lead.rule.severity ?? ""}`.trim(),
      describeEntry(annex, entry, "  "),
      message,
      also,
    ];
    return `${title}  ${what.filter(Boolean).map(printable).join("  ")}`;
  });
}

const COLOURS = { new: "red", fixed: "green", waived: "cyan", unchecked: "yellow" } as const;
const KINDS = Object.keys(CHANGE_TITLES) as ChangeKind[];
const titleOf = (kind: ChangeKind) => styled(COLOURS[kind], CHANGE_TITLES[kind]);
const asText = (lines: string[]) => lines.map((line) => `${line}\n`).join("");

/** What is fixed has its file and its cluster only in the older report. */
const annexFor = (kind: string, older: Report, newer: Report) => annexOf(kind === "fixed" ? older : newer);

export function describeDiff(diff: Diff, older: Report, newer: Report): string {
  return asText(KINDS.flatMap((kind) => describeUnder(titleOf(kind), diff[kind], annexFor(kind, older, newer))));
}

export function describeUnproven(findings: Finding[], annex: Annex): string {
  return asText(describeUnder(styled("yellow", UNPROVEN_TITLE), findings, annex));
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

/** Together with the totals they stay on one screen. */
const MAX_NEW = 24;
const MAX_OF_OTHER_KINDS = 7;

interface SinceView {
  severity?: string;
  allTargets?: boolean;
  /** The caller has shown what is new. */
  hidesNew?: boolean;
  totals: string[];
}

/** What changed, what could not be read, and the totals. */
export function describeSince(baseline: Report, report: Report, view: SinceView): string[] {
  const { severity = "low", allTargets, hidesNew, totals } = view;
  const diff = compareReports(baseline, report);
  function atMost(limit: number, title: string, lines: string[]): string[] {
    const more = allTargets ? 0 : lines.length - limit;
    return more > 0 ? [...lines.slice(0, limit), `${title}  and ${more} more. --all-targets names them all.`] : lines;
  }
  function section(kind: ChangeKind | "unproven", title: string, limit = MAX_OF_OTHER_KINDS): string[] {
    const wanted = diff[kind].filter(({ rule }) => isAsSevereAs(rule, severity));
    return atMost(limit, title, describeUnder(title, wanted, annexFor(kind, baseline, report)));
  }
  const { changed } = blockersOf(report, baseline);
  const unjudged = styled("yellow", "Changed, not judged");
  const isSame = [changed, diff.unproven, ...KINDS.map((kind) => diff[kind])].every(({ length }) => length === 0);
  return [
    ...(isSame ? ["Nothing has changed since the baseline."] : []),
    ...(hidesNew ? [] : section("new", titleOf("new"), MAX_NEW)),
    ...KINDS.filter((kind) => kind !== "new").flatMap((kind) => section(kind, titleOf(kind))),
    ...section("unproven", styled("yellow", UNPROVEN_TITLE)),
    ...atMost(
      MAX_OF_OTHER_KINDS,
      unjudged,
      changed.map((one) => `${unjudged}  ${printable(`${describeUnjudged(one)}  ${whyUnjudged(report, one)}`)}`),
    ),
    ...(allTargets
      ? describeRules(report, { statuses: ["Errored"], hidesUnjudged: true })
      : describeByMessage("Errored", report)),
    ...totals,
  ];
}
