// Runs the tests for a real cluster, on the one that is given or on virtual machines. docs/verification.md has the flags.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { terminated, thisMachine } from "../../cli/environment.ts";
import { packagePath } from "../../lib/package.ts";
import { superviseProcesses } from "../../sandbox/processes.ts";
import { startVirtualCluster } from "./virtual-cluster.ts";

const text = { type: "string" } as const;
const { values } = parseArgs({
  options: { kubeconfig: text, image: text, "previous-image": text, keep: { type: "boolean" } },
});
if (Boolean(values.kubeconfig) !== Boolean(values.image))
  throw new Error("Give both --kubeconfig and --image, or neither to start virtual machines.");

const started = Date.now();
const progress = (message) => console.error(`${((Date.now() - started) / 60_000).toFixed(1)} min: ${message}`);
const processes = superviseProcesses();
try {
  const cluster = values.kubeconfig
    ? { kubeconfig: resolve(values.kubeconfig), image: values.image, previousImage: values["previous-image"] }
    : await startVirtualCluster(processes, { ...thisMachine(), progress });
  progress("Running the tests");
  const vitest = spawn("npx", ["vitest", "run", "--config", "test/cluster/vitest.config.ts"], {
    cwd: packagePath(),
    stdio: "inherit",
    env: { ...process.env, TEST_CLUSTER: JSON.stringify(cluster) },
  });
  [process.exitCode] = await once(vitest, "exit");
  progress(values.keep ? `Done. The cluster runs until you stop this command: ${cluster.kubeconfig}` : "Done");
  if (values.keep) await terminated();
} finally {
  await processes.close();
}
