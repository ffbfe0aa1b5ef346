import { MAX_TARGETS, type WaiverSpec } from "../../crds/decisions.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { RESOURCES } from "../../kube/kinds.ts";
import { UserError } from "../../lib/errors.ts";
import { quoted } from "../../lib/input/nearest.ts";
import { annexOf } from "../../reports/annex.ts";
import { causesOf } from "../../reports/causes.ts";
import { waivableOf } from "../../reports/decisions/cause.ts";
import { matchesTarget } from "../../reports/decisions/match.ts";
import { type Finding, findingsOf } from "../../reports/findings.ts";
import { ruleNameOf, ruleResolver } from "../../reports/rule-names.ts";
import { rulesOf, type Target } from "../../reports/schema.ts";
import { loadReport } from "../reports/sources.ts";
import { kindNamed } from "../scans/object-names.ts";
import { printable } from "../terminal/style.ts";
import { targetsFor } from "./cause-waiver.ts";
import { type SaveFlags, saveDecisions } from "./resources.ts";

interface Flags extends SaveFlags, Pick<WaiverSpec, "justification" | "expires" | "owner" | "ticket"> {
  rule?: string[];
  namespace?: string[];
  only?: string[];
  selector?: string;
  fromReport?: string;
  cause?: boolean;
}

export function namedTargets(objects: string[], { namespace: namespaces = [] }: Pick<Flags, "namespace">): Target[] {
  if (objects.length === 0) return namespaces.map((namespace) => ({ namespace }));
  return objects.flatMap((object): Target[] => {
    const [, written = "", name] = /^([^/]+)\/(.+)$/.exec(object) ?? [];
    const known = kindNamed(written);
    // Any kind can hold a pod template.
    const kind = known ?? (/^[A-Z]/.test(written) ? written : undefined);
    if (!kind || !name)
      throw new UserError(
        `${quoted(object)}: write KIND/NAME, such as deploy/web. Write a custom kind as it is spelt, such as Rollout/web.`,
      );
    // Some findings about a Namespace name it as an object, and the others as their namespace.
    if (known === "Namespace") return [{ namespace: name }, { kind, name }];
    if (known && !RESOURCES[known].namespaced) return [{ kind, name }];
    if (namespaces.length === 0) throw new UserError(`${object}: add its namespace with -n, or -n "*" for all.`);
    return namespaces.map((namespace) => ({ kind, namespace, name }));
  });
}

/** What `--only` gives. */
export function keysIn(pairs: string[] = []): Target {
  return Object.fromEntries(pairs.map((pair) => [pair.split("=")[0], pair.split("=").slice(1).join("=")]));
}

async function fromReport(name: string, source: string, narrow: Target[], flags: Flags) {
  const report = await loadReport(source, flags);
  const rules = flags.rule?.map(ruleResolver([...knownRuleNames(), ...rulesOf(report).map(ruleNameOf)]));
  const byRule = new Map<string, Map<string, Target>>();
  const annex = annexOf(report);
  const failed = [...findingsOf(report)].filter(({ status }) => status === "Failed");
  const isNamed = (finding: Finding) =>
    rules?.includes(ruleNameOf(finding)) !== false &&
    (narrow.length === 0 || narrow.some((wanted) => matchesTarget(wanted, finding.target, annex.labels)));
  const chosen = flags.cause
    ? causesOf(failed, annex).flatMap(({ findings }) => (findings.some(isNamed) ? findings : []))
    : failed.filter(isNamed);
  for (const finding of chosen) {
    const rule = ruleNameOf(finding);
    if (Object.keys(finding.target).length)
      for (const target of targetsFor(rule, waivableOf(annex, finding)))
        byRule.set(rule, (byRule.get(rule) ?? new Map()).set(JSON.stringify(target), target));
    else
      console.error(
        `Left out: rule ${printable(rule)} fails as a whole. To waive all that it finds, run: waiver create NAME --rule ${printable(rule)} --only "kind=*" --justification TEXT`,
      );
  }
  if (byRule.size === 0) throw new UserError(`${source} has no such failed finding. Check --rule and -n.`);
  return [...byRule].flatMap(([rule, targets]) =>
    Array.from({ length: Math.ceil(targets.size / MAX_TARGETS) }, (_, part) => ({
      name: [name, rule.toLowerCase().replace(/[^a-z0-9]+/g, "-"), ...(part ? [part + 1] : [])].join("-"),
      rules: [rule],
      targets: [...targets.values()].slice(part * MAX_TARGETS, (part + 1) * MAX_TARGETS),
    })),
  );
}

export async function createWaiver(name: string, objects: string[], flags: Flags): Promise<void> {
  const { justification, owner, ticket, expires } = flags;
  const only = keysIn(flags.only);
  if (flags.selector) only.labels = flags.selector;
  if (flags.cause && !flags.fromReport)
    throw new UserError("--cause needs --from-report, which shows the rules that a cause breaks.");
  const named = namedTargets(objects, flags);
  const targets = (named.length || !(flags.only || flags.selector) ? named : [{}]).map((target) => ({
    ...target,
    ...only,
  }));
  if (!flags.fromReport && (!flags.rule || targets.length === 0))
    throw new UserError("Say what is waived: --rule with objects or -n, or --from-report.");
  const drafts = flags.fromReport
    ? await fromReport(name, flags.fromReport, targets, flags)
    : [{ name, rules: flags.rule, targets }];
  await saveDecisions(
    "ComplianceWaiver",
    drafts.map(({ name, ...what }) => ({ name, spec: { ...what, justification, owner, ticket, expires } })),
    flags,
  );
}
