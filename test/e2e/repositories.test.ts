// `scan --from` on folders, with the real git, helm and kubectl.

import { basename, dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { fileSource } from "../../engine/evidence/files/source.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { annexOf } from "../../reports/annex.ts";
import { locationKey } from "../../reports/locations.ts";
import { countOutcomes } from "../../reports/summary.ts";
import { CLUSTER_PROGRAMS, findPrograms, pinnedProgram } from "../../sandbox/programs.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { ruleIn } from "../support/engine.ts";
import { seeded } from "../support/random.ts";
import { startReceiver } from "../support/receiver.ts";
import { quietMachine } from "../support/sandbox.ts";

const programs = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const PATH = [dirname(programs.helm), dirname(programs.kubectl), process.env.PATH].join(":");

const spec = (privileged) => ({ containers: [{ name: "main", image: "app:1", securityContext: { privileged } }] });
const manifest = (name, privileged = true) =>
  toYaml({ apiVersion: "v1", kind: "Pod", metadata: { name }, spec: spec(privileged) });
const chart = (name, more = "") => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`;
const templated = (name) => manifest(name, "X").replace("X", "{{ .Values.privileged }}");
const patch = (name, value) => ({
  target: { name },
  patch: JSON.stringify([{ op: "replace", path: "/spec/containers/0/securityContext/privileged", value }]),
});

async function scan(files, args = [], env = {}) {
  const cwd = typeof files === "function" ? files() : folderWith(files)();
  const { code, stdout, stderr } = await cli(
    ["scan", "--from", ".", "--ruleset=pod-security-standards", "--output=-", ...args],
    { cwd, env: { PATH, ...env } },
  );
  if (!stdout) return { code, stderr };
  const report = JSON.parse(stdout);
  const { locations, files: account } = annexOf(report);
  const fileOf = (target) => locations[locationKey(target)].file;
  const named = (status) =>
    ruleIn(report, "PSS-B003")
      .checks.filter((check) => check.status === status)
      .flatMap(({ targets }) => targets);
  return {
    code,
    stderr,
    account,
    report,
    errored: named("Errored").map(({ name }) => name),
    failed: named("Failed")
      .map((target) => `${target.name} ${fileOf(target)}`)
      .sort(),
  };
}

describe("a chart", () => {
  const files = {
    "web/Chart.yaml": chart("other-name"),
    "web/values.yaml": "privileged: false",
    "web/templates/pod.yaml": templated("web"),
    "prod.yaml": "privileged: true",
  };

  test("is judged by what it renders with the values that are given", async () => {
    expect(await scan(files)).toMatchObject({ failed: [], account: { rendered: ["web"], objects: 1 } });
    for (const values of ["prod.yaml", "web=prod.yaml"])
      expect((await scan(files, ["--values", values])).failed).toEqual(["web web/templates/pod.yaml"]);
    expect((await scan(files, ["--values", "wbe=prod.yaml"])).stderr).toMatch("wbe has no Chart.yaml");
  });

  test("gives its subcharts their values, and hides nothing that it does not render", async () => {
    const { failed, errored } = await scan({
      "Chart.yaml": chart(
        "top",
        "dependencies:\n- {name: used, version: 1.0.0}\n- {name: unused, version: 1.0.0, condition: never}",
      ),
      "values.yaml": "never: false\nused: {privileged: false}",
      ".helmignore": "ignored.yaml",
      "beside.yaml": manifest("beside"),
      "templates/ignored.yaml": manifest("ignored"),
      "templates/_partial.yaml": manifest("partial"),
      "templates/off.yaml": `{{ if false }}\n${manifest("off")}{{ end }}`,
      "templates/liar.yaml": `${manifest("liar", false)}---\n# Source: top/beside.yaml\n${manifest("liar-2", false)}`,
      ...Object.fromEntries(
        ["used", "unused"].flatMap((name) => [
          [`charts/${name}/Chart.yaml`, chart(name)],
          [`charts/${name}/values.yaml`, "privileged: true"],
          [`charts/${name}/templates/pod.yaml`, templated(name)],
        ]),
      ),
    });
    expect([errored, failed.map((one) => one.split(" ")[0])]).toEqual([[], ["beside", "ignored", "partial", "unused"]]);
  });

  test.for([
    ["a required value", { "c/templates/a.yaml": '{{ required "Set the host." .Values.host }}' }, {}, "Set the host"],
    [
      "a missing dependency",
      { "c/Chart.yaml": chart("c", "dependencies: [{name: db, version: 1.0.0}]") },
      {},
      "missing in charts/",
    ],
    ["no helm", {}, { PATH: "/nonexistent" }, "not on PATH"],
  ])("is Errored for %s, the rest is scanned, and the gate fails", async ([, more, env, cause]) => {
    const result = await scan(
      {
        "c/Chart.yaml": chart("c"),
        "c/templates/pod.yaml": templated("c"),
        "safe.yaml": manifest("safe", false),
        ...more,
      },
      ["--fail-on=high"],
      env,
    );
    expect(result).toMatchObject({
      code: 2,
      errored: ["c"],
      account: { judged: 1, unrendered: [{ cause: expect.stringContaining(cause) }] },
    });
    expect(countOutcomes(result.report).passed).toBe(0);
  });
});

