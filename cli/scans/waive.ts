import type { WaiverSpec } from "../../crds/decisions.ts";
import { rulesWithId } from "../../engine/rulesets/lookup.ts";
import { kubeClient } from "../../kube/client.ts";
import { describeRef } from "../../kube/kinds.ts";
import { labelValue } from "../../kube/label-selector.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { quoted, suggest } from "../../lib/input/nearest.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import type { Target } from "../../reports/schema.ts";
import { saveDecisions } from "../decisions/resources.ts";
import { namedTargets } from "../decisions/waiver.ts";
import { type ClusterFlags, connectTo, findCluster } from "../environment.ts";
import { kindNamed } from "./object-names.ts";

// The short way to a ComplianceWaiver for one rule and one object.

interface Flags extends ClusterFlags, Pick<WaiverSpec, "justification" | "expires" | "owner" | "ticket"> {
  namespace?: string;
  set?: string[];
  dryRun?: boolean;
}

/** By the name that the list has in a rule's options: how one of its values narrows a target. */
const NARROWINGS: Record<string, (value: string) => Target> = {
  volumeNames: (volume) => ({ volume }),
  ports: (port) => ({ details: `port: ${port}` }),
  environmentVariables: (name) => ({ details: name === "*" ? "secret: *" : `variable: ${name}, *` }),
};

function narrowed(targets: Target[], pair: string): Target[] {
  const [key = "", values = ""] = pair.split("=");
  const narrow = labelValue(NARROWINGS, key);
  if (!narrow) throw new UserError(`--set: ${quoted(key)} is not known. ${suggest(key, Object.keys(NARROWINGS))}`);
  return targets.flatMap((target) => values.split(",").map((value) => ({ ...target, ...narrow(value) })));
}

export async function waive(rule: string, object: string, flags: Flags): Promise<void> {
  const { justification, expires, owner, ticket, set = [] } = flags;
  const namespace = flags.namespace ?? (flags.dryRun ? undefined : (findCluster(flags).namespace ?? "default"));
  const named = namedTargets([object], { namespace: namespace ? [namespace] : [] });
  const [target = {}] = named;
  const kind = kindNamed(target.kind ?? "Namespace");
  const ref = target.name ? { name: target.name, namespace: target.namespace } : { name: target.namespace ?? "" };
  if (kind && !flags.dryRun && !(await kubeClient(connectTo(flags)).get(kind, ref)))
    throw new UserError(`${describeRef(kind, ref)} does not exist. Check the name and --namespace.`);
  const targets = set.reduce(narrowed, named);
  const words = [target.namespace, target.name, rule].filter(Boolean).join("-").toLowerCase();
  // Waiving the same again replaces the waiver, and waiving anything else does not.
  const name =
    `${words.replace(/[^a-z0-9]+/g, "-").slice(0, 200)}-${sha256(JSON.stringify(targets)).slice(0, 5)}`.replace(
      /^-/,
      "",
    );
  // A shoot's rules share ids with those on objects, and are about no object that can be named here.
  const [known] = rulesWithId(rule).filter(({ ruleset }) => !ruleset.providers.includes("garden"));
  const spec = { rules: [known ? ruleNameOf(known) : rule], targets, justification, owner, ticket, expires };
  await saveDecisions("ComplianceWaiver", [{ name, spec }], { ...flags, replace: true });
}
