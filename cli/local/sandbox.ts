import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { isRecord } from "../../lib/input/record.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { parseYaml } from "../../lib/input/yaml.ts";
import type { ControlPlane } from "../../sandbox/control-plane.ts";
import { NODE } from "../../sandbox/node/node.ts";
import { type Sandbox, startSandbox } from "../../sandbox/sandbox.ts";
import { commandsFor, type OpenSite, openSite } from "../../sandbox/site.ts";
import { emit, terminated, thisMachine } from "../environment.ts";

interface Flags {
  dir: string;
  empty?: boolean;
  gardener?: boolean;
  knative?: boolean;
  stores?: boolean;
  values?: string[];
  image?: string[];
  hostFolder?: string;
}

/** Runs `work`, and takes the sandbox down when it ends or a signal comes. */
export async function withSite(dir: string | undefined, work: (site: OpenSite) => Promise<void>): Promise<void> {
  const site = await openSite(thisMachine(), dir);
  try {
    await Promise.race([work(site), terminated()]);
  } finally {
    await site.stop();
  }
}

function readImages(pairs: string[]): Record<string, string[]> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, image, program = ""] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
      if (!image || !existsSync(program))
        throw new UserError(`--image ${pair}: write IMAGE=PATH, with the path of a program that exists.`);
      return [image, [resolve(program)]];
    }),
  );
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export async function sandbox(flags: Flags): Promise<void> {
  const dir = resolve(flags.dir);
  const kubeconfig = join(dir, "kubeconfig");
  const pidFile = join(dir, "sandbox.pid");
  const values = (flags.values ?? [])
    .flatMap((origin) => parseYaml(readTextFile(origin, 1), { origin, scalars: "kubernetes" }))
    .filter(isRecord);
  const commandOf = commandsFor(readImages(flags.image ?? []));
  if (flags.gardener && flags.knative)
    throw new UserError("Seeds have no Knative. Pass only one of --gardener and --knative.");
  if (flags.gardener && flags.hostFolder)
    throw new UserError("--host-folder is for the plain sandbox. Leave it or --gardener out.");
  const seedKubeconfig = join(dir, "seed-kubeconfig");
  const wasSandbox = existsSync(pidFile);
  if (wasSandbox && isAlive(Number(readFileSync(pidFile, "utf8"))))
    throw new UserError(`A sandbox already runs in ${dir}. Stop it, or name another --dir.`);
  if (!wasSandbox && existsSync(kubeconfig))
    throw new UserError(`${kubeconfig} exists and is not a sandbox's. Name another --dir.`);
  mkdirSync(dir, { recursive: true });
  emit(`${process.pid}`, pidFile);
  const kubeconfigs = flags.gardener ? [kubeconfig, seedKubeconfig] : [kubeconfig];
  // Old ones would hand their mode on to the new credentials.
  for (const file of kubeconfigs) rmSync(file, { force: true });

  await withSite(dir, async (site) => {
    site.onStop(() => [...kubeconfigs, pidFile].map((file) => rmSync(file, { force: true })));
    const options = { empty: flags.empty, values, commandOf };
    async function startShoot(): Promise<ControlPlane> {
      const { startGardener } = await import("../../sandbox/gardener/gardener.ts");
      const { seed, shoot } = await startGardener(site, {
        ...options,
        resourceManager: process.env.GARDENER_RESOURCE_MANAGER,
      });
      emit(readFileSync(seed.kubeconfig), seedKubeconfig);
      return shoot;
    }
    const [cluster, stores] = await Promise.all([
      flags.gardener ? startShoot() : startSandbox(site, { ...options, knative: flags.knative ? {} : undefined }),
      flags.stores ? import("../../sandbox/stores/stores.ts").then(({ startStores }) => startStores(site)) : undefined,
    ]);
    if (flags.hostFolder && "node" in cluster)
      (cluster as Sandbox).node.hostFolders.set(NODE, resolve(flags.hostFolder));
    if (stores) await cluster.apply(...stores.objects);
    emit(readFileSync(cluster.kubeconfig), kubeconfig);
    console.error(`Ready. In another terminal: export KUBECONFIG=${kubeconfig}`);
    await terminated();
  });
  process.exit(0);
}
