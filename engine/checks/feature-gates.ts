import * as v from "valibot";
import { dig } from "../../lib/input/record.ts";
import type { NodeEvidence } from "../evidence/nodes/evidence.ts";
import { CLUSTER_SELECTOR } from "../options/selectors.ts";
import { setting } from "./causes.ts";
import { type Check, check, NoEvidence, reportVerdicts, type Scope, verdictOfError } from "./check.ts";
import {
  type Component,
  type ComponentName,
  controlPlaneMinor,
  judgeComponent,
  marked,
  onlyBefore,
} from "./control-plane/components.ts";
import { goBoolean } from "./control-plane/flags.ts";
import { isByText, safeInEffect } from "./judge.ts";
import { judgeKubelets } from "./kubelets.ts";
import { judgeKubeProxies } from "./nodes/kube-proxy.ts";
import { gatesIn } from "./nodes/kubelet-setup.ts";
import { judgeNodes, NO_KUBELET, type NodeVerdict, onlyProcess } from "./nodes/nodes.ts";
import { failed, type Verdict } from "./verdict.ts";

export const KUBE_PROXY_UNCHECKED: string =
  "kube-proxy's feature gates are in a file on the node, which only a scan with nodeAccess can read.";

export const kubeProxyOption: v.GenericSchema<unknown, { disabled?: boolean } | undefined> = v.optional(
  v.strictObject({ ...CLUSTER_SELECTOR, disabled: v.optional(v.boolean()) }),
);

type GateJudge = (value: string | undefined) => Verdict;

/** Judges one gate in each component and kubelet. A part that is out of sight is Skipped, unless `cannotDiffer`. */
async function judgeGate(scope: Scope<unknown>, gate: string, judge: GateJudge, cannotDiffer = false): Promise<void> {
  function inFlags({ flags }: Component): Verdict[] {
    const gates = (flags.list("feature-gates") ?? []).map((one) => one.split("=").map((part) => part.trim()));
    // `kube:AllAlpha` is the same gate, named with its component.
    return [judge(goBoolean(gates.findLast(([name = ""]) => name.replace(/^.*:/, "") === gate)?.[1]))];
  }
  const hasNodes = scope.provider !== "virtualgarden";
  const components: ComponentName[] = [
    "kube-apiserver",
    "kube-controller-manager",
    ...(hasNodes ? (["kube-scheduler"] as const) : []),
  ];
  const parts = components.map((name) => judgeComponent(name, marked(scope, "seed"), inFlags));
  if (hasNodes)
    parts.push(
      judgeKubelets(marked(scope, "shoot"), ({ featureGates }, setup) => {
        const verdict = judge(featureGates?.[gate]?.toString());
        const isMisplaced =
          verdict.status === "Passed" &&
          gate !== "AllAlpha" &&
          isByText(scope) &&
          setup &&
          "feature-gates" in setup.flags;
        return isMisplaced
          ? safeInEffect(
              scope,
              "--feature-gates is on the kubelet's command line.",
              "featureGates in the config file instead",
            )
          : verdict;
      }),
    );
  for (const [index, outcome] of (await Promise.allSettled(parts)).entries()) {
    if (outcome.status === "fulfilled") continue;
    if (!(outcome.reason instanceof NoEvidence)) throw outcome.reason;
    if (!cannotDiffer || index === components.length) reportVerdicts(scope.report, [verdictOfError(outcome.reason)]);
  }
}

/** `unset` judges a gate that is not named. */
const mustBe =
  (gate: string, wanted: boolean, unset?: (fact: string) => Verdict): GateJudge =>
  (value) => {
    if (value === undefined && unset) return unset(`The feature gate ${gate} is not set.`);
    if (value !== undefined && value !== "true" && value !== "false")
      return { status: "Warning", message: `The feature gate ${gate} is neither true nor false.` };
    return {
      status: (value === "true") === wanted ? "Passed" : "Failed",
      message: `The feature gate ${gate} is ${value === "true" ? "on" : "off"}.`,
      facts: [setting("feature gate", gate)],
    };
  };

function alphaInKubeProxy(evidence: NodeEvidence): NodeVerdict[] {
  if (!onlyProcess(evidence, "kubelet")) return [NO_KUBELET];
  return judgeKubeProxies(evidence, (flags, config) => {
    const isOn = gatesIn(flags["feature-gates"]).AllAlpha || dig(config, "fields.featureGates.AllAlpha");
    return {
      status: isOn ? "Failed" : "Passed",
      message: `In kube-proxy, the feature gate AllAlpha is ${isOn ? "on" : "off"}.`,
      facts: [setting("feature gate of kube-proxy", "AllAlpha")],
    };
  });
}

export const noAlphaFeatures: Check = check({
  fix: "Remove AllAlpha=true from the feature gates of each component.",
  options: v.object({ kubeProxy: kubeProxyOption }),
  async run(scope) {
    await judgeGate(scope, "AllAlpha", mustBe("AllAlpha", false));
    if (scope.provider === "virtualgarden") return;
    if (scope.options?.kubeProxy?.disabled)
      scope.report("Accepted", "kube-proxy is not checked: the option kubeProxy.disabled is set.");
    else if ((await scope.cluster.nodes()).length) await judgeNodes(marked(scope, "shoot"), alphaInKubeProxy);
    else scope.report("Skipped", KUBE_PROXY_UNCHECKED);
  },
});

export const noDynamicAuditing: Check = {
  fix: "Remove DynamicAuditing=true from the feature gates of each component.",
  // From 1.19 on, a component with this gate does not start.
  run: async (scope) =>
    judgeGate(
      scope,
      "DynamicAuditing",
      mustBe("DynamicAuditing", false),
      ((await controlPlaneMinor(scope)) ?? 0) >= 19,
    ),
};

/** A gate that must be written out until it was removed. Its default is the wanted value from `safeSince` on. */
function statedGate(gate: string, wanted: boolean, safeSince: number, removedIn: number): Check {
  return {
    fix: `Add ${gate}=${wanted} to the feature gates of each component.`,
    async run(scope) {
      const minor = await onlyBefore(scope, removedIn, `the feature gate ${gate} is gone.`);
      await judgeGate(
        scope,
        gate,
        mustBe(gate, wanted, (fact) =>
          minor >= safeSince
            ? safeInEffect(scope, fact, `${gate}=${wanted}`)
            : failed(fact, setting("feature gate", gate)),
        ),
      );
    },
  };
}

export const noDynamicKubeletConfig: Check = statedGate("DynamicKubeletConfig", false, 22, 26);
export const podSecurityGate: Check = statedGate("PodSecurity", true, 23, 28);
