// What a scan of files could not judge, apart from what it could. Each rule repeats such a thing, and people are told once.

import { annexOf } from "../annex.ts";
import { type CheckResult, mapRules, type Report } from "../schema.ts";
import { objectOf } from "../targets.ts";

/** The kind of a target that names a file in which an object has a field of the wrong type, or lacks one. */
export const INVALID: string = "Manifest";
/** The kind of a target that names a file with a part of an object, such as a patch. */
export const FRAGMENT: string = "Fragment";
/** The kind of a target that names a chart's template which asks the cluster. */
export const TEMPLATE: string = "Template";
/** The kind of a target that names a git submodule which is not checked out. */
export const SUBMODULE: string = "Submodule";

/** Such a thing deploys nothing here, so only a change to it stops a gate. */
export const DORMANT_CAUSES: Map<string | undefined, string> = new Map([
  [FRAGMENT, "It holds a part of an object, and went into no render that succeeded."],
  [TEMPLATE, "It asks the cluster, and may give there what it did not give here."],
  [SUBMODULE, "It is not checked out, and may hold what is deployed. Check it out, or pass --exclude."],
]);

/** By `objectOf`: why each render failed or was refused. An object that is not valid counts as one. */
export function failedRendersOf(report: Report): Map<string, string> {
  const { unrendered = [], releases = [] } = annexOf(report).files ?? {};
  const causes = new Map(unrendered.map(({ kind, path, cause }) => [objectOf({ kind, name: path }), cause]));
  for (const { name, cause } of releases) if (cause) causes.set(name, cause);
  return causes;
}

/** By `objectOf`: all that was not judged, with the cause. */
export function unjudgedCausesOf(report: Report): Map<string, string> {
  const causes = failedRendersOf(report);
  for (const { target } of annexOf(report).files?.unjudged ?? [])
    if (!causes.has(objectOf(target)))
      causes.set(
        objectOf(target),
        DORMANT_CAUSES.get(target.kind) ?? "Some rules could not judge it, or what it deploys.",
      );
  return causes;
}

/** The results on what was judged. Whoever shows these must name the rest beside them. */
export function judgedPartOf(report: Report): Report {
  const failed = failedRendersOf(report);
  const unjudged = unjudgedCausesOf(report);
  if (unjudged.size === 0) return report;
  function judged(check: CheckResult): CheckResult[] {
    const apart = check.status === "Errored" ? failed : check.status === "Skipped" ? unjudged : undefined;
    if (!apart || !check.targets?.length) return [check];
    const targets = check.targets.filter((target) => !apart.has(objectOf(target)));
    return targets.length ? [{ ...check, targets }] : [];
  }
  return mapRules(report, ({ rule }) => ({ ...rule, checks: rule.checks.flatMap(judged) }));
}
