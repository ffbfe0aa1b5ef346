// Accepts the findings about the platform's own objects in a finished report, whichever engine wrote it.

import { ApiError } from "../../kube/api-error.ts";
import { describeRef } from "../../kube/kinds.ts";
import { labelValue } from "../../kube/label-selector.ts";
import { annexOf, withAnnex } from "../../reports/annex.ts";
import { objectKeyOf } from "../../reports/coverage/coverage.ts";
import { withAccepted } from "../../reports/decisions/accept.ts";
import { POLICY_RULESET, ruleNameOf } from "../../reports/rule-names.ts";
import { hasCheck, mapRules, type PlacedRule, type Report, rulesOf, type Target } from "../../reports/schema.ts";
import { noteAccepted, type Waiver, waiverOfOption } from "../../reports/waiver-record.ts";
import { BOOTSTRAP_BINDINGS } from "./bootstrap.ts";
import { type Lister, type Owner, type PlatformObjects, readPlatformObjects } from "./objects.ts";

const JUSTIFICATIONS: Record<Owner, string> = {
  Kubernetes: "Accepted by the default options: it is Kubernetes' own, with no right or subject added.",
  Gardener: "Accepted by the default options: it is one of Gardener's system components.",
};

const GARDENERS_SUBJECTS = /^(ServiceAccount kube-system\/|User \S*gardener\.cloud:|Group gardener\.cloud:)/;

const ON_NAMESPACES = /^(2000|KH-801)$/;
const ON_ROLES = /^(200[67]|KH-61[78])$/;
const ON_BINDINGS = /^KH-6(0\d|1[0-46])$/;
const ON_WORKLOADS = /^(200[1348]|242417|PSS-.*|KH-7(0\d|1[0-5]))$/;

function ownerOf(rule: string, target: Target, objects: PlatformObjects, isGardeners: boolean): Owner | undefined {
  const { cluster, details = "", ...rest } = target;
  const { kind = "", name = "", namespace } = rest;
  // A control plane's namespace is in another cluster.
  if (cluster === "seed") return undefined;
  if (rule === "KH-802") return name === "kube-system" ? "Kubernetes" : undefined;
  if (ON_NAMESPACES.test(rule)) return isGardeners && namespace === "kube-system" ? "Gardener" : undefined;
  const owner = objects.get(objectKeyOf(rest));
  if (!owner) return undefined;
  if (ON_BINDINGS.test(rule)) {
    const grants = labelValue(BOOTSTRAP_BINDINGS, describeRef(kind, { name, namespace }));
    const isGardenersGrant = GARDENERS_SUBJECTS.test(details) && !/^KH-61[346]$/.test(rule);
    return (owner === "Kubernetes" ? grants?.includes(details) : isGardenersGrant) ? owner : undefined;
  }
  const isLocalDns = rule === "242414" && name.startsWith("node-local-dns") && /\bport: 53$/.test(details);
  return ON_ROLES.test(rule) || ON_WORKLOADS.test(rule) || isLocalDns ? owner : undefined;
}

/** `list` reads the scanned cluster. If it cannot, nothing is accepted, and `problem` says why. */
export async function acceptPlatform(
  report: Report,
  list: Lister,
  isGardeners: boolean,
): Promise<{ report: Report; problem?: string }> {
  const { options = [], waivers = [] } = annexOf(report);
  const wanted = ({ provider, ruleset, rule }: PlacedRule) =>
    (provider.id === "managedk8s" || provider.id === "gardener") &&
    ruleset.id !== POLICY_RULESET &&
    hasCheck(rule, "Failed") &&
    options.some((one) => one.acceptsPlatform && one.provider === provider.id && one.id === ruleset.id);
  const failing = rulesOf(report).filter(wanted);
  if (failing.length === 0) return { report };
  let objects: PlatformObjects;
  try {
    objects = await readPlatformObjects(
      list,
      isGardeners,
      failing.some(({ rule }) => ON_BINDINGS.test(rule.id)),
    );
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return {
      report,
      problem: `The platform's own objects could not be read, so the default options accept none: ${error.message}`,
    };
  }
  const records = new Map<string, Waiver>();
  const changed = mapRules(report, (placed) => {
    const { provider, ruleset, rule } = placed;
    if (!wanted(placed)) return rule;
    return withAccepted(rule, (target) => {
      const owner = ownerOf(rule.id, target, objects, isGardeners);
      if (!owner) return undefined;
      const byLabel = owner === "Gardener" && !ON_NAMESPACES.test(rule.id);
      const id = `default-${owner.toLowerCase()}${byLabel ? "-label" : ""}`;
      const key = `${provider.id} ${ruleset.id} ${ruleset.version} ${id}`;
      const record =
        records.get(key) ??
        waiverOfOption({
          id,
          byDefault: true,
          byLabel: byLabel || undefined,
          provider: provider.id,
          ruleset: ruleset.id,
          version: ruleset.version,
          field: `${owner}'s own objects`,
          justification: JUSTIFICATIONS[owner],
        });
      records.set(key, record);
      noteAccepted(record, ruleNameOf(placed), target);
      return record.justification;
    });
  });
  return { report: withAnnex(changed, { waivers: [...waivers, ...records.values()] }) };
}
