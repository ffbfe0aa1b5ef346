// What to do first, on one screen. Each part has a most of lines, and says what it leaves out.

import { remedyOf } from "../../engine/fixes/remedies.ts";
import { explanationOf } from "../../engine/rulesets/explanations.ts";
import { fixOf } from "../../engine/rulesets/registry.ts";
import { shorten } from "../../lib/errors.ts";
import { groupBy } from "../../lib/group-by.ts";
import { type Annex, annexOf } from "../../reports/annex.ts";
import { objectKeyOf } from "../../reports/coverage/coverage.ts";
import { GAIN_TITLES } from "../../reports/dangers.ts";
import { describeEntry, type Entry } from "../../reports/entries.ts";
import { fieldOf } from "../../reports/facts/stored.ts";
import { type Finding, isOfFiles } from "../../reports/findings.ts";
import { counted } from "../../reports/pages/app/markup.ts";
import { describePlaced, locationOf } from "../../reports/places.ts";
import { type Priority, prioritiesOf } from "../../reports/priority.ts";
import { type Report, severityOf } from "../../reports/schema.ts";
import { describeUnjudged, findingsWith } from "./findings.ts";
import { printable, styled, styledAs } from "./style.ts";

/** Some are left for what the command writes to stderr. */
const MAX_LINES = 90;
const IN_FULL = 5;
/** More are shown in full while they have a danger, and there is room. */
const MAX_IN_FULL = 10;
const PLACES = 3;
const MIN_OTHERS = 8;
const MAX_OTHERS = 20;
const MAX_MESSAGES = 3;
const NAMED_RULES = 16;

/** The commands that go on from here. */
export interface NextSteps {
  fix: string;
  everything: string;
}

const andMore = (count: number) => (count > 0 ? ` and ${count} more` : "");

function nameRules(findings: Finding[]): string {
  const ids = [...new Set(findings.map(({ rule }) => rule.id))];
  return printable(ids.slice(0, NAMED_RULES).join(", ")) + andMore(ids.length - NAMED_RULES);
}

/** Several objects say more than several containers of one. */
function samplesOf(entries: Entry[]): Entry[] {
  const firsts: Entry[] = [];
  const objectIn = ({ lead }: Entry) => objectKeyOf(lead.target);
  for (const entry of entries) {
    if (firsts.every((one) => objectIn(one) !== objectIn(entry))) firsts.push(entry);
    if (firsts.length === PLACES) break;
  }
  return [...new Set([...firsts, ...entries.slice(0, PLACES)])].slice(0, PLACES);
}

function describeInFull({ danger, title, lead, entries }: Priority, place: number, report: Report): string[] {
  const samples = samplesOf(entries);
  const label = danger ? GAIN_TITLES[danger.gain] : severityOf(lead.rule);
  const rules = nameRules([lead, ...samples.flatMap(({ findings }) => findings)]);
  const why = danger?.why ?? explanationOf(lead)?.why;
  const fix = danger?.fix ?? fixOf(lead, report);
  const places = samples.map((entry) => {
    const where = describeEntry(annexOf(report), entry, "  ") || "The cluster";
    // A danger's title says what its messages would.
    return printable(danger ? where : `${where}  ${shorten(entry.message, 200)}`);
  });
  const more = entries.length - samples.length;
  return [
    `${place}. ${styledAs("Failed", label)}: ${styled("bold", printable(title))}  ${styled("dim", `[${rules}]`)}`,
    ...(why ? [`   Why:   ${why}`] : []),
    ...places.map((where, index) => `   ${index ? "      " : "Where:"} ${where}`),
    ...(more ? [`          and ${more} more`] : []),
    ...(fix ? [`   Do:    ${printable(fix)}`] : []),
    "",
  ];
}

