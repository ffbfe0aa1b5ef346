// A kubeadm cluster in two virtual machines. Its disks are kept, and each run starts from a copy.
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { pause, until } from "../../lib/time.ts";
import { execute } from "../../sandbox/processes.ts";
import { findPrograms } from "../../sandbox/programs.ts";
import { buildDisk, NODES, REPOSITORY } from "./disk.ts";
import { buildRelease, productImage } from "./images.ts";
import { createCluster, POLICY_PLUGIN } from "./kubeadm.ts";
import { importImage, saveDisks, startMachines } from "./machines.ts";

const PREVIOUS_RELEASE = "68348c9f9ad7cef8469619bed2b0296dbf22131a";

export async function startVirtualCluster(processes, machine) {
  const { progress } = machine;
  const dir = join(machine.cacheDir, "virtual-cluster");
  const [run, saved, previous] = ["run", "saved", "previous"].map((name) => join(dir, name));
  rmSync(run, { recursive: true, force: true });
  mkdirSync(run, { recursive: true });
  if (!existsSync(join(dir, "complete"))) {
    progress(`Building a node's disk and the previous release in ${dir}`);
    await Promise.all([buildDisk(dir, machine), buildRelease(PREVIOUS_RELEASE, previous)]);
    writeFileSync(join(dir, "complete"), "");
  }
  const isSaved = existsSync(saved);
  for (const { name } of NODES) {
    const source = isSaved ? join(saved, `${name}.img`) : join(dir, "base.img");
    await execute(["cp", "--sparse=always", source, join(run, `${name}.img`)]);
  }
  progress("Starting two virtual machines");
  const machines = await startMachines(processes, dir, run);
  if (!isSaved) {
    progress("Running kubeadm");
    await createCluster(machines, dir);
    mkdirSync(join(run, "saved"));
    await saveDisks(machines, run, join(run, "saved"));
    renameSync(join(run, "saved"), saved);
  }

  const kubeconfig = join(run, "kubeconfig");
  const [{ ssh, address, apiPort }] = machines;
  writeFileSync(
    kubeconfig,
    (await ssh("cat /etc/kubernetes/admin.conf")).replace(`${address}:6443`, `127.0.0.1:${apiPort}`),
  );
  const programs = await findPrograms(["kubectl"], machine);
  const kubectl = (args, input) => execute([programs.kubectl, `--kubeconfig=${kubeconfig}`, ...args], input);
  progress("Waiting for the cluster");
  // An API server that needs over a minute to start gives up, so nothing may take its time.
  await until("the API server", () => pause(15_000).then(() => kubectl(["get", "--raw=/readyz"])), 900_000);
  progress("Importing the images");
  const images = {
    image: `${REPOSITORY}/diki-functions:current`,
    previousImage: `${REPOSITORY}/diki-functions:previous`,
  };
  await importImage(machines, await productImage(images.image, packagePath()));
  await importImage(machines, await productImage(images.previousImage, previous));
  await kubectl(["apply", "--validate=false", "--filename=-"], toYaml(...POLICY_PLUGIN));
  await kubectl(["wait", "--for=condition=Ready", "nodes", "--all", "--timeout=15m"]);
  await kubectl(["rollout", "status", "--namespace=kube-system", "daemonsets", "--timeout=15m"]);
  return { kubeconfig, ...images };
}
