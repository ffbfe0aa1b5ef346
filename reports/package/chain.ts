// Checks that a cluster's reports are all that its schedules made.

import type { ScheduleForm } from "../../crds/schedule-forms.ts";
import { groupBy } from "../../lib/group-by.ts";
import { formatDay } from "../../lib/time.ts";
import { annexOf, type ChainEnd, type Link, type NamedSchedule } from "../annex.ts";
import { rulesetIdsOf } from "../latest.ts";
import type { Report } from "../schema.ts";
import { isWithin, type Period } from "../stored.ts";

/** What a report says of its place among the others. */
export interface Linked {
  time: number;
  sha256: string;
  link?: Link;
  isLandscapes: boolean;
  /** The ids of the rulesets that it ran. */
  rulesets: string[];
  chainEnds?: ChainEnd[];
  schedules?: NamedSchedule[];
}

export function linkedOf(report: Report, sha256: string): Linked {
  const { chain: link, requestedBy, chainEnds, schedules } = annexOf(report);
  const time = Date.parse(report.time ?? "");
  const isLandscapes = requestedBy === "landscape";
  return { time, sha256, link, isLandscapes, rulesets: rulesetIdsOf(report), chainEnds, schedules };
}

export type Chained = Linked & { link: Link };

export interface ChainCheck {
  /** Each shows that the record is not whole. */
  breaks: string[];
  notes: string[];
}

/** Where the landscape scans a cluster, only its chains count. */
export function ofLeadingParty<T extends Linked>(reports: T[]): T[] {
  const hasLandscapes = reports.some(({ isLandscapes }) => isLandscapes);
  return reports.filter(({ isLandscapes }) => isLandscapes === hasLandscapes);
}

export function chainedAmong(reports: Linked[]): Chained[] {
  return reports.filter((one): one is Chained => one.link !== undefined).sort((a, b) => a.time - b.time);
}

/** `to` is the first number that is there again. */
function lacking(from: number, to: number): string[] {
  if (to <= from) return [];
  return [to - from === 1 ? `lacks its report number ${from}` : `lacks its reports number ${from} to ${to - 1}`];
}

function breaksBetween(earlier: Chained, later: Chained): string[] {
  const { number, previous, slot } = later.link;
  if (number === earlier.link.number) return [`has two different reports with the number ${number}`];
  const isAltered = number === earlier.link.number + 1 && previous !== earlier.sha256;
  return [
    ...lacking(earlier.link.number + 1, number),
    ...(isAltered
      ? [
          `has a report number ${number - 1} that is not the one which number ${number} names, so it was replaced or changed`,
        ]
      : []),
    ...(earlier.link.slot && slot && slot < earlier.link.slot ? [`has its report number ${number} out of order`] : []),
  ];
}

/** `named` are the numbers of this chain that any report names as made in the period. */
function breaksIn(chain: Chained[], named: number[], followsAnother: boolean): string[] {
  const [first, last] = [chain[0], chain.at(-1)] as [Chained, Chained];
  const lowest = followsAnother ? 1 : named.reduce((a, b) => Math.min(a, b), first.link.number);
  const highest = named.reduce((a, b) => Math.max(a, b), 0);
  return [
    ...lacking(lowest, first.link.number),
    ...chain.slice(1).flatMap((later, index) => breaksBetween(chain[index] as Chained, later)),
    ...lacking(last.link.number + 1, highest + 1),
  ];
}

/** Another schedule's report shows only the present form, so one that came and went in between could have run anything. */
function isKnownThroughout(forms: ScheduleForm[], period: Period): boolean {
  const generations = [...new Set(forms.map(({ generation }) => generation))];
  const isStartKnown = forms.some(({ generation, since }) => generation === 1 || Date.parse(since) <= period.from);
  return isStartKnown && Math.max(...generations) - Math.min(...generations) < generations.length;
}

/** A chain of which the package has no report at all. It matters unless it is known to be of other rulesets. */
function describeLeftOut(
  { key, number, time = "" }: ChainEnd,
  reports: Linked[],
  period: Period,
  rulesets?: string[],
): ChainCheck {
  const named = reports.flatMap(({ schedules = [] }) => schedules.filter(({ uid }) => uid === key));
  const forms = named.flatMap((one) => one.forms);
  const seemsOutOfScope =
    rulesets && forms.length > 0 && !forms.some((form) => form.rulesets.some((id) => rulesets.includes(id)));
  const text = `the schedule ${named[0]?.name ?? key} is left out, though it made its report number ${number} on ${time.slice(0, 10)}`;
  if (!seemsOutOfScope) return { breaks: [text], notes: [] };
  return isKnownThroughout(forms, period)
    ? { breaks: [], notes: [`${text}. It runs none of the rulesets in scope`] }
    : { breaks: [`${text}. It had edits that no report records, so it may have run a ruleset in scope`], notes: [] };
}

/** `reports` are one cluster's, and all of that period. */
function checkChains(reports: Linked[], period: Period, rulesets?: string[]): ChainCheck {
  const chains = groupBy(chainedAmong(reports), ({ link }) => link.id);
  const ends = reports.flatMap(({ chainEnds = [] }) => chainEnds.filter(({ time }) => isWithin(time, period)));
  const endsByChain = groupBy(ends, ({ id }) => id);
  const checks: ChainCheck[] = [];
  const begun = new Set<string>();
  for (const [id, chain] of chains) {
    chain.sort((a, b) => a.link.number - b.link.number);
    const { link, time, chainEnds } = chain[0] as Chained;
    const about = `the schedule ${link.schedule.name}`;
    const named = (endsByChain.get(id) ?? []).map(({ number }) => number);
    const followsAnother = begun.has(about);
    begun.add(about);
    checks.push({
      breaks: breaksIn(chain, named, followsAnother).map((text) => `${about} ${text}`),
      notes:
        followsAnother || link.number === 1
          ? [`${about} starts a new chain on ${formatDay(time)}, which proves nothing of the time before`]
          : chainEnds?.some((end) => end.id === id && end.time)
            ? []
            : [
                `${about} begins here with number ${link.number}, which does not say when the report before it was made`,
              ],
    });
  }
  for (const [id, own] of endsByChain)
    if (!chains.has(id)) checks.push(describeLeftOut(own.at(-1) as ChainEnd, reports, period, rulesets));
  const unchained = reports.filter(({ link }) => !link).length;
  const silent = reports.filter(({ link, chainEnds }) => link && !chainEnds).length;
  const notes = [
    unchained &&
      `${unchained} of ${reports.length} reports have no chain, so a report from their time could be missing unnoticed`,
    silent &&
      `${silent} of ${reports.length} reports are of a release that recorded neither suspensions and edits nor the other schedules, so those could go unnoticed`,
  ].filter((note) => note !== 0);
  return joined([...checks, { breaks: [], notes }]);
}

function joined(checks: ChainCheck[]): ChainCheck {
  return { breaks: checks.flatMap(({ breaks }) => breaks), notes: checks.flatMap(({ notes }) => notes) };
}

export function checkAllChains(
  clusters: { name: string; reports: Linked[] }[],
  period: Period,
  rulesets?: string[],
): ChainCheck {
  return joined(
    clusters.map(({ name, reports }) => {
      const { breaks, notes } = checkChains(ofLeadingParty(reports), period, rulesets);
      const sentence = (text: string) => `${name}: ${text}.`;
      return { breaks: breaks.map(sentence), notes: notes.map(sentence) };
    }),
  );
}
