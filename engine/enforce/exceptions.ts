import { labelsIn, matchesText } from "../../reports/decisions/match.ts";
import type { Target } from "../../reports/schema.ts";

// Waivers as CEL for an API server. An object is known there by keys such as `Deployment shop web`: its own, and, if
// one of Kubernetes' controllers asks, those of its owner and of its owner's owner.

const CONTROLLERS = [
  ...["deployment", "replicaset", "replication", "statefulset", "daemon-set", "job", "cronjob"].map(
    (name) => `${name}-controller`,
  ),
  "generic-garbage-collector",
].map((name) => `system:serviceaccount:kube-system:${name}`);
const CONTROLLER_ASKS = `request.userInfo.username in ${JSON.stringify([...CONTROLLERS, "system:kube-controller-manager"])}`;

const keyOf = (kind: string, name: string) => `${kind} + " " + object.metadata.?namespace.orValue("") + " " + ${name}`;

/** The key of the Deployment or the CronJob that would give a ReplicaSet or a Job this name. */
function parentKeyOf(kind: string, name: string): string {
  const parent = `${name}.substring(0, ${name}.lastIndexOf("-"))`;
  const hash = `object.metadata.?labels[?"pod-template-hash"].orValue(" ")`;
  return `(${kind} == "ReplicaSet" && ${name}.endsWith("-" + ${hash}) ? ${keyOf('"Deployment"', parent)} : ${kind} == "Job" && ${name}.matches("-[0-9]{8,}$") ? ${keyOf('"CronJob"', parent)} : "")`;
}

const OWN_KIND = "request.kind.kind";
const OWN_NAME = "string(object.metadata.name)";
const OWNER_KIND = "string(object.metadata.ownerReferences[0].kind)";
const OWNER_NAME = "string(object.metadata.ownerReferences[0].name)";
const KEYS = `([${keyOf(OWN_KIND, OWN_NAME)}] + (has(object.metadata.ownerReferences) && ${CONTROLLER_ASKS} ? [${keyOf(OWNER_KIND, OWNER_NAME)}, ${parentKeyOf(OWNER_KIND, OWNER_NAME)}] : []))`;
const LABELS =
  "object.?spec.?jobTemplate.?spec.?template.?metadata.or(object.?spec.?template.?metadata).orValue(object.metadata).?labels";

function patternOf({ kind = "*", namespace, name = "*" }: Target): string {
  const glob = (text: string) =>
    text.replace(/[^\w*-]/g, (character) => `\\x{${character.codePointAt(0)?.toString(16)}}`).replaceAll("*", "[^ ]*");
  // A namespace of * still needs one.
  const home = namespace === undefined ? "[^ ]*" : namespace.replaceAll("*", "") ? glob(namespace) : "[^ ]+";
  return `(?i:${glob(kind)}) ${home} ${glob(name)}`;
}

const matching = (key: string, targets: Target[]) =>
  `${key}.matches(${JSON.stringify(`^(${targets.map(patternOf).join("|")})$`)})`;

/** A policy's finding has no container and no details, so a target that names one matches none. */
export function isOfObjects(target: Target): boolean {
  return Object.keys(target).every((key) => ["kind", "namespace", "name", "labels"].includes(key));
}

/** An expression holds 100,000 characters, and a policy 64 conditions. */
const TARGETS_AT_ONCE = 100;

/** Expressions that are all true unless a target takes the object. */
export function unlessWaived(targets: Target[]): string[] {
  return Array.from({ length: Math.ceil(targets.length / TARGETS_AT_ONCE) }, (_, index) => {
    const some = targets.slice(index * TARGETS_AT_ONCE, (index + 1) * TARGETS_AT_ONCE);
    const byName = some.filter(({ labels }) => !labels);
    const byLabels = some
      .filter(({ labels }) => labels)
      .map((target) => {
        const tests = labelsIn(target.labels ?? "")
          .map((label) => label.split("="))
          .map(([key, value]) => `${LABELS}[?"${key}"].orValue(" ") == "${value}"`);
        return [matching("key", [target]), ...tests].join(" && ");
      });
    return `!${KEYS}.exists(key, ${[...(byName.length ? [matching("key", byName)] : []), ...byLabels].join(" || ")})`;
  });
}

/** Expressions that are false for a ReplicaSet or a Job that someone names like a waived workload's, to have its pods excepted. */
export function unlessImitated(targets: Target[]): string[] {
  const exposed = targets.filter(
    ({ kind, name = "*" }) =>
      (kind || name !== "*") &&
      kind !== "*" &&
      ["deployment", "cronjob"].some((one) => matchesText((kind ?? "*").toLowerCase(), one)),
  );
  return unlessWaived(exposed).map((notWaived, index) => {
    const some = exposed.slice(index * TARGETS_AT_ONCE, (index + 1) * TARGETS_AT_ONCE);
    return `${CONTROLLER_ASKS} || !${matching(parentKeyOf(OWN_KIND, OWN_NAME), some)} || !(${notWaived})`;
  });
}