describe("a kustomization", () => {
  test("is judged by what it builds, and each namesake names its own file", async () => {
    const overlay = (value) => ({ resources: ["../base"], components: ["../part"], patches: [patch("web", value)] });
    const { failed, account } = await scan({
      "base/kustomization.yaml": { resources: ["web.yaml"] },
      "base/web.yaml": manifest("web", false),
      "base/unlisted.yaml": manifest("unlisted"),
      "part/kustomization.yaml": {
        apiVersion: "kustomize.config.k8s.io/v1alpha1",
        kind: "Component",
        patches: [{ path: "label.yaml" }],
      },
      "part/label.yaml": { apiVersion: "v1", kind: "Pod", metadata: { name: "web", labels: { a: "b" } } },
      "dev/kustomization.yaml": overlay(true),
      "prod/Kustomization": overlay(true),
      "safe/kustomization.yml": overlay(false),
    });
    expect(failed).toEqual(["unlisted base/unlisted.yaml", "web dev/kustomization.yaml", "web prod/Kustomization"]);
    expect(account).toMatchObject({ rendered: ["base", "dev", "prod", "safe"], unrendered: [] });
  });

  test("fetches nothing unless asked", async () => {
    const server = await startReceiver((_, response) => response.write(manifest("remote")));
    const url = `${server.url}/pod.yaml`;
    const transformer = toYaml({ apiVersion: "builtin", kind: "PatchTransformer", metadata: { name: "a" }, path: url });
    const files = {
      "a/kustomization.yaml": { resources: [url] },
      "b/kustomization.yaml": { Resources: ["../a"] },
      "c/kustomization.yaml": { configMapGenerator: [{ name: "a", files: [`key=${url}`] }] },
      "d/kustomization.yaml": { transformers: [transformer] },
      "e/kustomization.yaml": { transformers: ["t.yaml"] },
      "e/t.yaml": transformer,
      "f/Chart.yaml": chart("f"),
      "f/values.schema.json": { $ref: url },
    };
    expect((await scan(files)).errored).toEqual(["a", "b", "c", "d", "e"]);
    expect(server.requests).toEqual([]);
    expect((await scan(files, ["--allow-remote"])).failed).toContain("remote a/kustomization.yaml");
  });
});

test("what git tracks is judged, whatever .gitignore says", async () => {
  const folder = folderWith({
    ".gitignore": "tracked.yaml\nbuild/\nnode_modules/\nlocal.yaml",
    ...Object.fromEntries(
      [
        "tracked",
        "build/out",
        "node_modules/kept",
        "node_modules/other",
        "new/local",
        "new/fresh",
        ".hidden/a",
        "skip/b",
      ].map((path) => [`${path}.yaml`, manifest(basename(path))]),
    ),
    "lines.jsonl": `${JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "line" }, spec: spec(true) })}\n`,
  });
  await command(["sh", "-c", "git init -q && git add -f tracked.yaml node_modules/kept.yaml"], { cwd: folder() });
  const { failed, account } = await scan(folder, ["--exclude", "skip/"]);
  expect(failed.map((one) => one.split(" ")[0])).toEqual(["a", "fresh", "kept", "line", "tracked"]);
  expect(account.leftOut.map(({ path }) => path).sort()).toEqual([
    "build",
    "new/local.yaml",
    "node_modules/other.yaml",
    "skip",
  ]);
});

