// What Flux and Argo CD would deploy, rendered by the real helm and kubectl.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { startReceiver } from "../support/receiver.ts";
import { quietMachine } from "../support/sandbox.ts";

const programs = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const PATH = [dirname(programs.helm), dirname(programs.kubectl), process.env.PATH].join(":");

const podOf = (name, privileged) => `apiVersion: v1
kind: Pod
metadata:
  name: ${name}
spec:
  containers:
    - name: main
      image: app:1
      securityContext:
        privileged: ${privileged}
`;
const CHART = {
  "charts/web/Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0",
  "charts/web/values.yaml": "privileged: false",
  "charts/web/templates/pod.yaml": podOf("{{ .Release.Name }}", "{{ .Values.privileged }}"),
};
const metadata = { name: "shop", namespace: "shop" };
const helmRelease = (chart, kind) => ({
  apiVersion: "helm.toolkit.fluxcd.io/v2",
  kind: "HelmRelease",
  metadata,
  spec: { chart: { spec: { chart, sourceRef: { kind, name: "shop" } } }, values: { privileged: true } },
});

const run = (folder, ...args) => cli(args, { cwd: folder(), env: { PATH } });

/** Where each privileged container is said to be. */
async function privilegedIn(files, ...flags) {
  const scan = ["scan", "--from", ".", "--ruleset=pod-security-standards", "--format=sarif", ...flags];
  const { stdout, stderr } = await run(folderWith(files), ...scan);
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout)
    .runs.flatMap(({ results }) => results)
    .filter(({ ruleId, level }) => ruleId.endsWith("PSS-B003") && level === "error")
    .map(({ locations: [{ physicalLocation: at }] }) => `${at.artifactLocation.uri}:${at.region.startLine}`);
}

test("a HelmRelease and an Application are judged with their own values, at the template's line", async () => {
  const application = {
    apiVersion: "argoproj.io/v1alpha1",
    kind: "Application",
    metadata,
    spec: {
      source: { path: "charts/web", helm: { parameters: [{ name: "privileged", value: "true" }] } },
      destination: { namespace: "shop" },
    },
  };
  expect(await privilegedIn(CHART)).toEqual([]);
  for (const release of [helmRelease("./charts/web", "GitRepository"), application])
    expect(await privilegedIn({ ...CHART, "release.yaml": toYaml(release) })).toEqual([
      "charts/web/templates/pod.yaml:10",
    ]);
});

test("a chart is fetched from its repository only with --allow-remote", async () => {
  const served = folderWith(CHART);
  await command([programs.helm, "package", "charts/web"], { cwd: served() });
  await command([programs.helm, "repo", "index", "."], { cwd: served() });
  const server = await startReceiver(({ url }, response) => response.write(readFileSync(served(url))));
  const source = {
    apiVersion: "source.toolkit.fluxcd.io/v1",
    kind: "HelmRepository",
    metadata,
    spec: { url: server.url },
  };
  const files = { "release.yaml": toYaml(helmRelease("web", "HelmRepository"), source) };
  expect([await privilegedIn(files), server.requests]).toEqual([[], []]);
  expect(await privilegedIn(files, "--allow-remote")).toEqual([expect.stringMatching(/^release.yaml:/)]);
});

test("a kustomization's helmCharts are rendered, and a patch is named where it sets the field", async () => {
  const helmCharts = [{ name: "web", releaseName: "shop", valuesInline: { privileged: true } }];
  expect(await privilegedIn({ ...CHART, "kustomization.yaml": toYaml({ helmCharts }) })).toHaveLength(1);
  expect(
    await privilegedIn({
      "base/kustomization.yaml": "resources: [pod.yaml]",
      "base/pod.yaml": podOf("web", false),
      "prod/kustomization.yaml": "resources: [../base]\nnamePrefix: prod-\npatches: [{path: patch.yaml}]",
      "prod/patch.yaml": podOf("web", true),
    }),
  ).toEqual(["prod/patch.yaml:10"]);
});

test("a chart that draws random names passes its own baseline, and --exclude leaves a template out", async () => {
  const files = { ...CHART, "charts/web/templates/random.yaml": podOf("job-{{ randAlphaNum 5 | lower }}", true) };
  const folder = folderWith(files);
  const baseline = folderWith()("baseline.json");
  await run(folder, "scan", "--from", ".", "--output", baseline);
  expect(await run(folder, "scan", "--from", ".", "--baseline", baseline, "--fail-on=low")).toMatchObject({ code: 0 });
  expect([await privilegedIn(files), await privilegedIn(files, "--exclude=random.yaml")]).toEqual([
    ["charts/web/templates/random.yaml:10"],
    [],
  ]);
});

test("policy test passes the shipped policies, and names an example that gets the wrong result", async () => {
  expect(await cli(["policy", "test", packagePath("examples", "policies")])).toMatchObject({ code: 0 });
  const example = (name) => readFileSync(packagePath("examples", "policies", name), "utf8");
  const swapped = folderWith({
    "own.yaml": example("registries.yaml"),
    "own.pass.yaml": example("registries.fail.yaml"),
    "own.fail.yaml": example("registries.fail.yaml"),
  });
  expect(await cli(["policy", "test", swapped()])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("ACME-1 is Failed for Deployment shop/web"),
  });
});
