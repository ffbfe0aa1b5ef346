// What a report says of the files that it is of.

import { annexOf, withAnnex } from "../../../reports/annex.ts";
import { isUnchecked, type Unjudged } from "../../../reports/coverage/coverage.ts";
import { FRAGMENT } from "../../../reports/coverage/unjudged.ts";
import { type Finding, findingsOf } from "../../../reports/findings.ts";
import { splitDetails } from "../../../reports/locations.ts";
import { type CheckResult, mapRules, type Report, rulesOf } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { placeFindings, placesOf } from "../../fixes/plan.ts";
import type { FileSource } from "./source.ts";

const MAX_PLACED_LENGTH = 4 * 2 ** 20;

export function openFindingsOf(report: Report): Finding[] {
  const isOpen = ({ status }: CheckResult) => status === "Failed" || status === "Accepted" || status === "Warning";
  return [...findingsOf(mapRules(report, ({ rule }) => ({ ...rule, checks: rule.checks.filter(isOpen) })))];
}

export function withFiles(report: Report, files: FileSource): Report {
  const { locations, account, digests, releases } = files;
  const objects = new Set<string>();
  const unjudged = new Map<string, Unjudged | undefined>();
  for (const check of rulesOf(report).flatMap(({ rule }) => rule.checks))
    for (const found of (check.status !== "Passed" && check.targets) || []) {
      const { kind, name, namespace } = found;
      objects.add(objectOf(found));
      // A node's results come from its evidence, which is newer each time.
      if (!isUnchecked(check) || !kind || !name || kind === "Node" || unjudged.has(objectOf(found))) continue;
      const target = { kind, name, ...(namespace && { namespace }) };
      const digest = digests.of(target);
      unjudged.set(objectOf(found), digest ? { target, digest } : undefined);
    }
  // No rule that ran may be on workloads, and the gate must still know of these.
  for (const target of releases ?? []) {
    const digest =
      account.releases?.some(({ name, cause }) => cause && name === objectOf(target)) && digests.of(target);
    if (digest) unjudged.set(objectOf(target), { target, digest });
  }
  const fragments = account.leftOut.filter(({ code }) => code === "fragment");
  for (const { kind, path } of [...account.unrendered, ...fragments.map(({ path }) => ({ kind: FRAGMENT, path }))]) {
    const target = { kind, name: path };
    const digest = digests.of(target);
    if (digest) unjudged.set(objectOf(target), { target, digest });
  }
  return withAnnex(report, {
    files: {
      ...account,
      folders: digests.ofFolders(),
      unjudged: [...unjudged.values(), ...digests.ofUndecided()].filter((one) => one !== undefined),
    },
    listedKinds: [...new Set([...(annexOf(report).listedKinds ?? []), ...files.absentKinds])].sort(),
    // With every namesake of an object, so that a finding that moves between them shows.
    locations: Object.fromEntries(
      [...locations]
        .filter(([key]) => objects.has(splitDetails({ details: key }).details ?? ""))
        .map(([key, { file, line, cluster }]) => [key, { file, line, cluster }]),
    ),
    places: placesOf(placeFindings(openFindingsOf(report), annexOf(report), files, MAX_PLACED_LENGTH)),
  });
}
