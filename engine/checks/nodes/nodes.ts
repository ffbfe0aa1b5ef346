import type { NodeEvidence, NodeProcess, NodeReading } from "../../evidence/nodes/evidence.ts";
import { NoEvidence, reportVerdicts, type Scope } from "../check.ts";
import type { Verdict } from "../verdict.ts";

export const NO_NODE_EVIDENCE: string =
  "It needs evidence from the nodes. Set nodeAccess, or give scan --node-evidence.";

export interface NodeVerdict extends Pick<Verdict, "status" | "message" | "facts"> {
  /** The file on the node that it is about. It goes into the target. */
  path?: string;
}

/** Judges each node that `concerns` the rule. Returns whether anything was said. */
export async function judgeNodes(
  { cluster, report }: Scope<unknown>,
  judge: (evidence: NodeEvidence) => NodeVerdict[],
  concerns: (node: NodeReading) => boolean = () => true,
): Promise<boolean> {
  const nodes = await cluster.nodes();
  if (nodes.length === 0) throw new NoEvidence(NO_NODE_EVIDENCE);
  let said = false;
  for (const node of nodes.filter(concerns)) {
    const target = { kind: "Node", name: node.name };
    const verdicts = "gap" in node ? [] : judge(node.evidence);
    if ("gap" in node) reportVerdicts(report, [node.gap], target);
    for (const { status, message, path, facts } of verdicts)
      report(status, message, path ? { ...target, path } : target, { facts });
    said ||= "gap" in node || verdicts.length > 0;
  }
  return said;
}

/** With several, nobody can tell which is the real one. */
export function onlyProcess({ processes }: NodeEvidence, name: string): NodeProcess | undefined {
  const found = processes.filter((one) => one.name === name);
  return found.length === 1 ? found[0] : undefined;
}

export const NO_KUBELET: NodeVerdict = {
  status: "Errored",
  message: "The collector did not find exactly one kubelet process.",
};

export function hiddenFlags(name: string): NodeVerdict {
  return { status: "Skipped", message: `${name} runs inside another program, so its flags cannot be told.` };
}