function describeOthers(others: Priority[], room: number, annex: Annex): string[] {
  if (others.length === 0) return [];
  const shown = others.slice(0, others.length > room ? room - 1 : room);
  const rest = others.slice(shown.length);
  const width = Math.max(0, ...shown.map(({ entries }) => `${entries.length}`.length));
  const lines = shown.map(({ danger, title, lead, entries }) => {
    const label = danger ? GAIN_TITLES[danger.gain] : severityOf(lead.rule).padEnd(6);
    const isPlaced = danger || entries.length === 1;
    const where = isPlaced ? describeEntry(annex, entries[0] as Entry, "  ") + andMore(entries.length - 1) : "";
    const said = [lead.rule.id.padEnd(8), title, where].filter(Boolean).map(printable);
    return `  ${`${entries.length}`.padStart(width)}  ${styledAs("Failed", label)}  ${said.join("  ")}`;
  });
  const left = counted(rest.flatMap(({ entries }) => entries).length, "more cause");
  const ending = rest.length ? [`  And ${left}, under ${nameRules(rest.map(({ lead }) => lead))}.`] : [];
  return [styled("bold", "Also failed"), ...lines, ...ending, ""];
}

const DOUBTS = { Errored: "Errored, and so not checked", Warning: "Warning, for a person to decide" } as const;

/** One missing right makes many rules fail to run, so these go by their message. */
export function describeByMessage(status: keyof typeof DOUBTS, report: Report): string[] {
  const groups = [...groupBy(findingsWith(status, report), ({ message }) => message).values()];
  if (groups.length === 0) return [];
  groups.sort((a, b) => b.length - a.length);
  const lines = groups.slice(0, MAX_MESSAGES).map((alike) => {
    const first = alike[0] as Finding;
    const where = describePlaced(annexOf(report), first, "  ");
    const others = new Set(alike.map(({ target }) => JSON.stringify(target))).size - 1;
    const said = [nameRules(alike), where && where + andMore(others), shorten(first.message, 400)];
    return `  ${said.filter(Boolean).map(printable).join("  ")}`;
  });
  const rest = groups.slice(MAX_MESSAGES);
  const ending = rest.length ? [`  And ${counted(rest.length, "other message")}, from ${nameRules(rest.flat())}.`] : [];
  return [styledAs(status, DOUBTS[status]), ...lines, ...ending, ""];
}

function describeMending(entries: Entry[], report: Report, command: string): string {
  const annex = annexOf(report);
  const all = counted(entries.length, "cause");
  if (!isOfFiles(report)) {
    const known = entries.filter(({ lead }) => remedyOf(lead, fieldOf(annex, lead))).length;
    return `"${command}" knows the value to set for ${known} of the ${all}, and with --from it edits your files.`;
  }
  const fixes = entries.flatMap(({ lead }) => locationOf(annex, lead)?.fix ?? []);
  const risky = fixes.filter(({ isRisky }) => isRisky).length;
  const more = risky ? `, and ${risky} more with --rule, which can break a workload` : "";
  return `"${command}" would mend ${fixes.length - risky} of the ${all} safely${more}.`;
}

/** `report` may be narrowed, and `totals` are of the whole. */
export function describeFirstScreen(report: Report, totals: string[], next: NextSteps): string[] {
  const priorities = prioritiesOf(findingsWith("Failed", report), annexOf(report));
  const entries = priorities.flatMap((priority) => priority.entries);
  const doubts = [
    ...describeByMessage("Errored", report),
    ...describeByMessage("Warning", report),
    ...describeUnjudged(report, PLACES),
  ];
  const ending = [
    ...totals,
    ...(entries.length ? [printable(describeMending(entries, report, next.fix))] : []),
    ...(entries.length || doubts.length ? [printable(next.everything)] : []),
  ];
  const wanted = Math.max(IN_FULL, priorities.filter(({ danger }) => danger).length);
  const blocks = priorities
    .slice(0, Math.min(wanted, MAX_IN_FULL))
    .map((priority, index) => describeInFull(priority, index + 1, report));
  while (blocks.length > 1 && blocks.flat().length + doubts.length + ending.length + MIN_OTHERS > MAX_LINES)
    blocks.pop();
  const first = blocks.flat();
  // Its heading and its empty line take two.
  const room = Math.min(MAX_OTHERS, MAX_LINES - first.length - doubts.length - ending.length - 2);
  const others = describeOthers(priorities.slice(blocks.length), room, annexOf(report));
  return [...first, ...others, ...doubts, ...ending];
}
