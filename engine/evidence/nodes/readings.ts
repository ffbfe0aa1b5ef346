// Decides which nodes are asked, and accounts for every node of the cluster.

import pLimit from "p-limit";
import type { Metadata } from "../../../crds/fields.ts";
import type { Kinds } from "../../../kube/kinds.ts";
import { labelValue } from "../../../kube/label-selector.ts";
import { messageOf, shorten, UserError } from "../../../lib/errors.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import type { GapCode } from "../../../reports/coverage/coverage.ts";
import { NoEvidence } from "../../checks/check.ts";
import type { Source } from "../source.ts";
import type { NodeEvidence, NodeReading } from "./evidence.ts";

const MAX_AT_ONCE = 10;
const MAX_TRIES_PER_GROUP = 3;

type Node = Kinds["Node"];

export interface NodeAccess {
  given?: NodeEvidence[];
  visit?(node: Metadata): Promise<NodeEvidence>;
  groupBy?: string[];
}

export function isControlPlaneNode({ labels = {} }: Metadata): boolean {
  return ["control-plane", "master"].some((role) => `node-role.kubernetes.io/${role}` in labels);
}

export function isReadyNode({ status }: Node): boolean {
  return status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True") ?? false;
}

/** Any pod can call its process kube-apiserver, but cannot put a manifest on the node. */
function runsApiServer({ processes }: NodeEvidence): boolean {
  return processes.some(({ name, lacksManifest }) => name === "kube-apiserver" && !lacksManifest);
}

/** A control plane node, and one that lacks a label, stands only for itself. */
function groupOf({ metadata }: Node, groupBy: string[]): string {
  const values = groupBy.map((key) => labelValue(metadata.labels, key));
  return values.length && !values.includes(undefined) && !isControlPlaneNode(metadata)
    ? JSON.stringify(values)
    : metadata.name;
}

const about = ({ metadata }: Node) => ({ name: metadata.name, isControlPlane: isControlPlaneNode(metadata) });

async function sample(group: Node[], visit: NonNullable<NodeAccess["visit"]>): Promise<NodeReading[]> {
  const readings: NodeReading[] = [];
  for (const [index, node] of group.entries()) {
    try {
      if (index >= MAX_TRIES_PER_GROUP) throw new UserError("the nodes of its group that were tried gave none.");
      const others = group.slice(index + 1).map(({ metadata }) => metadata.name);
      return [
        ...readings,
        { ...about(node), evidence: await visit(node.metadata), standsFor: others.length ? others : undefined },
      ];
    } catch (error) {
      // A pod's name differs from scan to scan.
      const cause = shorten(messageOf(error).replace(/diki-collect-[-\w]+/g, "diki-collect"), 500);
      readings.push({
        ...about(node),
        gap: { status: "Errored", message: `The node gave no evidence: ${cause}`, gap: "unreachable" },
      });
    }
  }
  return readings;
}

export async function readNodes(
  source: Source,
  { given = [], visit, groupBy = [] }: NodeAccess,
): Promise<NodeReading[]> {
  const nodes: Node[] = [];
  await source
    .list("Node", { metadataOnly: false }, (one) => {
      const {
        metadata: { name, labels },
        status,
      } = one as Node;
      nodes.push({ metadata: { name, labels }, status: { conditions: status?.conditions } });
    })
    .catch((error) => (error instanceof NoEvidence ? undefined : Promise.reject(error)));
  const left = new Map(given.map((one) => [one.metadata.name, one]));
  const twice = given.find((one) => left.get(one.metadata.name) !== one);
  if (twice) throw new UserError(`The evidence of the node ${twice.metadata.name} is given twice. Keep the newer.`);

  const readings = [] as NodeReading[];
  const groups = new Map<string, Node[]>();
  for (const node of nodes.sort((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1))) {
    const evidence = left.get(node.metadata.name);
    const key = groupOf(node, groupBy);
    const skip = (reason: string, gap?: GapCode) =>
      readings.push({ ...about(node), gap: { status: "Skipped", message: reason, gap } });
    left.delete(node.metadata.name);
    if (evidence) readings.push({ ...about(node), evidence });
    else if (node.metadata.labels?.["kubernetes.io/os"] === "windows")
      skip("The node runs Windows, which the collector does not.");
    else if (!visit) skip("No evidence of this node was given.", "unreachable");
    else if (!isReadyNode(node)) skip("The node is not ready, so no collector was started on it.", "unreachable");
    else addToGroup(groups, key, node);
  }
  for (const [name, evidence] of left)
    if (source.live)
      throw new UserError(
        `There is evidence of ${name}, but the cluster has no such node. Leave it out, or collect it with --node.`,
      );
    else readings.push({ name, isControlPlane: false, evidence });
  const sampled = visit ? await pLimit(MAX_AT_ONCE).map(groups.values(), (group) => sample(group, visit)) : [];
  // Not every distribution labels its control plane.
  return [...readings, ...sampled.flat()].map((one) =>
    "evidence" in one && runsApiServer(one.evidence) ? { ...one, isControlPlane: true } : one,
  );
}
