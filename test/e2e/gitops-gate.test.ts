// Changes that reach a cluster by a detour: through what an unjudged release reads, or by deploying what was known.

import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { quietMachine } from "../support/sandbox.ts";

const programs = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const PATH = [dirname(programs.helm), dirname(programs.kubectl), process.env.PATH].join(":");

const object = (apiVersion, kind) => (name, rest, metadata) =>
  toYaml({ apiVersion, kind, metadata: { name, namespace: "shop", ...metadata }, ...rest });
const withSpec = (apiVersion, kind) => (name, spec) => object(apiVersion, kind)(name, { spec });
const application = withSpec("argoproj.io/v1alpha1", "Application");
const kustomization = withSpec("kustomize.toolkit.fluxcd.io/v1", "Kustomization");
const secret = object("v1", "Secret");
const pod = (name, privileged, metadata) =>
  object("v1", "Pod")(
    name,
    { spec: { containers: [{ name: "main", image: "app:1", securityContext: { privileged } }] } },
    metadata,
  );
const chart = (folder, more) => ({
  [`${folder}/Chart.yaml`]: toYaml({ apiVersion: "v2", name: folder, version: "1.0.0", ...more }),
});
const SOURCE = { kind: "GitRepository", name: "here" };
const helmRelease = (spec) =>
  withSpec("helm.toolkit.fluxcd.io/v2", "HelmRelease")("web", {
    chart: { spec: { chart: "web", sourceRef: SOURCE } },
    ...spec,
  });
const forEachCluster = (source) =>
  withSpec("argoproj.io/v1alpha1", "ApplicationSet")("agent", {
    generators: [{ clusters: {} }],
    template: { metadata: { name: "{{name}}" }, spec: { source } },
  });

/** `filesWith` gives the repository before the change and after it. The result is the gate's exit code and its output. */
async function gate(filesWith, ruleset = "pod-security-standards") {
  const baseline = folderWith()("baseline.json");
  const scan = (isChanged, ...flags) =>
    cli(["scan", "--from=.", `--ruleset=${ruleset}`, ...flags], {
      cwd: folderWith({ "other/safe.yaml": pod("safe", false), ...filesWith(isChanged) })(),
      env: { PATH },
    });
  await scan(false, `--output=${baseline}`);
  const { code, stdout, stderr } = await scan(true, `--baseline=${baseline}`, "--fail-on=high");
  return [code, stdout + stderr];
}

const stopsAt = (pattern) => [2, expect.stringMatching(pattern)];
const labelled = (isChanged) => pod("web", false, { labels: { onNode: `${isChanged}` } });
const overlay = (isChanged) => ({
  "prod/kustomization.yaml": "resources: [../base]",
  "base/kustomization.yaml": "resources: [pod.yaml]",
  "base/pod.yaml": labelled(isChanged),
});
const component = (isChanged) => ({
  "prod/kustomization.yaml": "resources: [pod.yaml]",
  "prod/pod.yaml": pod("web", false),
  "part/kustomization.yaml": toYaml({
    apiVersion: "kustomize.config.k8s.io/v1alpha1",
    kind: "Component",
    namePrefix: `${isChanged}-`,
  }),
});
const fromOtherSource = (spec) => ({
  "flux/source.yaml": withSpec("source.toolkit.fluxcd.io/v1", "GitRepository")("here", { include: [{}] }),
  "flux/apps.yaml": kustomization("apps", { path: "prod", sourceRef: SOURCE, ...spec }),
});
const withValuesFrom = (files) => ({
  ...chart("web"),
  "flux/release.yaml": helmRelease({ valuesFrom: [{ kind: "Secret", name: "values" }] }),
  ...files,
});
const externalSecret = (name, template) =>
  withSpec("external-secrets.io/v1", "ExternalSecret")("from-vault", { target: { name, template } });

