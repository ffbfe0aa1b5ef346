// Turns one cluster's reports into what its page holds.

import { UNKNOWN_AUTHOR } from "../../crds/author.ts";
import { memoized } from "../../lib/memoized.ts";
import { annexOf, describeNodes } from "../annex.ts";
import { isUnchecked, rulesetsIn } from "../coverage/coverage.ts";
import { coverageOf, describeBlindness } from "../coverage/record.ts";
import { describeUnverified } from "../coverage/unverified.ts";
import { answerFor, describeAnswer, describeAnswered, withOpenAnswers } from "../decisions/answers.ts";
import { waiveWordsLookup } from "../decisions/cause.ts";
import { lookupAmong } from "../diff.ts";
import { type Finding, findingsIn, isOfFiles, subjectOfReport } from "../findings.ts";
import { datedBy, firstSeenLookup } from "../first-seen.ts";
import type { Rendering } from "../formats/format.ts";
import { itemLookup, standingsOf } from "../frameworks.ts";
import { describeLocation, splitDetails } from "../locations.ts";
import { namespaceOf, targetsWithin } from "../namespace-part.ts";
import { clusterOfFinding, locationOf } from "../places.ts";
import { prioritiesOf } from "../priority.ts";
import { ruleKeyOf, ruleNameOf } from "../rule-names.ts";
import {
  bySeverity,
  hasCheck,
  type PlacedRule,
  type Report,
  rulesOf,
  STATUSES,
  severityOf,
  type Target,
  verdictOf,
} from "../schema.ts";
import { describePart, describeTarget, objectOf } from "../targets.ts";
import type { Waiver } from "../waiver-record.ts";
import { concernLookup, waiverLookup, waiversOf } from "../waivers.ts";
import { adviceOf, firstPlacesOf } from "./advice.ts";
import {
  COLUMN,
  OUTCOMES,
  type PageRule,
  type Reach,
  type ReportData,
  type Row,
  type RuleFacts,
  textTable,
  uniqueKeys,
} from "./app/data.ts";
import { counted, worthListing } from "./app/markup.ts";
import { NONE } from "./app/state.ts";
import { historyOf } from "./history-data.ts";
import { shownTime } from "./page.ts";

function notesOf(reports: Report[], report: Report, hasOnlyNew?: boolean): string[] {
  const annex = annexOf(report);
  const below = STATUSES.slice(0, STATUSES.indexOf(report.minStatus ?? "Passed"));
  const rulesets = rulesetsIn(coverageOf(report));
  const unjudged = (annex.files?.leftOut.length ?? 0) + (annex.files?.unrendered.length ?? 0);
  return [
    hasOnlyNew &&
      "Only the findings that are new since the scan before are here. A rule without one counts as not checked.",
    describeBlindness(report),
    describeUnverified(report),
    below.length > 0 &&
      `The report is incomplete: it was written with minStatus ${report.minStatus}, and leaves out results that are ${below.join(", ")}. A rule without results counts as not checked.`,
    annex.namespace && `This is only the part for the namespace ${annex.namespace}.`,
    isOfFiles(report) &&
      `This is a scan of files, and says nothing of what is not in them.${unjudged ? ` ${counted(unjudged, "path")} went unjudged.` : ""}`,
    describeNodes(annex),
    describeAnswered(report),
    reports.length > 1 &&
      !subjectOfReport(report)
        .replace(/^files/, "")
        .trim() &&
      "The reports do not say what they are of. The changes hold only if it is the same.",
    reports.some((one) => rulesetsIn(coverageOf(one)).some((key) => !rulesets.includes(key))) &&
      'Earlier reports have rulesets that the latest lacks. Their results are only under "Over time".',
    ...(annex.decisions?.refused ?? []),
  ].filter((note) => typeof note === "string" && note !== "") as string[];
}

function scopeOf(waiver: Waiver): string {
  const targets = waiver.targets?.slice(0, 10).map((target) =>
    Object.entries(target)
      .map((pair) => pair.join(" "))
      .join(", "),
  );
  return `of ${waiver.rules.join(", ")}${targets ? ` for ${targets.join("; ")}${(waiver.targets?.length ?? 0) > 10 ? "; and more" : ""}` : ""}`;
}

function namespacePatternOf(target: Target): string {
  const named = target.kind?.toLowerCase() === "namespace" ? target.name : target.namespace;
  return named ?? (targetsWithin([target], "default").length ? "*" : NONE);
}

