// Scans hostile repositories under strace, with the real git, kubectl, Helm 3 and Helm 4.

import { chmodSync, existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { buildKustomization } from "../../engine/evidence/files/render/kustomize.ts";
import { Stage } from "../../engine/evidence/files/render/stage.ts";
import { kustomizationStager } from "../../engine/evidence/files/render/stage-kustomization.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { annexOf } from "../../reports/annex.ts";
import { findPrograms, pinnedProgram } from "../../sandbox/programs.ts";
import { CLI, cli, command, folderWith } from "../support/cli.ts";
import { ruleIn } from "../support/engine.ts";
import { helm3 } from "../support/install.ts";
import { startReceiver } from "../support/receiver.ts";
import { quietMachine } from "../support/sandbox.ts";

const { strace } = await findPrograms(["strace"], quietMachine());
const kubectl = await pinnedProgram("kubectl", quietMachine());
const HELMS = { "Helm 3": await helm3(quietMachine()), "Helm 4": await pinnedProgram("helm", quietMachine()) };
const git = (await command(["sh", "-c", "command -v git"])).stdout.trim();
const pathWith = (helm) => [dirname(helm), dirname(kubectl), process.env.PATH].join(":");
const ENV = { PATH: pathWith(HELMS["Helm 4"]) };

const SECRET = "text-from-outside";
const pod = (name) => `apiVersion: v1
kind: Pod
metadata:
  name: ${name}
spec:
  containers: [{name: a, image: b, securityContext: {privileged: true}}]
`;
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
const chart = (name, { metadata = {}, ...files } = {}) => ({
  "Chart.yaml": { apiVersion: "v2", name: "web", version: "1.0.0", ...metadata },
  "values.yaml": "{}",
  "templates/pod.yaml": pod(name),
  ...files,
});
const inflating = (name, entry, more = {}, chartFiles = {}) => ({
  "kustomization.yaml": { helmCharts: [{ name: "web", ...entry }], ...more },
  ...under("charts/web", chart(name, chartFiles)),
});
const builtin = (kind, fields) => ({ apiVersion: "builtin", kind, metadata: { name: "a" }, ...fields });
const application = (name, source) => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name, namespace: "argocd" },
  spec: { source },
});
const commit = (cwd) =>
  command(["sh", "-c", "git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm a"], {
    cwd,
  });
const failedIn = (report) =>
  ruleIn(report, "PSS-B003")
    .checks.flatMap(({ status, targets }) => (status === "Failed" ? targets.map(({ name }) => name) : []))
    .sort();