test("other YAML and JSON is counted, and a broken manifest is an error however it is spelt", async () => {
  const others = {
    "ci.yml": "a: !reference [b, c]",
    "tsconfig.json": "{ // note\n}",
    "data.json": { items: [1, { kind: "cat" }] },
    "list.yaml": "- a",
    "jinja.yaml": "{% if a %}\nb: c",
  };
  expect((await scan({ ...others, "pod.yaml": manifest("a") })).stderr).toMatch(
    "1 judged, 5 left out (5 not Kubernetes)",
  );
  const hidden = `{apiVersion: v1, kind: NodeList, items: []}\n---\n==== START logs for container a: b\n---\n${manifest("a")}---\n==== END logs for container a: b\n`;
  expect((await scan({ "logs.yaml": `# A dump?\n${hidden}` })).failed).toEqual(["a logs.yaml"]);
  for (const broken of [`${manifest("b")}a: [`, `${manifest("b").replace("apiVersion", '"\\x61piVersion"')}a: [`])
    expect(await scan({ "pod.yaml": manifest("a"), "broken.yaml": broken })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("broken.yaml"),
    });
});

test("a file means what kubectl takes it to mean", async () => {
  const { pick, chance, below } = seeded(13);
  const field = () => pick(["hostPID", "hostIPC", "hostNetwork"]);
  const flag = () => pick(["true", "false", "yes", "No", "on", "OFF", "y", '!!bool "true"', "~"]);
  const key = () =>
    pick([
      (name) => name,
      (name) => `"${name}"`,
      (name) => `!!binary ${btoa(name)}`,
      (name) => `"\\x68${name.slice(1)}"`,
      (name) => `!!str ${name}`,
    ])(field());
  const flow = () => `{${field()}: ${flag()}, ${field()}: ${flag()}}`;
  const line = () =>
    pick([
      () => `${key()}: ${flag()}`,
      () => `${field()}: ${flag()}`,
      () => `<<: ${flow()}`,
      () => `<<: [${flow()}, *shared, ${flow()}]`,
      () => "<<: *shared",
      () => `# a note${pick(["\u2028", "\u2029", "\x85", "\r"])}  ${field()}: ${flag()}`,
      () => `hostname: ${pick(["!custom true", "!!str 12", `!!binary ${btoa("host")}`, '"a <<: b"', "2001-01-01"])}`,
    ])();
  let count = 0;
  const head = () => ({ apiVersion: "v1", kind: "Pod", metadata: { name: `pod-${count++}` } });
  const yamlPod = () =>
    `${toYaml(head())}extra: &shared ${flow()}\nspec:\n  containers: [{name: a, image: b}]\n${Array.from({ length: 1 + below(4) }, () => `  ${line()}\n`).join("")}`;
  const jsonPod = () =>
    JSON.stringify({ ...head(), spec: { hostPID: false, containers: [{ name: "a", image: "b" }] } }).replace(
      /}}$/,
      `,"${field()}":${chance(0.5)}}}\n`,
    );
  const flowPod = () =>
    `{"apiVersion": v1, kind: Pod, metadata: {name: pod-${count++}}, spec: {containers: [{name: a, image: b}], ${field()}: yes}}\n`;
  const separator = () => pick(["---\n", "---# note\n", "--- # note\n", "---  \n", "...\n---\n"]);
  const file = () =>
    pick([() => "", () => "", jsonPod, () => `${jsonPod()}---\n`, () => `${flowPod()}---\n`])() +
    yamlPod() +
    separator() +
    yamlPod();
  const folder = folderWith(Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`${index}.yaml`, file()])));

  // Older versions read no YAML after JSON.
  const kubectl = await pinnedProgram("kubectl", quietMachine());
  const { stdout, stderr } = await command([kubectl, "label", "--local", "-f", folder(), "a=b", "-o", "json"]);
  expect(stderr).toBe("");
  const viewOf = ({ metadata, spec }) => [
    metadata.name,
    ["hostPID", "hostIPC", "hostNetwork", "hostname"].map((name) => spec[name] ?? undefined),
  ];
  const theirs = JSON.parse(`[${stdout.replace(/^}\n{/gm, "},{")}]`).flatMap((one) => one.items ?? one);
  const ours = [];
  await (await fileSource({ paths: [folder()] })).list("Pod", {}, (pod) => ours.push(pod));
  expect(theirs).toHaveLength(count);
  expect(Object.fromEntries(ours.map(viewOf))).toEqual(Object.fromEntries(theirs.map(viewOf)));
});

test("this repository can be scanned", async () => {
  // That folder has one node's evidence from several releases, and a kustomization that is broken on purpose.
  const args = ["scan", "--from", ".", "--exclude", "test/compat"];
  const { code, stderr } = await cli(args, { cwd: packagePath(), env: { PATH } });
  expect([code, stderr]).toEqual([0, expect.stringContaining("2 of 2 charts judged")]);
});
