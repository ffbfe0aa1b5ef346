// Runs the rules of a config against their sources, and builds the report.

import { isTransient } from "../kube/api-error.ts";
import { groupBy } from "../lib/group-by.ts";
import { PACKAGE_VERSION } from "../lib/package.ts";
import { backoffMs, pause } from "../lib/time.ts";
import { type Annex, withAnnex } from "../reports/annex.ts";
import { isUnchecked } from "../reports/coverage/coverage.ts";
import { type Known, withCoverage } from "../reports/coverage/record.ts";
import { type Found, type FoundByRule, packFacts } from "../reports/facts/stored.ts";
import { locationKey } from "../reports/locations.ts";
import { ruleKeyOf, ruleNameOf } from "../reports/rule-names.ts";
import {
  type CheckResult,
  mapRules,
  type ProviderReport,
  type Report,
  type RuleReport,
  STATUSES,
  type Target,
} from "../reports/schema.ts";
import { noteAccepted, optionFinder, type Waiver, waiverOfOption } from "../reports/waiver-record.ts";
import { NoEvidence, NotApplicable, type Scope, verdictOfError } from "./checks/check.ts";
import type { Config, ProviderConfig } from "./diki/config.ts";
import { evidenceFrom } from "./evidence/evidence.ts";
import { describeLabels } from "./evidence/labels.ts";
import { UnreadableList } from "./evidence/passes.ts";
import type { Source } from "./evidence/source.ts";
import { type AcceptedTargets, collectFindings, type Findings, targetSorter } from "./findings.ts";
import type { RuleOption } from "./options/rule-options.ts";
import { type RulesetSelection, recordOf } from "./options/selection.ts";
import { inForce } from "./options/waivers.ts";
import { type Rule, uncheckedRule } from "./rulesets/ruleset.ts";

export interface Sources {
  cluster: Source;
  hosted?: { cluster: Source; namespace: string };
}

const MAX_ATTEMPTS = 3;

type Site = Omit<Scope<unknown>, "options" | "report">;

function evidenceOf({ cluster, hosted }: Sources): Pick<Site, "cluster" | "hosted"> {
  return {
    cluster: evidenceFrom(cluster),
    hosted: hosted && { ...hosted, cluster: evidenceFrom(hosted.cluster, hosted.namespace) },
  };
}

async function judge(
  rule: Rule,
  option: RuleOption | undefined,
  site: Site,
  findings: Findings,
): Promise<{ checks: CheckResult[]; mayRetry?: boolean; applies?: false }> {
  try {
    if (option?.skip?.enabled)
      findings.report("Accepted", option.skip.justification ?? "", undefined, { waiver: option.skip.id });
    else await rule.run({ ...site, options: option?.args, report: findings.report });
    const checks = findings.checks();
    return { checks: checks.length ? checks : [{ status: "Warning", message: "The rule found nothing to judge." }] };
  } catch (error) {
    const { message, gap } = verdictOfError(error instanceof UnreadableList ? error.cause : error);
    if (gap) findings.gaps.set(message, gap);
    if (error instanceof NoEvidence)
      return {
        checks: [...findings.checks(), { status: "Skipped", message: error.message }],
        ...(error instanceof NotApplicable && findings.checks().length === 0 && { applies: false }),
      };
    const list = error instanceof UnreadableList ? error : undefined;
    const errored: CheckResult = {
      status: "Errored",
      message,
      ...(list && { targets: [{ kind: `${list.kind}List` }] }),
    };
    // What failed on part of the evidence still fails, but nothing can pass on it.
    const sound = findings.checks().filter(({ status }) => status !== "Passed");
    return { checks: [...sound, errored], mayRetry: isTransient(list?.cause ?? error) };
  }
}

function gapResultsOf({ gaps = [] }: Source): CheckResult[] {
  return [...groupBy(gaps, ({ message }) => message)].map(([message, alike]) => ({
    status: "Errored",
    message,
    targets: alike.map(({ target }) => target),
  }));
}

const argsOf = ({ ruleset, provider, args }: RulesetSelection) => ({ ...ruleset.defaultArgs?.(provider), ...args });

