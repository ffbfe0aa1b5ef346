// Renders a staged chart with the user's own helm.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { MAX_OBJECT_MIB } from "../../../../lib/input/json-splitter.ts";
import { isRecord } from "../../../../lib/input/record.ts";
import { readLimited } from "../../../../lib/input/text.ts";
import { undecidedTemplates } from "./cluster-questions.ts";
import { type Render, type RenderOptions, type Stage, throwIfRefused } from "./stage.ts";
import { metadataOf, type StagedChart, subchartsOf } from "./stage-chart.ts";

/** What a chart gets as its namespace if nobody names one. */
export const UNNAMED_NAMESPACE: string = "no-namespace-named";

/** A schema of values can have helm read any file or URL, and it changes nothing that is rendered. */
export const WITHOUT_SCHEMAS: string = "--skip-schema-validation";

export interface HelmInputs {
  namespace?: string;
  /** The contents of values files. A later one wins. */
  values: (string | Buffer)[];
  /** Each is `--NAME=VALUE`, with a name that we chose. */
  flags?: string[];
}

export function valuesOf(entry: string): { chart?: string; file: string } {
  const [, chart, file = entry] = (!existsSync(entry) && /^([^=]+)=(.+)$/.exec(entry)) || [];
  return { chart, file };
}

/** The contents of the values files that the user named for this chart. */
export function valuesFor(chart: string, { values = [] }: RenderOptions): Buffer[] {
  return values
    .map(valuesOf)
    .filter((one) => resolve(one.chart ?? chart) === resolve(chart))
    .map(({ file }) => readLimited(file, MAX_OBJECT_MIB));
}

/** helm names a template by its charts' names, which need not be their folders'. */
function templateIn(folder: string, [first = "", name = "", ...rest]: string[]): string {
  if (first !== "charts") return join(folder, first, name, ...rest);
  const dependencies = [metadataOf(folder).dependencies].flat().filter(isRecord);
  const wanted = dependencies.find(({ alias }) => alias === name)?.name ?? name;
  const subchart = subchartsOf(folder).find((one) => metadataOf(one).name === wanted);
  return subchart ? templateIn(subchart, rest) : join(folder, "Chart.yaml");
}

export async function renderChart(stage: Stage, chart: StagedChart, inputs: HelmInputs): Promise<Render> {
  throwIfRefused(chart);
  const { folder, originals } = chart;
  const { kubernetesVersion } = stage.options;
  const used = ["Chart.yaml", "values.schema.json"].flatMap((name) => originals.get(join(folder, name)) ?? []);
  if (metadataOf(folder).type === "library") return { texts: [], used };
  const args = [
    "template",
    "--include-crds",
    WITHOUT_SCHEMAS,
    `--namespace=${inputs.namespace ?? UNNAMED_NAMESPACE}`,
    ...(kubernetesVersion ? [`--kube-version=${kubernetesVersion}`] : []),
    ...inputs.values.map((content) => `--values=${stage.write(stage.newPathIn(stage.path("values")), content)}`),
    ...(inputs.flags ?? []),
    folder,
  ];
  const [before = "", ...rest] = (await stage.run("helm", args)).split(/^---\n# Source: (.*)\n/m);
  const ownFile = originals.get(join(folder, "Chart.yaml")) ?? "";
  const texts = [{ file: ownFile, text: before, source: "" }];
  for (let at = 0; at < rest.length; at += 2) {
    // A template can print such a line itself, so only a file that we copied is believed.
    const file = originals.get(templateIn(folder, rest[at]?.split("/").slice(1) ?? [])) ?? ownFile;
    texts.push({ file, text: rest[at + 1] ?? "", source: rest[at] ?? "" });
  }
  const defaults = join(folder, "values.yaml");
  const layers = [existsSync(defaults) ? readLimited(defaults, MAX_OBJECT_MIB) : "", ...inputs.values].map(String);
  const undecided = undecidedTemplates(chart, texts, layers, inputs.flags ?? []);
  return { texts, used: [...used, ...texts.map(({ file }) => file)], undecided };
}