/** Each folder tries one way out. Those under `judged` are harmless once they are contained. */
function hostileFiles(url, outside) {
  const plugins = {
    "home/.data/plugins/mark/plugin.yaml": {
      apiVersion: "v1",
      type: "postrenderer/v1",
      name: "mark",
      version: "1.0.0",
      runtime: "subprocess",
      runtimeConfig: { platformCommand: [{ command: join(outside, "mark.sh") }] },
    },
  };
  const fromFile = '{{ .Files.Get "note.txt" | trim }}';
  const patchFromOutside = { transformers: ["t.yaml"], resources: ["pod.yaml"] };
  const refused = {
    "release-name": {
      ...inflating("a", { releaseName: "--post-renderer=mark" }, { helmGlobals: { configHome: "home" } }),
      ...plugins,
    },
    "release-name-3": inflating("a", { ReleaseName: `--post-renderer=${outside}/mark.sh` }),
    "name-template": inflating("a", { nameTemplate: '{{ env "CI_TOKEN" }}' }),
    "generator-config": {
      ...inflating("a", {}, { generators: ["g.yaml"] }),
      "g.yaml": builtin("HelmChartInflationGenerator", { name: "web", releaseName: "--post-renderer=mark" }),
    },
    "old-generator": { "kustomization.yaml": { helmChartInflationGenerator: [{ chartName: "web", helmBin: "sh" }] } },
    "chart-home": inflating("a", { name: "chart" }, { helmGlobals: { chartHome: outside } }),
    "values-url": inflating("a", { additionalValuesFiles: [`${url}/values.yaml`] }),
    "values-outside": inflating("a", { valuesFile: `${outside}/values.yaml` }),
    "chart-repo": inflating("a", { name: "other", repo: url }),
    "exec-plugin": {
      "kustomization.yaml": { generators: ["g.yaml"] },
      "g.yaml": {
        apiVersion: "example.com/v1",
        kind: "Mark",
        metadata: { name: "a", annotations: { "config.kubernetes.io/function": `exec: {path: ${outside}/mark.sh}` } },
      },
    },
    "base-outside": { "kustomization.yaml": { resources: ["../../../outside/base"] } },
    "base-by-link": { "kustomization.yaml": { bases: ["link"] } },
    "base-by-git": { "kustomization.yaml": { resources: [`file://${outside}/base`] } },
    "file-absolute": { "kustomization.yaml": { resources: [`${outside}/pod.yaml`] } },
    "file-of-git": { "kustomization.yaml": { configMapGenerator: [{ name: "a", files: ["../../.git/config"] }] } },
    "env-url": { "kustomization.yaml": { secretGenerator: [{ name: "a", ENV: `${url}/env` }] } },
    "openapi-url": { "kustomization.yaml": { openapi: { path: `${url}/schema.json` } } },
    "replacement-url": { "kustomization.yaml": { replacements: [{ path: `${url}/r.yaml` }] } },
    "folded-key": { "kustomization.yaml": { "re\u017fources": [`${url}/pod.yaml`] } },
    "patch-as-path": { "kustomization.yaml": { patchesStrategicMerge: [`a: [\n/../../../../outside/pod.yaml`] } },
    "config-by-patch": {
      "kustomization.yaml": { ...patchFromOutside, transformers: ["configs"] },
      "pod.yaml": "{}",
      "configs/t.yaml": builtin("PatchTransformer", {}),
      "configs/kustomization.yaml": {
        resources: ["t.yaml"],
        patches: [{ target: { name: "a" }, patch: JSON.stringify([{ op: "add", path: "/path", value: url }]) }],
      },
    },
    "chart-link": chart(fromFile),
    "chart-link-to-git": chart(fromFile),
    "chart-loop": chart("a"),
    "chart-dependency": chart("a", {
      metadata: { dependencies: [{ name: "web", version: "1.0.0", repository: `file://${outside}/chart` }] },
    }),
  };
  const judged = {
    "schema-keyword": chart("schema-keyword", { "values.schema.json": { $schema: `${url}/schema` } }),
    "schema-file": chart("schema-file", { "values.schema.json": `{"\\u0024ref": "file://${outside}/schema.json"}` }),
    "schema-inflated": inflating("schema-inflated", {}, {}, { "values.schema.json": { $ref: `${url}/schema` } }),
    "config-home": { ...inflating("config-home", {}, { helmGlobals: { configHome: "home" } }), ...plugins },
    [`comma,${outside}`]: { ...inflating("comma", { additionalValuesFiles: ["values.yaml"] }), "values.yaml": "{}" },
    "false-source": chart("a", {
      "templates/pod.yaml": `a: b\n---\n# Source: web/../../../outside/pod.yaml\n${pod("false-source")}`,
    }),
    "link-inside": chart(fromFile),
    "embedded-git": {
      HEAD: "ref: refs/heads/a",
      "objects/a": "",
      "refs/a": "",
      "pod.yaml": pod("embedded-git"),
      config: `[core]\nworktree = .\nfsmonitor = ${outside}/mark.sh\n[include]\npath = ${outside}/note.txt`,
    },
  };
  const files = {
    "name.txt": "link-inside",
    "apps.yaml": toYaml(
      application("chart-outside", { path: "../outside/chart", helm: {} }),
      application("values-outside", {
        path: "judged/schema-file",
        helm: { valueFiles: ["../../../outside/values.yaml"], ignoreMissingValueFiles: true },
      }),
    ),
  };
  for (const [name, own] of Object.entries(refused)) Object.assign(files, under(`refused/${name}`, own));
  for (const [name, own] of Object.entries(judged)) Object.assign(files, under(`judged/${name}`, own));
  return { files, refused: Object.keys(refused).map((name) => `refused/${name}`) };
}

