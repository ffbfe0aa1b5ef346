// The sets of parameters that a generator gives, if it needs nothing but the repository.

import { type LabelSelector, selects } from "../../../../../kube/label-selector.ts";
import { UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { parseManifestYaml } from "../../manifest-yaml.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";
import { gitParameters } from "./git-generator.ts";
import { overlaid } from "./source.ts";
import { filled, flattened, usesGoTemplates } from "./template.ts";

const MAX_APPLICATIONS = 5000;

type Generate = (deployment: Deployment, settings: unknown) => Promise<Manifest[]>;

async function listParameters({ release: set }: Deployment, list: unknown): Promise<Manifest[]> {
  const inText = parseManifestYaml(textAt(list, "elementsYaml") ?? "", "elementsYaml", 1)[0] ?? [];
  return [...listAt(list, "elements"), ...[inText].flat()].map((element) => {
    if (!isRecord(element)) throw new UserError("its list has an element that is no mapping.");
    return usesGoTemplates(set) ? element : flattened(element);
  });
}

/** The second generator may use the parameters of the first, and those win. */
async function matrixParameters(deployment: Deployment, matrix: unknown): Promise<Manifest[]> {
  const [first, second, ...more] = listAt(matrix, "generators");
  if (!second || more.length) throw new UserError("its matrix has not exactly two generators.");
  const all: Manifest[] = [];
  for (const outer of await parametersOf(deployment, first)) {
    for (const inner of await parametersOf(deployment, filled(deployment.release, second, outer)))
      all.push(overlaid(inner, outer) as Manifest);
    if (all.length > MAX_APPLICATIONS) throw new UserError(`its matrix gives over ${MAX_APPLICATIONS} Applications.`);
  }
  return all;
}

/** Later generators change those sets of the first that have the same values at the merge keys. */
async function mergeParameters(deployment: Deployment, merge: unknown): Promise<Manifest[]> {
  const mergeKeyOf = (parameters: Manifest) =>
    JSON.stringify(listAt(merge, "mergeKeys").map((key) => parameters[`${key}`]));
  let merged: Manifest[] | undefined;
  for (const generator of listAt(merge, "generators")) {
    const sets = await parametersOf(deployment, generator);
    const byKey = new Map(sets.map((one) => [mergeKeyOf(one), one]));
    if (byKey.size < sets.length) throw new UserError("its merge keys do not tell a generator's elements apart.");
    merged = merged?.map((one) => overlaid(one, byKey.get(mergeKeyOf(one)) ?? {}) as Manifest) ?? sets;
  }
  return merged ?? [];
}

const GENERATORS: Record<string, Generate> = {
  list: listParameters,
  git: gitParameters,
  matrix: matrixParameters,
  merge: mergeParameters,
};

/** The generator's fields must have been checked. */
export async function parametersOf(deployment: Deployment, generator: unknown): Promise<Manifest[]> {
  const [kind, ...others] = Object.entries(GENERATORS).filter(([name]) => dig(generator, name));
  if (!kind || others.length) throw new UserError("it has a generator that is not of exactly one kind.");
  const [name, generate] = kind;
  const selector = (dig(generator, "selector") ?? {}) as LabelSelector;
  if (selector.matchExpressions?.some(({ operator }) => !/^(In|NotIn|Exists|DoesNotExist)$/.test(operator)))
    throw new UserError("its selector has an operator that a scan does not know.");
  const labelsOf = (parameters: Manifest) =>
    Object.fromEntries(Object.entries(flattened(parameters)).map(([key, value]) => [key, `${value}`]));
  return (await generate(deployment, dig(generator, name))).filter((one) => selects(selector, labelsOf(one)));
}
