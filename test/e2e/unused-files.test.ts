// A repository holds more than it deploys: bases, files that a kustomization does not list, and subcharts that are
// switched off. They are judged, but they vouch for nothing, and deploying one is a change.

import { dirname } from "node:path";
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { diffReports } from "../../reports/diff.ts";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { cli, folderWith } from "../support/cli.ts";
import { quietMachine } from "../support/sandbox.ts";

const programs = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const PATH = [dirname(programs.helm), dirname(programs.kubectl), process.env.PATH].join(":");

const inShop = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name, namespace: "shop" }, ...rest });
const pod = (name, container) =>
  toYaml(inShop("v1", "Pod", name, { spec: { containers: [{ name: "main", image: "app:1", ...container }] } }));
const WEB = pod("web");
const DEBUG = pod("debug", { securityContext: { privileged: true } });
const chart = (folder, dependencies) => ({
  [`${folder}/Chart.yaml`]: toYaml({
    apiVersion: "v2",
    name: folder.split("/").at(-1),
    version: "1.0.0",
    dependencies,
  }),
});
const listing = (...resources) => toYaml({ resources: resources.filter(Boolean) });

const fluxKustomization = (path, more) =>
  toYaml(
    inShop("kustomize.toolkit.fluxcd.io/v1", "Kustomization", path, {
      spec: { path, sourceRef: { kind: "GitRepository", name: "here" }, ...more },
    }),
  );

async function scan(files) {
  const { stdout, stderr } = await cli(["scan", "--from=.", "--output=-"], { cwd: folderWith(files)(), env: { PATH } });
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}

const newRules = (older, newer) => [...new Set(diffReports(older, newer).new.map(({ rule }) => rule.id))].sort();

/** Each gives a repository that holds `manifest`, and deploys it beside `web` only if it `isUsed`. */
const LAYOUTS = {
  "a file beside a kustomization": (manifest, isUsed) => ({
    "prod/kustomization.yaml": listing("web.yaml", isUsed && "more.yaml"),
    "prod/web.yaml": WEB,
    "prod/more.yaml": manifest,
  }),
  "a folder below a kustomization": (manifest, isUsed) => ({
    "prod/kustomization.yaml": listing("web.yaml", isUsed && "more"),
    "prod/web.yaml": WEB,
    "prod/more/kustomization.yaml": listing("more.yaml"),
    "prod/more/more.yaml": manifest,
  }),
  "a release beside a cluster's kustomization": (manifest, isUsed) => ({
    "clusters/prod/kustomization.yaml": listing("apps.yaml", isUsed && "more.yaml"),
    "clusters/prod/apps.yaml": fluxKustomization("apps"),
    "clusters/prod/more.yaml": fluxKustomization("more"),
    "apps/web.yaml": WEB,
    "more/more.yaml": manifest,
  }),
  "a base that another overlay keeps": (manifest, isUsed) => ({
    "prod/kustomization.yaml": listing("web.yaml", isUsed && "../shared"),
    "prod/web.yaml": WEB,
    "dev/kustomization.yaml": listing("web.yaml", "../shared"),
    "dev/web.yaml": WEB,
    "shared/kustomization.yaml": listing("more.yaml"),
    "shared/more.yaml": manifest,
  }),
  "a subchart with a condition": (manifest, isUsed) => ({
    ...chart("shop", [{ name: "more", version: "1.0.0", condition: "more.enabled" }]),
    ...chart("shop/charts/more"),
    "shop/values.yaml": toYaml({ more: { enabled: isUsed } }),
    "shop/templates/web.yaml": WEB,
    "shop/charts/more/templates/more.yaml": manifest,
  }),
  "a dependency with a condition": (manifest, isUsed) => ({
    ...chart("shop", [{ name: "more", version: "1.0.0", repository: "file://../more", condition: "more.enabled" }]),
    ...chart("more"),
    "shop/values.yaml": toYaml({ more: { enabled: isUsed } }),
    "shop/templates/web.yaml": WEB,
    "more/templates/more.yaml": manifest,
  }),
  "a template in .helmignore": (manifest, isUsed) => ({
    ...chart("shop"),
    "shop/.helmignore": isUsed ? "" : "more.yaml",
    "shop/templates/web.yaml": WEB,
    "shop/templates/more.yaml": manifest,
  }),
};

