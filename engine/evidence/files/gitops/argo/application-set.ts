// What an Argo CD ApplicationSet deploys: an Application for each set of parameters that its generators give.

import { posix } from "node:path";
import { messageOf, UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { parseManifestYaml } from "../../manifest-yaml.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";
import { describeUnjudgedFields } from "../fields.ts";
import { sourcesOf } from "./application.ts";
import { parametersOf } from "./generators.ts";
import { notePattern, noteSource } from "./inputs.ts";
import { hasNull, isEmpty, overlaid } from "./source.ts";
import { gitSourceOf } from "./source-files.ts";
import { APPLICATION_SET_SPEC, GENERATOR } from "./spec-fields.ts";
import { filled, filledText } from "./template.ts";

/** The folder that a Git generator has found, in either style. */
const FOUND_FOLDER = /\{\{\s*(path|\.path\.path)\s*\}\}/g;

function withoutEmpty(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).filter(([, inner]) => !isEmpty(inner));
  return Object.fromEntries(entries.map(([key, inner]) => [key, withoutEmpty(inner)]));
}

/** What a generator's own template sets wins. Argo CD ignores those of the generators inside it. */
function templateOf(set: Manifest, generator: unknown): unknown {
  const own = Object.values(generator ?? {}).map((settings) => dig(settings, "template"));
  return overlaid(dig(set, "spec.template"), withoutEmpty(own.find(isRecord) ?? {}));
}

function applicationOf(set: Manifest, generator: unknown, parameters: Manifest): Manifest {
  const patchText = filledText(set, textAt(set, "spec.templatePatch") ?? "", parameters);
  const patch = parseManifestYaml(patchText, "templatePatch", 1)[0] ?? {};
  if (!isRecord(patch) || hasNull(patch) || /"\$[^"]*":/.test(JSON.stringify(patch)))
    throw new UserError("its templatePatch is no mapping, or holds a null or a directive.");
  const application = overlaid(filled(set, templateOf(set, generator), parameters), patch);
  const metadata = { ...(dig(application, "metadata") as object), namespace: dig(set, "metadata.namespace") };
  return { apiVersion: set.apiVersion, kind: "Application", metadata, spec: dig(application, "spec") };
}

function gitGeneratorsIn(generator: unknown): unknown[] {
  const inner = [...listAt(generator, "matrix.generators"), ...listAt(generator, "merge.generators")];
  return [...listAt(generator, "git"), ...inner.flatMap(gitGeneratorsIn)];
}

/** Notes what the generator may read, and what any Application that it gives may. */
async function noteGenerator(deployment: Deployment, generator: unknown): Promise<void> {
  const folders: string[] = [];
  for (const git of gitGeneratorsIn(generator))
    for (const kind of ["directories", "files"])
      for (const pattern of listAt(git, kind).map((entry) => textAt(entry, "path") ?? "")) {
        await notePattern(deployment, gitSourceOf(git), pattern);
        folders.push(kind === "files" ? posix.dirname(pattern) : pattern);
      }
  const template = JSON.stringify(dig(templateOf(deployment.release, generator), "spec") ?? {});
  // A patch that was not evaluated can name any file.
  if (/path|valueFiles/.test(textAt(deployment.release, "spec.templatePatch") ?? ""))
    await notePattern(deployment, {}, ".");
  for (const folder of folders.length ? folders : ["*"]) {
    const sources = sourcesOf(JSON.parse(template.replace(FOUND_FOLDER, () => JSON.stringify(folder).slice(1, -1))));
    for (const source of sources) await noteSource(deployment, source, sources);
  }
}

export async function deployApplicationSet(deployment: Deployment): Promise<void> {
  const { release: set } = deployment;
  const refusal = describeUnjudgedFields({ ...(set.spec as object), generators: [] }, APPLICATION_SET_SPEC, "spec");
  if (listAt(set, "spec.generators").length === 0) deployment.leaveUnjudged("it has no generator.");
  for (const generator of listAt(set, "spec.generators")) {
    const ofGenerator = describeUnjudgedFields(generator, GENERATOR, "spec.generators");
    const causes = [refusal ?? [], ofGenerator ?? []].flat();
    // In these, even what is empty says something, and a generator's template loses what is empty.
    if (
      Object.values(generator ?? {}).some((one) =>
        /"(valuesObject|plugin)":/.test(JSON.stringify(dig(one, "template") ?? {})),
      )
    )
      causes.push("a generator's own template has a valuesObject or a plugin.");
    try {
      for (const parameters of ofGenerator ? [] : await parametersOf(deployment, generator))
        deployment.deploy({
          texts: [{ file: "", text: JSON.stringify(applicationOf(set, generator, parameters)) }],
          used: [],
        });
    } catch (error) {
      causes.push(messageOf(error));
    }
    for (const cause of causes) deployment.leaveUnjudged(cause);
    if (causes.length) await noteGenerator(deployment, generator);
  }
}
