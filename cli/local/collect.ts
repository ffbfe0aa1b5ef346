import { existsSync } from "node:fs";
import { join } from "node:path";
import { collect } from "../../engine/evidence/nodes/collector/collect.ts";
import { UserError } from "../../lib/errors.ts";
import { emit } from "../environment.ts";

export function printEvidence({ root, node, visible }: { root: string; node?: string; visible?: string }): void {
  if (!existsSync(join(root, "proc")))
    throw new UserError(`--root: ${root} has no folder proc. Name the folder that stands for the node's /.`);
  const evidence = collect(root, node, visible?.split(","));
  if (!evidence.metadata.name) throw new UserError("The node's name is not in its /etc/hostname. Give it with --node.");
  emit(`${JSON.stringify(evidence)}\n`);
}
