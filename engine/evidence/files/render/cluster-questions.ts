// Finds the templates that ask the cluster, and may give there what they did not give here.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { gunzipSync } from "node:zlib";
import { addToGroup } from "../../../../lib/group-by.ts";
import { dig } from "../../../../lib/input/record.ts";
import { shortHash } from "../digests.ts";
import type { RenderedText, UndecidedTemplate } from "./stage.ts";
import { metadataOf, type StagedChart } from "./stage-chart.ts";
import { blocksIn, codeIn, literalsIn } from "./template-text.ts";
import { mergedValues, type Values, valuesInText } from "./values.ts";

const QUESTION = /(?<![\w.$"-])lookup\b|[."](Capabilities|IsUpgrade|IsInstall|Revision)\b/;
const TEMPLATE = /(^|\/)templates\/(?!NOTES\.txt$)/;
/** In a pod, a role or a binding, any line can matter to a rule. */
const OF_INTEREST = /^\s*(containers|roleRef):|^kind: "?(Cluster)?Role\b/m;
const MAX_ARCHIVE_MIB = 256;
const TAR_BLOCK = 512;

interface ChartFile {
  /** From the chart's folder. That of a packed subchart's file goes through the archive. */
  name: string;
  text: string;
  /** Its path in the repository. */
  original?: string;
}

function filesInArchive(archive: string, name: string): ChartFile[] {
  const tar = gunzipSync(readFileSync(archive), { maxOutputLength: MAX_ARCHIVE_MIB * 2 ** 20 });
  const files: ChartFile[] = [];
  for (let at = 0; at + TAR_BLOCK <= tar.length; ) {
    const field = (start: number, length: number) =>
      tar.toString("utf8", at + start, at + start + length).split("\0")[0];
    const size = Math.max(0, Number.parseInt(field(124, 12) ?? "", 8) || 0);
    const path = [name, field(345, 155), field(0, 100)].filter(Boolean).join("/");
    if (TEMPLATE.test(path))
      files.push({ name: path, text: tar.toString("utf8", at + TAR_BLOCK, at + TAR_BLOCK + size) });
    at += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
  }
  return files;
}

function templatesOf({ folder, originals }: StagedChart): ChartFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const path = join(entry.parentPath, entry.name);
    // The stage numbers the dependencies that it adds.
    const name = relative(folder, path)
      .replaceAll(sep, "/")
      .replace(/\/\+\d+\//g, "/");
    if (!entry.isFile()) return [];
    if (/(^|\/)charts\/[^/._][^/]*\.tgz$/.test(name)) return filesInArchive(path, name);
    return TEMPLATE.test(name) ? [{ name, text: readFileSync(path, "utf8"), original: originals.get(path) }] : [];
  });
}

