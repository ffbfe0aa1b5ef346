// What Argo CD would deploy, rendered by the real helm and kubectl.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { cli, folderWith } from "../support/cli.ts";
import { quietMachine } from "../support/sandbox.ts";

const programs = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const PATH = [dirname(programs.helm), dirname(programs.kubectl), process.env.PATH].join(":");

const podOf = (name, privileged = true) =>
  `apiVersion: v1\nkind: Pod\nmetadata:\n  name: ${name}\nspec:\n  containers:\n    - name: main\n      image: app:1\n      securityContext:\n        privileged: ${privileged}\n`;
const chartOf = (template) => ({
  "chart/Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0",
  "chart/values.yaml": "a: none\nb: none\nc: none",
  "chart/templates/pod.yaml": template,
});
const argo = (kind, name, spec) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind,
  metadata: { name, namespace: "argocd" },
  spec,
});
const application = (name, spec) => ({
  [`argo/${name}.yaml`]: argo("Application", name, { destination: { namespace: "shop" }, ...spec }),
});
const set = (name, spec, source, namespace) => ({
  [`argo/${name}.yaml`]: argo("ApplicationSet", name, {
    ...spec,
    template: { metadata: { name: `${name}-${namespace}` }, spec: { source, destination: { namespace } } },
  }),
});
const scan = (folder, ...flags) =>
  cli(["scan", "--from", ".", "--ruleset=pod-security-standards", ...flags], { cwd: folder(), env: { PATH } });

/** The privileged pods, and why releases were not judged. */
async function judged(files) {
  const folder = folderWith(files);
  const { stderr } = await scan(folder, "--output=report.json");
  const report = JSON.parse(readFileSync(folder("report.json"), "utf8"));
  const { checks } = report.providers[0].rulesets[0].rules.find(({ id }) => id === "PSS-B003");
  const targets = checks.filter(({ status }) => status === "Failed").flatMap((check) => check.targets);
  const annex = Object.values(report.metadata).find((one) => one.files);
  expect(annex, stderr).toBeDefined();
  return {
    pods: targets.map(({ namespace, name }) => `${namespace}/${name}`).sort(),
    causes: annex.files.releases.flatMap(({ cause }) => cause ?? []),
  };
}

test("a chart gets its patterns, variables, other sources' values, capabilities and overrides", async () => {
  const name =
    '{{ .Values.a }}-{{ .Values.b }}-{{ .Values.c }}-{{ .Values.d }}-{{ .Capabilities.KubeVersion.Minor }}-{{ .Capabilities.APIVersions.Has "x/v1" }}';
  const helm = {
    valueFiles: ["$all/envs/first.yaml", "$all/envs/**/*.yaml", "$ARGOCD_APP_NAME.yaml", "absent.yaml"],
    ignoreMissingValueFiles: true,
    fileParameters: [{ name: "d", path: "d.txt" }],
    kubeVersion: "1.29.0",
    apiVersions: ["x/v1"],
    skipCrds: true,
    skipTests: true,
  };
  const { pods } = await judged({
    ...chartOf(podOf(name)),
    ...application("web", { sources: [{ path: "chart", helm }, { ref: "all" }] }),
    "envs/first.yaml": "a: first",
    "envs/z.yaml": "a: second",
    "envs/deep/a.yaml": "a: deep",
    "chart/web.yaml": "b: named",
    "chart/d.txt": "file",
    "chart/crds/pod.yaml": podOf("crd"),
    "chart/templates/test.yaml": podOf("test\n  annotations: {helm.sh/hook: test}"),
    "chart/.argocd-source.yaml": "helm: {parameters: [{name: c, value: common}]}",
    "chart/.argocd-source-web.yaml": "helm: {parameters: [{name: c, value: $ARGOCD_APP_NAMESPACE}]}",
  });
  // What the release skips is judged as it stands, and so outside its namespace.
  expect(pods).toEqual(["default/crd", "default/test", "shop/deep-named-shop-file-29-true"]);
});

