import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli, folderWith } from "../../test/support/cli.ts";

const app = { name: "app", image: "app:1" };
const pod = (name, spec, annotations) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace: "shop", annotations },
  spec: { containers: [app], ...spec },
});
const mounting = (name, mountPropagation) => ({
  ...app,
  name,
  securityContext: { privileged: true },
  volumeMounts: [{ name: "host", mountPath: "/host", mountPropagation }],
});

test("no field is written that Kubernetes would refuse, and the reason is given", async () => {
  const file = folderWith({
    "annotated.json": pod("annotated", {}, { "container.seccomp.security.alpha.kubernetes.io/app": "unconfined" }),
    "host-process.json": pod("host", { hostNetwork: true, securityContext: { windowsOptions: { hostProcess: true } } }),
    "mounts.json": pod("mounts", { containers: [mounting("needs", "Bidirectional"), mounting("other", "None")] }),
    "root.json": pod("root", { securityContext: { runAsUser: 0 } }),
    "windows.json": pod("windows", { os: { name: "windows" } }),
  });
  const rules = ["KH-701", "KH-704", "KH-706", "KH-708", "KH-713"].map((id) => `--rule=${id}`);
  const { stderr } = await cli(["fix", "--from", file(), "--write", ...rules]);
  const specOf = (name) => JSON.parse(readFileSync(file(`${name}.json`), "utf8")).spec;
  expect(specOf("annotated").securityContext).toEqual({ runAsNonRoot: true });
  expect(specOf("host-process").hostNetwork).toBe(true);
  expect(specOf("mounts").containers.map(({ securityContext }) => securityContext.privileged)).toEqual([true, false]);
  expect(specOf("root").securityContext).toEqual({ runAsUser: 0, seccompProfile: { type: "RuntimeDefault" } });
  expect(specOf("windows").containers).toEqual([app]);
  expect(stderr).toContain("since Pod shop/mounts has a bidirectional mount");
});

test("a patch that no kustomization of the scan uses is not edited like a workload", async () => {
  const { metadata, spec } = pod("web");
  const patch = { apiVersion: "apps/v1", kind: "Deployment", metadata, spec: { template: { spec } } };
  const file = folderWith({ "kustomization.yaml": "resources: []", "patches/web.json": patch });
  expect(await cli(["fix", "--from", file("patches", "web.json")])).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("is only a patch here"),
  });
});

test("nor is a patch that looks whole, when it is named alone", async () => {
  const file = folderWith({
    ".git/HEAD": "",
    "kustomization.yaml": "patches: [{path: web.json}]",
    "web.json": pod("web"),
  });
  expect(await cli(["fix", "--from", file("web.json")])).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("the file is a patch"),
  });
});

test("an Ingress with a certificate by annotation is a warning, unless the annotation turns TLS off", async () => {
  const ingress = (name, tls) => ({
    apiVersion: "networking.k8s.io/v1",
    kind: "Ingress",
    metadata: { name, namespace: "shop", annotations: { "traefik.ingress.kubernetes.io/router.tls": tls } },
    spec: { rules: [{ host: "shop.example.com" }] },
  });
  const file = folderWith({ "on.json": ingress("on", "true"), "off.json": ingress("off", "false") });
  const { stdout } = await cli(["scan", "--from", file(), "--ruleset=kubernetes-hardening", "--output=-"]);
  const { checks } = JSON.parse(stdout).providers[0].rulesets[0].rules.find(({ id }) => id === "KH-804");
  expect(checks.map(({ status, targets }) => `${targets[0].name} ${status}`).sort()).toEqual([
    "off Failed",
    "on Warning",
  ]);
});