test.for(
  Object.entries({
    "the base of Flux's path": (on) => ({ ...overlay(on), ...fromOtherSource() }),
    "Flux's component": (on) => ({ ...component(on), ...fromOtherSource({ components: ["../part"] }) }),
    "the base of Argo CD's path": (on) => ({ ...overlay(on), "argo/set.yaml": forEachCluster({ path: "prod" }) }),
    "Argo CD's component": (on) => ({
      ...component(on),
      "argo/set.yaml": forEachCluster({ path: "prod", kustomize: { components: ["../part"] } }),
    }),
    "a chart's dependency": (on) => ({
      ...chart("web", { dependencies: [{ name: "common", version: "1.0.0", repository: "file://../common" }] }),
      ...chart("common"),
      "common/templates/pod.yaml": labelled(on),
      "argo/set.yaml": forEachCluster({ path: "web" }),
    }),
    "the values file of an Application in its chart": (on) => ({
      ...chart("apps"),
      "apps/templates/web.yaml": `{{ if .Values.env }}\n${application("web", { source: { path: "web", helm: { valueFiles: ["../values/ENV/web.yaml"] } } }).replace("ENV", "{{ .Values.env }}")}{{ end }}`,
      "values/prod/web.yaml": `privileged: ${on}`,
      "argo/set.yaml": forEachCluster({ path: "apps" }),
    }),
    "the values file that a patch gives a release beside a remote base": (on) => ({
      ...chart("web"),
      "values/prod.yaml": `privileged: ${on}`,
      "prod/release.yaml": helmRelease(),
      "prod/kustomization.yaml": toYaml({
        resources: ["release.yaml", "https://git.invalid/crds//base"],
        patches: [
          {
            target: { kind: "HelmRelease" },
            patch: "- {op: add, path: /spec/chart/spec/valuesFiles, value: [./values/prod.yaml]}",
          },
        ],
      }),
      "flux/apps.yaml": kustomization("apps", { path: "prod", sourceRef: SOURCE }),
    }),
    "the values file in a plugin's arguments": (on) => ({
      ...chart("web"),
      "values/prod.yaml": `privileged: ${on}`,
      "argo/app.yaml": application("app", {
        source: {
          path: "web",
          plugin: { env: [{ name: "ARGS", value: "--values=../values/$ARGOCD_ENV_STAGE.yaml" }] },
        },
      }),
    }),
    "what a plugin's files name, two steps away": (on) => ({
      "web/helmfile.yaml": "bases: [../shared/base.yaml]",
      "shared/base.yaml": "values: ['../values/{{ .Environment.Name }}.yaml']",
      "values/prod.yaml": `privileged: ${on}`,
      "argo/app.yaml": application("app", { source: { path: "web", plugin: { name: "helmfile" } } }),
    }),
    "the data that Jsonnet imports": (on) => ({
      "web/main.jsonnet": "import '../lib/pod.libsonnet'",
      "lib/pod.libsonnet": "std.parseYaml(importstr '../values/prod.yaml')",
      "values/prod.yaml": `privileged: ${on}`,
      "argo/app.yaml": application("app", { source: { path: "web" } }),
    }),
    "a cluster's Secret": (on) => ({
      "argo/set.yaml": forEachCluster({ path: "other" }),
      "argo/prod.yaml": secret("prod", {}, { labels: { "argocd.argoproj.io/secret-type": "cluster", agent: `${on}` } }),
    }),
    "the ExternalSecret that makes its values": (on) =>
      withValuesFrom({
        "flux/values.yaml": externalSecret("values", { data: { "values.yaml": `privileged: ${on}` } }),
      }),
    "that one's template": (on) =>
      withValuesFrom({
        "flux/values.yaml": externalSecret("values", { templateFrom: [{ secret: { name: "template" } }] }),
        "flux/template.yaml": secret("template", { stringData: { "values.yaml": `privileged: ${on}` } }),
      }),
    "the SealedSecret that makes its values": (on) =>
      withValuesFrom({
        "flux/values.yaml": withSpec("bitnami.com/v1alpha1", "SealedSecret")("values", {
          encryptedData: { a: `${on}` },
        }),
      }),
  }),
)("an unjudged release stops the gate at a change to %s", async ([, filesWith]) => {
  expect(await gate(filesWith)).toEqual(
    stopsAt(/Changed, not judged +(Kustomization|Application(Set)?|HelmRelease) shop/),
  );
});

test("it passes a change to other Secrets, to what makes those, and to another overlay", async () => {
  const [code, said] = await gate((on) => ({
    ...overlay(false),
    ...withValuesFrom({ "flux/other.yaml": externalSecret("other", { data: { a: `${on}` } }) }),
    "argo/set.yaml": forEachCluster({ path: "prod" }),
    "argo/app.yaml": application("app", { source: { path: "tool", plugin: { name: "tool" } } }),
    "tool/README.md": "See [the overlay](../dev).",
    "argo/other.yaml": secret("token", { stringData: { a: `${on}` } }),
    "dev/kustomization.yaml": toYaml({ resources: ["../base"], labels: [{ pairs: { a: `${on}` } }] }),
  }));
  expect(code, said).toBe(0);
});

