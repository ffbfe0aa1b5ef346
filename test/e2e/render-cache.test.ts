import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { openCache } from "../../engine/evidence/files/render/cache.ts";
import { pinnedProgram } from "../../sandbox/programs.ts";
import { cli, folderWith } from "../support/cli.ts";
import { quietMachine } from "../support/sandbox.ts";

const helm = await pinnedProgram("helm", quietMachine());
const kubectl = await pinnedProgram("kubectl", quietMachine());

const pod = (name, privileged) =>
  `{apiVersion: v1, kind: Pod, metadata: {name: "${name}"}, spec: {containers: [{name: a, image: a, securityContext: {privileged: ${privileged}}}]}}`;

const FILES = {
  "base/kustomization.yaml": "resources: [pod.yaml]",
  "base/pod.yaml": pod("plain", false),
  "overlay/kustomization.yaml": "resources: [../base]\nnamePrefix: my-",
  "chart/Chart.yaml": "{apiVersion: v2, name: chart, version: 1.0.0}",
  "chart/values.yaml": "privileged: false",
  "chart/templates/pod.yaml": pod("charted", "{{ .Values.privileged }} "),
};

/** The real programs behind scripts that note each render, and a cache of their own. */
function machine() {
  const own = folderWith({ log: "" });
  function wrap(name, real, first = "") {
    const script = `#!/bin/sh\n[ "$1" = version ] || { echo "$1" >> ${own("log")}; ${first} }\nexec ${real} "$@"\n`;
    writeFileSync(own(name), script, { mode: 0o700 });
  }
  wrap("helm", helm);
  wrap("kubectl", kubectl);
  async function scan(files, cache = () => own("cache")) {
    const repository = folderWith(files);
    writeFileSync(own("log"), "");
    const env = { PATH: [own(), "/bin"].join(delimiter), DIKI_RENDER_CACHE: cache(repository) };
    const args = ["scan", "--from=.", "--ruleset=pod-security-standards", "--all-targets"];
    const { stdout, stderr } = await cli(args, { env, cwd: repository() });
    expect(stdout, stderr).not.toBe("");
    return { stdout, renders: readFileSync(own("log"), "utf8").split("\n").filter(Boolean).sort(), repository };
  }
  return { own, wrap, scan };
}

test("another checkout renders only what has changed, or what is damaged in the cache", async () => {
  const { own, wrap, scan } = machine();
  const first = await scan(FILES);
  expect(first.renders).toEqual(["kustomize", "kustomize", "template"]);
  const entries = readdirSync(own("cache")).map((name) => own("cache", name));
  expect([own("cache"), ...entries].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600, 0o600, 0o600]);

  const withMore = { ...FILES, "a/Chart.yaml": "{apiVersion: v2, name: a, version: 1.0.0}" };
  expect((await scan(withMore)).renders).toEqual(["template"]);
  expect(await scan(FILES)).toMatchObject({ stdout: first.stdout, renders: [] });
  expect((await scan({ ...FILES, "base/pod.yaml": pod("plain", true) })).renders).toEqual(["kustomize", "kustomize"]);
  expect((await scan({ ...FILES, "chart/values.yaml": "privileged: true" })).renders).toEqual(["template"]);

  for (const entry of entries) writeFileSync(entry, readFileSync(entry, "utf8").replace("Pod", "Pot"));
  expect(await scan(FILES)).toMatchObject({ stdout: first.stdout, renders: first.renders });
  wrap("helm", helm, "true;");
  expect((await scan(FILES)).renders).toEqual(["template"]);
});

test("a chart that a kustomization inflates is among its inputs, and is rendered twice only if it draws", async () => {
  const { scan } = machine();
  const files = {
    "kustomization.yaml": "helmCharts: [{name: chart, releaseName: a}]",
    "charts/chart/Chart.yaml": FILES["chart/Chart.yaml"],
    "charts/chart/templates/pod.yaml": pod("charted", true),
  };
  expect((await scan(files)).renders).toEqual(["kustomize", "template"]);
  expect((await scan(files)).renders).toEqual([]);
  const drawing = await scan({ ...files, "charts/chart/templates/pod.yaml": pod("a-{{ randAlpha 9 | lower }}", true) });
  expect(drawing.renders).toEqual(["kustomize", "kustomize", "template", "template"]);
  expect(drawing.stdout).toContain("a-random00");
});

test("a program's verdict is kept, and a full disk is not", async () => {
  const { wrap, scan } = machine();
  wrap("kubectl", kubectl, 'echo "error: no space left on device" >&2; exit 1;');
  const files = { ...FILES, "chart/templates/pod.yaml": '{{ fail "needs a host" }}' };
  await scan(files);
  const again = await scan(files);
  expect(again.renders).toEqual(["kustomize", "kustomize"]);
  expect(again.stdout).toContain("needs a host");
});

test("no folder serves that a repository or another user could fill", () => {
  const folder = folderWith({ "scanned/a": "", "other/.git": "", "open/a": "", "own/a": "", file: "" });
  symlinkSync(folder("own"), folder("scanned/out"));
  symlinkSync(folder("scanned"), folder("in"));
  chmodSync(folder("open"), 0o777);
  const repository = { roots: [folder("scanned")] };
  for (const path of ["scanned/cache", "scanned/out/cache", "in/cache", "other/cache", "open", "file/cache"])
    expect(openCache(folder(path), repository), path).toBeUndefined();
  expect(existsSync(folder("scanned/cache"))).toBe(false);
  expect(openCache(folder("own/cache"), repository)).toBeDefined();
});

test("past its bound the cache drops what was used longest ago, and nothing but its own entries", () => {
  const folder = folderWith()("cache");
  const cache = openCache(folder, { roots: [] }, 2 * 4096);
  const keys = ["a", "b", "c"].map((letter) => letter.repeat(64));
  for (const [index, key] of keys.entries()) {
    cache.set(key, "text");
    utimesSync(join(folder, key), index, index);
  }
  writeFileSync(join(folder, "notes"), "");
  expect(cache.get(keys[0])).toBe("text");
  cache.trim();
  expect(readdirSync(folder).sort()).toEqual([keys[0], keys[2], "notes"]);
});
