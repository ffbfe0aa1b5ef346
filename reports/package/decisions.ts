// The waivers and attestations of a period, as they applied. Each form that one had is a row of its own.

import { UNKNOWN_AUTHOR } from "../../crds/author.ts";
import { csvText } from "../../lib/csv.ts";
import { annexOf } from "../annex.ts";
import { timeOf } from "../findings.ts";
import { rulesetIdsOf } from "../latest.ts";
import type { Report } from "../schema.ts";
import { waiversOf } from "../waivers.ts";
import { targetLookup } from "./options.ts";

interface Form {
  kind: "waiver" | "attestation";
  name: string;
  by: string;
  author: string;
  rules: string;
  targets?: string;
  answer?: string;
  reason?: string;
  owner?: string;
  reference?: string;
  expires?: string;
}

/** A form as one report has it. */
interface Sighting {
  form: Form;
  /** An option's name is only its place in a list. */
  id: string;
  isExpired?: boolean;
  findings?: number;
}

export interface Decision extends Form {
  id: string;
  /** In the last scan that had it. */
  findings?: number;
  /** The times of the first and the last scan that had it. */
  from: string;
  to: string;
  /** The times of the scans in which it accepted something. */
  acceptedIn: string[];
  /** With the time of the first scan that shows it. */
  end?: { how: "expired" | "changed" | "deleted"; time: string };
  /** The schedules, or else the rulesets, of the scans that had it. Only those can show that it is gone. */
  series: Set<string>;
}

function sightingsIn(report: Report): Sighting[] {
  const targetsOf = targetLookup(report);
  const waivers = waiversOf(report).map((one): Sighting => {
    const { name, by, author = UNKNOWN_AUTHOR, rules, expires, justification: reason, owner, ticket: reference } = one;
    const own = { targets: targetsOf(one), reason, owner, reference };
    return {
      form: { kind: "waiver", name, by, author, rules: rules.join(" "), expires, ...own },
      id: `waiver ${by} ${one.id ?? name}`,
      isExpired: one.expired,
      findings: Object.values(one.accepted ?? {}).flat().length,
    };
  });
  const attestations = (annexOf(report).decisions?.attestations ?? []).map((one): Sighting => {
    const { name, by, author = UNKNOWN_AUTHOR, rules, expires, answer, statement: reason, attestedBy: owner } = one;
    const own = { answer, reason, owner, reference: one.evidence?.join(" ") };
    return {
      form: { kind: "attestation", name, by, author, rules: rules.join(" "), expires, ...own },
      id: `attestation ${by} ${name}`,
      isExpired: one.expired,
    };
  });
  return [...waivers, ...attestations];
}

/** A report lists only those of a waiver's rules that it ran, so each schedule can see another form of it. */
const keyOf = ({ id, form }: Sighting) => JSON.stringify([id, form]);

export interface DecisionLog {
  /** In the order of time. */
  add(report: Report): void;
  all: Decision[];
}

export function emptyDecisionLog(): DecisionLog {
  const all: Decision[] = [];
  const inForce = new Map<string, Decision>();
  function add(report: Report): void {
    const time = timeOf(report);
    const series = annexOf(report).chain?.schedule.name ?? rulesetIdsOf(report).sort().join(" ");
    const sightings = sightingsIn(report);
    const applying = new Map(sightings.filter(({ isExpired }) => !isExpired).map((one) => [keyOf(one), one]));
    const byId = new Map(sightings.map((one) => [one.id, one]));
    for (const [key, decision] of inForce) {
      // A report has a default option only if it accepted something.
      if (applying.has(key) || !decision.series.has(series) || decision.by === "default") continue;
      const successor = byId.get(decision.id);
      decision.end = { how: successor ? (successor.isExpired ? "expired" : "changed") : "deleted", time };
      inForce.delete(key);
    }
    for (const [key, { form, id, findings }] of applying) {
      const decision = inForce.get(key) ?? { ...form, id, from: time, to: time, acceptedIn: [], series: new Set() };
      if (!inForce.has(key)) all.push(decision);
      inForce.set(key, Object.assign(decision, { to: time, findings }));
      decision.series.add(series);
      if (findings) decision.acceptedIn.push(time);
    }
  }
  return { add, all };
}

const COLUMNS: Record<string, (decision: Decision) => string | undefined> = {
  kind: ({ kind }) => kind,
  name: ({ name }) => name,
  by: ({ by }) => by,
  rules: ({ rules }) => rules,
  answer: ({ answer }) => answer,
  reason: ({ reason }) => reason,
  owner: ({ owner }) => owner,
  reference: ({ reference }) => reference,
  expires: ({ expires }) => expires,
  findings: ({ end, findings }) => (end?.how === "expired" ? "ended" : findings?.toString()),
  scanned: ({ to }) => to,
  author: ({ author }) => author,
  first_scanned: ({ from }) => from,
  targets: ({ targets }) => targets,
  accepted_in: ({ acceptedIn }) => acceptedIn.join(" "),
  end: ({ end }) => end?.how,
  end_scanned: ({ end }) => end?.time,
};

export function decisionsCsv(decisions: Decision[]): string {
  const cells = Object.values(COLUMNS);
  return csvText([Object.keys(COLUMNS), ...decisions.map((one) => cells.map((cell) => cell(one)))]);
}
