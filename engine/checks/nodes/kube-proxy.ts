import { dig } from "../../../lib/input/record.ts";
import { hasAllFlags, type NodeEvidence } from "../../evidence/nodes/evidence.ts";
import { setting } from "../causes.ts";
import { type Check, NotApplicable } from "../check.ts";
import { hiddenFlags, judgeNodes, type NodeVerdict } from "./nodes.ts";

/** `judge` gets each kube-proxy whose flags, and config if it has one, could be read. */
export function judgeKubeProxies(
  { processes }: NodeEvidence,
  judge: (flags: Record<string, string>, config?: { fields: unknown }) => NodeVerdict,
): NodeVerdict[] {
  return processes
    .filter(({ name }) => name === "kube-proxy")
    .map((proxy) => {
      const { flags, config } = proxy;
      if (!flags || !hasAllFlags(proxy)) return hiddenFlags("kube-proxy");
      if (config && "error" in config)
        return { status: "Errored", message: `kube-proxy's config was not read: ${config.error}.` };
      return judge(flags, config);
    });
}

export const localProxyMetrics: Check = {
  fix: "Set kube-proxy's metricsBindAddress to 127.0.0.1:10249, or leave it out.",
  readsNodes: true,
  async run(scope) {
    const said = await judgeNodes(scope, (evidence) =>
      judgeKubeProxies(evidence, (flags, config) => {
        // With a config file, kube-proxy ignores the flag.
        const address = `${(config ? dig(config.fields, "metricsBindAddress") : flags["metrics-bind-address"]) || "127.0.0.1"}`;
        return {
          status: /^(127(\.\d+){3}|\[::1\])(:\d+)?$|^::1$/.test(address) ? "Passed" : "Failed",
          message: `Its metrics are served at ${address}.`,
          facts: [setting("metricsBindAddress", address)],
        };
      }),
    );
    if (!said) throw new NotApplicable("No node runs a kube-proxy.");
  },
};