test("kustomize and directory sources are judged beside one that cannot be", async () => {
  const patch = "- {op: replace, path: /spec/containers/0/securityContext/privileged, value: true}";
  const kustomize = {
    namePrefix: "new-",
    images: ["app=other:2"],
    commonLabels: { a: "b" },
    patches: [{ patch, target: { kind: "Pod" } }],
  };
  const sources = [
    { path: "custom", plugin: {} },
    { path: "base", kustomize, directory: { recurse: false } },
    { path: "plain", directory: { recurse: true, exclude: "{skip/*,other.yaml}" } },
    { path: "jsonnet" },
    { path: "chart", helm: { fileParameters: [{ name: "a=values.yaml,b", path: "values.yaml" }] } },
  ];
  const { pods, causes } = await judged({
    ...application("web", { sources }),
    ...application("later", { source: { path: "jsonnet" } }),
    ...application("key", { source: sources[4] }),
    ...application("new", { source: { path: "jsonnet", novel: true } }),
    ...chartOf(""),
    "custom/run.txt": "",
    "jsonnet/main.jsonnet": "{}",
    "base/kustomization.yaml": "namePrefix: old-\nresources: [pod.yaml]",
    "base/pod.yaml": podOf("base", false),
    "plain/deep/pod.yaml": podOf("deep"),
    "plain/skip/pod.yaml": podOf("excluded"),
  });
  expect(pods).toEqual(["default/excluded", "shop/deep", "shop/new-base"]);
  expect(causes).toHaveLength(4);
  for (const cause of ["plugin", "Jsonnet", "no plain key", "spec.source.novel"])
    expect(causes.join()).toContain(cause);
});

test("an ApplicationSet is followed through its generators, in both styles", async () => {
  const folders = { git: { directories: [{ path: "apps/*" }, { path: "apps/off", exclude: true }] } };
  const stages = { list: { elements: [{ env: "dev" }, { env: "prod" }] }, selector: { matchLabels: { env: "prod" } } };
  const template = { spec: { source: { path: "" }, destination: { namespace: "own-{{ env }}-{{path[1]}}" } } };
  const files = { git: { files: [{ path: "teams/*/config.json" }] } };
  const merge = { mergeKeys: ["team"], generators: [files, { list: { elements: [{ team: "b", tier: "gold" }] } }] };
  const templatePatch = '{{ if eq .tier "gold" }}spec: {source: {helm: {releaseName: patched}}}{{ end }}';
  const { pods, causes } = await judged({
    ...set(
      "old",
      { generators: [{ matrix: { generators: [folders, stages], template } }] },
      { path: "{{path}}" },
      "{{ env }}-{{path.basename}}",
    ),
    ...set(
      "go",
      { goTemplate: true, generators: [{ merge }, { clusters: {} }], templatePatch },
      { path: "chart" },
      "{{ .path.basename }}-{{ .tier }}",
    ),
    ...chartOf(podOf("{{ .Release.Name }}")),
    "apps/on/pod.yaml": podOf("one"),
    "apps/off/pod.yaml": podOf("two"),
    "teams/a/config.json": { team: "a", tier: "free" },
    "teams/b/config.json": { team: "b", tier: "free" },
  });
  expect(pods).toEqual(["a-free/go-a-free", "b-gold/patched", "default/two", "own-prod-on/one"]);
  expect(causes).toEqual([expect.stringContaining("spec.generators.clusters")]);
});

test("a gate stops at a change to what an unjudged release may read, and at no other", async () => {
  const remote = { repoURL: "https://charts.invalid", chart: "web", helm: { valueFiles: ["$all/envs/*.yaml"] } };
  const inputs = { "envs/prod.yaml": "a: 1", "custom/run.txt": "1", "fleet/one/data.txt": "1", "lib/a.libsonnet": "1" };
  const folder = folderWith({
    ...application("remote", { sources: [remote, { ref: "all" }] }),
    ...application("custom", { source: { path: "custom", plugin: {} } }),
    ...application("jsonnet", { source: { path: "jsonnet" } }),
    ...set("fleet", { generators: [{ clusters: {} }] }, { path: "fleet/{{name}}" }, "shop"),
    ...inputs,
    "jsonnet/main.jsonnet": "{}",
    "pod.yaml": podOf("safe", false),
  });
  const baseline = folderWith()("baseline.json");
  await scan(folder, `--output=${baseline}`);
  const gate = async () => (await scan(folder, `--baseline=${baseline}`, "--fail-on=high")).code;
  writeFileSync(folder("envs/notes.txt"), "changed");
  expect(await gate()).toBe(0);
  for (const [file, content] of Object.entries(inputs)) {
    writeFileSync(folder(file), `${content}2`);
    expect(await gate(), file).toBe(2);
    writeFileSync(folder(file), content);
  }
});
