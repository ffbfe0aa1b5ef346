// What Flux and Argo CD would deploy, rendered by the real helm and kubectl.

import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { annexOf } from "../../reports/annex.ts";
import { findingsIn } from "../../reports/findings.ts";
import { rulesOf } from "../../reports/schema.ts";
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

const fluxSource = (kind, name, spec) => ({
  apiVersion: "source.toolkit.fluxcd.io/v1",
  kind,
  metadata: { ...metadata, name },
  spec,
});

function releaseWith(name, spec) {
  const usual = helmRelease("charts/web", "GitRepository");
  return { ...usual, metadata: { ...metadata, name }, spec: { chart: usual.spec.chart, ...spec } };
}

const run = (folder, ...args) => cli(args, { cwd: folder(), env: { PATH } });

/** The names of the privileged pods, and why releases are not judged. */
async function judge(files, ...flags) {
  const scan = ["scan", "--from", ".", "--ruleset=pod-security-standards", "--format=json", ...flags];
  const report = JSON.parse((await run(folderWith(files), ...scan)).stdout);
  const failed = [...findingsIn(rulesOf(report))].filter(
    ({ rule, status }) => rule.id === "PSS-B003" && status === "Failed",
  );
  return {
    privileged: failed.map(({ target }) => target.name).sort(),
    causes: annexOf(report).files.releases.flatMap(({ cause }) => cause ?? []),
  };
}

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

test("a chart is rendered from an OCI registry, by its tag, a range or its digest", async () => {
  const served = folderWith(CHART);
  await command([programs.helm, "package", "charts/web"], { cwd: served() });
  const digestOf = (bytes) => `sha256:${hash("sha256", bytes)}`;
  const blobs = new Map();
  function stored(mediaType, bytes) {
    blobs.set(digestOf(bytes), { mediaType, bytes });
    return { mediaType, digest: digestOf(bytes), size: Buffer.byteLength(bytes) };
  }
  const config = stored("application/vnd.cncf.helm.config.v1+json", '{"name":"web","version":"1.0.0"}');
  const layer = stored("application/vnd.cncf.helm.chart.content.v1.tar+gzip", readFileSync(served("web-1.0.0.tgz")));
  const content = JSON.stringify({ schemaVersion: 2, config, layers: [layer] });
  const { digest } = stored("application/vnd.oci.image.manifest.v1+json", content);
  blobs.set("1.0.0", blobs.get(digest));
  blobs.set("list", { mediaType: "application/json", bytes: '{"tags":["1.0.0"]}' });
  const registry = await startReceiver(({ url }, response) => {
    const { mediaType, bytes } = blobs.get(url.split("/").at(-1)) ?? {};
    if (!bytes) return response.writeHead(404);
    const headers = { "content-length": Buffer.byteLength(bytes), "docker-content-digest": digestOf(bytes) };
    response.writeHead(200, { "content-type": mediaType, ...headers }).write(bytes);
  });
  const url = `oci://127.0.0.1:${registry.port}/charts`;
  const byReference = (name, ref) => [
    fluxSource("OCIRepository", name, { url: `${url}/web`, insecure: true, ref }),
    releaseWith(name, { chart: null, chartRef: { kind: "OCIRepository", name }, values: { privileged: true } }),
  ];
  const all = toYaml(
    ...byReference("tag", { tag: "1.0.0" }),
    ...byReference("range", { semver: "1.x" }),
    ...byReference("digest", { digest }),
    fluxSource("HelmRepository", "shop", { url, type: "oci", insecure: true }),
    helmRelease("web", "HelmRepository"),
  );
  expect([await privilegedIn({ "all.yaml": all }), registry.requests]).toEqual([[], []]);
  expect((await judge({ "all.yaml": all }, "--allow-remote")).privileged).toEqual(["digest", "range", "shop", "tag"]);
});

