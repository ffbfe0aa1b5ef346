// What each field of an Application and of an ApplicationSet does to what is deployed.

import { type FieldList, fields } from "../fields.ts";

export const SOURCE: FieldList = {
  ...fields("honoured", "repoURL targetRevision path chart ref"),
  name: "harmless",
  ...fields("not judged", "plugin tagPrefix"),
  helm: {
    ...fields("honoured", "releaseName namespace values valuesObject valueFiles ignoreMissingValueFiles"),
    ...fields("honoured", "kubeVersion apiVersions skipCrds skipTests"),
    parameters: fields("honoured", "name value forceString"),
    fileParameters: fields("honoured", "name path"),
    ...fields("harmless", "passCredentials skipSchemaValidation version"),
  },
  kustomize: {
    ...fields("honoured", "namePrefix nameSuffix namespace images components ignoreMissingComponents"),
    ...fields("honoured", "commonLabels labelWithoutSelector labelIncludeTemplates"),
    ...fields("honoured", "commonAnnotations commonAnnotationsEnvsubst"),
    replicas: fields("honoured", "name count"),
    patches: fields("honoured", "patch path target options"),
    // Without the first two, a key that is there already fails the sync.
    ...fields("harmless", "forceCommonLabels forceCommonAnnotations version"),
    ...fields("not judged", "kubeVersion apiVersions"),
  },
  directory: {
    ...fields("honoured", "recurse include exclude"),
    // It acts only on Jsonnet files, and those are not judged.
    jsonnet: "harmless",
    disableExtensionFilter: "not judged",
  },
};

export const APPLICATION_SPEC: FieldList = {
  source: SOURCE,
  sources: SOURCE,
  destination: fields("honoured", "name server namespace"),
  syncPolicy: {
    ...fields("harmless", "automated retry"),
    syncOptions: "honoured",
    managedNamespaceMetadata: fields("honoured", "labels annotations"),
  },
  // An object is created as it is rendered, whatever differences are ignored later.
  ...fields("harmless", "project info revisionHistoryLimit ignoreDifferences"),
  sourceHydrator: "not judged",
};

const SIMPLE_GENERATOR: FieldList = {
  list: fields("honoured", "elements elementsYaml template"),
  git: {
    ...fields("honoured", "repoURL revision pathParamPrefix values"),
    directories: fields("honoured", "path exclude"),
    files: fields("honoured", "path exclude"),
    requeueAfterSeconds: "harmless",
    template: "honoured",
  },
  selector: { matchLabels: "honoured", matchExpressions: fields("honoured", "key operator values") },
  // These ask a cluster or a service.
  ...fields("not judged", "clusters clusterDecisionResource plugin pullRequest scmProvider"),
};

function combining(generators: FieldList): FieldList {
  const common: FieldList = { generators, template: "honoured" };
  return { ...SIMPLE_GENERATOR, matrix: common, merge: { ...common, mergeKeys: "honoured" } };
}

/** Argo CD lets generators be combined two deep. */
export const GENERATOR: FieldList = combining(combining(SIMPLE_GENERATOR));

export const APPLICATION_SET_SPEC: FieldList = {
  generators: GENERATOR,
  // The fields of each Application that they give are checked in their turn.
  ...fields("honoured", "template templatePatch goTemplate goTemplateOptions"),
  // Since Argo CD 3, every selector is applied.
  applyNestedSelectors: "harmless",
  ...fields("harmless", "strategy syncPolicy preservedFields ignoreApplicationDifferences"),
};
