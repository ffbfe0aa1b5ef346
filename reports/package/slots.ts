// The slots of a schedule that have no report.

import { UNKNOWN_AUTHOR } from "../../crds/author.ts";
import type { Timetable } from "../../lib/cron/timetable.ts";
import { formatTime } from "../../lib/time.ts";
import type { Period } from "../stored.ts";
import type { Form, Timeline } from "./timeline.ts";
import { slotOf, timetableFor } from "./times.ts";

/** Slots in a row. `from` is the first, and `to` the next that has a report, or the end of the form. */
export interface Missed extends Period {
  last: number;
  schedule: string;
  form: Form;
}

const MAX_GRACE_MS = 3_600_000;

/**
 * The report of a late slot may lie after the period. It may take as long as the slowest of the schedule's others.
 * Since an outage can have held that up, it may take at most an hour longer than the last.
 */
function slackAfter(slot: number, following: number, { reports }: Timeline): number {
  const half = (following - slot) / 2;
  const onSlots = reports.filter(({ link }) => link.slot);
  const delays = (onSlots.length ? onSlots : reports).map((report) => report.time - slotOf(report));
  const most = Math.min(delays.at(-1) ?? half, half) + Math.min(MAX_GRACE_MS, half);
  return delays.length
    ? Math.min(
        most,
        delays.reduce((a, b) => Math.max(a, b)),
      )
    : most;
}

/**
 * The slots of a form that have a report, in order. A scan without a slot stands for the latest one before it. A slot that
 * fell into a suspension and ran after it was not served in its time. A chain that begins after the form, as in a rebuilt
 * cluster, knows nothing of its slots.
 */
function servedUnder(form: Form, timetable: Timetable, { from, to }: Period, { reports }: Timeline): number[] {
  const slots = reports.map(({ link, time }) => {
    if (link.slot) return form.suspend ? undefined : Date.parse(link.slot);
    return time >= from && (link.number > 1 || time < to) ? timetable.latest(from - 1, time) : undefined;
  });
  return slots.filter((slot): slot is number => slot !== undefined && slot < to).sort((a, b) => a - b);
}

function missedUnder(form: Form, during: Period, timeline: Timeline, period: Period): Missed[] {
  const timetable = timetableFor(form);
  if (!timetable) return [];
  const served = servedUnder(form, timetable, during, timeline);
  const missed: Missed[] = [];
  let next = 0;
  for (let slot = timetable.next(during.from - 1); slot < during.to; ) {
    while ((served[next] ?? slot) < slot) next++;
    const to = served[next] ?? during.to;
    const following = timetable.next(slot);
    if (to === slot) {
      slot = following;
      continue;
    }
    if (slot + slackAfter(slot, following, timeline) >= period.to) break;
    missed.push({ from: slot, to, last: timetable.latest(slot, to - 1) ?? slot, schedule: timeline.name, form });
    slot = timetable.next(to - 1);
  }
  return missed;
}

export function missedSlotsOf(timeline: Timeline, period: Period): Missed[] {
  const { forms, begin, end } = timeline;
  return forms.flatMap((form, index) => {
    const from = Math.max(period.from, begin, index ? form.since : begin);
    const to = Math.min(period.to, end, forms[index + 1]?.since ?? end);
    return from < to ? missedUnder(form, { from, to }, timeline, period) : [];
  });
}

export function describeMissed({ schedule, form, from, last }: Missed): string {
  const slots = last === from ? `slot of ${formatTime(from)}` : `slots from ${formatTime(from)} to ${formatTime(last)}`;
  return form.suspend
    ? `The schedule ${schedule} was suspended by ${form.author ?? UNKNOWN_AUTHOR} on ${formatTime(form.since)}, over its ${slots}.`
    : `The schedule ${schedule} has no report for its ${slots}.`;
}
