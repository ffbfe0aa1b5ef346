import { isRecord } from "../../lib/input/record.ts";

// Rewrites checked options into those that Diki understands, and turns off what needs a node.

import type { Settings } from "../../install/settings.ts";
import { KUBE_PROXY_UNCHECKED } from "../checks/feature-gates.ts";
import { NO_KUBELET_ACCESS } from "../checks/kubelets.ts";
import type { RuleOption } from "../options/rule-options.ts";
import type { RulesetSelection } from "../options/selection.ts";
import { withMarkedWaivers } from "./waivers.ts";

type Args = Record<string, unknown>;

const recordOf = (value: unknown): Args => (isRecord(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const REWRITES: Record<string, (args: Args, provider: string) => Args> = {
  // Diki does not look at `envFrom`, and refuses the `*` that accepts it.
  242415: (args) => ({
    acceptedPods: listOf(args.acceptedPods)
      .map(recordOf)
      .map((entry) => ({
        ...entry,
        environmentVariables: listOf(entry.environmentVariables).filter((name) => name !== "*"),
      }))
      .filter(({ environmentVariables }) => environmentVariables.length),
  }),
  // Where Diki reads this list depends on the provider.
  242442({ expectedVersionedImages: outer, imageSelector, ...rest }, provider) {
    const expectedVersionedImages = [...listOf(outer), ...listOf(recordOf(imageSelector).expectedVersionedImages)];
    if (expectedVersionedImages.length === 0) return rest;
    return provider === "managedk8s"
      ? { ...rest, imageSelector: { expectedVersionedImages } }
      : { expectedVersionedImages };
  },
};

export const NEEDS_NODE: string = "Only a privileged pod on the node can check this.";
const ASK_KUBELETS = "242387 242391 242392 242397 242400 242420 242424 242425 242434 245541".split(" ");
const UNREAD_UNDER_MANAGED = "242390 242445 242446 245543 254800".split(" ");

/** A warning for each rule whose args Diki takes without reading them. */
export function unreadByDiki({ provider, ruleOptions }: RulesetSelection): string[] {
  return ruleOptions
    .filter(({ ruleID, args }) => args && provider === "managedk8s" && UNREAD_UNDER_MANAGED.includes(ruleID))
    .map(
      ({ ruleID }) =>
        `Rule ${ruleID}: Diki does not read its args under managedk8s. Remove them, or set engine to Builtin.`,
    );
}

const BUILTIN_ARGS = ["judge", "kubernetesVersion", "passDistribution", "nodeGroupByLabels"];

export function forDiki(
  selection: RulesetSelection,
  { nodeAccess, kubeletAccess }: Pick<Settings, "nodeAccess" | "kubeletAccess">,
): Pick<RulesetSelection, "args" | "ruleOptions" | "turnedOff"> {
  const { provider, ruleset, version, ruleOptions: written } = withMarkedWaivers(selection);
  const turnedOff = [...(selection.turnedOff ?? [])];
  // Under the other providers, the privileged pods would run beside a control plane.
  const hasNodes = nodeAccess && provider === "managedk8s";
  const ruleOptions = ruleset.rules(provider, version).flatMap(({ id: ruleID, needsNodeAccess }): RuleOption[] => {
    const option = written.find((one) => one.ruleID === ruleID);
    const args = recordOf(option?.args);
    if (option?.skip?.enabled) return [{ ruleID, skip: option.skip }];
    if (!hasNodes && needsNodeAccess) {
      turnedOff.push({ ruleID, reason: NEEDS_NODE });
      return [{ ruleID, skip: { enabled: true, justification: NEEDS_NODE } }];
    }
    if (kubeletAccess !== true && ASK_KUBELETS.includes(ruleID) && provider !== "virtualgarden") {
      turnedOff.push({ ruleID, reason: NO_KUBELET_ACCESS });
      return [{ ruleID, skip: { enabled: true, justification: NO_KUBELET_ACCESS } }];
    }
    if (!hasNodes && ruleID === "242400" && !recordOf(args.kubeProxy).disabled && provider !== "virtualgarden") {
      turnedOff.push({ ruleID, reason: KUBE_PROXY_UNCHECKED });
      return [{ ruleID, args: { kubeProxy: { disabled: true } } }];
    }
    const rewritten = REWRITES[ruleID]?.(args, provider) ?? args;
    // To Diki, empty args are not the same as none.
    return Object.keys(rewritten).length ? [{ ruleID, args: rewritten }] : [];
  });
  const args = Object.entries(selection.args ?? {}).filter(([key]) => !BUILTIN_ARGS.includes(key));
  return { args: args.length ? Object.fromEntries(args) : undefined, ruleOptions, turnedOff };
}
