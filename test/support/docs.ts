import { readFileSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { packagePath } from "../../lib/package.ts";
import { CLI, command, folderWith } from "./cli.ts";
import { xccdfOf } from "./stig-template.ts";

/** The code blocks of one language in a page of the manual. */
export function blocksOf(page, language) {
  const blocks = readFileSync(packagePath(page), "utf8").matchAll(/^```(\w*)\n([\s\S]*?)^```$/gm);
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2]);
}

/** The guides by task, which each have a sandbox's output to show. */
export const GUIDES = {
  plain: [
    "first-scan",
    "ci-gate",
    "fix",
    "enforce",
    "triage",
    "checklist",
    "audit-package",
    "own-rule",
    "scan-fails",
  ].map((name) => `docs/guides/${name}.md`),
  gardener: ["gardener-landscape", "gardener-shoots"].map((name) => `docs/guides/${name}.md`),
};

/** Runs scripts as a user in a checkout would, with these files at hand. */
export function userShell(files = {}) {
  const bin = folderWith();
  const home = folderWith({ "kubernetes-stig.xml": xccdfOf(), ...files });
  for (const name of ["kubectl-diki", "diki-functions"]) symlinkSync(CLI, bin(name));
  for (const name of ["examples", "charts"]) symlinkSync(packagePath(name), home(name));
  return ({ programs }, script, env) => {
    const PATH = [bin(), dirname(programs.kubectl), dirname(programs.helm), process.env.PATH].join(":");
    return command(["bash", "-euo", "pipefail", "-c", script], { cwd: home(), env: { PATH, ...env } });
  };
}
