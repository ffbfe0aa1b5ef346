// Builds and calls the Go program in ./judge.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../lib/package.ts";
import { openCrd } from "../../sandbox/open-crd.ts";
import { execute } from "../../sandbox/processes.ts";

export const REGISTRATION = packagePath("examples", "gardener", "controller-registration.yaml");

const go = (...args) => execute(["env", "CGO_ENABLED=0", "go", "-C", join(import.meta.dirname, "judge"), ...args]);

export async function buildJudge() {
  // Go links the program again only if its sources have changed.
  const program = packagePath("node_modules", ".cache", "gardener-judge");
  await go("build", "-o", program, ".");
  const gardener = (await go("list", "-m", "-f", "{{.Dir}}", "github.com/gardener/gardener")).trim();
  const crdFolder = join(gardener, "example", "seed-crds");
  const crds = readdirSync(crdFolder)
    .filter((name) => /crd-((extensions|resources)\.gardener\.cloud|machine\.sapcloud\.io)_/.test(name))
    .map((name) => `--filename=${join(crdFolder, name)}`);
  const call = (args, input) => execute([program, ...args], input);
  return {
    call,
    async installCrds({ kubectl, apply }) {
      await kubectl(["apply", "--server-side", ...crds]);
      await apply(openCrd("core.gardener.cloud/v1beta1", "ShootState"));
    },
    /** In the place of the sandbox's own. A state is a whole ShootState here. */
    gardenletFor({ kubeconfig }, namespace) {
      const operate = (operation, input) => call([operation, kubeconfig, namespace, REGISTRATION], input);
      return {
        reconcile: () => operate("reconcile"),
        migrate: async () => JSON.parse(await operate("migrate")),
        restore: (_spec, state) => operate("restore", JSON.stringify(state)),
        delete: () => operate("delete"),
      };
    },
  };
}