function withReason(rule: Rule, { turnedOff }: RulesetSelection): Rule {
  const off = turnedOff?.find(({ ruleID }) => ruleID === rule.id);
  return off ? uncheckedRule(rule, off.reason, "turned-off") : rule;
}

interface ProviderResult {
  report: ProviderReport;
  waivers: Waiver[];
  /** The keys of the rules that do not apply to this cluster. */
  notApplicable: string[];
  /** The rules that were loaded for this scan, such as policies. A report must carry their fixes itself. */
  loadedRules: Rule[];
  found: FoundByRule;
  listedKinds: string[];
}

async function runProvider(
  provider: ProviderConfig,
  sources: Sources,
  now: Date,
  known: Map<string, Known>,
  labels: Map<string, string>,
): Promise<ProviderResult> {
  const terms = provider.rulesets.map((written) => inForce(written, now));
  const selections = terms.map(({ selection }) => selection);
  const loaded = await Promise.all(selections.map(({ ruleset, args = {} }) => ruleset.load?.(args)));
  const rulesets = selections.map((selection, index) => ({
    selection,
    tasks: (loaded[index] ?? selection.ruleset.rules(provider.id, selection.version)).map((rule) => ({
      rule: withReason(rule, selection),
      key: ruleKeyOf({ provider, ruleset: selection.ruleset, rule }),
      applies: true,
      args: argsOf(selection),
      option: selection.ruleOptions.find(({ ruleID }) => ruleID === rule.id),
      report: { id: rule.id, name: rule.title, severity: rule.severity, checks: [] } as RuleReport,
      accepted: [] as AcceptedTargets[],
      found: (): Found[] => [],
      listedKinds: [] as string[],
    })),
  }));

  // A rule whose list broke off or expired starts again with nothing, on fresh lists.
  let open = rulesets.flatMap(({ tasks }) => tasks);
  for (let attempt = 0; attempt < MAX_ATTEMPTS && open.length > 0; attempt++) {
    if (attempt > 0) await pause(backoffMs(attempt, 150, 2000));
    const evidence = evidenceOf(sources);
    const sorter = targetSorter();
    const retries = open.map(async (task) => {
      const findings = collectFindings(sorter);
      const listedKinds = new Set<string>();
      const {
        checks,
        mayRetry,
        applies = true,
      } = await judge(
        task.rule,
        task.option,
        { ...evidence, provider: provider.id, args: task.args, listedKinds },
        findings,
      );
      task.accepted = findings.accepted();
      task.found = findings.found;
      task.applies = applies;
      known.set(task.key, { gaps: findings.gaps, options: task.rule.digest });
      // A rule that had nothing to look at, as one on the control plane, would have no more after a render.
      const readsObjects =
        checks.some(({ status }) => status !== "Skipped") || [...findings.gaps.values()].includes("not-rendered");
      const isAffected = readsObjects && !task.rule.readsNodes && !task.option?.skip?.enabled;
      const gaps = isAffected ? gapResultsOf(sources.cluster) : [];
      for (const { message } of gaps) findings.gaps.set(message, "not-rendered");
      task.report.checks = [...checks, ...gaps];
      task.listedKinds = task.report.checks.some(isUnchecked) ? [] : [...listedKinds];
      return mayRetry ? [task] : [];
    });
    const judged = open;
    open = (await Promise.all(retries)).flat();
    const failing = new Set<Target>();
    for (const { status, targets } of judged.flatMap(({ report }) => report.checks))
      for (const target of (status === "Failed" && targets) || []) failing.add(target);
    for (const target of failing) {
      const key = target.namespace && target.name && target.cluster !== "seed" ? locationKey(target) : undefined;
      if (key && !labels.has(key)) labels.set(key, describeLabels(evidence.cluster.labels.get(key), target.kind));
    }
  }

  const waivers = terms.flatMap((one) => one.waivers).map(waiverOfOption);
  const findWaiver = optionFinder(waivers);
  for (const {
    selection: { ruleset, version },
    tasks,
  } of rulesets)
    for (const { rule, accepted } of tasks)
      for (const { id, targets } of accepted) {
        const waiver = findWaiver({ provider: provider.id, ruleset: ruleset.id, version, id });
        if (waiver) for (const target of targets) noteAccepted(waiver, ruleNameOf({ ruleset, rule }), target);
      }
  const report = {
    id: provider.id,
    name: provider.name,
    metadata: provider.metadata,
    rulesets: rulesets.map(({ selection: { ruleset, version }, tasks }) => ({
      id: ruleset.id,
      name: ruleset.name,
      version,
      rules: tasks.map(({ report }) => report),
    })),
  };
  return {
    report,
    waivers,
    notApplicable: rulesets.flatMap(({ tasks }) => tasks.flatMap(({ key, applies }) => (applies ? [] : [key]))),
    found: rulesets.flatMap(({ tasks }) => tasks.map(({ key, found }) => ({ key, found }))),
    // The other providers report objects of a second cluster too.
    listedKinds:
      provider.id === "managedk8s" ? rulesets.flatMap(({ tasks }) => tasks.flatMap((task) => task.listedKinds)) : [],
    loadedRules: loaded.flatMap((rules) => rules ?? []),
  };
}

