// Reads folders: kustomizations, releases and charts by what they render, and then the files that no render used.

import { createReadStream, existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { Readable } from "node:stream";
import pLimit from "p-limit";
import { codeOf, messageOf, UserError } from "../../../lib/errors.ts";
import { readLimited, unreadable } from "../../../lib/input/text.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import type { Location } from "../../../reports/locations.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { type Digests, digestOfLink, shortHash } from "./digests.ts";
import { installationsOf, type Lookup } from "./gitops.ts";
import { KUSTOMIZATION_FILES, treeOf } from "./paths.ts";
import { type Input, looksLikeManifest } from "./read.ts";
import { renderChart, valuesFor } from "./render/helm.ts";
import { type Installed, install } from "./render/install.ts";
import { buildKustomization } from "./render/kustomize.ts";
import { type Render, type RenderOptions, Stage, throwIfRefused } from "./render/stage.ts";
import { stageChart } from "./render/stage-chart.ts";
import { kustomizationStager } from "./render/stage-kustomization.ts";
import type { Repository } from "./repository.ts";

/** What rendered an input: a chart's or a kustomization's folder, or a release. */
export interface Rendered {
  by: string;
  template?: string;
  release?: Deploying;
}

/** A release among the files. */
export interface Deploying {
  written: Record<string, unknown>;
  target: Target;
  location: Location;
  isRendered?: boolean;
}

/** Returns whether the input held anything of Kubernetes. */
export type ReadInput = (input: Input, rendered?: Rendered) => Promise<boolean>;

export interface Reader {
  read: ReadInput;
  account: FilesAccount;
  /** It grows while inputs are read. */
  releases: Deploying[];
  lookup: Lookup;
  repository: Repository;
  digests: Digests;
}

export interface FolderOptions extends RenderOptions {
  exclude?: string[];
}

const RENDERS_AT_ONCE = 4;
const MAX_SNIFFED_MIB = 64;
/** A release can render releases, and in the end itself. */
const MAX_RELEASE_DEPTH = 4;

export function readFile(file: string, isNamed: boolean, read: ReadInput): Promise<boolean> {
  return read({ chunks: createReadStream(file), origin: file, isNamed }).catch((error) =>
    Promise.reject(codeOf(error) ? unreadable(file, error) : error),
  );
}

/** Enough to tell a manifest, in whichever encoding it is. */
const asciiOf = (path: string) => readLimited(path, MAX_SNIFFED_MIB).toString("latin1").replaceAll("\0", "");

/** Whether a path is one of these, or inside one. */
function within(paths: Iterable<string>): (path: string) => boolean {
  const known = new Set([...paths].map((path) => resolve(path)));
  const isIn = (path: string): boolean => known.has(path) || (dirname(path) !== path && isIn(dirname(path)));
  return (path) => isIn(resolve(path));
}

export function noteLinkOut({ account, digests }: Reader, path: string): void {
  const cause = "it leads out of the repository, so it was not followed. Replace it, or pass --exclude.";
  account.unrendered.push({ kind: "Link", path, cause });
  digests.addUnrendered({ kind: "Link", name: path }, [digestOfLink(path)]);
}

export async function readFolders(roots: string[], options: FolderOptions, reader: Reader): Promise<void> {
  const stage = new Stage(options);
  try {
    await readWithStage(stage, roots, options, reader);
  } finally {
    stage.remove();
  }
}

async function readWithStage(stage: Stage, roots: string[], options: FolderOptions, reader: Reader): Promise<void> {
  const { read, account, releases, lookup, repository, digests } = reader;
  const { files, charts, kustomizations, leftOut, linksOut } = await treeOf(roots, options.exclude ?? [], repository);
  for (const link of linksOut) noteLinkOut(reader, link);
  account.leftOut = account.leftOut.concat(leftOut);
  const isExcluded = within(leftOut.flatMap(({ path, reason }) => (reason === "excluded" ? [path] : [])));
  const isInChart = within(charts);
  const used = new Set<string>();
  const fragments = new Set<string>();
  /** Charts that are judged with the values of whatever installs them. */
  const installed = new Set<string>();
  const chartHomes: string[] = [];
  const limit = pLimit(RENDERS_AT_ONCE);
  const stageKustomization = kustomizationStager(stage);
  /** The digests of what each chart and kustomization is made from, by its kind and path. */
  const inputsOf = new Map<string, Iterable<string>>();

  async function readRender({ texts, used: own }: Render, by: string, release?: Deploying): Promise<void> {
    for (const { file, text } of texts) {
      const template = KUSTOMIZATION_FILES.includes(basename(file)) ? undefined : file;
      const input = { chunks: Readable.from([Buffer.from(text)]), origin: file || by, isNamed: false };
      if (!template || !isExcluded(template)) await read(input, { by, template, release });
    }
    for (const file of own) if (existsSync(file)) used.add(realpathSync(file));
  }

  /** They run side by side, and are read in their order. */
  async function renderAll(kind: string, paths: string[], render: (path: string) => Promise<Render | undefined>) {
    const outcomes = await Promise.allSettled(paths.map((path) => limit(render, path)));
    for (const [index, outcome] of outcomes.entries()) {
      const path = paths[index] ?? "";
      try {
        if (outcome.status === "rejected") throw outcome.reason;
        if (!outcome.value) continue;
        await readRender(outcome.value, path);
        account.rendered.push(path);
      } catch (error) {
        account.unrendered.push({ kind, path, cause: messageOf(error) });
        digests.addUnrendered({ kind, name: path }, inputsOf.get(`${kind} ${path}`) ?? []);
      }
    }
  }

  let done = 0;
  async function renderReleases(): Promise<void> {
    for (let depth = 0; depth < MAX_RELEASE_DEPTH && done < releases.length; depth++) {
      const next = releases.slice(done);
      done = releases.length;
      const render = async ({ written, location }: Deploying) => {
        const installations = await installationsOf(written, lookup);
        const installed: (Installed | undefined)[] = [];
        for (const one of installations ?? [])
          installed.push(await install(stage, one, { repository, path: location.file }));
        return installed;
      };
      const outcomes = await Promise.allSettled(next.map((release) => limit(render, release)));
      for (const [index, outcome] of outcomes.entries()) await takeRelease(next[index] as Deploying, outcome);
    }
  }

  async function takeRelease(
    release: Deploying,
    outcome: PromiseSettledResult<(Installed | undefined)[]>,
  ): Promise<void> {
    const name = objectOf(release.target);
    let cause: string | undefined;
    try {
      if (outcome.status === "rejected") throw outcome.reason;
      const renders = outcome.value.filter((render) => render !== undefined);
      for (const render of renders) await readRender(render, name, release);
      for (const { chart } of renders) if (chart) installed.add(resolve(chart));
      // It has no chart, or other sources beside its charts.
      if (renders.length === 0 || renders.length < outcome.value.length) return;
      release.isRendered = true;
    } catch (error) {
      cause = messageOf(error);
    }
    account.releases ??= [];
    account.releases.push({ name, cause });
  }

  async function readPlain(paths: string[]): Promise<void> {
    const failed = new Set(account.unrendered.map(({ path }) => resolve(path)));
    const isInUnrenderedChart = within(
      charts.filter((chart) => failed.has(resolve(chart))).map((chart) => join(chart, "templates")),
    );
    const isInflated = within(chartHomes);
    for (const path of paths.filter((file) => !used.has(realpathSync(file)) && !isInflated(file))) {
      // A template or a patch is judged if it is a whole manifest as it stands, and is no error if it is not.
      const isPart = () =>
        fragments.has(realpathSync(path)) ||
        (failed.has(resolve(path, "..")) && /^(Chart|kustomization)/i.test(basename(path))) ||
        (isInChart(path) && asciiOf(path).includes("{{"));
      // `name: {{ .Values.name }}` is valid YAML, but no name.
      const isTemplate = isInUnrenderedChart(path) && asciiOf(path).includes("{{");
      const isManifest = isTemplate
        ? undefined
        : await readFile(path, false, read).catch((error) => {
            if (!(error instanceof UserError) || statSync(path).size > MAX_SNIFFED_MIB * 2 ** 20) throw error;
            if (isPart()) return undefined;
            if (looksLikeManifest(asciiOf(path)))
              throw new UserError(`${error.message} To leave the file out, pass --exclude.`);
            return false;
          });
      if (isManifest) account.judged++;
      else
        account.leftOut.push({
          path,
          reason: isManifest === false ? "not Kubernetes" : "a template or patch that no render used",
        });
    }
  }

  async function renderKustomization(path: string): Promise<Render | undefined> {
    const staged = await stageKustomization({ repository, path });
    inputsOf.set(`Kustomization ${path}`, staged.inputs);
    for (const file of staged.used) fragments.add(file);
    if (staged.isComponent) return undefined;
    throwIfRefused(staged);
    const text = await buildKustomization(stage, staged);
    chartHomes.push(...staged.charts);
    return { texts: [{ file: join(path, staged.fileName), text }], used: [...staged.used] };
  }

  async function renderAlone(path: string): Promise<Render> {
    const staged = await stageChart(stage, { repository, path });
    const values = valuesFor(path, options);
    inputsOf.set(`Chart ${path}`, [...staged.inputs, ...values.map(shortHash)]);
    return renderChart(stage, staged, { namespace: options.namespace, values });
  }

  // A base is built too, since an overlay could otherwise hide it.
  await renderAll("Kustomization", kustomizations, renderKustomization);
  await readPlain(files.filter((file) => !isInChart(file)));
  await renderReleases();

  const isInflated = within(chartHomes);
  const isInstalled = within(installed);
  const alone = charts.filter(
    (chart) =>
      !isInflated(chart) &&
      (!isInstalled(chart) || (installed.has(resolve(chart)) && valuesFor(chart, options).length)),
  );
  const parents = new Set(charts.map((chart) => resolve(chart, "charts")));
  const isSubchart = (chart: string) => parents.has(resolve(chart, ".."));
  await renderAll(
    "Chart",
    alone.filter((chart) => !isSubchart(chart)),
    renderAlone,
  );
  // One that its parent renders nothing of may be deployed alone. Otherwise a new Chart.yaml above it could hide it.
  for (const chart of alone.filter(isSubchart))
    if (![...used].some((file) => file.startsWith(realpathSync(chart) + sep)))
      await renderAll("Chart", [chart], renderAlone);
  await readPlain(files.filter(isInChart));
  await renderReleases();
}
