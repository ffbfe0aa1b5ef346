// The fields that kustomize is given, and what each holds. Any other field stops the render, since it could name
// a file, a URL or a program.

/** What a field holds, or each item of it. */
export type Holds =
  /** Nothing that kustomize opens or passes on. */
  | "data"
  /** A setting for the machine that builds, which changes no object. It is left out. */
  | "nothing"
  /** The path or URL of a file that becomes objects or changes them. */
  | "file"
  /** The path or URL of a file that is only data. With "keyedFile" it can follow `KEY=`. */
  | "dataFile"
  | "keyedFile"
  /** A file, or its content in place. */
  | "patch"
  /** A file, or another kustomization. */
  | "base"
  /** A base or its content in place, whose objects configure kustomize's built-in plugins. */
  | "plugins"
  /** A word that becomes one of helm's arguments. */
  | RegExp
  | Fields;

export interface Fields {
  [name: string]: Holds;
}

const data = (...names: string[]): Fields => Object.fromEntries(names.map((name) => [name, "data"]));

/** It cannot be taken for a flag, a list or a template. */
const WORD = /^(\w[-+./\w]*)?$/;

const PATCH: Fields = { ...data("patch", "target", "options"), path: "file" };
const REPLACEMENT: Fields = { ...data("source", "sourceValue", "targets"), path: "file" };

const GENERATOR: Fields = {
  ...data("name", "namespace", "behavior", "literals", "options", "type"),
  files: "keyedFile",
  envs: "dataFile",
  env: "dataFile",
};

const HELM_GLOBALS: Fields = { chartHome: "data", configHome: "nothing" };

/** `name`, `version`, `repo` and `chartHome` say where the chart is, and are replaced by the place of its copy. */
const HELM_CHART: Fields = {
  ...data("name", "version", "repo", "valuesInline", "valuesMerge", "includeCRDs", "skipHooks", "skipTests"),
  releaseName: WORD,
  nameTemplate: WORD,
  namespace: WORD,
  kubeVersion: WORD,
  apiVersions: WORD,
  valuesFile: "dataFile",
  additionalValuesFiles: "dataFile",
  debug: "nothing",
  devel: "nothing",
};

export const KUSTOMIZATION: Fields = {
  ...data("apiVersion", "kind", "metadata", "namePrefix", "nameSuffix", "namespace", "commonLabels", "labels"),
  ...data("commonAnnotations", "images", "imageTags", "replicas", "vars", "sortOptions", "generatorOptions"),
  buildMetadata: "data",
  resources: "base",
  bases: "base",
  components: "base",
  crds: "file",
  configurations: "file",
  openapi: { version: "data", path: "file" },
  patches: PATCH,
  patchesJson6902: PATCH,
  patchesStrategicMerge: "patch",
  replacements: REPLACEMENT,
  configMapGenerator: GENERATOR,
  secretGenerator: GENERATOR,
  helmGlobals: HELM_GLOBALS,
  helmCharts: HELM_CHART,
  generators: "plugins",
  transformers: "plugins",
  validators: "plugins",
};

/** What the config of every plugin has. */
export const PLUGIN: Fields = data("apiVersion", "kind", "metadata");

const AFFIXES = data("prefix", "suffix", "fieldSpecs");

/** By their kind, under `apiVersion: builtin`. */
export const BUILTIN_PLUGINS: Record<string, Fields> = {
  AnnotationsTransformer: data("annotations", "fieldSpecs"),
  ConfigMapGenerator: GENERATOR,
  HashTransformer: {},
  HelmChartInflationGenerator: { ...HELM_GLOBALS, ...HELM_CHART },
  IAMPolicyGenerator: data("cloud", "kubernetesService", "serviceAccount"),
  ImageTagTransformer: data("imageTag", "fieldSpecs"),
  LabelTransformer: data("labels", "fieldSpecs"),
  NamespaceTransformer: data("fieldSpecs", "unsetOnly", "setRoleBindingSubjects"),
  PatchJson6902Transformer: { ...data("target", "jsonOp"), path: "file" },
  PatchStrategicMergeTransformer: { patches: "data", paths: "patch" },
  PatchTransformer: PATCH,
  PrefixSuffixTransformer: AFFIXES,
  PrefixTransformer: AFFIXES,
  ReplacementTransformer: { replacements: REPLACEMENT },
  ReplicaCountTransformer: data("replica", "fieldSpecs"),
  SecretGenerator: GENERATOR,
  SuffixTransformer: AFFIXES,
  ValueAddTransformer: { ...data("value", "targets"), targetFilePath: "file" },
};
