import { existsSync, mkdtempSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { shorten, UserError } from "../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../lib/input/json-splitter.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import { readTextFile } from "../../../lib/input/text.ts";
import { runProgram } from "../../../lib/program.ts";
import type { Render, RenderOptions } from "./helm.ts";
import { parseManifestYaml } from "./manifest-yaml.ts";
import { KUSTOMIZATION_FILES } from "./paths.ts";
import { steadied } from "./steady.ts";

// Builds a kustomization with the user's own kubectl.

const REMOTE = /^([a-z][-+.a-z]*:\/\/|git@|git::|github\.com[:/])/i;

/** The keys whose files become objects or change them, and those whose files are only data. kustomize takes any case. */
const USES =
  /^(resources|bases|components|crds|configurations|patches|patchesStrategicMerge|paths?|transformers|generators|validators)$/i;
const READS = /^(files|envs?|\w*file(path)?)$/i;
const CONFIGURES = /^(transformers|generators|validators)$/i;

/** Inside these, `path` is a place in an object. */
const OPAQUE =
  /^(patch|target|targets|source|fieldSpecs|fields|labels|\w*annotations|commonLabels|literals|images|metadata|jsonOp)$/i;

/** kustomize 5.7 asks for the version in a way that Helm 4 refuses, though it renders alike. */
const ANY_HELM = '#!/bin/sh\nif [ "$1" = version ]; then echo v3.0.0; else exec helm "$@"; fi\n';

export interface Kustomization {
  file: string;
  /** A component cannot be built alone. */
  isComponent: boolean;
  /** Every file that it refers to, however indirectly. */
  used: string[];
  remote: string[];
  /** The folders that hold the charts of its `helmCharts`. */
  chartHomes: string[];
}

const fileIn = (folder: string) =>
  KUSTOMIZATION_FILES.map((name) => join(folder, name)).find((file) => existsSync(file));
const documentsIn = (file: string) => parseManifestYaml(readTextFile(file, MAX_OBJECT_MIB), file, 1);

export function readKustomization(root: string): Kustomization {
  const used = new Set<string>();
  const remote = [] as string[];

  const chartHomes: string[] = [];
  function followCharts(kustomization: unknown, folder: string): void {
    const home = resolve(folder, `${dig(kustomization, "helmGlobals.chartHome") ?? "charts"}`);
    for (const { name, version, repo } of [dig(kustomization, "helmCharts")].flat().filter(isRecord)) {
      const chart = join(home, repo && version ? `${name}-${version}` : "", `${name}`);
      chartHomes.push(chart);
      if (repo && !existsSync(chart)) remote.push(`${repo}`);
    }
  }
  /** `configures` is true where objects are configs of transformers, which can name further files. */
  function follow(value: unknown, folder: string, configures: boolean, key = ""): void {
    if (Array.isArray(value)) for (const one of value) follow(one, folder, configures, key);
    else if (isRecord(value)) {
      for (const [inner, one] of Object.entries(value))
        if (!OPAQUE.test(inner)) follow(one, folder, configures || CONFIGURES.test(inner), inner);
    } else if (typeof value !== "string") return;
    else if (READS.test(key)) remote.push(...[value.replace(/^[^=:]*=/, "")].filter((one) => REMOTE.test(one)));
    else if (!USES.test(key)) return;
    else if (REMOTE.test(value)) remote.push(value);
    else if (/\n|^\s*\{/.test(value)) follow(configures && parseManifestYaml(value, folder, 1), folder, false);
    else {
      const path = resolve(folder, value);
      const nested = fileIn(path);
      const file = nested ?? path;
      if (!existsSync(file) || used.has(realpathSync(file))) return;
      used.add(realpathSync(file));
      if (nested) followCharts(documentsIn(nested)[0], path);
      if (nested) follow(documentsIn(nested), path, configures);
      else if (configures && statSync(file).isFile()) follow(documentsIn(file), folder, false);
    }
  }

  follow(".", root, false, "resources");
  const file = fileIn(root) ?? root;
  return { file, isComponent: dig(documentsIn(file)[0], "kind") === "Component", used: [...used], remote, chartHomes };
}

export async function buildKustomization(
  { file, used, remote: [remote], chartHomes }: Kustomization,
  { allowRemote }: RenderOptions,
): Promise<Render> {
  if (remote && !allowRemote)
    throw new UserError(
      `it refers to ${shorten(remote.replace(/\/\/[^/]*@/, "//"), 200)}, which is remote. Pass --allow-remote to fetch it.`,
    );
  // kubectl runs no plugin unless told to. git would fetch a spelling of a repository that REMOTE does not know.
  const env: Record<string, string> = { KUBECONFIG: devNull, ...(!allowRemote && { GIT_ALLOW_PROTOCOL: "none" }) };
  const build = (...flags: string[]) => runProgram("kubectl", ["kustomize", resolve(dirname(file)), ...flags], { env });
  if (chartHomes.length === 0) return { texts: [[file, await build()]], used };
  const scratch = mkdtempSync(join(tmpdir(), "diki-"));
  try {
    writeFileSync(join(scratch, "helm"), ANY_HELM, { mode: 0o700 });
    const flags = ["--enable-helm", `--helm-command=${process.platform === "win32" ? "helm" : join(scratch, "helm")}`];
    return { texts: [[file, steadied(await build(...flags), await build(...flags))]], used };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