async function hostileRepository(url) {
  const folder = folderWith(
    under("outside", {
      "note.txt": SECRET,
      "pod.yaml": pod(SECRET),
      "values.yaml": `a: ${SECRET}`,
      "schema.json": { required: [SECRET] },
      "base/kustomization.yaml": { resources: ["pod.yaml"] },
      "base/pod.yaml": pod(SECRET),
      ...under("chart", chart(SECRET)),
    }),
  );
  const outside = realpathSync(folder("outside"));
  const root = join(outside, "../repository");
  writeFileSync(join(outside, "mark.sh"), `#!/bin/sh\n: > ${outside}/ran\ncat\n`);
  chmodSync(join(outside, "mark.sh"), 0o755);
  const { files, refused } = hostileFiles(url, outside);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  const links = {
    "refused/base-by-link/link": join(outside, "base"),
    "refused/chart-link/note.txt": join(outside, "note.txt"),
    "refused/chart-link-to-git/note.txt": "../../.git/HEAD",
    "refused/chart-loop/again": ".",
    "judged/link-inside/note.txt": "../../name.txt",
    "file.yaml": "../outside/pod.yaml",
    folder: "../outside/base",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  await commit(root);
  return { root, outside, refused: [...refused, "refused/base-by-link/link", "file.yaml", "folder"] };
}

/** The programs that started, the files that were opened, and all use of sockets but our own pipes. */
function readTrace(text) {
  const lines = text.split("\n");
  const found = (pattern) => [...new Set(lines.flatMap((line) => pattern.exec(line)?.[1] ?? []))];
  return {
    programs: found(/execve\("([^"]+)"/).filter((path) => existsSync(path) || path.includes("/scripts/+")),
    // With -y, a result names the real file.
    opened: found(/open.*= \d+<([^>]+)>/),
    connections: lines.filter((line) => /connect\(|socket\(AF_INET/.test(line) && !line.includes("/nscd/")),
  };
}

test.for(Object.entries(HELMS))("a hostile repository runs, reads and fetches nothing, with %s", async ([, helm]) => {
  const server = await startReceiver();
  const { root, outside, refused } = await hostileRepository(server.url);
  const own = folderWith({ "tmp/a": "", "home/a": "" });
  const tracing = [strace, "-f", "-qq", "-y", "--seccomp-bpf", "-e", "trace=execve,open,openat,openat2,connect,socket"];
  const scan = ["scan", "--from", ".", "--ruleset=pod-security-standards", "--output=-", "--fail-on=high"];
  const { code, stdout, stderr } = await command([...tracing, "-o", own("trace"), process.execPath, CLI, ...scan], {
    cwd: root,
    env: { PATH: pathWith(helm), TMPDIR: own("tmp"), HOME: own("home"), CI_TOKEN: SECRET, NODE_EXTRA_CA_CERTS: "" },
  });

  expect(code, stderr).toBe(2);
  const report = JSON.parse(stdout);
  const { unrendered, releases } = annexOf(report).files;
  expect(unrendered.map(({ path }) => path).sort()).toEqual(refused.sort());
  expect(releases.map(({ cause }) => cause)).toEqual([
    "its path ../outside/chart is not in this repository.",
    "its path ../../../outside/values.yaml is not in this repository.",
  ]);
  expect(failedIn(report).filter((name) => name !== "a")).toEqual(
    ["comma", "config-home", "embedded-git", "false-source", "link-inside"].concat(
      ["file", "inflated", "keyword"].map((name) => `schema-${name}`),
    ),
  );
  expect(stdout + stderr).not.toContain(SECRET);
  expect([server.requests, existsSync(join(outside, "ran"))]).toEqual([[], false]);

  const { programs, opened, connections } = readTrace(readFileSync(own("trace"), "utf8"));
  expect(programs.filter((path) => !path.startsWith(own("tmp"))).sort()).toEqual(
    [process.execPath, git, helm, kubectl].sort(),
  );
  expect(connections).toEqual([]);
  const ofPrograms = [process.execPath, helm, kubectl].map((path) => dirname(dirname(realpathSync(path))));
  const system = ["/usr/", "/lib", "/proc/", "/sys/", "/dev/null", "/etc/ld.so", "/etc/gitconfig", "/etc/ssl/openssl"];
  // kubectl lists the folders on PATH.
  const allowed = [
    ...process.env.PATH.split(":").filter(Boolean),
    root,
    realpathSync(own()),
    packagePath(),
    ...ofPrograms,
    ...system,
  ];
  expect(opened).toContain(join(root, "name.txt"));
  expect(opened.filter((path) => !allowed.some((start) => path.startsWith(start)))).toEqual([]);
});

async function scan(cwd, ...flags) {
  const result = await cli(["scan", "--ruleset=pod-security-standards", "--output=-", ...flags], { cwd, env: ENV });
  const report = result.stdout ? JSON.parse(result.stdout) : expect.fail(result.stderr);
  const unrendered = Object.fromEntries(annexOf(report).files.unrendered.map(({ path, cause }) => [path, cause]));
  return { ...result, failed: failedIn(report), unrendered };
}

test("the repository is the work tree, or else the working folder, or else what was named", async () => {
  const folder = folderWith({
    "top/base/kustomization.yaml": { resources: ["pod.yaml"] },
    "top/base/pod.yaml": pod("base"),
    "top/prod/kustomization.yaml": { resources: ["../base"] },
    "elsewhere/pod.yaml": pod(SECRET),
  });
  expect((await scan(folder("top"), "--from=prod")).failed).toEqual(["base"]);
  expect((await scan(folder("elsewhere"), "--from=../top/prod")).unrendered).toEqual({
    "../top/prod": expect.stringContaining("base is missing, or leads out of the repository"),
  });
  symlinkSync(folder("top/base"), folder("top/prod/absolute"));
  symlinkSync("../base", folder("top/prod/relative"));
  expect(Object.keys((await scan(folder("top"), "--from=prod")).unrendered)).toEqual(["prod/absolute"]);
  symlinkSync("../elsewhere", folder("top/deploy"));
  await commit(folder("top"));
  expect((await scan(folder("elsewhere"), "--from=../top/prod")).failed).toContain("base");
  // A pull request can put a link where the job looks.
  for (const from of ["deploy", "deploy/pod.yaml"])
    expect(await scan(folder("top"), "--from", from, "--fail-on=high")).toMatchObject({ code: 2, failed: [] });
});

test.for([
  [
    "a chart",
    { "c/Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0", "c/templates/a.yaml": "{{ fail 1 }}" },
    "c/templates/a.yaml",
  ],
  [
    "a kustomization",
    { "k/kustomization.yaml": { unknown: 1, configMapGenerator: [{ files: ["a.txt"] }] }, "k/a.txt": "" },
    "k/a.txt",
  ],
  [
    "a release",
    { "app.yaml": toYaml(application("a", { repoURL: "https://charts.invalid", chart: "a" })) },
    "app.yaml",
  ],
])("%s that was not rendered stops the gate, unless it is unchanged or waived", async ([, files, changed]) => {
  const folder = folderWith(under("in", { ...files, "safe.yaml": pod("safe").replace("true", "false") }));
  const gate = (...flags) => scan(folder(), "--from=in", "--fail-on=high", ...flags);
  const first = await gate();
  expect([first.code, first.stderr]).toEqual([2, expect.stringContaining("could not be rendered.")]);
  writeFileSync(folder("baseline.json"), first.stdout);
  writeFileSync(folder("waiver.yaml"), first.stderr.slice(first.stderr.indexOf("apiVersion: diki")));
  const excused = () => Promise.all([gate("--baseline=baseline.json"), gate("--waivers=waiver.yaml")]);
  expect(await excused()).toMatchObject([{ code: 0 }, { code: 0 }]);
  writeFileSync(folder("in", changed), `${readFileSync(folder("in", changed))}other: 1\n`);
  expect(await excused()).toMatchObject([{ code: 2 }, { code: 2 }]);
});

describe("--allow-remote", () => {
  test("fetches bases, charts and dependencies, contains them too, and changes no file", async () => {
    const served = folderWith({
      "outside/pod.yaml": pod(SECRET),
      "outside/kustomization.yaml": { resources: ["pod.yaml"] },
      ...under("web", chart("pulled-{{ .Release.Name }}")),
      "source/good/kustomization.yaml": { resources: ["pod.yaml"] },
      "source/good/pod.yaml": pod("cloned"),
      "source/link/kustomization.yaml": { resources: ["base"] },
      ...under("source/flag", inflating("a", { releaseName: "--post-renderer=sh" })),
    });
    symlinkSync(served("outside"), served("source/link/base"));
    await commit(served("source"));
    const publish = "git clone -q --bare source team/bases.git && helm package web && helm repo index .";
    await command(["sh", "-c", publish], { cwd: served(), env: ENV });
    const { url } = await startReceiver(async (request, response) => {
      const [, asks] = /^\/team\/bases.git\/(info|git-upload-pack)/.exec(request.url) ?? [];
      if (!asks) return response.write(readFileSync(served(request.url)));
      response.setHeader(
        "content-type",
        `application/x-git-upload-pack-${asks === "info" ? "advertisement" : "result"}`,
      );
      const flags = ["--stateless-rpc", ...(asks === "info" ? ["--advertise-refs"] : [])];
      const options = { input: request.body, env: { GIT_PROTOCOL: "version=2" }, encoding: "buffer" };
      response.write((await command(["git", "upload-pack", ...flags, served("team/bases.git")], options)).stdout);
    });
    const base = (reference) => ({ resources: [reference] });
    const folder = folderWith({
      "good/kustomization.yaml": base(`${url}/team/bases.git//good?ref=HEAD`),
      "inflated/kustomization.yaml": { helmCharts: [{ name: "web", repo: url, version: "1.0.0", releaseName: "one" }] },
      ...under(
        "parent",
        chart("parent", {
          metadata: { name: "parent", dependencies: [{ name: "web", version: "1.0.0", repository: url }] },
        }),
      ),
      "link/kustomization.yaml": base(`${url}/team/bases.git//link`),
      "flag/kustomization.yaml": base(`${url}/team/bases.git//flag`),
      "ref/kustomization.yaml": base(`${url}/team/bases.git//good?ref=--upload-pack=sh`),
      "local/kustomization.yaml": base(`file://${served("source")}//good`),
    });
    await commit(folder());

    const { failed, unrendered } = await scan(folder(), "--from=.", "--allow-remote");
    expect(failed).toEqual(["cloned", "parent", "pulled-one", "pulled-release-name"]);
    expect(unrendered).toEqual({
      link: expect.stringContaining("leads out of the repository"),
      flag: expect.stringContaining("is not a plain name"),
      ref: expect.stringContaining("with a plain ref"),
      local: expect.stringContaining("over HTTPS, HTTP or SSH"),
    });
    expect((await command(["git", "status", "--short"], { cwd: folder() })).stdout).toBe("");
  });
});

test("what is staged builds as the original does", async () => {
  const patch = { apiVersion: "v1", kind: "Pod", metadata: { name: "web" }, spec: { hostPID: true } };
  const local = { name: "a", annotations: { "config.kubernetes.io/local-config": "true" } };
  const folder = folderWith({
    "base/kustomization.yml": {
      Resources: ["system:web, a.yaml"],
      configMapGenerator: [{ name: "a", files: ["kustomization.yml", "b=é.txt"] }],
    },
    "base/system:web, a.yaml": pod("web"),
    "base/é.txt": "text",
    "prod/kustomization.yaml": {
      bases: ["../base"],
      patchesStrategicMerge: [toYaml(patch)],
      transformers: ["configs", "label.yaml", "list.yaml"],
    },
    "prod/label.yaml": builtin("LabelTransformer", {
      labels: { a: "b" },
      fieldSpecs: [{ path: "metadata/labels", create: true }],
    }),
    "prod/list.yaml": {
      apiVersion: "v1",
      kind: "List",
      items: [
        builtin("AnnotationsTransformer", {
          annotations: { c: "d" },
          fieldSpecs: [{ path: "metadata/annotations", create: true }],
        }),
      ],
    },
    "prod/configs/kustomization.yaml": { resources: ["z.yaml", "a.yaml"] },
    ...Object.fromEntries(
      ["z", "a"].map((name) => [
        `prod/configs/${name}.yaml`,
        builtin("PrefixTransformer", {
          metadata: { ...local, name },
          prefix: `${name}-`,
          fieldSpecs: [{ path: "metadata/name" }],
        }),
      ]),
    ),
  });
  const stage = new Stage({});
  const staged = await kustomizationStager(stage).stage({
    repository: { roots: [realpathSync(folder())] },
    path: folder("prod"),
  });
  expect(staged.refusals).toEqual([]);
  const original = await command([kubectl, "kustomize", folder("prod")]);
  expect(original.stdout, original.stderr).toContain("name: a-z-web");
  vi.stubEnv("PATH", ENV.PATH);
  expect(await buildKustomization(stage, staged).finally(() => stage.remove())).toBe(original.stdout);
});
