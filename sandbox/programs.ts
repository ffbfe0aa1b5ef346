// Finds the sandbox's programs on PATH, or installs them from conda-forge into a cache.
import { execFile } from "node:child_process";
import { accessSync, constants, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import * as v from "valibot";
import { sha256 } from "../lib/digest.ts";
import { messageOf, shorten, UserError } from "../lib/errors.ts";
import { readTextFile } from "../lib/input/text.ts";
import { parseOneYaml } from "../lib/input/yaml.ts";
import { packagePath } from "../lib/package.ts";

/** Each program's package in environment.yml. */
const PACKAGES = {
  etcd: "etcd",
  "kube-apiserver": "kubernetes-server",
  "kube-controller-manager": "kubernetes-server",
  kubeadm: "kubernetes-server",
  kubelet: "kubernetes-node",
  node: "nodejs",
  kubectl: "kubernetes-client",
  helm: "kubernetes-helm",
  postgres: "postgresql",
  initdb: "postgresql",
  opensearch: "opensearch",
  minio: "minio-server",
  cosign: "cosign",
  actionlint: "actionlint",
  prometheus: "prometheus",
  strace: "strace",
  flux: "flux",
  "oauth2-proxy": "oauth2-proxy",
  trivy: "trivy",
};
export type Program = keyof typeof PACKAGES;

export const CLUSTER_PROGRAMS: Program[] = ["etcd", "kube-apiserver", "kube-controller-manager", "kubectl", "helm"];

export const STORE_PROGRAMS: ("postgres" | "initdb" | "opensearch" | "minio")[] = [
  "postgres",
  "initdb",
  "opensearch",
  "minio",
];

export interface Machine {
  /** The value of PATH. */
  path: string;
  cacheDir: string;
  /** The value of OPENSEARCH_JAVA_OPTS. */
  openSearchJavaOptions?: string;
  progress(message: string): void;
}

export class ProgramsUnavailable extends UserError {}

function findIn(folders: string[], name: string): string | undefined {
  return folders
    .map((folder) => join(folder, name))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

function specsOf(programs: Program[]): string[] {
  const path = packagePath("environment.yml");
  const { dependencies } = v.parse(
    v.object({ dependencies: v.array(v.string()) }),
    parseOneYaml(readTextFile(path, 1), { origin: path, scalars: "text" }),
  );
  return dependencies.filter((spec) => programs.some((program) => PACKAGES[program] === spec.split("=")[0]));
}

/** Gives the folder of an environment with these conda packages, which have the `missing` programs. */
export async function installPackages(specs: string[], missing: string[], machine: Machine): Promise<string> {
  const { cacheDir, progress } = machine;
  const folders = machine.path.split(delimiter).filter(Boolean);
  const prefix = join(cacheDir, sha256(specs.join(" ")).slice(0, 12));
  const marker = join(prefix, ".complete");
  if (existsSync(marker)) return prefix;
  const installer = ["micromamba", "mamba", "conda"].map((name) => findIn(folders, name)).find(Boolean);
  const wanted = `Put ${missing.join(", ")} on PATH`;
  if (!installer)
    throw new ProgramsUnavailable(`${wanted}, or install micromamba, mamba or conda, which then fetches them.`);
  progress(`Installing ${specs.join(", ")} from conda-forge into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(cacheDir, { recursive: true });
  const args = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    ...specs,
  ];
  await promisify(execFile)(installer, args, { maxBuffer: 2 ** 26 }).catch((error) => {
    const cause = shorten(messageOf(error).trim().split("\n").at(-1) ?? "", 200);
    throw new ProgramsUnavailable(`${wanted}: ${installer} could not install them (${cause}).`);
  });
  writeFileSync(marker, "");
  return prefix;
}

/** The folder of an environment with the versions in environment.yml, whatever is on PATH. */
export function pinnedEnvironment(programs: Program[], machine: Machine): Promise<string> {
  return installPackages(specsOf(programs), programs, machine);
}

export async function pinnedProgram(program: Program, machine: Machine): Promise<string> {
  return join(await pinnedEnvironment([program], machine), "bin", program);
}

export type Programs<P extends Program = Program> = Record<P, string>;

export async function findPrograms<P extends Program>(programs: P[], machine: Machine): Promise<Programs<P>> {
  const folders = machine.path.split(delimiter).filter(Boolean);
  const missing = programs.filter((program) => !findIn(folders, program));
  if (missing.length) folders.push(join(await pinnedEnvironment(missing, machine), "bin"));
  return Object.fromEntries(programs.map((program) => [program, findIn(folders, program)])) as Programs<P>;
}
