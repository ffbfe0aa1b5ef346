// Puts a kustomization on the stage. It is written anew from the fields that we know, and each path in it leads to a
// copy. So kustomize cannot read it in another way than we did.

import { lstatSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import pLimit from "p-limit";
import { shorten, UserError } from "../../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../../lib/input/json-splitter.ts";
import { quoted } from "../../../../lib/input/nearest.ts";
import { dig, isRecord } from "../../../../lib/input/record.ts";
import { decodeText } from "../../../../lib/input/text.ts";
import { parseManifestYaml } from "../manifest-yaml.ts";
import { KUSTOMIZATION_FILES } from "../paths.ts";
import { findIn, requireIn, shownPath } from "../repository.ts";
import { clone, download, FILE_URL, GIT_URL, type Located } from "./fetch.ts";
import { HELM_GLOBALS, withStagedChart } from "./kustomization-charts.ts";
import {
  addFile,
  copyFile,
  isFile,
  type Mapping,
  readSource,
  referenceTo,
  type StagedKustomization,
  type Staging,
} from "./kustomization-files.ts";
import { buildPluginConfigs } from "./kustomize.ts";
import { BUILTIN_PLUGINS, type Fields, type Holds, KUSTOMIZATION, PLUGIN } from "./kustomize-fields.ts";
import { attempt, type Stage, throwIfRefused } from "./stage.ts";

const MAX_NESTING = 100;

const documentsIn = (bytes: Buffer, origin: string) => parseManifestYaml(decodeText(bytes, origin), origin, 1);

/** kustomize takes a text for content if it is a mapping in YAML, and else for a path. */
function isContent(text: string): boolean {
  return /\n|^\s*\{|: /.test(text);
}

/** The kustomization that a base names. Undefined if it names a file. */
async function stageBase(staging: Staging, reference: string): Promise<StagedKustomization | undefined> {
  const { stage, repository, result } = staging;
  const path = resolve(staging.path, reference);
  const isGit = FILE_URL.test(reference)
    ? /[?&](ref|version)=|\.git([/?]|$)|_git\/|[^:]\/\//.test(reference) || (await isWebPage(stage, reference))
    : GIT_URL.test(reference) && !isFile(findIn(repository, path));
  const realPath = isGit || FILE_URL.test(reference) ? undefined : findIn(repository, path);
  if (!isGit && (!realPath || isFile(realPath))) return undefined;
  const base = await stageFolder(staging, isGit ? await clone(stage, reference) : { repository, path });
  for (const key of ["inputs", "used", "charts"] as const) for (const one of base[key]) result[key].add(one);
  throwIfRefused(base);
  return base;
}

/** A URL with no sign of Git can still be a repository's. Then it gives no manifest. */
async function isWebPage(stage: Stage, url: string): Promise<boolean> {
  if (/\.(ya?ml|json)(\?|$)/i.test(url)) return false;
  const answer = await download(stage, url).catch(() => undefined);
  return !answer || /^\s*</.test(answer.toString("utf8", 0, 1000));
}

async function pluginConfigsIn(staging: Staging, reference: string): Promise<unknown[]> {
  if (isContent(reference)) return parseManifestYaml(reference, "a plugin's config", 1);
  // Patches can change such configs, so what counts is the result.
  const base = await stageBase(staging, reference);
  if (base) return parseManifestYaml(await buildPluginConfigs(staging.stage, base), reference, 1);
  const { bytes, realPath } = await readSource(staging, reference, MAX_OBJECT_MIB);
  if (realPath) staging.result.used.add(realPath);
  return documentsIn(bytes, reference);
}

/** kustomize reads the items of a list as if each stood alone. */
function withoutLists(config: unknown): unknown[] {
  const items = `${dig(config, "kind")}`.endsWith("List") ? dig(config, "items") : config;
  return Array.isArray(items) ? items.flatMap(withoutLists) : [config];
}

async function rewritePlugin(staging: Staging, config: unknown): Promise<Mapping> {
  const kind = `${dig(config, "kind")}`;
  const isBuiltin = dig(config, "apiVersion") === "builtin" && Object.hasOwn(BUILTIN_PLUGINS, kind);
  if (!isBuiltin)
    throw new UserError(`it needs the plugin ${quoted(kind)}, and a scan runs none. Scan what it builds instead.`);
  const rewritten = await rewriteMapping(staging, config, { ...PLUGIN, ...BUILTIN_PLUGINS[kind] }, `${kind}.`);
  if (kind !== "HelmChartInflationGenerator") return rewritten;
  return { ...(await withStagedChart(staging, rewritten, rewritten.chartHome)), ...HELM_GLOBALS };
}

async function rewriteText(staging: Staging, text: string, holds: Holds, field: string): Promise<string> {
  if (holds instanceof RegExp) {
    if (holds.test(text)) return text;
    throw new UserError(`${field}: "${shorten(text, 100)}" is not a plain name, so helm is not given it. Correct it.`);
  }
  if (text === "") return text;
  if (holds === "plugins") {
    const configs: Mapping[] = [];
    for (const config of (await pluginConfigsIn(staging, text)).flatMap(withoutLists))
      configs.push(await rewritePlugin(staging, config));
    return addFile(staging, configs.map((config) => JSON.stringify(config)).join("\n---\n"));
  }
  if (holds === "keyedFile") {
    const [, key, path = text] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
    return `${key ?? basename(path)}=${await copyFile(staging, path, false)}`;
  }
  if (holds === "patch" && isContent(text)) return addFile(staging, text);
  const base = holds === "base" ? await stageBase(staging, text) : undefined;
  return base ? referenceTo(staging, base.folder) : copyFile(staging, text, holds !== "dataFile");
}

async function rewriteValue(staging: Staging, value: unknown, holds: Holds, field: string): Promise<unknown> {
  if (holds === "data" || value === null) return value;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (const item of value) items.push(await rewriteValue(staging, item, holds, field));
    return items;
  }
  return attempt<unknown>(staging.result, () => {
    if (typeof holds === "object" && !(holds instanceof RegExp))
      return rewriteMapping(staging, value, holds, `${field}.`);
    if (typeof value !== "string") throw new UserError(`${field}: must be text. Put it in quotes.`);
    return rewriteText(staging, value, holds, field);
  });
}

async function rewriteMapping(staging: Staging, value: unknown, fields: Fields, prefix: string): Promise<Mapping> {
  if (!isRecord(value)) throw new UserError(`${prefix.slice(0, -1) || "its file"}: must be a mapping. Correct it.`);
  const rewritten: Mapping = {};
  for (const [key, inner] of Object.entries(value)) {
    // kustomize takes a key in any case.
    const [name, holds] = Object.entries(fields).find(([one]) => one.toLowerCase() === key.toLowerCase()) ?? [];
    if (!name || !holds || name in rewritten) {
      const cause = name ? "stands twice" : "is not a field that a scan knows to be safe";
      staging.result.refusals.push(`${prefix}${shorten(key, 100)} ${cause}. Remove it, or scan what it builds.`);
    } else if (holds !== "nothing") rewritten[name] = await rewriteValue(staging, inner, holds, prefix + name);
  }
  return rewritten;
}

async function readKustomization(staging: Staging): Promise<unknown> {
  const { path, result } = staging;
  const names = KUSTOMIZATION_FILES.filter((name) => lstatSync(join(path, name), { throwIfNoEntry: false }));
  if (names.length !== 1)
    throw new UserError(`${shownPath(path)} has ${names.length} kustomization files. Give it exactly one.`);
  result.fileName = names[0] as string;
  const { bytes, realPath } = await readSource(staging, result.fileName, MAX_OBJECT_MIB);
  if (realPath) result.used.add(realPath);
  const [written] = documentsIn(bytes, shownPath(join(path, result.fileName)));
  return written ?? {};
}

async function writeKustomization(staging: Staging, written: unknown): Promise<void> {
  const { stage, result } = staging;
  const kustomization = await rewriteMapping(staging, written, KUSTOMIZATION, "");
  result.isComponent = kustomization.kind === "Component";
  const helmCharts: unknown[] = [];
  for (const entry of [kustomization.helmCharts].flat().filter(isRecord))
    helmCharts.push(
      await attempt(result, () => withStagedChart(staging, entry, dig(kustomization, "helmGlobals.chartHome"))),
    );
  const ofHelm = helmCharts.length
    ? { helmCharts, helmGlobals: HELM_GLOBALS }
    : { helmCharts: undefined, helmGlobals: undefined };
  if (result.refusals.length === 0)
    stage.writeOnDemand(join(result.folder, "kustomization.yaml"), JSON.stringify({ ...kustomization, ...ofHelm }));
}

async function stageFolder(
  { stage, known, above }: Pick<Staging, "stage" | "known" | "above">,
  { repository, path: named }: Located,
): Promise<StagedKustomization> {
  const path = requireIn(repository, named);
  if (above.includes(path) || above.length >= MAX_NESTING)
    throw new UserError(`${shownPath(path)} includes itself, or lies over ${MAX_NESTING} bases deep. Remove one.`);
  const before = known.get(path);
  if (before) return before;
  const result = nothingStagedIn(stage.mirrorOf(path));
  const staging = { stage, known, repository, path, above: [...above, path], result };
  await attempt(result, async () => writeKustomization(staging, await readKustomization(staging)));
  known.set(path, result);
  return result;
}

function nothingStagedIn(folder: string): StagedKustomization {
  const fileName = "kustomization.yaml";
  return { folder, fileName, isComponent: false, inputs: new Set(), refusals: [], used: new Set(), charts: new Set() };
}

/** A base that several kustomizations share is staged once. */
export interface KustomizationStager {
  stage(kustomization: Located): Promise<StagedKustomization>;
  /** As a deployer changes it before the build. `resources` stand for the file of a folder that has none. */
  stageEdited(folder: Located, edit: (own: Mapping) => Mapping, resources?: string[]): Promise<StagedKustomization>;
}

export function kustomizationStager(stage: Stage): KustomizationStager {
  const known = new Map<string, StagedKustomization>();
  // They take turns, since two that name each other would otherwise wait for ever.
  const inTurn = pLimit(1);
  return {
    stage: (kustomization) => inTurn(stageFolder, { stage, known, above: [] }, kustomization),
    stageEdited: ({ repository, path: named }, edit, resources) =>
      inTurn(async () => {
        const path = requireIn(repository, named);
        const result = nothingStagedIn(stage.newPathIn(stage.path("generated")));
        const staging = { stage, known, repository, path, above: [], result };
        await attempt(result, async () => {
          const own = resources ? { resources } : await readKustomization(staging);
          await writeKustomization(staging, isRecord(own) ? edit(own) : own);
        });
        return result;
      }),
  };
}