test("a HelmRelease gets its values, its name and its patches as in Flux", async () => {
  const values = (kind, name, content) => ({ apiVersion: "v1", kind, metadata: { ...metadata, name }, ...content });
  const [on, off] = ["on", "off"].map((name) => ({ kind: "Secret", name }));
  const atPath = (key) => ({ kind: "ConfigMap", name: "words", valuesKey: key, targetPath: "privileged" });
  const patch = '[{"op":"replace","path":"/spec/containers/0/securityContext/privileged","value":false}]';
  const hooked = (postRenderStrategy) => ({
    postRenderStrategy,
    values: { privileged: true, hook: true },
    postRenderers: [{ kustomize: { patches: [{ patch, target: { kind: "Pod" } }] } }],
  });
  const long = "a".repeat(60);
  const ownFiles = { ...helmRelease("charts/web", "GitRepository").spec.chart.spec, valuesFiles: ["on.yaml"] };
  const name = "{{ .Release.Name }}\n  annotations: { {{ if .Values.hook }}helm.sh/hook: pre-install{{ end }} }";
  const { privileged, causes } = await judge({
    ...CHART,
    "charts/web/templates/pod.yaml": podOf(name, "{{ .Values.privileged }}"),
    "on.yaml": "privileged: true",
    "all.yaml": toYaml(
      values("Secret", "on", { stringData: { "values.yaml": "privileged: true" } }),
      values("Secret", "off", { data: { "values.yaml": btoa("privileged: false") } }),
      values("ConfigMap", "words", { data: { high: "true", low: "false" } }),
      fluxSource("HelmChart", "own", ownFiles),
      releaseWith("own-files", { chart: null, chartRef: { kind: "HelmChart", name: "own" } }),
      releaseWith("later-entry", { valuesFrom: [atPath("low"), on] }),
      releaseWith("later-path", { valuesFrom: [off, atPath("high")] }),
      releaseWith("turned-off", { valuesFrom: [atPath("high"), off] }),
      releaseWith("optional", { valuesFrom: [on, { kind: "Secret", name: "absent", optional: true }] }),
      releaseWith("hook-spared", hooked("nohooks")),
      releaseWith("hook-patched", hooked("combined")),
      releaseWith("unknown", { novelty: true }),
      releaseWith(long, { values: { privileged: true } }),
    ),
  });
  const shortened = `${long.slice(0, 40)}-${hash("sha256", long).slice(0, 12)}`;
  expect(privileged).toEqual([shortened, "hook-spared", "later-entry", "later-path", "optional", "own-files"]);
  expect(causes.sort()).toEqual([expect.stringContaining("spec.novelty"), expect.stringContaining("Secret absent")]);
});

test("only a change to what hangs on the cluster's answer stops a gate", async () => {
  const template = (name) => `charts/web/templates/${name}`;
  const partly = (name, more) => `${podOf(name, false)}{{- if lookup "v1" "Node" "" "" }}\n  ${more}\n{{- end }}`;
  const files = {
    ...CHART,
    "charts/web/values.yaml": "privileged: false\nagent: false",
    [template("_helpers.tpl")]: '{{ define "later" }}{{ if .Release.IsUpgrade }}yes{{ end }}{{ end }}',
    [template("agent.yaml")]: `{{ if include "later" . }}\n${podOf("agent", "{{ .Values.agent }}")}{{ end }}`,
    [template("partly.yaml")]: partly("partly", "hostname: a"),
  };
  const folder = folderWith(files);
  const baseline = folderWith()("baseline.json");
  const scan = ["scan", "--from", ".", "--ruleset=pod-security-standards", "--fail-on=high"];
  expect(await run(folder, ...scan, "--output", baseline)).toMatchObject({ code: 0 });
  async function stoppedAt(changes) {
    for (const [name, text] of Object.entries({ ...files, ...changes })) writeFileSync(folder(name), text);
    const { code, stderr } = await run(folder, ...scan, "--baseline", baseline);
    return code && [...new Set(stderr.match(/\w+\.yaml(?= \(digest)/g))];
  }
  expect(await stoppedAt({ "charts/web/values.yaml": "privileged: false\nagent: false\nother: 1" })).toBe(0);
  expect(await stoppedAt({ "charts/web/values.yaml": "privileged: false\nagent: true" })).toEqual(["agent.yaml"]);
  expect(await stoppedAt({ [template("partly.yaml")]: partly("partly", "hostPID: true") })).toEqual(["partly.yaml"]);
  expect(await stoppedAt({ [template("partly.yaml")]: `# New.\n${partly("partly", "hostname: a")}` })).toBe(0);
  expect(await stoppedAt({ [template("pod.yaml")]: podOf("{{ .Release.Name }}", "{{ .Release.IsUpgrade }}") })).toEqual(
    ["pod.yaml"],
  );
});

const ASKS = '{{ if .Capabilities.APIVersions.Has "example.com/v1" }}';
test.for([
  [
    "a value by index",
    `${ASKS}\n${podOf("a", '{{ index .Values "a-b" }}')}{{ end }}`,
    "values.yaml",
    (on) => `a-b: ${on}`,
  ],
  [
    "a value by with",
    `${podOf("a", false)}{{ with .Values.a }}{{ if $.Release.IsUpgrade }}\n  hostPID: {{ .b }}{{ end }}{{ end }}`,
    "values.yaml",
    (on) => `a: {b: ${on}}`,
  ],
  ["a file", `${ASKS}\n{{ .Files.Get "pod.txt" }}{{ end }}`, "pod.txt", (on) => podOf("a", on)],
  [
    "a value that asks",
    "{{ tpl .Values.extra . }}",
    "values.yaml",
    (on) => toYaml({ extra: on ? `${ASKS}\n${podOf("a", true)}{{ end }}` : "" }),
  ],
])("a template that hangs on the cluster stops the gate through %s", async ([, template, name, content]) => {
  const withChange = (on) =>
    folderWith({ ...CHART, "charts/web/templates/a.yaml": template, [`charts/web/${name}`]: content(on) });
  const baseline = folderWith()("baseline.json");
  await run(withChange(false), "scan", "--from=.", "--output", baseline);
  const { code, stderr } = await run(withChange(true), "scan", "--from=.", "--baseline", baseline, "--fail-on=high");
  expect([code, stderr]).toEqual([2, expect.stringContaining("a.yaml (digest")]);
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