/** Gives a text, and then all the helpers and files that it includes, at any depth. */
function includerOf(files: ChartFile[]): (text: string) => string[] {
  const named = new Map<string, string[]>();
  for (const { name, text } of files) {
    addToGroup(named, `/${basename(name)}`, text);
    for (const { heads, branches } of blocksIn(text)) {
      const [, helper] = /^(?:define|block)\s+["`](.*?)["`]/.exec(heads[0] ?? "") ?? [];
      if (helper) addToGroup(named, helper, branches.join(""));
    }
  }
  return (text) => {
    const reached = new Set([text]);
    for (const one of reached)
      for (const [, name = ""] of codeIn(one)
        .join("\n")
        .matchAll(/["`]([^"`\n]*)["`]/g))
        for (const body of named.get(name) ?? named.get(name.replace(/.*\//, "/")) ?? []) reached.add(body);
    return [...reached];
  };
}

/** The branches that hang on the cluster's answer, and that the output does not show. */
function unseenBranches(text: string, output: string, asks: (code: string) => boolean): string[] {
  const answers: string[] = [];
  const depends = (code: string) => asks(code) || (code.match(/\$\w+/g) ?? []).some((one) => answers.includes(one));
  for (const code of codeIn(text)) {
    const [, variable] = /^(\$\w+)\s*:?=/.exec(code) ?? [];
    if (variable && depends(code)) answers.push(variable);
  }
  const matters = (branch: string) =>
    OF_INTEREST.test(output) || /^(kind:|---)|\b(include|tpl|template)\b/m.test(branch);
  const isSeen = (branch: string) => {
    const literals = literalsIn(branch);
    if (literals.length === 0) return codeIn(branch).every((code) => !/\b(include|tpl|template|toYaml)\b/.test(code));
    return literals.every((one) => output.includes(one) || one.startsWith("apiVersion:"));
  };
  // An answer can also be printed as a field's value.
  const printsAnswer = (line: string) => /^[-\s]*(?!apiVersion)\w+: /.test(line) && codeIn(line).some(depends);
  const printed = OF_INTEREST.test(output) ? text.split("\n").filter(printsAnswer) : [];
  return blocksIn(text)
    .filter(({ heads }) => heads.some(depends))
    .flatMap(({ branches }) => branches.filter((branch) => matters(branch) && !isSeen(branch)))
    .concat(printed);
}

/** It reads values in another way than as `.Values.NAME`, or runs a value as a template, which can read any. */
const READS_ANY_VALUE = /\bValues\b(?!\.\w)|\btpl\b/;
/** It reads what the template has set up around it: a variable, or the dot of a `with` or a `range`. */
const READS_ITS_SURROUNDINGS = /\$\w|(^|[\s(])\.(?!(Values|Release|Chart|Capabilities|Files|Template)\b)/;

const hasCode = (texts: string[], pattern: RegExp) =>
  texts.some((text) => codeIn(text).some((code) => pattern.test(code)));

/** The values that these texts may read, and the flags that may set them. */
function valuesReadBy(texts: string[], values: Values, flags: string[]): string[] {
  if (hasCode(texts, READS_ANY_VALUE)) return [JSON.stringify(values), ...flags];
  const paths = [...texts.join().matchAll(/\.Values\.([\w.]+)/g)].map(([, path = ""]) => path);
  return paths.flatMap((path) => [
    `${path} ${JSON.stringify(dig(values, path))}`,
    ...flags.filter((flag) => flag.includes(`=${path}`)),
  ]);
}

function textsIn(value: unknown): string[] {
  return typeof value === "object"
    ? Object.values(value ?? {}).flatMap(textsIn)
    : typeof value === "string"
      ? [value]
      : [];
}

/** What `.Files` can give. */
function otherFilesOf({ folder }: StagedChart): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) => {
    const path = join(entry.parentPath, entry.name);
    const isOther = !/(^|\/)(templates\/|(Chart|values)\.yaml$)/.test(relative(folder, path).replaceAll(sep, "/"));
    return entry.isFile() && isOther ? [`${entry.name} ${readFileSync(path, "latin1")}`] : [];
  });
}

/** `texts` is what the chart gave, with these `layers` of values and these `flags`. */
export function undecidedTemplates(
  chart: StagedChart,
  texts: (RenderedText & { source: string })[],
  layers: string[],
  flags: string[],
): UndecidedTemplate[] {
  const files = templatesOf(chart);
  // `tpl` runs a value, or a file of the chart, as a template.
  const others = hasCode(
    files.map(({ text }) => text),
    /\bFiles\b/,
  )
    ? otherFilesOf(chart)
    : [];
  if (![...files.map(({ text }) => text), ...layers, ...flags, ...others].some((text) => QUESTION.test(text)))
    return [];
  const values = layers.map((text) => valuesInText(text, "a values file")).reduce(mergedValues, {});
  const asking = [...textsIn(values), ...flags, ...others].filter((text) => hasCode([text], QUESTION));
  const valuesAsk = asking.length > 0;
  const withIncluded = includerOf(files);
  const asksItself = (text: string) =>
    codeIn(text).some((code) => QUESTION.test(code) || (valuesAsk && /\btpl\b/.test(code)));
  const asks = (text: string) => withIncluded(text).some(asksItself);
  const lastSteps = (name: string) => /[^/]*\/templates\/.*/.exec(name.split("/charts/").at(-1) ?? "")?.[0];
  const chartName = metadataOf(chart.folder).name;

  return files.flatMap(({ name, text, original }) => {
    if (basename(name).startsWith("_") || !asks(text)) return [];
    const inChart = `${chartName}/${name}`;
    const own = texts.filter((one) =>
      original ? one.file === original : lastSteps(one.source) === lastSteps(inChart),
    );
    const output = own.map((one) => one.text).join("\n");
    const unseen = /^\s*[^\s#-]/m.test(output)
      ? withIncluded(text).flatMap((one) => unseenBranches(one, output, (code) => asks(`{{ ${code} }}`)))
      : [text];
    if (hasCode(withIncluded(text), /\btpl\b/))
      unseen.push(...asking.flatMap((one) => unseenBranches(one, output, (code) => asks(`{{ ${code} }}`))));
    if (unseen.length === 0) return [];
    const reached = unseen.flatMap(withIncluded);
    const readers = hasCode(unseen, READS_ITS_SURROUNDINGS) ? [...reached, text] : reached;
    const inputs = [
      ...reached,
      ...valuesReadBy(readers, values, flags),
      ...(hasCode(readers, /\bFiles\b/) ? others : []),
    ];
    return [{ name: original ?? inChart, inputs: inputs.map((one) => shortHash(one)) }];
  });
}
