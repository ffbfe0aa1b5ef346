// Follows one rule's open findings into the next report. The gate, the diff, the dates, the plan of action, SARIF, the
// events and the pages all go by this. Two rules decide:
//
// - A failed finding is new, unless it is shown to lie within what failed before.
// - A finding is fixed only if the report has checked it, and has nothing left of it.

import { addToGroup, groupBy } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import { type Gap, gapLookup, isUnchecked, objectKeyOf, unjudgedSince } from "../coverage/coverage.ts";
import { type Containment, containmentOf } from "../facts/fact.ts";
import { isDeleted } from "./deleted.ts";
import { type Deployments, decidingPathOf, deploymentsOf } from "./deployments.ts";
import { identityOf } from "./identity.ts";
import { type Context, type Line, linesOf, type RuleScan } from "./lines.ts";
import { type Naming, type OpenFinding, openFindingsIn, PLAIN } from "./open-findings.ts";

/** A finding of the next report. */
export interface Present<T> {
  finding: OpenFinding;
  /** `unproven` if one of the reports says too little to tell whether it is new. */
  change: "new" | "open" | "waived" | "unproven";
  /** The earlier findings that go on in it, and whose ids it takes over. */
  continues: T[];
  /** Those, and any other that it is a part of. It is as old as the oldest. */
  datesFrom: T[];
  /** The results that have changed. A target can fail in a new way beside an old one. */
  changedLines: Line[];
}

/** An earlier finding that the next report does not have. */
export type Missing<T> =
  | { finding: T; change: "fixed" }
  | { finding: T; change: "waived"; by: Line }
  | { finding: T; change: "unchecked"; gap: Gap };

export interface Changes<T> {
  present: Present<T>[];
  missing: Missing<T>[];
}

const wordingsOf = ({ scan, lines }: OpenFinding) =>
  lines.map(({ message, target }) => scan?.wordingOf(message, target));

/** Whether `finding` lies within `earlier`, all of which are about the same thing. */
function containmentIn(finding: OpenFinding, earlier: OpenFinding[]): Containment {
  const [first] = earlier;
  if (!first) return "beyond";
  const same = earlier.filter(({ details }) => details === finding.details);
  if ((finding.copies ?? 1) > Math.max(...earlier.map(({ copies = 1 }) => copies))) return "beyond";
  const then = first.scan?.context;
  const now = finding.scan?.context;
  if (then && now && then.lacksFacts !== now.lacksFacts) {
    const said = same.flatMap(wordingsOf);
    if (wordingsOf(finding).every((wording) => wording && said.includes(wording))) return "within";
  }
  const shown = containmentOf(
    finding.facts,
    earlier.length === 1 ? first.facts : earlier.flatMap(({ facts }) => facts),
  );
  // Two engines word and count the same offence differently.
  return shown === "beyond" && then && now && then.engine !== now.engine ? "unknown" : shown;
}

function changeOf(finding: OpenFinding, earlier: OpenFinding[]): Present<unknown>["change"] {
  const containment = containmentIn(
    finding,
    earlier.filter(({ status }) => status === finding.status),
  );
  if (finding.status === "Accepted") {
    // The message of an accepted finding is its justification, so an older report's text shows no facts of it.
    const wasAccepted = earlier.some((one) => one.status === "Accepted" && one.details === finding.details);
    return wasAccepted || containment !== "beyond" ? "open" : "waived";
  }
  return containment === "beyond" ? "new" : containment === "unknown" ? "unproven" : "open";
}

const mayLieIn = (narrow: OpenFinding, wide: OpenFinding) => containmentIn(narrow, [wide]) !== "beyond";

/** A finding of the next report, with the earlier ones that are about the same thing. */
interface Compared<T> extends Present<T> {
  earlier: T[];
}

function compare<T extends OpenFinding>(
  finding: OpenFinding,
  ofPart: T[],
  deployments: (was: T) => Deployments,
): Compared<T> {
  const earlier = ofPart.filter(
    (was) => was.standsForPart || (was.holder === finding.holder && deployments(was).isSame(was, finding)),
  );
  const continues = earlier.filter((was) => was.standsForPart || was.details === finding.details);
  const datesFrom = continues.length ? [...continues] : earlier.filter((was) => mayLieIn(finding, was));
  const change = changeOf(finding, earlier);
  const { lines, scan } = finding;
  const isChanged = (line: Line) =>
    changeOf({ ...finding, lines: [line], facts: scan?.factsOf(line.message, line.target) ?? [] }, earlier) !== "open";
  const some = change === "new" && lines.length > 1 ? lines.filter(isChanged) : [];
  return { finding, earlier, change, continues, datesFrom, changedLines: some.length ? some : lines };
}

/** A finding that was narrowed or widened has other details, and goes on in one of those that overlap with it. */
function heirOf<T extends OpenFinding>(was: T, related: Compared<T>[]): Compared<T> | undefined {
  return (
    related.find(
      ({ finding, continues }) => continues.length === 0 && (mayLieIn(finding, was) || mayLieIn(was, finding)),
    ) ?? related.find(({ finding }) => mayLieIn(was, finding))
  );
}