const roots = (folder, nameOf, paths, suffix = "") =>
  Object.fromEntries(
    ["dev", "prod"].map((one) => [
      `${folder}/${one}${suffix}.yaml`,
      application(nameOf(one), { sources: paths(one).map((path) => ({ path })) }),
    ]),
  );
const WORKLOADS = { "web/pod.yaml": pod("web", false), "debug/pod.yaml": pod("debug", true) };
const remote = (namespace) =>
  object("kustomize.toolkit.fluxcd.io/v1", "Kustomization")(
    "debug",
    { spec: { path: "debug", sourceRef: SOURCE, kubeConfig: { secretRef: { name: "kubeconfig" } } } },
    { namespace },
  );
const movingToProd = (on) => (cluster) => (on === (cluster === "prod") ? ["web", "debug"] : ["web"]);

test.for(
  Object.entries({
    "a later source no longer overrides it": (on) => ({
      ...WORKLOADS,
      "patched/pod.yaml": pod("debug", false),
      "argo/app.yaml": application("app", { sources: [{ path: "debug" }, { path: on ? "web" : "patched" }] }),
    }),
    "Flux starts to run the chart's tests": (on) => ({
      ...chart("web"),
      "web/templates/test.yaml": pod("debug", true, { annotations: { "helm.sh/hook": "test" } }),
      "flux/release.yaml": helmRelease({ test: { enable: on } }),
    }),
    "it moves to a cluster whose kubeconfig is in another namespace": (on) => ({
      ...WORKLOADS,
      "flux/debug.yaml": remote(on ? "prod" : "dev"),
    }),
    "it moves to a cluster that another one reaches by the same kubeconfig": (on) => ({
      ...WORKLOADS,
      [`clusters/${on ? "prod" : "dev"}/debug.yaml`]: remote("shop"),
    }),
    "it moves between entry points of one name": (on) => ({
      ...WORKLOADS,
      ...roots("roots", () => "root", movingToProd(on)),
    }),
    "it moves between the regions of one stage": (on) => ({
      ...WORKLOADS,
      ...roots("clusters/live", () => "root", movingToProd(on), "/apps"),
    }),
    "it moves between the files of clusters/": (on) => ({
      ...WORKLOADS,
      ...roots("clusters", (name) => name, movingToProd(on)),
    }),
  }),
)("a pod that the repository had is new when %s", async ([, filesWith]) => {
  expect(await gate(filesWith)).toEqual(stopsAt(/^New +PSS-B003 High +Pod shop\/debug/));
});

/** Prod comes to be as dev is, and staging stays as prod was. So the repository has nothing that it did not have. */
const stages = (on, filesOf, folder = "envs") =>
  Object.assign(
    ...Object.entries({ dev: true, staging: false, prod: on }).map(([name, is]) => filesOf(`${folder}/${name}`, is)),
  );

test("a chart's dependency is judged for each chart that has it", async () => {
  const wrapper = (folder, privileged) => ({
    [`${folder}/Chart.yaml`]: chart("shop", {
      dependencies: [{ name: "web", version: "1.0.0", repository: "file://../../web" }],
    })["shop/Chart.yaml"],
    [`${folder}/values.yaml`]: toYaml({ web: { privileged } }),
  });
  const filesWith = (on) => ({
    ...chart("web"),
    "web/values.yaml": "privileged: false",
    "web/templates/pod.yaml": pod("web", "VALUE").replace("VALUE", "{{ .Values.privileged }}"),
    ...stages(on, wrapper),
  });
  expect(await gate(filesWith)).toEqual(
    stopsAt(/^New +PSS-B003 .* web\/templates\/pod.yaml:\d+ +through envs\/prod\/Chart.yaml/),
  );
});

const remoteRelease = (spec) =>
  helmRelease({ chart: { spec: { chart: "remote", sourceRef: { kind: "HelmRepository", name: "remote" } } }, ...spec });

test.for(
  Object.entries({
    spec: (folder, privileged) => ({ [`${folder}/web.yaml`]: remoteRelease({ values: { privileged } }) }),
    Secret: (folder, privileged) => ({
      [`${folder}/web.yaml`]: remoteRelease({ valuesFrom: [{ kind: "Secret", name: "values" }] }),
      [`${folder}/values.yaml`]: secret("values", { stringData: { "values.yaml": `privileged: ${privileged}` } }),
    }),
  }),
)("an unjudged release stops the gate when prod takes over dev's %s", async ([, filesOf]) => {
  expect(await gate((on) => stages(on, filesOf))).toEqual(stopsAt(/Changed, not judged +HelmRelease shop\/web/));
});