function reachOf({ rules, targets }: Waiver): Reach {
  return { rules, objects: targets?.map((one) => ({ namespace: namespacePatternOf(one), name: one.name ?? "*" })) };
}

/** Describes a rule of any of the reports. Only that report knows the frameworks of its rulesets. */
function ruleDescriber(frameworksOf: Rendering["frameworksOf"]): (placed: PlacedRule, report: Report) => RuleFacts {
  const lookupsOf = memoized((report: Report) =>
    (frameworksOf?.(report) ?? []).map((framework) => ({ id: framework.id, itemsOf: itemLookup(framework) })),
  );
  const keys = new Set<string>();
  return (placed, report) => {
    const { provider, ruleset, rule } = placed;
    const name = ruleNameOf(placed);
    const key = keys.has(name) ? `${name}/${provider.id}/${ruleset.version}` : name;
    keys.add(key);
    const references = lookupsOf(report).map(({ id, itemsOf }) => [id, itemsOf(placed)] as const);
    return {
      key,
      id: rule.id,
      ruleset: provider.id === "managedk8s" ? ruleset.id : `${ruleset.id} (${provider.id})`,
      title: rule.name,
      severity: severityOf(rule),
      references: Object.fromEntries(references.filter(([, items]) => items.length)),
    };
  };
}

