// What a scheduled scan's report says of the cluster's schedules, so that an auditor needs nothing but the reports.

import type { ScheduleForm } from "../../crds/schedule-forms.ts";
import { LANDSCAPE_LABEL } from "../../crds/scheduled-scan.ts";
import { RULESETS } from "../../engine/rulesets/registry.ts";
import { isTransient } from "../../kube/api-error.ts";
import type { Kube } from "../../kube/client.ts";
import { retry } from "../../lib/time.ts";
import type { NamedSchedule } from "../../reports/annex.ts";
import { formsOf } from "../../state/schedule-forms.ts";

const READ_TIMEOUT_MS = 30_000;

function withRulesets(form: ScheduleForm): ScheduleForm {
  const usual = RULESETS.filter(({ isOptIn }) => !isOptIn).map(({ id }) => id);
  return { ...form, rulesets: form.rulesets.length ? form.rulesets : usual };
}

/** The users' schedules: the scan's `own` with all its recorded forms, and the others with their present one. */
export async function readSchedules(scanned: Kube, own: string | undefined, now: Date): Promise<NamedSchedule[]> {
  const list = () =>
    scanned.list("ScheduledComplianceScan", {}, (schedule) => {
      const { name, uid, labels } = schedule.metadata;
      const forms = formsOf(schedule, now).slice(uid === own ? 0 : -1);
      return labels?.[LANDSCAPE_LABEL] && uid !== own ? [] : [{ name, uid, forms: forms.map(withRulesets) }];
    });
  return (await retry(list, { windowMs: READ_TIMEOUT_MS, isTransient })).flat();
}

/** The ids of the rulesets that the schedules run, but for the scan's own and those that are suspended. */
export async function scheduledRulesets(scanned: Kube, own: string | undefined): Promise<string[]> {
  const others = (await readSchedules(scanned, own, new Date())).filter(({ uid }) => uid !== own);
  return [
    ...new Set(others.flatMap(({ forms }) => forms.flatMap(({ suspend, rulesets }) => (suspend ? [] : rulesets)))),
  ];
}
