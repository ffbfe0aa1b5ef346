// Opens one stored report, and says whether it belongs in the package and what the package notes of it.

import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { whyNotCounted } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { clusterNameOf, clusterOf } from "../findings.ts";
import { rulesetKeysOf } from "../latest.ts";
import type { Report } from "../schema.ts";
import { claimsIn, keyNamedIn } from "../signatures/bundle.ts";
import { openReport, type SignedBytes, verificationOf } from "../signatures/signed-report.ts";
import { isWithin, namesOfCluster, type StoredReport } from "../stored.ts";
import { linkedOf } from "./chain.ts";
import type { Filed, PackageTerms } from "./contents.ts";

export interface ReadReport {
  clusterName: string;
  clusterId?: string;
  signed: SignedBytes;
  facts: Omit<Filed, "path">;
}

/** It gives nothing for a report of another period or cluster, and throws for one that cannot be read or trusted. */
type ReportReader = (source: StoredReport) => Promise<ReadReport | undefined>;

/** A ruleset's key is its provider's id, a space, and its own id. */
const rulesetIdOf = (key: string) => key.slice(key.indexOf(" ") + 1);

function factsOf(report: Report, { bytes, bundle }: SignedBytes, digest: string): ReadReport["facts"] {
  const coverage = coverageOf(report);
  const keys = rulesetKeysOf(report);
  const linked = linkedOf(report, digest);
  const uncounted = Object.fromEntries(
    keys.map((key) => [rulesetIdOf(key), whyNotCounted(coverage, key)]).filter(([, why]) => why),
  );
  return {
    ...linked,
    size: bytes.length,
    key: keyNamedIn(bundle),
    signerVersion: `${claimsIn(bundle)?.signer}`.split("/")[1],
    versions: report.providers.flatMap(({ rulesets }) => rulesets.map(({ id, version }) => `${id} ${version}`)),
    counts: linked.rulesets.filter((id) => !Object.hasOwn(uncounted, id)),
    uncounted,
    isOfCluster: !coverage.scope,
    verification: verificationOf(report),
  };
}

export function reportReader({ clusters, period, trust }: PackageTerms): ReportReader {
  const wanted = new Set(clusters);
  const isWanted = (name?: string, id?: string) =>
    wanted.size === 0 || namesOfCluster(name, id).some((one) => wanted.has(one));

  return async ({ origin, fetch, listed, fallbackName }) => {
    if (listed?.clusterId && !isWanted(listed.cluster, listed.clusterId)) return undefined;
    const signed = await fetch();
    const digest = sha256(signed.bytes);
    const report = openReport(signed, origin, trust, digest);
    const clusterName = clusterNameOf(report) ?? fallbackName;
    const clusterId = clusterOf(report).id;
    if (!Date.parse(report.time ?? "")) throw new UserError("it has no time, and so belongs to no period.");
    if (!isWithin(report.time, period) || !isWanted(clusterName, clusterId)) return undefined;
    return { clusterName, clusterId, signed, facts: factsOf(report, signed, digest) };
  };
}
