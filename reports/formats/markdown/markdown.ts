import { shorten } from "../../../lib/errors.ts";
import { type Annex, annexOf } from "../../annex.ts";
import { type Cause, ruleIdsOf } from "../../causes.ts";
import { CHANGE_TITLES, UNPROVEN_TITLE } from "../../changes/compare.ts";
import { describeBlindness } from "../../coverage/record.ts";
import { judgedPartOf, unjudgedCausesOf } from "../../coverage/unjudged.ts";
import { describeUnverified } from "../../coverage/unverified.ts";
import { GAIN_TITLES } from "../../dangers.ts";
import { describeAnswered, withOpenAnswers } from "../../decisions/answers.ts";
import { waiveCommandFor } from "../../decisions/cause.ts";
import { compareReports } from "../../diff.ts";
import { describeEntry } from "../../entries.ts";
import { type Finding, findingsOf } from "../../findings.ts";
import { blockersOf, whyUnjudged } from "../../gate.ts";
import { type Priority, prioritiesOf } from "../../priority.ts";
import { bySeverity, type Report, type Status, severityOf } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import { describeOutcomes } from "../../summary.ts";
import { objectOf } from "../../targets.ts";
import { waiverWarnings } from "../../waivers.ts";
import type { Rendering } from "../format.ts";

/** A comment on GitHub holds 65,536 characters, and there are up to six tables. */
const MAX_TABLE_LENGTH = 9_000;
const MAX_COMMANDS_LENGTH = 3_000;
const MAX_UNJUDGED = 10;
const MAX_DANGERS = 5;

/** In a code span, nothing is a link, a mention, an image or a command. */
function literal(text: string): string {
  const plain = shorten(text, 300)
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replaceAll("`", "'")
    .replaceAll("\\", "＼")
    .replaceAll("|", "\\|")
    .trim();
  return plain && `\`${plain}\``;
}

/** Each command is one line that starts with a word, so none can end the fence. */
function commandsFor(causes: Cause[], report: Report): string[] {
  let left = MAX_COMMANDS_LENGTH;
  const commands = causes.flatMap(({ lead }) => waiveCommandFor(report, lead) ?? []);
  const first = commands.filter((command) => {
    left -= command.length;
    return left >= 0;
  });
  const which = first.length < commands.length ? `the first ${first.length}` : "each";
  return first.length ? [`These print a waiver for ${which} of them:`, "", "```", ...first, "```", ""] : [];
}

function dangersIn(priorities: Priority[], annex: Annex): string[] {
  const items = priorities.slice(0, MAX_DANGERS).flatMap(({ danger, entries: [first, ...others] }, index) => {
    if (!danger || !first) return [];
    const where = `${literal(describeEntry(annex, first, ", "))}${others.length ? ` and ${others.length} more` : ""}`;
    return `${index + 1}. **${GAIN_TITLES[danger.gain]}: ${danger.title}.** ${danger.why} See ${where}. ${danger.fix}`;
  });
  return items.length ? ["Do these first:", "", ...items, ""] : [];
}

/** `causes` is by name. What was not judged has no rule and no severity. */
function unjudgedSection(title: string, causes: Map<string, string>): string[] {
  if (causes.size === 0) return [];
  const rows = [...causes].slice(0, MAX_UNJUDGED).map(([name, cause]) => `- ${literal(name)}: ${literal(cause)}`);
  const more = causes.size - rows.length;
  return [`### ${title}: ${causes.size}`, "", ...rows, "", ...(more ? [`The report has ${more} more.`, ""] : [])];
}

export function toMarkdown(report: Report, { baseline, fixOf }: Rendering): string {
  function section([title, findings]: [string, Finding[]]): string[] {
    if (findings.length === 0) return [];
    // What is fixed has its file and its cluster only in the baseline.
    const annex = annexOf(baseline && title === CHANGE_TITLES.fixed ? baseline : report);
    const rows: string[] = [];
    let length = 0;
    const priorities = prioritiesOf(findings, annex);
    const causes = priorities.flatMap(({ entries }) => entries);
    for (const cause of causes) {
      const finding = cause.lead;
      const fix = finding.status === "Failed" && title !== CHANGE_TITLES.fixed ? (fixOf(finding, report) ?? "") : "";
      const row = `| ${severityOf(finding.rule)} | ${[ruleIdsOf(cause), describeEntry(annex, cause, ", "), cause.message, fix].map(literal).join(" | ")} |`;
      length += row.length;
      if (length > MAX_TABLE_LENGTH) break;
      rows.push(row);
    }
    const more = causes.length - rows.length;
    return [
      `### ${title}: ${causes.length}`,
      "",
      ...(title === "Failed" || title === CHANGE_TITLES.new ? dangersIn(priorities, annex) : []),
      "| Severity | Rule | Target | Finding | Fix |",
      "|---|---|---|---|---|",
      ...rows,
      "",
      ...(more ? [`The report has ${more} more.`, ""] : []),
      ...(title === CHANGE_TITLES.new
        ? commandsFor(
            causes.slice(0, rows.length).flatMap((entry) => entry.causes),
            report,
          )
        : []),
    ];
  }
  const shown = withOpenAnswers(report);
  const blockers = blockersOf(report, baseline);
  const having = (status: Status) =>
    [...findingsOf(judgedPartOf(shown))].filter((one) => one.status === status).sort(bySeverity);
  const diff = baseline && compareReports(baseline, report);
  const sections: [string, Finding[]][] = diff
    ? [
        [CHANGE_TITLES.new, diff.new],
        [UNPROVEN_TITLE, diff.unproven],
        ["Evidence is missing", blockers.lost],
        ...(["unchecked", "waived", "fixed"] as const).map((kind): [string, Finding[]] => [
          CHANGE_TITLES[kind],
          diff[kind],
        ]),
      ]
    : (["Failed", "Errored", "Warning"] as const).map((status) => [status, having(status)]);
  const unjudged = diff
    ? new Map(blockers.changed.map((one) => [objectOf(one.target), whyUnjudged(report, one)]))
    : unjudgedCausesOf(report);
  const blindness = describeBlindness(report);
  return [
    "## Compliance scan",
    "",
    `${describeOutcomes(shown)} ${describeAnswered(report)?.concat(" ") ?? ""}${blindness ? `${literal(blindness)} ` : ""}The report is ${verificationOf(report)}.${report.minStatus ? ` Results below ${report.minStatus} are left out.` : ""}`,
    "",
    ...(diff && unjudged.size === 0 && sections.every(([, findings]) => findings.length === 0)
      ? ["Nothing has changed since the baseline.", ""]
      : []),
    ...sections.flatMap(section),
    ...unjudgedSection(diff ? "Changed, and could not be judged" : "Not judged", unjudged),
    ...[describeUnverified(report) ?? [], waiverWarnings(report)]
      .flat()
      .slice(0, 10)
      .map((warning) => `- ${literal(warning)}`),
    "",
  ].join("\n");
}
