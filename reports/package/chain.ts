// Checks that a cluster's reports are all that its schedules made, and that no slot went without one.

import { isDeepStrictEqual } from "node:util";
import { readTimes } from "../../lib/cron/read.ts";
import { type Timetable, timetableOf } from "../../lib/cron/timetable.ts";
import { addToGroup } from "../../lib/group-by.ts";
import { DAY_MS, formatDay, formatTime } from "../../lib/time.ts";
import { annexOf, type Link } from "../annex.ts";
import type { Report } from "../schema.ts";
import type { Period } from "../stored.ts";

export interface Linked {
  time: number;
  sha256: string;
  link?: Link;
  isLandscapes: boolean;
}

export function linkedOf(report: Report, sha256: string): Linked {
  const { chain: link, requestedBy } = annexOf(report);
  return { time: Date.parse(report.time ?? ""), sha256, link, isLandscapes: requestedBy === "landscape" };
}

type Chained = Linked & { link: Link };

export interface ChainCheck {
  /** Each shows that the record is not whole. */
  breaks: string[];
  notes: string[];
}

/** Past this many in a row, reports or slots are counted and no longer named. */
const MAX_NAMED = 100;
const MAX_GRACE_MS = 3_600_000;

function timetableFor({ schedule: { name, cron, timeZone } }: Link): Timetable {
  const field = `The chain of the schedule ${name}`;
  return timetableOf(...readTimes({ schedule: cron, timeZone }, [field, field]));
}

/** A scan that was started by hand, or for a landscape, stands for the latest slot before it. */
function slotOf({ link, time }: Chained): number {
  return link.slot ? Date.parse(link.slot) : (timetableFor(link).latest(time - 1500 * DAY_MS, time) ?? time);
}

/** Half as much again as the longest time between two of the schedule's next slots. */
export function intervalDaysOf(link: Link, from: number): number {
  const timetable = timetableFor(link);
  let longest = 0;
  for (let slot = timetable.next(from), count = 0; count < 5 || (count < 400 && slot < from + 8 * DAY_MS); count++) {
    const next = timetable.next(slot);
    longest = Math.max(longest, next - slot);
    slot = next;
  }
  return Math.ceil((150 * longest) / DAY_MS) / 100;
}

function missedSlots(link: Link, after: number, before: number): string[] {
  const timetable = timetableFor(link);
  const missed: string[] = [];
  for (let slot = timetable.next(after); slot < before; slot = timetable.next(slot)) {
    if (missed.length === MAX_NAMED)
      return [...missed, `has no report for any further slot until ${formatTime(before)}`];
    missed.push(`has no report for its slot of ${formatTime(slot)}`);
  }
  return missed;
}

function lacking(from: number, to: number): string[] {
  if (to - from > MAX_NAMED) return [`lacks its reports number ${from} to ${to - 1}`];
  return Array.from({ length: Math.max(to - from, 0) }, (_, index) => `lacks its report number ${from + index}`);
}

function breaksBetween(earlier: Chained, later: Chained): string[] {
  const { id, number, previous, schedule } = later.link;
  // It is not known when the schedule was changed.
  const slots = isDeepStrictEqual(schedule, earlier.link.schedule)
    ? missedSlots(later.link, slotOf(earlier), slotOf(later))
    : [];
  if (id !== earlier.link.id) return [...lacking(1, number), ...slots];
  if (number === earlier.link.number) return [`has two different reports with the number ${number}`];
  const isAltered = number === earlier.link.number + 1 && previous !== earlier.sha256;
  return [
    ...lacking(earlier.link.number + 1, number),
    ...(isAltered
      ? [
          `has a report number ${number - 1} that is not the one which number ${number} names, so it was replaced or changed`,
        ]
      : []),
    ...(earlier.link.slot && later.link.slot && later.link.slot < earlier.link.slot
      ? [`has its report number ${number} out of order`]
      : []),
    ...slots,
  ];
}

/** A slot's report is expected as long after it as its neighbour's was. */
function breaksAtEnds(first: Chained, last: Chained, { from, to }: Period): string[] {
  const lagOf = (one: Chained) =>
    Math.min(one.time - slotOf(one), (timetableFor(one.link).next(slotOf(one)) - slotOf(one)) / 2);
  const grace = Math.min(MAX_GRACE_MS, (timetableFor(last.link).next(slotOf(last)) - slotOf(last)) / 2);
  const early = first.link.number > 1 ? missedSlots(first.link, from - lagOf(first) - 1, slotOf(first)) : [];
  return [
    ...(early.length ? lacking(Math.max(1, first.link.number - early.length), first.link.number) : []),
    ...early,
    ...missedSlots(last.link, slotOf(last), to - lagOf(last) - grace),
  ];
}

/** `reports` are one cluster's, and all of that period. */
export function checkChains(cluster: string, reports: Linked[], period: Period): ChainCheck {
  const bySchedule = new Map<string, Chained[]>();
  const starts = new Map<string, number>();
  for (const one of reports.toSorted((a, b) => a.time - b.time)) {
    if (!one.link) continue;
    const key = `${one.isLandscapes} ${one.link.schedule.name}`;
    addToGroup(bySchedule, key, one as Chained);
    if (!starts.has(one.link.id)) starts.set(one.link.id, one.time);
  }
  const check: ChainCheck = { breaks: [], notes: [] };
  for (const all of bySchedule.values()) {
    all.sort((a, b) => (starts.get(a.link.id) ?? 0) - (starts.get(b.link.id) ?? 0) || a.link.number - b.link.number);
    const first = all[0] as Chained;
    const about = `${cluster}: the schedule ${first.link.schedule.name}`;
    const between = all.slice(1).flatMap((later, index) => breaksBetween(all[index] as Chained, later));
    check.breaks = check.breaks.concat(
      [...between, ...breaksAtEnds(first, all.at(-1) as Chained, period)].map((text) => `${about} ${text}.`),
    );
    for (const [index, { link, time }] of all.entries())
      if (index ? link.id !== all[index - 1]?.link.id : link.number === 1)
        check.notes.push(`${about} starts a new chain on ${formatDay(time)}, which proves nothing of the time before.`);
  }
  const unchained = reports.filter(({ link }) => !link).length;
  if (unchained)
    check.notes.push(
      `${cluster}: ${unchained} of ${reports.length} reports have no chain, so a report from their time could be missing unnoticed.`,
    );
  return check;
}

/** Where the landscape scans a cluster, only its chains count. */
export function checkAllChains(clusters: { name: string; reports: Linked[] }[], period: Period): ChainCheck {
  const checks = clusters.map(({ name, reports }) => {
    const hasLandscapes = reports.some(({ isLandscapes }) => isLandscapes);
    return checkChains(
      name,
      reports.filter(({ isLandscapes }) => isLandscapes === hasLandscapes),
      period,
    );
  });
  return { breaks: checks.flatMap(({ breaks }) => breaks), notes: checks.flatMap(({ notes }) => notes) };
}
