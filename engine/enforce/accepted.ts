// What a built-in rule's policy lets through: for each waiver, which objects it is for, and which of their offences.

import type { LabelSelector } from "../../kube/label-selector.ts";
import { ANY_CAUSE } from "../../reports/decisions/cause.ts";
import type { Target } from "../../reports/schema.ts";
import { type Cel, literal, OFFENCE_FIELDS } from "../checks/admission.ts";
import type { Waiver } from "../options/selectors.ts";
import { exactly, globPattern, selecting } from "./exceptions.ts";
import { POD_LABELS } from "./owners.ts";

export interface Exception {
  /** Whether it is for the object. */
  condition: Cel;
  /** The lines that it accepts, as a regular expression. */
  offences: string;
}

type LinePatterns = Partial<Record<(typeof OFFENCE_FIELDS)[number], string>>;

const ANY_FIELD = "[^\\t]*";
const lineOf = (patterns: LinePatterns) => `^${OFFENCE_FIELDS.map((key) => patterns[key] ?? ANY_FIELD).join("\\t")}$`;

/** A finding that lacks a key matches no pattern for it. */
const fieldPattern = (glob: string) => (glob.replaceAll("*", "") ? globPattern(glob, ANY_FIELD) : "[^\\t]+");

export function objectKeysOf({ kind, namespace, name, labels }: Target): Target {
  return JSON.parse(JSON.stringify({ kind, namespace, name, labels }));
}

/** A binding's cause is in its role, which admission does not see. There the subject and the role's name decide. */
function linesOfCause({ kind = "", container = "", volume = "", details, cause = "" }: Target): string | undefined {
  const place = { container: exactly(container), volume: exactly(volume) };
  if (/RoleBinding$/i.test(kind)) return details && lineOf({ ...place, details: exactly(details) });
  return details ? undefined : lineOf({ ...place, cause: cause === ANY_CAUSE ? undefined : exactly(cause) });
}

/** Undefined for a target that can match no finding about one object. */
export function exceptionOfTarget(target: Target): Exception | undefined {
  const { kind, namespace, name, labels, cause, ...rest } = target;
  if (Object.keys(rest).some((key) => !OFFENCE_FIELDS.some((field) => field === key))) return undefined;
  if (cause === undefined) {
    const patterns = Object.fromEntries(Object.entries(rest).map(([key, glob]) => [key, fieldPattern(glob)]));
    return { condition: `variables.keys.exists(key, ${selecting(objectKeysOf(target))})`, offences: lineOf(patterns) };
  }
  const offences = !labels && !rest.imageRef && linesOfCause(target);
  const key = `^(?i:${exactly(kind ?? "")}) ${exactly(namespace ?? "")} ${exactly(name ?? "")}$`;
  return offences ? { condition: `variables.keys.exists(key, key.matches(${literal(key)}))`, offences } : undefined;
}

function bySelector(labels: Cel, { matchLabels = {}, matchExpressions = [] }: LabelSelector): Cel[] {
  const isAmong = (key: string, values: string[]) => `(${labels}[?${literal(key)}].orValue(" ") in ${literal(values)})`;
  return [
    ...Object.entries(matchLabels).map(([key, value]) => isAmong(key, [value])),
    ...matchExpressions.map(({ key, operator, values = [] }) => {
      const test = operator.endsWith("In") ? isAmong(key, values) : `${labels}[?${literal(key)}].hasValue()`;
      return operator === "In" || operator === "Exists" ? test : `!${test}`;
    }),
  ];
}

/** In the old spelling an empty value also matches an absent key, and an object without labels matches nothing. */
function byLabels(labels: Cel, selector: LabelSelector | undefined, old: Record<string, string> | undefined): Cel[] {
  if (!old) return bySelector(labels, selector ?? {});
  const tests = Object.entries(old).map(
    ([key, value]) => `${labels}[?${literal(key)}].orValue("") == ${literal(value)}`,
  );
  return [`${labels}.hasValue()`, ...tests];
}

export interface ListEntry extends Waiver {
  volumeNames?: string[];
  ports?: number[];
  environmentVariables?: string[];
  subjects?: string[];
  roles?: string[];
}

function linesOfEntry({ volumeNames, ports, environmentVariables: variables, subjects, roles }: ListEntry): string {
  const anyOf = (globs = ["*"]) => `(${globs.map(fieldPattern).join("|")})`;
  const ofVariable = (name: string) => (name === "*" ? "secret: *" : `variable: ${name}, key: *`);
  const details = ports?.map((port) => `port: ${port}`) ?? variables?.map(ofVariable);
  return lineOf({
    volume: volumeNames && anyOf(volumeNames),
    details: subjects || roles ? `${anyOf(subjects)} through ${anyOf(roles)}` : details && anyOf(details),
  });
}

/** `list` is the entry's place in the options, such as `acceptedClusterRoles`. */
export function exceptionOfEntry(entry: ListEntry, list: string): Exception {
  const [, kind] = /^accepted(\w*Role\w*)s$/.exec(list) ?? [];
  const tests = [
    ...(kind ? [`request.kind.kind == ${literal(kind)}`] : []),
    ...byLabels(POD_LABELS, entry.labelSelector, entry.matchLabels),
    ...byLabels("dyn(namespaceObject).metadata.?labels", entry.namespaceLabelSelector, entry.namespaceMatchLabels),
  ];
  return { condition: tests.join(" && ") || "true", offences: linesOfEntry(entry) };
}
