// What `fix` leaves alone in a base, since an overlay or a release could break. The real kubectl builds them.

import { dirname } from "node:path";
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { cli, folderWith } from "../support/cli.ts";
import { quietMachine } from "../support/sandbox.ts";

const { kubectl } = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const PATH = [dirname(kubectl), process.env.PATH].join(":");

const BASE = {
  "base/kustomization.yaml": "resources: [pod.yaml]",
  "base/pod.yaml": toYaml({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "web", namespace: "shop" },
    spec: { hostPID: true, containers: [{ name: "main", image: "app:1", securityContext: { runAsUser: 1 } }] },
  }),
};
const patchesOf = (...operations) => [{ target: { kind: "Pod" }, patch: JSON.stringify(operations) }];
const overlay = (...operations) => ({
  "prod/kustomization.yaml": toYaml({ resources: ["../base"], patches: patchesOf(...operations) }),
});
const setPrivileged = (index, value = true) => ({
  op: "add",
  path: `/spec/containers/${index}/securityContext/privileged`,
  value,
});
const rename = (index) => ({ op: "replace", path: `/spec/containers/${index}/name`, value: "agent" });
const release = (apiVersion, kind, spec) => ({
  "releases/web.yaml": toYaml({ apiVersion, kind, metadata: { name: "web", namespace: "ops" }, spec }),
});
const fromVariable = (variable) =>
  release("kustomize.toolkit.fluxcd.io/v1", "Kustomization", {
    path: "base",
    sourceRef: { kind: "GitRepository", name: "here" },
    patches: patchesOf(setPrivileged(0, "VARIABLE")).map((one) => ({
      ...one,
      patch: one.patch.replace('"VARIABLE"', `"\${${variable}}"`),
    })),
    postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "elsewhere" }] },
  });
const forEachCluster = (source) =>
  release("argoproj.io/v1alpha1", "ApplicationSet", {
    generators: [{ clusters: {} }],
    template: { metadata: { name: "{{name}}" }, spec: { source: { path: "base", ...source } } },
  });

const byNewName = { containers: [{ name: "agent", securityContext: { privileged: true } }] };
const RENAMING = {
  "prod/kustomization.yaml": toYaml({
    resources: ["../base"],
    patches: [
      ...patchesOf(rename(0)),
      {
        target: { kind: "Pod" },
        patch: toYaml({ apiVersion: "v1", kind: "Pod", metadata: { name: "any" }, spec: byNewName }),
      },
    ],
  }),
};
const COPYING = {
  "prod/win.yaml": toYaml({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "win", namespace: "shop" },
    spec: { os: { name: "windows" }, containers: [{ name: "app", image: "app:1" }] },
  }),
  "prod/kustomization.yaml": toYaml({
    resources: ["../base", "win.yaml"],
    replacements: [
      {
        source: { name: "web", fieldPath: "spec.containers.0.securityContext" },
        targets: [
          { select: { name: "win" }, fieldPaths: ["spec.containers.0.securityContext"], options: { create: true } },
        ],
      },
    ],
  }),
};

const ESCALATION = "allowPrivilegeEscalation";
const ALL = [ESCALATION, "hostPID", "seccompProfile"];

test.for([
  ["is harmless", overlay({ op: "test", path: "/spec/containers/0/name", value: "main" }, rename(0)), [], ""],
  ["is not judged, and has no patches", forEachCluster(), [], ""],
  ["renames the container", overlay(setPrivileged(0), rename(0)), [ESCALATION], "is privileged"],
  [
    "copies it",
    overlay({ op: "copy", from: "/spec/containers/0", path: "/spec/containers/-" }, rename(1), setPrivileged(1)),
    [ESCALATION],
    "is privileged",
  ],
  [
    "tests the field",
    overlay({ op: "test", path: "/spec/hostPID", value: true }, { op: "remove", path: "/spec/hostPID" }),
    ["hostPID"],
    "tests /spec/hostPID",
  ],
  [
    "changes its kind",
    overlay(
      { op: "replace", path: "/kind", value: "PodCopy" },
      { op: "replace", path: "/apiVersion", value: "example.com/v1" },
      setPrivileged(0),
    ),
    [ESCALATION],
    "is privileged",
  ],
  ["copies its settings into a Windows pod", COPYING, [ESCALATION, "seccompProfile"], "Pod shop/win is for Windows"],
  ["renames the container, and then patches it by that name", RENAMING, [ESCALATION], "is privileged"],
  ["does not build", overlay({ op: "remove", path: "/spec/absent" }), [], "prod could not be rendered"],
  [
    "does not build, and sets privileged",
    overlay({ op: "remove", path: "/spec/absent" }, setPrivileged(0)),
    ALL,
    "the kustomization prod patches its security settings",
  ],
  [
    "is not judged, and has patches",
    forEachCluster({ kustomize: { patches: patchesOf(setPrivileged(0)) } }),
    ALL,
    "ApplicationSet ops/web may use this file",
  ],
  ["sets privileged from a variable", fromVariable("debug:=false"), ALL, "from a variable"],
  [
    "does so without a default",
    { ...fromVariable("debug"), ...overlay(rename(0)) },
    ALL,
    "is not valid as it is built",
  ],
])("a base is fixed only as far as is safe if what uses it %s", async ([, files, held, why]) => {
  const { stdout, stderr } = await cli(["fix", "--from=.", "--rule=KH-702"], {
    cwd: folderWith({ ...BASE, ...files })(),
    env: { PATH },
  });
  expect(
    ALL.filter((field) => !new RegExp(`^\\+.*${field}`, "m").test(stdout)),
    stderr,
  ).toEqual(held);
  expect(stderr).toContain(why);
});
