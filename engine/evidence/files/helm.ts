import { existsSync, readdirSync, readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { isRecord } from "../../../lib/input/record.ts";
import { readTextFile } from "../../../lib/input/text.ts";
import { runProgram } from "../../../lib/program.ts";
import { parseManifestYaml } from "./manifest-yaml.ts";
import { steadied } from "./steady.ts";

// Renders a chart with the user's own helm.

export interface RenderOptions {
  namespace?: string;
  /** Values files, each as `FILE` for all charts or `CHART=FILE` for one. */
  values?: string[];
  kubernetesVersion?: string;
  allowRemote?: boolean;
}

export interface Render {
  /** The manifests, each with the file that it came from. */
  texts: [file: string, text: string][];
  /** The files that the render stands for. */
  used: string[];
}

export function valuesOf(entry: string): { chart?: string; file: string } {
  const [, chart, file = entry] = (!existsSync(entry) && /^([^=]+)=(.+)$/.exec(entry)) || [];
  return { chart, file };
}

function metadataOf(chart: string): Record<string, unknown> {
  const origin = join(chart, "Chart.yaml");
  const [metadata] = parseManifestYaml(readTextFile(origin, 1), origin, 1);
  return isRecord(metadata) ? metadata : {};
}

const subchartsOf = (chart: string) =>
  existsSync(join(chart, "charts"))
    ? readdirSync(join(chart, "charts")).map((name) => join(chart, "charts", name))
    : [];

/** helm fetches what a values schema refers to. */
function hasRemoteSchema(chart: string): boolean {
  const file = chart.endsWith(".tgz") ? chart : join(chart, "values.schema.json");
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  const text = `${file === chart ? gunzipSync(bytes, { maxOutputLength: 2 ** 27 }) : bytes}`;
  return /"\$ref"\s*:\s*"[^#]/.test(text) || subchartsOf(chart).some(hasRemoteSchema);
}

/** helm names a template by its charts' names, which need not be their folders'. */
function fileOf(chart: string, [first, name, ...rest]: string[]): string {
  if (first !== "charts") return join(chart, first ?? "", name ?? "", ...rest);
  const dependencies = [metadataOf(chart).dependencies].flat().filter(isRecord);
  const wanted = dependencies.find(({ alias }) => alias === name)?.name ?? name;
  const folder = subchartsOf(chart).find(
    (one) => existsSync(join(one, "Chart.yaml")) && metadataOf(one).name === wanted,
  );
  return folder ? fileOf(folder, rest) : join(chart, "Chart.yaml");
}

/** What a chart gets as its namespace if nobody names one. */
export const UNNAMED_NAMESPACE: string = "no-namespace-named";

export function helm(args: string[], { cwd, env }: { cwd?: string; env?: object } = {}): Promise<string> {
  return runProgram("helm", args, { cwd, env: { HELM_NO_PLUGINS: "1", KUBECONFIG: devNull, ...env } });
}

export function valuesFor(chart: string, { values = [] }: RenderOptions): string[] {
  return values.map(valuesOf).flatMap((one) => (resolve(one.chart ?? chart) === resolve(chart) ? [one.file] : []));
}

/** `flags` are a release's own, and come last. */
export async function renderChart(chart: string, options: RenderOptions, flags: string[] = []): Promise<Render> {
  const { namespace, kubernetesVersion, allowRemote } = options;
  const used = [...["Chart.yaml", "values.schema.json"].map((name) => join(chart, name))];
  if (metadataOf(chart).type === "library") return { texts: [], used };
  const args = [
    "template",
    "--include-crds",
    `--namespace=${namespace ?? UNNAMED_NAMESPACE}`,
    ...valuesFor(chart, options).map((file) => `--values=${resolve(file)}`),
    ...(kubernetesVersion ? [`--kube-version=${kubernetesVersion}`] : []),
    ...(!allowRemote && hasRemoteSchema(chart) ? ["--skip-schema-validation"] : []),
    ...flags,
    resolve(chart),
  ];
  // The zones are a day apart, so that a date in a name differs too.
  const first = await helm([...args, ...(allowRemote ? ["--dependency-update"] : [])], { env: { TZ: "Etc/GMT-14" } });
  const second = await helm(args, { env: { TZ: "Etc/GMT+12" } });
  const fromStart = (text: string) => (allowRemote ? text.slice(Math.max(text.indexOf("---\n"), 0)) : text);
  const output = steadied(fromStart(first), fromStart(second));
  const [before = "", ...rest] = output.split(/^---\n# Source: (.*)\n/m);
  const texts: Render["texts"] = allowRemote ? [] : [[join(chart, "Chart.yaml"), before]];
  for (let at = 0; at < rest.length; at += 2)
    texts.push([fileOf(chart, rest[at]?.split("/").slice(1) ?? []), rest[at + 1] ?? ""]);
  return { texts, used: [...used, ...texts.map(([file]) => file)] };
}
