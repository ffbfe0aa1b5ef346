// Renders one installation of a chart, from the repository or from its registry.

import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { dig } from "../../../lib/input/record.ts";
import { runProgram } from "../../../lib/program.ts";
import type { ChartSource, Installation } from "./gitops.ts";
import { helm, type Render, type RenderOptions, renderChart } from "./helm.ts";

export interface Installed extends Render {
  /** The chart's folder, if it is in the repository. */
  chart?: string;
}

const repositoryName = (url: string) => /([^/:]+?)(\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();
const git = (folder: string, ...args: string[]) => runProgram("git", args, { cwd: folder }).catch(() => "");

/** A fork has the same name. Without a remote or a URL, the path alone decides. */
async function refuseOtherRepository(folder: string, url: string | undefined): Promise<void> {
  const remotes = (await git(folder, "config", "--get-regexp", "^remote\\..*\\.url$")).split("\n").filter(Boolean);
  if (url && remotes.length && !remotes.some((line) => repositoryName(line) === repositoryName(url)))
    throw new UserError("its chart is in another Git repository.");
}

/** The nearest folder above the release's file that has this path, as its repository's root would. */
function rootWith(path: string, file: string, roots: string[]): string | undefined {
  const above = (folder: string): string[] => [
    folder,
    ...(roots.includes(folder) || dirname(folder) === folder ? [] : above(dirname(folder))),
  ];
  return [...above(dirname(resolve(file))), ...roots].find(
    (root) => existsSync(join(root, path)) && isWithin(join(root, path), root),
  );
}

const isWithin = (path: string, root: string) => (realpathSync(path) + sep).startsWith(realpathSync(root) + sep);

async function pull(source: Extract<ChartSource, { url: string }>, folder: string): Promise<string> {
  const { url, name, version, isPlainHttp } = source;
  if (!/^(https?|oci):\/\//.test(url)) throw new UserError("its chart's URL is neither HTTP nor OCI.");
  const chart = url.startsWith("oci:")
    ? ["--", [url.replace(/\/$/, ""), name].filter(Boolean).join("/")]
    : [`--repo=${url}`, "--", `${name}`];
  const flags = [...(version ? [`--version=${version}`] : []), ...(isPlainHttp ? ["--plain-http"] : [])];
  await helm(["pull", "--untar", "--untardir=pulled", ...flags, ...chart], { cwd: folder });
  const pulled = readdirSync(join(folder, "pulled")).map((one) => join(folder, "pulled", one));
  return pulled.find((one) => existsSync(join(one, "Chart.yaml"))) ?? folder;
}

async function postRendered({ texts, used }: Render, kustomizations: unknown[], folder: string): Promise<Render> {
  let text = texts.map(([, one]) => one).join("\n---\n");
  for (const kustomization of kustomizations) {
    writeFileSync(join(folder, "all.yaml"), text);
    const patches = [dig(kustomization, "patches") ?? []]
      .flat()
      .map((one) => ({ patch: dig(one, "patch"), target: dig(one, "target") }));
    if (Object.keys(kustomization ?? {}).some((key) => key !== "patches" && key !== "images"))
      throw new UserError("a post renderer has more than patches and images.");
    writeFileSync(
      join(folder, "kustomization.yaml"),
      JSON.stringify({ resources: ["all.yaml"], patches, images: dig(kustomization, "images") }),
    );
    text = await runProgram("kubectl", ["kustomize", folder], { env: { KUBECONFIG: devNull } });
  }
  return { texts: kustomizations.length ? [["", text]] : texts, used };
}

/** `file` holds the release. A text's file is empty where no template in the repository stands for it. */
export async function install(installation: Installation, file: string, options: RenderOptions): Promise<Installed> {
  const { chart: source, name, namespace = options.namespace, valueFiles, mayLackFiles, values, flags } = installation;
  const top = (await git(dirname(resolve(file)), "rev-parse", "--show-toplevel")).trim();
  const roots = [top || resolve(".")];
  const root = "path" in source ? rootWith(join(source.path, "Chart.yaml"), file, roots) : undefined;
  if ("path" in source && !root) throw new UserError(`${source.path} is no chart in this repository.`);
  if ("path" in source) await refuseOtherRepository(root as string, source.repository);
  else if (!options.allowRemote) throw new UserError("its chart is remote. Pass --allow-remote to fetch it.");

  const scratch = mkdtempSync(join(tmpdir(), "diki-"));
  try {
    const chart = "path" in source ? join(root as string, source.path) : await pull(source, scratch);
    const files = valueFiles.flatMap((one) => {
      const base = one.startsWith("/") ? (root ?? rootWith(one, file, roots)) : chart;
      if (
        base &&
        existsSync(join(base, one)) &&
        isWithin(join(base, one), one.startsWith("/") ? base : (root ?? chart))
      )
        return [join(base, one)];
      if (mayLackFiles) return [];
      throw new UserError(`its values file ${one} is not in this repository.`);
    });
    for (const [index, text] of values.entries()) {
      files.push(join(scratch, `values-${index}.yaml`));
      writeFileSync(files.at(-1) as string, text);
    }
    const shown = root && (isAbsolute(file) ? chart : relative(".", chart) || ".");
    const own = [
      `--name-template=${name.replace(/[^-.a-z0-9]/g, "-").slice(0, 53)}`,
      ...files.map((one) => `--values=${one}`),
      ...flags,
    ];
    const render = await renderChart(
      shown ?? chart,
      { ...options, namespace, values: [], allowRemote: options.allowRemote && Boolean(root) },
      own,
    );
    const { texts, used } = await postRendered(render, installation.postRenderers ?? [], scratch);
    return { chart: shown, used, texts: root ? texts : texts.map(([, text]) => ["", text]) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
