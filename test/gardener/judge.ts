// Builds and calls the Go program in ./judge.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unhealthyBecause } from "../../functions/extension/managed-resource.ts";
import { parseYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { openCrd } from "../../sandbox/open-crd.ts";
import { execute } from "../../sandbox/processes.ts";

export const REGISTRATION = packagePath("examples", "gardener", "controller-registration.yaml");

export const documentsIn = (text) => parseYaml(text, { origin: "trial", scalars: "kubernetes" }).filter(Boolean);

const go = (...args) => execute(["env", "CGO_ENABLED=0", "go", "-C", join(import.meta.dirname, "judge"), ...args]);

export async function buildJudge({ programs, processes }) {
  // Go links the program again only if its sources have changed.
  const program = packagePath("node_modules", ".cache", "gardener-judge");
  await go("build", "-o", program, ".");
  const gardener = (await go("list", "-m", "-f", "{{.Dir}}", "github.com/gardener/gardener")).trim();
  const crdFolder = join(gardener, "example", "seed-crds");
  const crds = readdirSync(crdFolder)
    .filter((name) => /crd-((extensions|resources)\.gardener\.cloud|machine\.sapcloud\.io)_/.test(name))
    .map((name) => `--filename=${join(crdFolder, name)}`);
  const chart = join(processes.scratch, "chart.tgz");
  await execute(["tar", "-czf", chart, "-C", packagePath("charts"), "gardener-extension-diki"]);
  const servers = [`TEST_ASSET_ETCD=${programs.etcd}`, `TEST_ASSET_KUBE_APISERVER=${programs["kube-apiserver"]}`];
  const call = (args, input) => execute(["env", ...servers, program, ...args], input);
  return {
    validate: (text) => call(["validate"], text),
    render: (values) => call(["render", chart, "extension-diki", "garden"], JSON.stringify(values)),
    async installExtension(seed, values) {
      const objects = [join(import.meta.dirname, "seed.yaml"), REGISTRATION].flatMap((path) =>
        documentsIn(readFileSync(path, "utf8")),
      );
      await call(["install", seed.kubeconfig, chart], JSON.stringify({ objects, values }));
      await until("the extension to run", async () => {
        const problem = unhealthyBecause(
          "diki",
          await seed.kube.get("ManagedResource", { name: "diki", namespace: "garden" }),
          true,
        );
        if (problem) throw new Error(problem);
        return true;
      });
    },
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
