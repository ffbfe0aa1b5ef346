// Installs the programs once, before the test files would race to do it.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { thisMachine } from "../../cli/environment.ts";
import {
  CLUSTER_PROGRAMS,
  findPrograms,
  installPackages,
  pinnedProgram,
  STORE_PROGRAMS,
} from "../../sandbox/programs.ts";

export const CHECKERS = ["actionlint", "prometheus", "cosign", "strace", "flux"];
export const SIGN_IN = ["oauth2-proxy"];

/** environment.yml has the newest Helm, and many users still have this one. */
export const helm3 = async (machine) =>
  join(await installPackages(["kubernetes-helm=3"], ["helm"], machine), "bin", "helm");

export default async function install() {
  for (const programs of [CLUSTER_PROGRAMS, STORE_PROGRAMS, CHECKERS, SIGN_IN])
    await findPrograms(programs, thisMachine());
  for (const program of ["kubectl", "helm"]) await pinnedProgram(program, thisMachine());
  await helm3(thisMachine());
  const scratch = mkdtempSync(join(tmpdir(), "diki-tests-"));
  process.env.TEST_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
