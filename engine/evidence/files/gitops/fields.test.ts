import { expect, test } from "vitest";
import { fieldsMissingFrom } from "../../../../test/support/field-lists.ts";
import { APPLICATION_SET_SPEC, APPLICATION_SPEC } from "./argo/spec-fields.ts";
import { HELM_CHART_SPEC, HELM_REPOSITORY_SPEC, OCI_REPOSITORY_SPEC } from "./flux/helm-chart.ts";
import { HELM_RELEASE_SPEC } from "./flux/helm-release.ts";
import { KUSTOMIZATION_SPEC } from "./flux/kustomization.ts";
import { GIT_REPOSITORY_SPEC } from "./flux/source.ts";

const LISTS = {
  "helm.toolkit.fluxcd.io_helmreleases.yaml": HELM_RELEASE_SPEC,
  "source.toolkit.fluxcd.io_helmcharts.yaml": HELM_CHART_SPEC,
  "source.toolkit.fluxcd.io_helmrepositories.yaml": HELM_REPOSITORY_SPEC,
  "source.toolkit.fluxcd.io_ocirepositories.yaml": OCI_REPOSITORY_SPEC,
  "application-crd.yaml": APPLICATION_SPEC,
  "applicationset-crd.yaml": APPLICATION_SET_SPEC,
  "kustomize.toolkit.fluxcd.io_kustomizations.yaml": KUSTOMIZATION_SPEC,
  "source.toolkit.fluxcd.io_gitrepositories.yaml": GIT_REPOSITORY_SPEC,
};

test.for(Object.keys(LISTS))("every field of %s has a treatment", (file, context) => {
  expect(fieldsMissingFrom(context, LISTS[file], file)).toEqual([]);
});
