import { expect, test } from "vitest";
import { folderWith } from "../../test/support/cli.ts";
import { locate } from "./locate.ts";
import { originsWithin } from "./origins.ts";
import { lineOf, piecesOf, rootOf } from "./syntax.ts";

const pod = (name, app = name) => `kind: Pod\nmetadata: {name: "${name}", labels: {app: ${app}}}\n`;

function layersOf(files, name, originIn, budget = 10_000) {
  const folder = folderWith(files);
  return originsWithin(budget, { roots: [folder()] })
    .layersOf({ kind: "Pod", name }, { line: 1, ...originIn(folder) })
    .map((layer) => `${layer.piece.file.slice(folder().length + 1)}:${lineOf(layer)}`);
}

const atRoot = (folder) => ({ file: folder("kustomization.yaml") });

test("an object is traced by its new name, and only past the patches that reach it", () => {
  const files = {
    "kustomization.yaml": "resources: [a, b]\npatches: [{path: patch.yaml, target: {labelSelector: app=one}}]",
    "patch.yaml": pod("any"),
    "a/kustomization.yaml": "resources: [pod.yaml]\nnamePrefix: a-\npatches: [{path: patch.yaml}]",
    "a/pod.yaml": pod("web", "one"),
    "a/patch.yaml": pod("web", "one"),
    "b/kustomization.yaml": "resources: [pod.yaml]\nnamePrefix: b-",
    "b/pod.yaml": pod("web", "two"),
  };
  expect(layersOf(files, "a-web", atRoot)).toEqual(["a/pod.yaml:1", "a/patch.yaml:1", "patch.yaml:1"]);
  expect(layersOf(files, "b-web", atRoot)).toEqual(["b/pod.yaml:1"]);
});

test("no budget is spent on CRDs", () => {
  const crd = `kind: CustomResourceDefinition\nspec: ${"x".repeat(1000)}\n---\n`;
  const files = { "kustomization.yaml": "resources: [all.yaml]", "all.yaml": crd + pod("web") };
  expect(layersOf(files, "web", atRoot, 200)).toEqual(["all.yaml:4"]);
});

test("what Flux deploys without a kustomization file is traced to its manifest and to Flux's own patch", () => {
  const files = {
    "apps/pod.yaml": pod("web"),
    "flux.yaml":
      "kind: Kustomization\nmetadata: {name: apps}\nspec:\n  patches:\n  - patch: |\n      kind: Pod\n      metadata: {name: web}\n",
  };
  const originIn = (folder) => {
    const by = { target: { kind: "Kustomization", name: "apps" }, location: { file: folder("flux.yaml"), line: 1 } };
    return { file: folder("flux.yaml"), built: { folder: folder("apps"), resources: ["./pod.yaml"], by } };
  };
  expect(layersOf(files, "web", originIn)).toEqual(["apps/pod.yaml:1", "flux.yaml:6"]);
});

test("a container is found in a template of a set of jobs", () => {
  const text = `spec: {template: {spec: {replicatedJobs: [{template: {spec: {template: {spec: {containers: [
    {name: a},
    {name: b}]}}}}}]}}}`;
  const layers = piecesOf("a.yaml", text).map(rootOf);
  expect(lineOf(locate(layers, { container: "b" }, { path: "securityContext.privileged" }).cursor)).toBe(3);
});
