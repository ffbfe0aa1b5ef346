import type { WaiverSpec } from "../../crds/decisions.ts";
import { rulesWithId } from "../../engine/rulesets/lookup.ts";
import { kubeClient } from "../../kube/client.ts";
import { describeRef } from "../../kube/kinds.ts";
import { labelValue } from "../../kube/label-selector.ts";
import { UserError } from "../../lib/errors.ts";
import { quoted, suggest } from "../../lib/input/nearest.ts";
import type { Waivable } from "../../reports/decisions/command.ts";
import { POLICY_RULESET, ruleNameOf } from "../../reports/rule-names.ts";
import type { Target } from "../../reports/schema.ts";
import { type Draft, waiverForCause, waiverNameOf } from "../decisions/cause-waiver.ts";
import { saveDecisions } from "../decisions/resources.ts";
import { keysIn, namedTargets } from "../decisions/waiver.ts";
import { type ClusterFlags, connectTo, findCluster } from "../environment.ts";
import { printable } from "../terminal/style.ts";
import { causesOfObject } from "./object-causes.ts";
import { kindNamed } from "./object-names.ts";

// The short way to a ComplianceWaiver for what one rule finds in one object.

interface Flags extends ClusterFlags, Pick<WaiverSpec, "justification" | "expires" | "owner" | "ticket"> {
  namespace?: string;
  only?: string[];
  cause?: string[];
  from?: string[];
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

/** A shoot's rules share ids with those on objects, and are about no object that can be named here. */
function ruleNamed(written: string): string {
  if (written.startsWith(`${POLICY_RULESET}/`)) return written;
  const all = rulesWithId(written);
  const known = all.find(({ ruleset }) => !ruleset.providers.includes("garden")) ?? all[0];
  return known ? ruleNameOf(known) : written;
}

/** The words of `waiveCommand` give the finding's target key by key, so nothing is looked up or added. */
function stated(object: string | undefined, causes: string[], { namespace, only, set, from }: Flags): Waivable {
  if (set || from) throw new UserError("--cause names one finding. Remove --set and --from, or else --cause.");
  const [, kind, name] = /^([A-Z]\w*)\/(.+)$/s.exec(object ?? "") ?? [];
  const home: Target = namespace ? { namespace } : {};
  const [named] =
    kind && name ? [{ kind, name }] : namedTargets(object ? [object] : [], { namespace: namespace ? [namespace] : [] });
  return { place: { ...named, ...home, ...keysIn(only) }, causes };
}

/** Whether the object can be read. `--dry-run` needs no cluster. */
async function isInSight({ kind: written = "Namespace", namespace, name }: Target, flags: Flags): Promise<boolean> {
  if (flags.from) return true;
  const kind = kindNamed(written);
  const ref = name ? { name, namespace } : { name: namespace ?? "" };
  try {
    const kube = kubeClient(connectTo(flags));
    // Of a custom kind only a scan can tell.
    if (!kind) return Boolean(await kube.get("Namespace", { name: namespace ?? "default" }));
    if (await kube.get(kind, ref)) return true;
    throw new UserError(`${describeRef(kind, ref)} does not exist. Check the name and --namespace.`);
  } catch (error) {
    if (flags.dryRun) return false;
    throw error;
  }
}

export async function waiversFor(written: string, object: string | undefined, flags: Flags): Promise<Draft[]> {
  const rule = ruleNamed(written);
  if (flags.cause) return [waiverForCause(rule, stated(object, flags.cause, flags))];
  if (!object) throw new UserError("Name the object as KIND/NAME, such as deploy/web.");
  const needsNoCluster = flags.dryRun || flags.from;
  const namespace = flags.namespace ?? (needsNoCluster ? undefined : (findCluster(flags).namespace ?? "default"));
  const [named = {}] = namedTargets([object], { namespace: namespace ? [namespace] : [] });
  const wanted = (flags.set ?? []).reduce(narrowed, [{ ...named, ...keysIn(flags.only) }]);
  const isRead = await isInSight(named, flags);
  const causes = isRead ? await causesOfObject(rule, wanted, flags) : [];
  const drafts = causes.map((cause) => waiverForCause(rule, cause));
  if (drafts.length) return [...new Map(drafts.map((draft) => [draft.name, draft])).values()];
  const what = printable(`${rule} in ${object}`);
  if (flags.from) throw new UserError(`The files have no finding of ${what}. Check the name, --namespace and --only.`);
  console.error(
    `Warning: ${isRead ? `no finding of ${what} is known` : `${printable(object)} could not be read`}, so the waiver accepts whatever this one rule finds there. To accept one cause, use --from or --cause.`,
  );
  return [{ name: waiverNameOf(wanted, [rule]), rules: [rule], targets: wanted }];
}

export async function waive(rule: string, object: string | undefined, flags: Flags): Promise<void> {
  const { justification, expires, owner, ticket } = flags;
  const drafts = await waiversFor(rule, object, flags);
  await saveDecisions(
    "ComplianceWaiver",
    drafts.map(({ name, ...what }) => ({ name, spec: { ...what, justification, owner, ticket, expires } })),
    { ...flags, replace: true },
  );
}