const DENY = inShop("networking.k8s.io/v1", "NetworkPolicy", "deny", {
  spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"] },
});
const ACCOUNT = inShop("v1", "ServiceAccount", "default", { automountServiceAccountToken: false });
const GUARDS = [DENY, ACCOUNT].map((one) => toYaml(one)).join("---\n");

test.for(Object.entries(LAYOUTS))("%s is new once it is deployed, and not when that ends", async ([, layout]) => {
  const [unused, used] = [await scan(layout(DEBUG, false)), await scan(layout(DEBUG, true))];
  expect(newRules(unused, used)).toContain("PSS-B003");
  expect(newRules(used, unused)).toEqual([]);
});

test.for(Object.entries(LAYOUTS))("%s protects a workload only while it is deployed", async ([, layout]) => {
  const [used, unused] = [await scan(layout(GUARDS, true)), await scan(layout(GUARDS, false))];
  expect(newRules(used, unused)).toEqual(["2000", "KH-715", "KH-801"]);
});

test("an overlay that deletes its base's NetworkPolicy has none", async () => {
  const filesWith = (patches) => ({
    "base/kustomization.yaml": listing("all.yaml"),
    "base/all.yaml": `${WEB}---\n${GUARDS}`,
    "prod/kustomization.yaml": toYaml({ resources: ["../base"], patches }),
  });
  const deleted = await scan(filesWith([{ patch: toYaml({ $patch: "delete", ...DENY }) }]));
  expect(newRules(await scan(filesWith([])), deleted)).toEqual(["2000", "KH-801"]);
});

test("a plain folder that gets a kustomization deploys nothing new", async () => {
  const plain = { "prod/debug.yaml": DEBUG };
  const built = await scan({ ...plain, "prod/kustomization.yaml": listing("debug.yaml") });
  expect(newRules(await scan(plain), built)).toEqual([]);
});

test("a generated Secret in the environment is the same with other content, and new under another name", async () => {
  const withSecret = (name, literal) =>
    scan({
      "kustomization.yaml": toYaml({
        resources: ["web.yaml"],
        secretGenerator: [{ name, namespace: "shop", literals: [literal] }],
      }),
      "web.yaml": pod("web", { envFrom: [{ secretRef: { name } }] }),
    });
  const older = await withSecret("env", "A=1");
  const { new: added, fixed } = diffReports(older, await withSecret("env", "A=2"));
  expect([added, fixed]).toEqual([[], []]);
  expect(newRules(older, await withSecret("admin", "A=1"))).toContain("242415");
});

test("a suspended release protects no other", async () => {
  const scanWith = (suspend) =>
    scan({
      "clusters/prod/all.yaml": `${fluxKustomization("apps")}---\n${fluxKustomization("guards", { suspend })}`,
      "apps/web.yaml": WEB,
      "guards/all.yaml": GUARDS,
    });
  expect(newRules(await scanWith(false), await scanWith(true))).toEqual(["2000", "KH-715", "KH-801"]);
});

test.for([
  ["argocd.argoproj.io/hook", "Skip", "PreSync"],
  ["argocd.argoproj.io/hook-delete-policy", "HookSucceeded", "BeforeHookCreation"],
  ["helm.sh/hook", "test", "pre-install,pre-upgrade"],
  ["helm.sh/hook-delete-policy", "hook-succeeded", "before-hook-creation"],
  ["kustomize.toolkit.fluxcd.io/reconcile", "disabled", "enabled"],
  ["kustomize.toolkit.fluxcd.io/ssa", "Ignore", "Merge"],
])("a NetworkPolicy with %s: %s protects nothing, and one with %s does", async ([key, passing, lasting]) => {
  const scanWith = (value) =>
    scan({
      "web.yaml": WEB,
      "deny.yaml": toYaml({ ...DENY, metadata: { ...DENY.metadata, annotations: { [key]: value } } }),
    });
  expect(newRules(await scanWith(lasting), await scanWith(passing))).toEqual(["2000", "KH-801"]);
});
