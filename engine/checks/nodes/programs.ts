import { hasAllFlags } from "../../evidence/nodes/evidence.ts";
import { setting } from "../causes.ts";
import { type Check, NoEvidence, NotApplicable } from "../check.ts";
import { failed } from "../verdict.ts";
import { hiddenFlags, judgeNodes, NO_KUBELET, type NodeVerdict, onlyProcess } from "./nodes.ts";

export function sshdIsNot(state: "running" | "enabled"): Check {
  return {
    fix: "Stop and disable sshd and its socket on worker nodes.",
    readsNodes: true,
    async run(scope) {
      const said = await judgeNodes(
        scope,
        ({ sshd: { [state]: signs } }) => {
          if ("error" in signs) return [{ status: "Errored", message: `sshd was not judged: ${signs.error}.` }];
          return [
            signs.length
              ? failed(`sshd is ${state} (${signs.join(", ")}), and must not be.`, setting("sshd", state))
              : { status: "Passed", message: `sshd is not ${state}.` },
          ];
        },
        ({ isControlPlane }) => !isControlPlane,
      );
      // Evidence in files may cover only a part of the cluster.
      if (!said) throw new (scope.cluster.live ? NotApplicable : NoEvidence)("There is no worker node.");
    },
  };
}

export const currentKubectl: Check = {
  fix: "Update kubectl on the node, or remove it.",
  readsNodes: true,
  async run(scope) {
    await judgeNodes(scope, ({ kubectl }) =>
      kubectl.length === 0
        ? [{ status: "Passed", message: "There is no kubectl in the node's folders for programs." }]
        : kubectl.map(({ path, version, isModuleBuild, error }): NodeVerdict => {
            if (error) return { status: "Errored", message: `It was not judged: ${error}.`, path };
            if (version)
              return version.localeCompare("v1.12.9", "en", { numeric: true }) < 0
                ? {
                    status: "Failed",
                    message: `It is ${version}, and must be v1.12.9 or later.`,
                    path,
                    facts: [setting("version")],
                  }
                : { status: "Passed", message: `It is ${version}.`, path };
            return isModuleBuild
              ? { status: "Passed", message: "It is built from Go modules, as Kubernetes is only since 1.15.", path }
              : {
                  status: "Warning",
                  message: "It does not show its version. Run kubectl version --client there.",
                  path,
                };
          }),
    );
  },
};

export const noHostnameOverride: Check = {
  fix: "Start the kubelet without --hostname-override.",
  readsNodes: true,
  async run(scope) {
    await judgeNodes(scope, (evidence) => {
      const kubelet = onlyProcess(evidence, "kubelet");
      if (!kubelet?.flags || !hasAllFlags(kubelet)) return [kubelet ? hiddenFlags("The kubelet") : NO_KUBELET];
      return [
        "hostname-override" in kubelet.flags
          ? failed("The kubelet has --hostname-override, and must not.", setting("--hostname-override"))
          : { status: "Passed", message: "The kubelet has no --hostname-override." },
      ];
    });
  },
};
