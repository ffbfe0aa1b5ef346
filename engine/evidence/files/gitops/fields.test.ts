import { expect, test } from "vitest";
import { fieldsMissingFrom } from "../../../../test/support/field-lists.ts";
import { KUSTOMIZATION_SPEC } from "./flux/kustomization.ts";
import { GIT_REPOSITORY_SPEC } from "./flux/source.ts";

const LISTS = {
  "kustomize.toolkit.fluxcd.io_kustomizations.yaml": KUSTOMIZATION_SPEC,
  "source.toolkit.fluxcd.io_gitrepositories.yaml": GIT_REPOSITORY_SPEC,
};

test.for(Object.keys(LISTS))("every field of %s has a treatment", (file, context) => {
  expect(fieldsMissingFrom(context, LISTS[file], file)).toEqual([]);
});
