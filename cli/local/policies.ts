import type { Config } from "../../engine/diki/config.ts";
import { isExample } from "../../engine/rulesets/policies/documents.ts";
import { policies } from "../../engine/rulesets/policies/index.ts";
import { UserError } from "../../lib/errors.ts";
import { listProblems } from "../../lib/input/conform.ts";
import { filesIn } from "../../lib/input/documents-in.ts";
import { readTextFile } from "../../lib/input/text.ts";

const MAX_FILE_MIB = 4;

export function policyFilesIn(paths: string[]): Record<string, string> {
  const files = paths.flatMap(filesIn).filter((path) => !isExample(path));
  return Object.fromEntries(files.map((path) => [path, readTextFile(path, MAX_FILE_MIB)]));
}

/** Adds the policies in these files and folders to the config, or says which cannot be evaluated. */
export async function addPolicies(config: Config, paths: string[]): Promise<void> {
  const args = { files: policyFilesIn(paths) };
  const refusals = (await policies.load?.(args))?.flatMap(({ refusal }) => refusal ?? []) ?? [];
  if (refusals.length) throw new UserError(listProblems(refusals));
  const { shootKubeconfigPath: kubeconfigPath } = config.providers.find(({ id }) => id === "gardener")?.args ?? {};
  const provider = config.providers.find(({ id }) => id === "managedk8s") ?? {
    id: "managedk8s",
    name: "Managed Kubernetes",
    args: { kubeconfigPath },
    rulesets: [],
  };
  if (!config.providers.includes(provider)) config.providers.push(provider);
  provider.rulesets = [
    ...provider.rulesets.filter(({ ruleset }) => ruleset !== policies),
    { provider: "managedk8s", ruleset: policies, version: "v1", args, ruleOptions: [] },
  ];
}
