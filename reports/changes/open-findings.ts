// A rule's Failed and Accepted results, as one finding for each identity.

import { ruleCoverageIn } from "../coverage/coverage.ts";
import type { Fact } from "../facts/fact.ts";
import { splitDetails } from "../locations.ts";
import { fileOf } from "./deployments.ts";
import { type Identity, identityOf } from "./identity.ts";
import { isOpen, type Line, type RuleScan } from "./lines.ts";

export interface OpenFinding extends Identity {
  kind: string;
  status: string;
  facts: Fact[];
  /** The digest of the rule's options when it was seen. */
  options?: string;
  /** For files: the file that holds its object, and how many objects of that name in it have the finding. */
  file?: string;
  copies?: number;
  /** Its results, and the scan that they are of. The dates on the host keep neither. */
  lines: Line[];
  scan?: RuleScan;
  /** It stands for any finding of its part. The dates of 0.2.0 knew no more. */
  standsForPart?: boolean;
}

/** How objects and parts are named. The dates on the host have only their hashes. */
export type Naming = Record<"object" | "part", (text: string) => string>;
export const PLAIN: Naming = { object: (text) => text, part: (text) => text };

const placeOf = ({ target }: Line) => splitDetails(target).place;

/** What a finding with several results has so far. Thousands of namesakes can share one. */
interface Joined {
  /** Each place with each of its messages. */
  said: Set<string>;
  places: Set<string | undefined>;
  /** How many results the first place has. */
  ways: number;
  facts: Set<Fact[]>;
}

const saidBy = (line: Line) => `${placeOf(line)}\n${line.message}`;

function joinedFrom({ lines, facts }: OpenFinding): Joined {
  return { said: new Set(lines.map(saidBy)), places: new Set(lines.map(placeOf)), ways: 1, facts: new Set([facts]) };
}

function join(finding: OpenFinding, joined: Joined, line: Line, facts: Fact[]): void {
  // Diki repeats a target for each ReplicaSet of a Deployment, and two of its pods can run different images.
  const isRepeat = joined.said.has(saidBy(line));
  if (!isRepeat || !facts[0]?.isVague) joined.facts.add(facts);
  if (isRepeat) return;
  finding.lines.push(line);
  joined.said.add(saidBy(line));
  finding.copies = joined.places.add(placeOf(line)).size;
  if (placeOf(line) === placeOf(finding.lines[0] as Line)) joined.ways++;
}

/** Where a report says nothing but that a target fails, failing in one more way is worse. */
function factsOf({ facts, ways, said }: Joined): Fact[] {
  const all = [...facts].flat();
  return said.size > 1 ? all.map((fact) => (fact.isVague && !fact.path ? { ...fact, degree: ways } : fact)) : all;
}

export function openFindingsIn(scan: RuleScan, naming: Naming = PLAIN): OpenFinding[] {
  const { options } = ruleCoverageIn(scan.context.coverage, scan.key) ?? {};
  const findings = new Map<string, OpenFinding>();
  const joined = new Map<OpenFinding, Joined>();
  for (const { status, message, targets } of scan.results.filter(isOpen))
    for (const target of targets?.length ? targets : [{}]) {
      const { object, part, holder, details } = identityOf(target);
      const file = fileOf(scan.context, target);
      const line = { status, message, target };
      const facts = scan.factsOf(message, target);
      const key = `${status} ${object} ${part} ${holder} ${details} ${file}`;
      const same = findings.get(key);
      if (!same) {
        findings.set(key, {
          object: naming.object(object),
          part: naming.part(part),
          holder,
          details,
          kind: target.kind ?? "",
          status,
          facts,
          options,
          file,
          lines: [line],
          scan,
        });
      } else {
        if (!joined.has(same)) joined.set(same, joinedFrom(same));
        join(same, joined.get(same) as Joined, line, facts);
      }
    }
  for (const [finding, all] of joined) finding.facts = factsOf(all);
  return [...findings.values()];
}
