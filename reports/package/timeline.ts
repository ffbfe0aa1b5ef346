// The life of each schedule of a cluster, pieced together from what its own reports and the others say of it.

import type { ScheduleForm } from "../../crds/schedule-forms.ts";
import { groupBy } from "../../lib/group-by.ts";
import { type Chained, chainedAmong, type Linked, ofLeadingParty } from "./chain.ts";
import { isSameTimes, latestSlot, slotOf, timetableFor } from "./times.ts";

/** A form without a `uid` was not recorded, and is inferred from the cron in a report. */
export type Form = Omit<ScheduleForm, "since"> & { since: number; uid?: string };

/** A schedule that is made again under its name is the same one. */
export interface Timeline {
  name: string;
  /** Both are in the order of time. */
  reports: Chained[];
  forms: Form[];
  /** Its slots are expected from the one time up to the other. Either is infinite if the reports do not show it. */
  begin: number;
  end: number;
}

/** It is not known when such a cron was changed, so the time is taken that leaves the fewest slots without a report. */
function inferredForms(reports: Chained[]): Form[] {
  return reports.flatMap((report, index) => {
    const { cron, timeZone } = report.link.schedule;
    const before = reports[index - 1];
    if (report.schedules || (before && isSameTimes(before.link.schedule, report.link.schedule))) return [];
    const wouldHaveRun = before && timetableFor(before.link.schedule)?.next(slotOf(before));
    const since = Math.min(slotOf(report), wouldHaveRun ?? Number.POSITIVE_INFINITY);
    return [{ since, cron, timeZone, rulesets: report.rulesets, generation: 0, template: "" }];
  });
}

function recordedForms(name: string, reports: Linked[]): Form[] {
  const forms = new Map<string, Form>();
  for (const { uid, forms: own } of reports.flatMap(({ schedules = [] }) =>
    schedules.filter((one) => one.name === name),
  ))
    for (const form of own) {
      const key = `${uid} ${form.generation}`;
      if (!forms.has(key)) forms.set(key, { ...form, uid, since: Date.parse(form.since) });
    }
  return [...forms.values()];
}

function beginOf({ reports: [first], forms: [form] }: Timeline, all: Linked[]): number {
  if (!first) return form?.since ?? 0;
  if (first.link.number > 1) return form?.generation === 1 ? form.since : Number.NEGATIVE_INFINITY;
  // The schedule may have run under a release without chains.
  const followsUnchained = all.some(({ link, time }) => !link && time < first.time);
  return followsUnchained || !form ? slotOf(first) : form.since;
}

/** When another schedule took this one's place. Without a record, that may be right after the slot before its first. */
function replacedAt(last: Chained, timelines: Timeline[]): number {
  const starts = timelines.flatMap(({ reports: [first], forms: [form] }) => {
    if (first?.link.number !== 1 || first.time <= last.time || !form) return [];
    if (!last.rulesets.every((id) => first.rulesets.includes(id))) return [];
    return form.uid ? form.since : latestSlot(form, form.since - 1);
  });
  return Math.min(...starts);
}

function endOf({ name, reports }: Timeline, timelines: Timeline[], all: Linked[]): number {
  const last = reports.at(-1);
  const lastNamed = all.findLast(({ schedules }) => schedules?.some((one) => one.name === name));
  const alive = Math.max(last?.time ?? 0, lastNamed?.time ?? 0);
  const without = all.find(({ time, schedules }) => schedules && time > alive);
  if (!last) return without ? alive : Number.POSITIVE_INFINITY;
  if (!without) return lastNamed ? Number.POSITIVE_INFINITY : replacedAt(last, timelines);
  // The operator knows where a deleted schedule's chain ended. A rebuilt cluster's does not.
  const isEndKnown = without.chainEnds?.some(({ id, number }) => id === last.link.id && number === last.link.number);
  return isEndKnown ? alive : Math.min(without.time, replacedAt(last, timelines));
}

/** `reports` are one cluster's, in the order of time. */
export function timelinesOf(reports: Linked[]): Timeline[] {
  const all = ofLeadingParty(reports);
  const byName = groupBy(chainedAmong(all), ({ link }) => link.schedule.name);
  const named = all.flatMap(({ schedules = [] }) => schedules.map(({ name }) => name));
  const timelines = [...new Set([...byName.keys(), ...named])].sort().map((name): Timeline => {
    const own = byName.get(name) ?? [];
    const forms = [...inferredForms(own), ...recordedForms(name, all)].sort((a, b) => a.since - b.since);
    return { name, reports: own, forms, begin: 0, end: 0 };
  });
  return timelines.map((one) => ({ ...one, begin: beginOf(one, all), end: endOf(one, timelines, all) }));
}
