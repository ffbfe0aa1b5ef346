// What the index and the auditor's summary both say of a package, as text.

import { UNKNOWN_AUTHOR } from "../../crds/author.ts";
import { groupBy } from "../../lib/group-by.ts";
import { formatDay } from "../../lib/time.ts";
import { counted, distinct } from "../pages/app/markup.ts";
import { shownTime } from "../pages/page.ts";
import type { Period } from "../stored.ts";
import { pastOf } from "./assess.ts";
import type { PackageSummary, PackedCluster } from "./contents.ts";
import { joinRulesets } from "./gaps.ts";
import { describeDue, describeInterval, describePeriod, type Scope } from "./scope.ts";
import type { Form, Timeline } from "./timeline.ts";
import { describeTimes, isSameTimes } from "./times.ts";

export const TRACELESS: string =
  "A scan without a schedule leaves no trace if it is left out. After the last report in the package, neither does a run by hand, or one of a schedule that was created or edited then. A package that ends later shows those.";

export function headlineOf({ gaps, chain, problems, loosened }: PackageSummary): string {
  if (chain.breaks.length) return "The record is not whole: reports that were made are missing or replaced";
  if (gaps.length) return `${counted(joinRulesets(gaps).length, "gap")} in the period`;
  if (problems.length) return "The package does not show that the period is covered";
  return loosened.length ? "Covered only as far as the packager's looser terms ask" : "No gap in the period";
}

/** The forms that were in force at some time of the period. */
function formsIn({ forms }: Timeline, { from, to }: Period): Form[] {
  return forms.filter((form, index) => form.since < to && (forms[index + 1]?.since ?? to) > from);
}

function describeSchedule(timeline: Timeline, period: Period): string {
  const forms = formsIn(timeline, period);
  const times = [...new Set(forms.map(describeTimes))].join(", then ");
  const isIdle = forms.every(({ suspend }) => suspend);
  return `${timeline.name} at ${times}${isIdle ? ", suspended" : ""}${timeline.reports.length ? "" : ", with no report here"}`;
}

/** Each text once, with the clusters that it is about unless those are all. */
function acrossClusters(clusters: PackedCluster[], textsOf: (cluster: PackedCluster) => string[]): string[] {
  const scanned = clusters.filter(({ reports }) => reports.length);
  const uses = scanned.flatMap((cluster) => textsOf(cluster).map((text) => ({ text, name: cluster.name })));
  return [...groupBy(uses, ({ text }) => text)].map(([text, own]) =>
    own.length === scanned.length ? text : `${text} (in ${own.map(({ name }) => name).join(", ")})`,
  );
}

function describeOptions({ options, reports }: PackedCluster): string[] {
  return options.map(({ option, schedule, scans, from, to }) => {
    const all = reports.filter(({ link }) => link?.schedule.name === schedule).length;
    const when = scans === all ? "" : `, in ${counted(scans, "scan")} from ${from.slice(0, 10)} to ${to.slice(0, 10)}`;
    return `${schedule ? `Schedule ${schedule}` : "Without a schedule"}${when}: ${option}`;
  });
}

function describeKeys(clusters: PackedCluster[]): string[] {
  const signed = clusters.flatMap(({ reports }) => reports).filter(({ verification }) => verification !== "unsigned");
  const byKey = groupBy(
    signed.sort((a, b) => a.time - b.time),
    ({ key }) => key ?? "An unnamed key",
  );
  return [...byKey].map(
    ([key, own]) =>
      `${key} signed ${counted(own.length, "report")}, from ${formatDay(own[0]?.time ?? 0)} to ${formatDay(own.at(-1)?.time ?? 0)}`,
  );
}

export interface Term {
  name: string;
  values: string[];
}

export function termsOf({ clusters, madeAt }: PackageSummary, scope: Scope, packagerKey?: string): Term[] {
  const past = pastOf(scope.period, madeAt);
  const versions = distinct(clusters.flatMap(({ reports }) => reports.flatMap((report) => report.versions)));
  const chosen = (isChosen: unknown) => (isChosen ? "as the packager chose" : "all that the packaged reports have");
  const orElse = (values: string[], none: string) => (values.length ? values : [none]);
  const terms = {
    Period: [`${describePeriod(scope.period)}${past.to < scope.period.to ? `, up to ${shownTime(past.to)}` : ""}`],
    Clusters: [`${clusters.map(({ name }) => name).join(", ") || "None"} (${chosen(scope.clusters.length)})`],
    "Rulesets that must be scanned": [
      scope.rulesets ? `${scope.rulesets.join(", ")} (${chosen(true)})` : "All that occur",
    ],
    "Rulesets in the reports": [versions.join(", ") || "None"],
    Schedules: orElse(
      acrossClusters(clusters, ({ timelines }) => timelines.map((one) => describeSchedule(one, past))),
      "None",
    ),
    "Longest time without a scan": [describeInterval(scope)],
    "Time to fix": [describeDue(scope.dueDays)],
    "Options that differ from the default": orElse(acrossClusters(clusters, describeOptions), "None"),
    Keys: orElse(
      [
        ...describeKeys(clusters),
        ...(packagerKey ? [`${packagerKey} signed the package on ${formatDay(madeAt)}`] : []),
      ],
      "None",
    ),
  };
  return Object.entries(terms).map(([name, values]) => ({ name, values }));
}

export interface Edit {
  time: number;
  schedule: string;
  change: string;
  author: string;
}

function changesBetween(before: Form | undefined, form: Form): string[] {
  if (form.generation === 1) return [`was created${form.suspend ? " suspended" : ""}, at ${describeTimes(form)}`];
  if (!before) return form.suspend ? ["was suspended"] : [];
  const isSameObject = form.uid !== undefined && form.uid === before.uid;
  const unseen = isSameObject ? form.generation - before.generation - 1 : 0;
  return [
    unseen > 0 && `had ${counted(unseen, "edit")} that no report records`,
    Boolean(form.suspend) !== Boolean(before.suspend) && (form.suspend ? "was suspended" : "was resumed"),
    !isSameTimes(before, form) &&
      `changed its times from ${describeTimes(before)} to ${describeTimes(form)}${form.uid ? "" : ", at a time that is not recorded"}`,
    `${distinct(before.rulesets)}` !== `${distinct(form.rulesets)}` &&
      `changed its rulesets to ${form.rulesets.join(", ")}`,
    isSameObject && before.template !== form.template && "changed its template",
  ].filter((change) => change !== false);
}

/** What happened to a cluster's schedules in the period, in the order of time. */
export function editsOf({ timelines, optionChanges }: PackedCluster, { from, to }: Period): Edit[] {
  const ofForms = timelines.flatMap(({ name, forms }) =>
    forms.flatMap((form, index) => {
      const change = changesBetween(forms[index - 1], form).join(", and ");
      return change ? [{ time: form.since, schedule: name, change, author: form.author ?? UNKNOWN_AUTHOR }] : [];
    }),
  );
  const ofOptions = optionChanges.map(({ time, link }) => ({
    time,
    schedule: link?.schedule.name ?? "",
    change: "ran with other options than before",
    // Options lie in a ConfigMap, which gets no stamp.
    author: UNKNOWN_AUTHOR,
  }));
  return [...ofForms, ...ofOptions].filter(({ time }) => time >= from && time < to).sort((a, b) => a.time - b.time);
}