export async function runScan(
  config: Config,
  sourcesOf: (provider: ProviderConfig) => Sources | Promise<Sources>,
): Promise<Report> {
  const now = new Date();
  const known = new Map<string, Known>();
  const labels = new Map<string, string>();
  const nodes = new Map<string, NonNullable<Annex["nodes"]>[number]>();
  const unverifiedKubelets = new Set<string>();
  const results = await Promise.all(
    config.providers.map(async (provider) => {
      const sources = await sourcesOf(provider);
      for (const one of (await sources.cluster.nodes?.().catch(() => [])) ?? [])
        if ("evidence" in one)
          nodes.set(one.name, { name: one.name, collectedAt: one.evidence.collectedAt, standsFor: one.standsFor });
      const result = await runProvider(provider, sources, now, known, labels);
      for (const name of sources.cluster.unverifiedKubelets ?? []) unverifiedKubelets.add(name);
      return result;
    }),
  );
  const report = {
    time: new Date().toISOString(),
    dikiVersion: `diki-functions/${PACKAGE_VERSION}`,
    metadata: config.metadata,
    providers: results.map((result) => result.report),
  };
  const options = config.providers.flatMap(({ rulesets }) => rulesets.map(recordOf));
  const judged = config.providers.flatMap(({ id, rulesets }) =>
    rulesets.map(argsOf).flatMap((args) => (args.judge ? [[id, args.judge]] : [])),
  );
  const fixes = results.flatMap((result) => result.loadedRules).map(({ id, fix }) => [id, fix]);
  const notApplicable = results.flatMap((result) => result.notApplicable);
  const annexed = withAnnex(report, {
    engine: "Builtin",
    facts: packFacts(results.flatMap(({ found }) => found)),
    listedKinds: [...new Set(results.flatMap(({ listedKinds }) => listedKinds))].sort(),
    labels: Object.fromEntries([...labels].filter(([, text]) => text).sort()),
    nodes: nodes.size ? [...nodes.values()] : undefined,
    unverifiedKubelets: unverifiedKubelets.size ? [...unverifiedKubelets].sort() : undefined,
    judge: judged.length ? Object.fromEntries(judged) : undefined,
    fixes: fixes.length ? Object.fromEntries(fixes) : undefined,
    notApplicable: notApplicable.length ? notApplicable : undefined,
    options,
    waivers: results.flatMap((result) => result.waivers),
  });
  return withCoverage(annexed, known);
}

/** Drops the checks below a status, as Diki's `output.minStatus` does. */
export function atLeast(report: Report, minStatus: Report["minStatus"]): Report {
  if (!minStatus) return report;
  const keep = ({ status }: CheckResult) => STATUSES.indexOf(status) >= STATUSES.indexOf(minStatus);
  return { ...mapRules(report, ({ rule }) => ({ ...rule, checks: rule.checks.filter(keep) })), minStatus };
}
