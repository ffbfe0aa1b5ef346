import type { Kinds } from "../../../kube/kinds.ts";
import { targetOf } from "../../evidence/targets.ts";
import { setting } from "../causes.ts";
import { anyOf, type Check, NoEvidence, reportVerdicts } from "../check.ts";
import type { Verdict } from "../verdict.ts";
import { minorOf } from "../versions.ts";
import { type ComponentName, controlPlaneMinor, judgeComponent, marked } from "./components.ts";

// Kubernetes' policy on how far the versions of a cluster's parts may be apart.

function judgeSkew(part: string, minor: number | undefined, server: number, mayTrailBy: number): Verdict {
  if (minor === undefined) return { status: "Warning", message: `The version of ${part} cannot be told.` };
  const fits = minor <= server && minor >= server - mayTrailBy;
  return {
    status: fits ? "Passed" : "Failed",
    message: `${part} 1.${minor} is ${fits ? "within" : "outside"} the skew that the API server 1.${server} allows.`,
    facts: [
      {
        ...setting("minor versions from the API server", `${Math.abs(server - minor)}`),
        degree: Math.abs(server - minor),
      },
    ],
  };
}

export const supportedSkew: Check = {
  fix: "Upgrade the part that trails, so that kubelets are at most three minor versions behind the API server.",
  async run(scope) {
    const server = await controlPlaneMinor(scope);
    if (server === undefined)
      throw new NoEvidence("The version of the API server is not known. Give the argument kubernetesVersion.");
    const components: ComponentName[] = [
      "kube-controller-manager",
      ...(scope.provider === "virtualgarden" ? [] : (["kube-scheduler"] as const)),
    ];
    const parts = components.map((name) =>
      judgeComponent(name, marked(scope, "seed"), ({ minor }) => [judgeSkew(name, minor, server, 1)]),
    );
    function judgeNode(node: Kinds["Node"]): void {
      const minor = minorOf(node.status?.nodeInfo?.kubeletVersion);
      reportVerdicts(
        marked(scope, "shoot").report,
        [judgeSkew("the kubelet", minor, server ?? 0, (minor ?? 0) < 25 ? 2 : 3)],
        targetOf("Node", node),
      );
    }
    await anyOf([...parts, ...(scope.provider === "virtualgarden" ? [] : [scope.cluster.each("Node", judgeNode)])]);
  },
};
