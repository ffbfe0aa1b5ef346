import * as v from "valibot";
import { integer } from "../../crds/fields.ts";
import { byId } from "../../lib/report/summary.ts";
import { type ProviderId, type Rule, type Ruleset, uncheckedRule } from "../rule.ts";
import { noAlphaFeatures } from "./alpha-rule.ts";
import { apiServerRules } from "./api-server-rules.ts";
import { etcdRules } from "./etcd-rules.ts";
import { flagRules } from "./flag-rules.ts";
import { oneVersionPerImage } from "./image-rule.ts";
import { KUBELET_RULES } from "./kubelet-rules.ts";
import { noUserPods, noUserResources } from "./placement-rules.ts";
import { noDashboard, noPrivilegedPorts, noSecretsInEnv } from "./pod-rules.ts";
import { uncheckedRules } from "./unchecked-rules.ts";

const DROPPED_IN_V2R5 = ["242386", "242388"];
const ADDED_IN_V2R4 = ["274882", "274883", "274884"];
const ABSENT: Record<string, string[]> = {
  v2r6: DROPPED_IN_V2R5,
  v2r5: DROPPED_IN_V2R5,
  v2r4: [],
  v2r3: ADDED_IN_V2R4,
  v2r2: ADDED_IN_V2R4,
};

/** Control plane rules about the scheduler, kubelets and pods. */
const NEED_WORKLOADS = ["242377", "245544", "254800"];

function allRules(provider: ProviderId): Rule[] {
  const onWorkloads = [
    noUserResources,
    noDashboard,
    noPrivilegedPorts(provider),
    noSecretsInEnv(provider),
    noUserPods(provider),
    ...KUBELET_RULES,
  ];
  const others = [
    ...flagRules(provider),
    ...apiServerRules(provider),
    ...etcdRules(provider),
    noAlphaFeatures(provider),
    oneVersionPerImage(provider),
  ];
  const applies = (rule: Rule) =>
    provider !== "virtualgarden" || !(onWorkloads.includes(rule) || NEED_WORKLOADS.includes(rule.id));
  const decided = [...onWorkloads, ...others].map((rule) =>
    applies(rule) ? rule : uncheckedRule(rule, "The virtual garden has no nodes and runs no pods."),
  );
  return [...decided, ...uncheckedRules(provider)].sort(byId);
}

const declared = new Map<ProviderId, Rule[]>();

export const stig: Ruleset = {
  id: "disa-kubernetes-stig",
  name: "DISA Kubernetes Security Technical Implementation Guide",
  versions: Object.keys(ABSENT),
  providers: ["managedk8s", "gardener", "virtualgarden"],
  args: v.object({ maxRetries: v.optional(integer(0)) }),
  rules(provider, version) {
    const rules = declared.get(provider) ?? allRules(provider);
    declared.set(provider, rules);
    return rules.filter(({ id }) => !ABSENT[version]?.includes(id));
  },
};
