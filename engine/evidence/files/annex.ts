// What a report says of the files that it is of.

import { withAnnex } from "../../../reports/annex.ts";
import { isUnchecked, type Unjudged } from "../../../reports/coverage/coverage.ts";
import { splitDetails } from "../../../reports/locations.ts";
import { type Report, rulesOf } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import type { FileSource } from "./source.ts";

export function withFiles(report: Report, { locations, account, digests }: FileSource): Report {
  const [objects, unjudged] = [new Set<string>(), new Map<string, Unjudged | undefined>()];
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
  return withAnnex(report, {
    files: { ...account, unjudged: [...unjudged.values()].filter((one) => one !== undefined) },
    // With every namesake of an object, so that a finding that moves between them shows.
    locations: Object.fromEntries(
      [...locations].filter(([key]) => objects.has(splitDetails({ details: key }).details ?? "")),
    ),
  });
}