/** The oldest report comes first. */
export function reportData(
  reports: [Report, ...Report[]],
  { fixOf, frameworksOf, baseline, hasOnlyNew }: Rendering,
): ReportData {
  const report = datedBy(reports);
  const table = textTable();
  const { placeOf } = table;
  const annex = annexOf(report);
  const coverage = coverageOf(report);
  const describe = ruleDescriber(frameworksOf);
  const placedRules = rulesOf(withOpenAnswers(report)).sort(bySeverity);
  const described = placedRules.map((placed) => describe(placed, report));
  const ofLatest = new Map(
    placedRules.map((placed, place) => [ruleKeyOf(placed), described[place]] as const).reverse(),
  );
  const describeAny: typeof describe = (placed, own) => ofLatest.get(ruleKeyOf(placed)) ?? describe(placed, own);
  const { history, latest } = historyOf(reports, table, describeAny, Boolean(baseline));
  const isNew = latest && lookupAmong(latest.new);
  const answered = new Map(rulesOf(report).map((placed) => [ruleKeyOf(placed), answerFor(report, [placed])]));
  const frameworks = frameworksOf?.(report) ?? [];
  const waivers = waiversOf(report);
  const waiverOf = waiverLookup(waivers);
  const concernOf = concernLookup(report);
  const places = new Map(waivers.map((waiver, place) => [waiver, place]));
  const firstSeenOf = annex.firstSeen ? firstSeenLookup(report) : () => undefined;

  const describedOnce = memoized(describeTarget);
  const rules: PageRule[] = [];
  // The failed rows come first, so each failed finding knows the place of its row.
  const failedRows: Row[] = [];
  const otherRows: Row[] = [];
  const failed: (Finding & { place: number })[] = [];
  const waiveWordsOf = waiveWordsLookup(report);
  const textsOf = memoized((target: Target) => ({
    object: placeOf(objectOf(target)),
    namespace: placeOf(namespaceOf(target)),
    detail: placeOf(describePart(target, splitDetails(target).details)),
  }));
  for (const [place, placed] of placedRules.entries()) {
    const { rule } = placed;
    const seen = new Set<string>();
    const open = { ...placed, rule: { ...rule, checks: rule.checks.filter(({ status }) => status !== "Passed") } };
    for (const finding of findingsIn([open])) {
      const { status, message, target } = finding;
      const location = locationOf(annex, finding);
      const written = location && describeLocation(location);
      const { place: namesake } = splitDetails(target);
      const cluster = clusterOfFinding(annex, finding);
      const asWritten =
        cluster !== undefined ? `in ${cluster}` : namesake && namesake !== written ? `through ${namesake}` : undefined;
      const where = placeOf(written && asWritten ? `${written}, ${asWritten}` : (written ?? asWritten));
      const said = placeOf(message);
      const { object, namespace, detail } = textsOf(target);
      // Diki repeats a target for each pod of a workload.
      if (seen.size === seen.add(`${status} ${said} ${object} ${namespace} ${detail} ${where}`).size) continue;
      const waiver = waiverOf(finding);
      const outcome = OUTCOMES.indexOf(status === "Not Implemented" ? "Skipped" : status);
      const firstSeen = placeOf(firstSeenOf(finding));
      const waived = (waiver && places.get(waiver)) ?? -1;
      const fresh = Number(isNew?.(finding) ?? false);
      const words = waiveWordsOf(finding);
      // A row is made at its full length, since one that is pushed to takes twice the memory.
      const row = [place, outcome, said, object, namespace, detail, firstSeen, waived, fresh].concat(
        words ? [0, where, placeOf(words.place), placeOf(words.causes)] : where ? [0, where] : [],
      ) as Row;
      if (status === "Failed") {
        const { provider, ruleset, rule } = finding;
        failed.push({ provider, ruleset, rule, status, message, target, place: failedRows.push(row) - 1 });
      } else otherRows.push(row);
    }
    const answer = answered.get(ruleKeyOf(placed));
    rules.push({
      ...(described[place] as RuleFacts),
      name: ruleNameOf(placed),
      reason:
        placeOf(
          (
            rule.checks.find(({ status }) => status === verdictOf(rule) && isUnchecked({ status })) ??
            rule.checks.find(isUnchecked)
          )?.message,
        ) || undefined,
      verdict: verdictOf(rule) as PageRule["verdict"],
      fix: hasCheck(rule, "Failed") ? fixOf(placed, report) : undefined,
      answer: answer && `${answer.answer}. ${describeAnswer(answer)}`,
      passed: rule.checks.reduce(
        (sum, { status, targets }) => sum + (status === "Passed" ? new Set(targets?.map(describedOnce)).size || 1 : 0),
        0,
      ),
    });
  }
  const priorities = prioritiesOf(failed, annex);
  const rowOf = (finding: Finding) => (finding as (typeof failed)[number]).place;
  let shared = 0;
  for (const { entries } of priorities)
    for (const { causes } of entries)
      for (const { findings } of causes.filter((cause) => cause.findings.length > 1)) {
        shared++;
        for (const finding of findings) (failedRows[rowOf(finding)] as Row)[COLUMN.cause] = shared;
      }
  const rows = failedRows.concat(otherRows.sort((a, b) => a[COLUMN.outcome] - b[COLUMN.outcome]));
  const withFindings = new Set(rows.map((row) => row[COLUMN.waiver]));
  const waiverKeyOf = uniqueKeys();

  return {
    page: "report",
    notes: notesOf(reports, report, hasOnlyNew),
    isPartial: coverage.scope === "namespace" || Object.values(coverage.rules).some(({ extent }) => extent !== "whole"),
    rules,
    history,
    texts: table.texts,
    rows,
    causes: priorities.reduce((sum, { entries }) => sum + entries.length, 0),
    priorities: worthListing(priorities, ({ danger }) => danger).map((priority) => ({
      ...adviceOf(priority, ofLatest.get(ruleKeyOf(priority.lead))?.key ?? "", report, fixOf),
      where: firstPlacesOf(priority.entries, report),
      places: priority.entries.length,
      rows: priority.entries.flatMap(({ findings }) => findings.map(rowOf)),
    })),
    waivers: waivers.map((waiver, place) => {
      const { name, by, author, justification, owner, ticket, expires, byLabel } = waiver;
      const concern = concernOf(waiver);
      const reach = withFindings.has(place) || waiver.byDefault ? undefined : reachOf(waiver);
      const terms = { name, by, author, justification, owner, ticket, expires, concern, byLabel };
      return { ...terms, key: waiverKeyOf(name), reach, scope: scopeOf(waiver) };
    }),
    answers: (annex.decisions?.attestations ?? []).map(
      ({
        name,
        rules,
        answer,
        statement,
        evidence = [],
        attestedBy,
        author = UNKNOWN_AUTHOR,
        expires = "",
        expired,
      }) => ({
        rules,
        cells: [
          name,
          rules.map((rule) => rule.split("/").at(-1)).join(", "),
          answer,
          [statement, ...evidence].join(" "),
          `${attestedBy} (author: ${author})`,
          expired ? `${expires}, and no longer counts` : expires,
        ],
      }),
    ),
    nodes: (annex.nodes ?? []).map(({ name, collectedAt, standsFor = [] }) => [
      name,
      shownTime(collectedAt),
      standsFor.join(", "),
    ]),
    leftOut: [
      ...(annex.files?.unrendered ?? []).map(({ path, cause }) => [path, cause]),
      ...(annex.files?.leftOut ?? []).map(({ path, reason }) => [path, reason]),
    ],
    frameworks: frameworks.map((framework) => ({
      id: framework.id,
      name: framework.name,
      items: standingsOf(report, framework).map(({ id, standing }) => [id, standing]),
    })),
  };
}
