import { authorOf } from "../crds/author.ts";
import { MAX_FORMS, type ScheduleForm } from "../crds/schedule-forms.ts";
import type { ScheduledComplianceScan } from "../crds/scheduled-scan.ts";
import { sha256 } from "../lib/digest.ts";
import { formatTime } from "../lib/time.ts";

/** Many harmless edits must not push out a suspension or a change of the times, so those go last. */
function trimmed(forms: ScheduleForm[]): ScheduleForm[] {
  if (forms.length <= MAX_FORMS) return forms;
  const timesOf = (form?: ScheduleForm) => `${form?.cron} ${form?.timeZone} ${form?.suspend}`;
  const harmless = forms.slice(0, -1).findIndex((form, index) => timesOf(form) === timesOf(forms[index - 1]));
  return forms.toSpliced(Math.max(harmless, 0), 1);
}

/** The recorded forms, and then the present one if it is not among them yet. */
export function formsOf(schedule: ScheduledComplianceScan, now: Date): ScheduleForm[] {
  const { metadata, spec, status } = schedule;
  const { generation = 1, creationTimestamp } = metadata;
  // A copy from a backup counts its generations anew.
  const recorded = (status?.forms ?? []).filter((one) => one.generation <= generation);
  if (recorded.at(-1)?.generation === generation) return recorded;
  const author = authorOf(schedule);
  const present = {
    generation,
    since: (generation === 1 && creationTimestamp) || formatTime(now),
    ...(author && { author }),
    cron: spec.schedule,
    ...(spec.timeZone && { timeZone: spec.timeZone }),
    ...(spec.suspend && { suspend: true }),
    rulesets: spec.scanTemplate?.spec?.rulesets?.map(({ id }) => id) ?? [],
    template: sha256(JSON.stringify(spec.scanTemplate ?? {})).slice(0, 12),
  };
  return trimmed([...recorded, present]);
}
