import { matchesText } from "../../lib/wildcard.ts";
import { labelsIn } from "../../reports/decisions/match.ts";
import type { Target } from "../../reports/schema.ts";
import { CLAIMED_KEY, OWN_KEY, POD_LABELS, PROVEN_OWNERS, WORKLOAD_KEYS } from "./owners.ts";

// Waivers as CEL for an API server: their targets become patterns for the keys of workloads.

/** A regular expression for just this text. */
export function exactly(text: string): string {
  return text.replace(/[^\w-]/gu, (character) => `\\x{${character.codePointAt(0)?.toString(16)}}`);
}

export function globPattern(glob: string, anyText: string): string {
  return glob.split("*").map(exactly).join(anyText);
}

function patternOf({ kind = "*", namespace, name = "*" }: Target): string {
  const glob = (text: string) => globPattern(text, "[^ ]*");
  // A namespace of * still needs one.
  const home = namespace === undefined ? "[^ ]*" : namespace.replaceAll("*", "") ? glob(namespace) : "[^ ]+";
  return `(?i:${glob(kind)}) ${home} ${glob(name)}`;
}

const regexOf = (targets: Target[]) => `^(${targets.map(patternOf).join("|")})$`;
const matching = (key: string, targets: Target[]) => `${key}.matches(${JSON.stringify(regexOf(targets))})`;

/** A policy's finding has no container and no details, so a target that names one matches none. */
export function isOfObjects(target: Target): boolean {
  return Object.keys(target).every((key) => ["kind", "namespace", "name", "labels"].includes(key));
}

/** An expression holds 100,000 characters, and a policy 64 conditions. */
const TARGETS_AT_ONCE = 100;

export function inBatches<T>(all: T[]): T[][] {
  return Array.from({ length: Math.ceil(all.length / TARGETS_AT_ONCE) }, (_, index) =>
    all.slice(index * TARGETS_AT_ONCE, (index + 1) * TARGETS_AT_ONCE),
  );
}

/** Whether a target takes the workload that is known as `key`. */
export function selecting(target: Target): string {
  const tests = (target.labels ? labelsIn(target.labels) : [])
    .map((label) => label.split("="))
    .map(([key, value]) => `${POD_LABELS}[?${JSON.stringify(key)}].orValue(" ") == ${JSON.stringify(value ?? "")}`);
  return [matching("key", [target]), ...tests].join(" && ");
}

/** Expressions that are all true unless a target takes the object. */
export function unlessWaived(targets: Target[]): string[] {
  return inBatches(targets).map((some) => {
    const byName = some.filter(({ labels }) => !labels);
    const byLabels = some.filter(({ labels }) => labels).map(selecting);
    return `!${WORKLOAD_KEYS}.exists(key, ${[...(byName.length ? [matching("key", byName)] : []), ...byLabels].join(" || ")})`;
  });
}

/** A target for every object of a namespace gives a look-alike nothing that it does not have anyway. */
function canBeImitated({ kind = "*", name = "*" }: Target): boolean {
  return (
    (kind !== "*" || name !== "*") && ["deployment", "cronjob"].some((one) => matchesText(kind.toLowerCase(), one))
  );
}

/** Expressions that are false for a ReplicaSet or a Job whose pods would get an exception that is not its own. */
export function unlessImitated(targets: Target[]): string[] {
  const keepsItsPods = "oldObject != null && object.spec.template == oldObject.spec.template";
  return inBatches(targets.filter(canBeImitated)).map((some) => {
    // Target by target, since the one that takes the object itself may be for another policy.
    const patterns = JSON.stringify(some.map((target) => regexOf([target])));
    const imitates = `${patterns}.exists(target, ${CLAIMED_KEY}.matches(target) && !(${OWN_KEY}).matches(target))`;
    return `size(${PROVEN_OWNERS}) > 0 || ${keepsItsPods} || !${imitates}`;
  });
}