test("each region of a stage takes the variables in its own folder", async () => {
  const region = (folder, privileged) => ({
    [`${folder}/apps.yaml`]: kustomization("apps", {
      path: "web",
      sourceRef: SOURCE,
      postBuild: { substituteFrom: [{ kind: "Secret", name: "variables" }] },
    }),
    [`${folder}/variables.yaml`]: secret("variables", { stringData: { debug: `${privileged}` } }),
  });
  const filesWith = (on) => ({ "web/pod.yaml": pod("web", `\${debug}`), ...stages(on, region, "clusters/live") });
  expect(await gate(filesWith)).toEqual(stopsAt(/^New +PSS-B003 .* clusters\/live\/prod/));
});

test("a hook that also runs at an install is judged without Flux's tests", async () => {
  const filesWith = (on) => ({
    ...chart("web"),
    "web/templates/test.yaml": pod("debug", on, { annotations: { "helm.sh/hook": "test, post-install" } }),
    "flux/release.yaml": helmRelease(),
  });
  expect(await gate(filesWith)).toEqual(stopsAt(/^New +PSS-B003 High +Pod shop\/debug/));
});

test.for([
  ["files of one folder", "roots", ""],
  ["folders of one stage", "clusters/live", "/apps"],
])("two %s that deploy the same pod stop the gate when they come to share another", async ([, folder, suffix]) => {
  const inFolder = (paths) => ({ ...WORKLOADS, ...roots(folder, (name) => name, paths, suffix) });
  expect(await gate((on) => inFolder((cluster) => (on || cluster === "dev" ? ["web", "debug"] : ["web"])))).toEqual(
    stopsAt(`not judged +Application shop/prod .*as ${folder}/dev${suffix}.yaml does`),
  );
  const [code, said] = await gate((on) => ({ ...inFolder(() => ["web"]), "web/pod.yaml": labelled(on) }));
  expect(code, said).toBe(0);
});

test("a submodule that is not checked out stops the gate when its commit changes, and an Application that has it is not judged", async () => {
  const folder = folderWith({
    ".gitmodules": "",
    "apps/web.yaml": pod("web", false),
    "argo/app.yaml": application("app", { source: { path: "apps", directory: { recurse: true } } }),
  });
  mkdirSync(folder("apps/vendor"));
  const git = (...args) => command(["git", ...args], { cwd: folder() });
  const pointAt = (digit) => git("update-index", "--add", "--cacheinfo", `160000,${digit.repeat(40)},apps/vendor`);
  const scan = async (...flags) => {
    const { code, stdout, stderr } = await cli(["scan", "--from=.", "--fail-on=high", ...flags], { cwd: folder() });
    return [code, stdout + stderr];
  };
  const baseline = folderWith()("baseline.json");
  await git("init");
  await pointAt("1");
  expect(await scan(`--output=${baseline}`)).toEqual(
    stopsAt(/Application shop\/app\n +its submodule apps\/vendor is not/),
  );
  expect((await scan(`--baseline=${baseline}`))[0]).toBe(0);
  await pointAt("2");
  expect(await scan(`--baseline=${baseline}`)).toEqual(stopsAt(/Changed, not judged +Submodule apps\/vendor/));
});

test.for([
  ["its role", "team", stopsAt(/Changed, not judged +RoleBinding shop\/team/)],
  ["another role", "other", [0, expect.any(String)]],
])(
  "a binding whose role another folder's entry point deploys is watched for a change to %s",
  async ([, name, expected]) => {
    const rbac = (kind) => object("rbac.authorization.k8s.io/v1", kind);
    const filesWith = (isChanged) => ({
      "argo/platform/app.yaml": application("roles", { source: { path: "roles" } }),
      "argo/teams/app.yaml": application("teams", { source: { path: "teams" } }),
      "roles/role.yaml": rbac("Role")(name, {
        rules: [{ apiGroups: [""], resources: [isChanged ? "secrets" : "pods"], verbs: ["get"] }],
      }),
      "teams/binding.yaml": rbac("RoleBinding")("team", {
        roleRef: { kind: "Role", name: "team" },
        subjects: [{ kind: "Group", name: "team" }],
      }),
    });
    expect(await gate(filesWith, "kubernetes-hardening")).toEqual(expected);
  },
);