/** A rule's `skip` accepts all its findings with one result, and Diki accepts those of an object or a namespace so. */
function wideAcceptances({ results }: RuleScan): (was: OpenFinding) => Line | undefined {
  const keyOf = ({ target }: Pick<Line, "target">) => {
    const { object, part, holder } = identityOf(target);
    return `${object} ${part} ${holder}`;
  };
  let byTarget: Map<string, Line[]> | undefined;
  return ({ lines: [line] }) => {
    if (!line || !results.some(({ status }) => status === "Accepted")) return undefined;
    byTarget ??= groupBy(linesOf(results), keyOf);
    const { cluster = "", kind = "", name = "", namespace = "" } = line.target;
    for (const target of [line.target, { cluster, kind, name, namespace }, { cluster, namespace }, {}]) {
      const found = byTarget.get(keyOf({ target })) ?? [];
      if (found.some((one) => isUnchecked(one) || one.status === "Passed")) return undefined;
      const accepted = found.find(({ status }) => status === "Accepted");
      if (accepted && keyOf({ target }) !== keyOf(line)) return accepted;
    }
    return undefined;
  };
}

/** Gives the reason why the next report did not check an earlier finding, if it did not. */
function gapsIn(
  next: RuleScan,
  naming: Naming,
  deployments: (was: OpenFinding) => Deployments,
): (was: OpenFinding) => Gap | undefined {
  const { coverage } = next.context;
  const lookupFor = memoized((older?: Context) => {
    const harmless = older && unjudgedSince(older.coverage, coverage).same.map(({ target }) => objectKeyOf(target));
    const nameOf = (target: Line["target"]) => naming.object(objectKeyOf(target));
    return gapLookup(coverage, next.key, next.results, { nameOf, harmless: new Set(harmless) });
  });
  return (was) => {
    if (!deployments(was).wasRead(was.file)) return { status: "Skipped", message: "Its file was not read." };
    if (next.isAnswered && was.object === naming.object(objectKeyOf({}))) return undefined;
    return lookupFor(was.scan?.context)(was.object, was.options);
  };
}

const deploymentsByContext = new WeakMap<Context, (older?: Context) => Deployments>();

function deploymentsUpTo(newer: Context): (was: OpenFinding) => Deployments {
  const since = deploymentsByContext.get(newer) ?? memoized((older?: Context) => deploymentsOf(older, newer));
  deploymentsByContext.set(newer, since);
  return (was) => since(was.scan?.context);
}

/** Thousands of folders can hold the same object. This leaves out the earlier findings whose path rules them out. */
function namesakeIndex<T extends OpenFinding>(
  deployments: (was: T) => Deployments,
): (finding: OpenFinding, ofPart: T[]) => T[] {
  const indexes = new Map<T[], Map<string | undefined, T[]>>();
  return (finding, ofPart) => {
    const path = ofPart.length > 1 ? decidingPathOf(finding) : undefined;
    if (path === undefined) return ofPart;
    const byPath = indexes.get(ofPart) ?? new Map<string | undefined, T[]>();
    if (!indexes.has(ofPart))
      for (const was of ofPart) {
        const paths = was.standsForPart ? undefined : deployments(was).pathsAfter(was);
        for (const key of paths ?? [undefined]) addToGroup(byPath, key, was);
      }
    indexes.set(ofPart, byPath);
    return [...(byPath.get(undefined) ?? []), ...(byPath.get(path) ?? [])];
  };
}

export function follow<T extends OpenFinding>(open: T[], next: RuleScan, naming: Naming = PLAIN): Changes<T> {
  const partKeyOf = ({ object, part }: OpenFinding) => `${object} ${part}`;
  const deployments = deploymentsUpTo(next.context);
  const before = groupBy(open, partKeyOf);
  const candidatesFor = namesakeIndex<T>(deployments);
  const present = openFindingsIn(next, naming).map((one) =>
    compare(one, candidatesFor(one, before.get(partKeyOf(one)) ?? []), deployments),
  );

  const continued = new Set(present.flatMap(({ continues }) => continues));
  const vanished = open.filter((was) => !continued.has(was));
  const related = new Map(vanished.map((was) => [was, [] as Compared<T>[]]));
  for (const one of vanished.length ? present : []) for (const was of one.earlier) related.get(was)?.push(one);
  const acceptanceOf = wideAcceptances(next);
  const gapOf = gapsIn(next, naming, deployments);
  const missing = vanished.flatMap((finding): Missing<T>[] => {
    const heir = heirOf(finding, related.get(finding) ?? []);
    if (heir) {
      heir.continues.push(finding);
      heir.datesFrom.push(finding);
      return [];
    }
    if (isDeleted(finding, next) && deployments(finding).wasRead(finding.file)) return [{ finding, change: "fixed" }];
    const by = acceptanceOf(finding);
    if (by) return [{ finding, change: "waived", by }];
    const gap = gapOf(finding);
    if (gap) return [{ finding, change: "unchecked", gap }];
    // A rule's `skip` was taken away. That has fixed nothing, unless the rule now passes.
    const wasSkip = finding.status === "Accepted" && finding.object === naming.object(objectKeyOf({}));
    return wasSkip && present.length ? [] : [{ finding, change: "fixed" }];
  });
  return { present, missing };
}
