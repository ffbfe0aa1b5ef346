// Flux's entry points, followed cluster by cluster. The real flux judges what a Kustomization deploys.

import { dirname } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseManifestYaml } from "../../engine/evidence/files/manifest-yaml.ts";
import { fileSource } from "../../engine/evidence/files/source.ts";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { CHECKERS } from "../support/install.ts";
import { seeded } from "../support/random.ts";
import { quietMachine } from "../support/sandbox.ts";

const { kubectl } = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const { flux } = await findPrograms(CHECKERS, quietMachine());
const PATH = [dirname(kubectl), process.env.PATH].join(":");
process.env.PATH = PATH;

const yaml = (...objects) => objects.map((one) => stringify(one, { version: "1.1" })).join("---\n");
const entry = (name, spec) => ({
  apiVersion: "kustomize.toolkit.fluxcd.io/v1",
  kind: "Kustomization",
  metadata: { name, namespace: "flux-system" },
  spec: { interval: "1h", prune: true, sourceRef: { kind: "GitRepository", name: "flux-system" }, ...spec },
});
const pod = (name, spec = {}, container = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace: "shop" },
  spec: { containers: [{ name: "main", image: "app:1", ...container }], ...spec },
});
const adding = (field, value) => ({
  target: { kind: "Pod" },
  patch: JSON.stringify([{ op: "add", path: `/spec/${field}`, value }]),
});

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are Flux's variables.
const EXPRESSIONS =
  "${a} $a $${a} $$ ${unset} ${unset:=x} ${a:-x} ${unset:-${a}y} ${unset=z} ${#a} ${a^} ${a^^} ${B,} ${B,,} ${a:1} ${a:1:2} ${a:20} ${a:position} ${a#on} ${a%two} ${a##x} ${a/o/0} ${a//o/0} ${a/#one/1} ${a/%two/2} ${a/o/} ${lines}".split(
    " ",
  );
const VARIABLE_SWITCH = "${debug}";
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: see above.

function repositoryFrom({ chance, pick }) {
  const some = (fields) => Object.fromEntries(Object.entries(fields).filter(() => chance(0.5)));
  const env = EXPRESSIONS.map((value, index) => ({ name: `V${index}`, value: `v-${value}` }));
  const kept = pod("kept", {}, { env: env.slice(0, 1) });
  kept.metadata[pick(["labels", "annotations"])] = { "kustomize.toolkit.fluxcd.io/substitute": "disabled" };
  const own = some({
    namespace: "own",
    namePrefix: "own-",
    images: [{ name: "app", newName: "own", ...some({ newTag: "2" }) }],
    patches: [adding("hostname", "own")],
  });
  const hasFile = chance(0.5);
  const files = {
    "apps/web.yaml": yaml(pod("web", {}, { env }), kept),
    "apps/deep/er/worker.yml": yaml(pod("worker", {}, { image: "other:1" })),
    "apps/ignored.json": pod("json"),
    "apps/team/kustomization.yaml": yaml({ resources: ["../../shared/job.yaml"], nameSuffix: "-team" }),
    "apps/team/unused.yaml": yaml(pod("unused")),
    "shared/job.yaml": yaml(pod("job")),
    "parts/debug/kustomization.yaml": yaml({
      apiVersion: "kustomize.config.k8s.io/v1alpha1",
      kind: "Component",
      patches: [adding("hostPID", true)],
    }),
    ...(hasFile
      ? { "apps/kustomization.yaml": yaml({ resources: ["web.yaml", "team", "deep/er/worker.yml"], ...own }) }
      : some({ "apps/.sourceignore": "deep/\n" })),
  };
  const spec = some({
    targetNamespace: "prod",
    namePrefix: "flux-",
    nameSuffix: "-x",
    patches: [adding("hostname", "flux"), adding("hostIPC", true)],
    images: [
      { name: "app", newName: "mirror/app", ...pick([{ newTag: "3" }, { digest: `sha256:${"a".repeat(64)}` }]) },
      { name: "other", newTag: "9" },
    ],
    commonMetadata: { labels: { team: "shop" }, annotations: { note: "yes" } },
    postBuild: { substitute: { a: "one-two", B: "UP", lines: "x\ny" } },
  });
  const components = pick([
    {},
    { components: ["../parts/debug"] },
    { components: ["../parts/debug", "../parts/no"], ignoreMissingComponents: true },
  ]);
  return { ...files, "clusters/prod/apps.yaml": yaml(entry("apps", { path: "./apps", ...spec, ...components })) };
}

/** Without the labels by which Flux knows its own. */
function essenceOf({ metadata: { name, namespace, labels = {}, annotations = {} }, spec }) {
  const own = Object.entries(labels).filter(([key]) => !/^kustomize\.toolkit\.fluxcd\.io\/name(space)?$/.test(key));
  const [{ image, env }] = spec.containers;
  const { hostname, hostPID, hostIPC } = spec;
  return { name, namespace, labels: Object.fromEntries(own), annotations, image, env, hostname, hostPID, hostIPC };
}
const byName = (pods) => pods.map(essenceOf).sort((a, b) => (a.name < b.name ? -1 : 1));

test("a Kustomization gives the objects that flux builds", async () => {
  for (let seed = 1; seed <= 16; seed++) {
    const files = repositoryFrom(seeded(seed));
    const folder = folderWith(files);
    const ours = [];
    const source = await fileSource({ paths: [folder()] });
    await source.list("Pod", {}, (one) => one.written.cluster && ours.push(one));
    const build = [
      "build",
      "kustomization",
      "apps",
      "--path=./apps",
      "--kustomization-file=clusters/prod/apps.yaml",
      "--dry-run",
    ];
    const { stdout, stderr } = await command([flux, ...build], { cwd: folder() });
    const theirs = parseManifestYaml(stdout, "flux", 1).filter(Boolean);
    expect(theirs.length, stderr).toBeGreaterThan(2);
    expect(byName(ours), `seed ${seed}: ${files["clusters/prod/apps.yaml"]}`).toEqual(byName(theirs));
  }
});

const scan = (folder, ...flags) =>
  cli(["scan", "--from", ".", "--all-targets", ...flags], { cwd: folder(), env: { PATH } });

async function gate(before, after) {
  const baseline = folderWith()("baseline.json");
  await scan(folderWith(before), "--output", baseline);
  return scan(folderWith(after), "--baseline", baseline, "--fail-on=low");
}

/** As `flux bootstrap` lays it out: the first Kustomization deploys the folder that it lies in. */
const bootstrapped = (name, spec = {}) => ({
  [`clusters/${name}/flux-system/kustomization.yaml`]: yaml({ resources: ["sync.yaml"] }),
  [`clusters/${name}/flux-system/sync.yaml`]: yaml(entry("flux-system", { path: `./clusters/${name}` })),
  [`clusters/${name}/apps.yaml`]: yaml(entry("apps", { path: "./apps", ...spec })),
});
const APPS = {
  "apps/kustomization.yaml": yaml({ resources: ["web.yaml"] }),
  "apps/web.yaml": yaml(pod("web", { hostIPC: true }, { securityContext: { privileged: VARIABLE_SWITCH } })),
};
const debugging = (debug) => ({ postBuild: { substitute: { debug } } });
const TWO = { ...APPS, ...bootstrapped("dev", debugging("true")), ...bootstrapped("prod", debugging("false")) };

test("a finding says in which clusters it is deployed, and a base is not judged alone", async () => {
  const { stdout, stderr } = await scan(folderWith(TWO), "--ruleset=pod-security-standards");
  expect(stdout, stderr).toMatch(
    /PSS-B002.*\n.*\n {4}Pod shop\/web \(hostIPC\) {2}apps\/web.yaml:\d+ {2}in clusters\/dev, clusters\/prod\n {2}Fix/,
  );
  expect(stdout).toMatch(
    /PSS-B003.*\n.*\n {4}Pod shop\/web \(container: main\) {2}apps\/web.yaml:\d+ {2}in clusters\/dev\n {2}Fix/,
  );
});

test("a finding is new in a cluster that did not have it, and not in one that is renamed", async () => {
  const swapped = { ...APPS, ...bootstrapped("dev", debugging("false")), ...bootstrapped("prod", debugging("true")) };
  const renamed = { ...APPS, ...bootstrapped("dev", debugging("true")), ...bootstrapped("live", debugging("false")) };
  const more = { ...TWO, ...bootstrapped("lab", debugging("false")) };
  const [moved, same, added] = await Promise.all([swapped, renamed, more].map((after) => gate(TWO, after)));
  expect([moved.code, same.code, added.code], moved.stdout + same.stdout).toEqual([2, 0, 2]);
  expect(moved.stdout).toMatch(/^New +PSS-B003 .* in clusters\/prod /);
});

test("one cluster's NetworkPolicy and role count for no other", async () => {
  const RBAC = "rbac.authorization.k8s.io";
  const role = (resource) => ({
    apiVersion: `${RBAC}/v1`,
    kind: "ClusterRole",
    metadata: { name: "reader" },
    rules: [{ verbs: ["get"], apiGroups: [""], resources: [resource] }],
  });
  const binding = {
    apiVersion: `${RBAC}/v1`,
    kind: "ClusterRoleBinding",
    metadata: { name: "reader" },
    roleRef: { kind: "ClusterRole", name: "reader" },
    subjects: [{ kind: "Group", name: "devs" }],
  };
  const denial = {
    apiVersion: "networking.k8s.io/v1",
    kind: "NetworkPolicy",
    metadata: { name: "deny", namespace: "shop" },
    spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"] },
  };
  const files = {
    ...TWO,
    "clusters/dev/more.yaml": yaml(denial, role("secrets"), binding),
    "clusters/prod/more.yaml": yaml(role("pods"), binding),
  };
  const { stdout } = await scan(folderWith(files), "--ruleset=kubernetes-hardening");
  expect(stdout).toMatch(/KH-801.*\n.*\n {4}Namespace shop .* in clusters\/prod\n {2}No policy/);
  expect(stdout).toMatch(/KH-602.*\n.*\n {4}ClusterRoleBinding reader .* in clusters\/dev\n {2}Fix/);
});

test("variables come from what another Kustomization deploys, and only from the same cluster", async () => {
  const settings = (debug) =>
    yaml({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: "vars", namespace: "flux-system" },
      data: { debug },
    });
  const cluster = (name, debug) => ({
    ...bootstrapped(name, { postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] } }),
    [`clusters/${name}/vars.yaml`]: yaml(entry("vars", { path: `./vars/${name}` })),
    [`vars/${name}/vars.yaml`]: settings(debug),
  });
  const { stdout, stderr } = await scan(
    folderWith({ ...APPS, ...cluster("dev", "false"), ...cluster("prod", "true") }),
  );
  expect(stdout, stderr).toMatch(/PSS-B003.*\n.*\n {4}Pod shop\/web .* in clusters\/prod\n {2}Fix/);
});

test("an object with a variable that only the cluster knows stops the gate when it changes, and its neighbours do not", async () => {
  const files = (own, neighbour) => ({
    ...bootstrapped("prod", { postBuild: { substituteFrom: [{ kind: "Secret", name: "vars", optional: true }] } }),
    "apps/web.yaml": yaml(pod("web", {}, { image: `app:${own}`, args: [VARIABLE_SWITCH] })),
    "apps/other.yaml": yaml(pod("other", {}, { image: `other:${neighbour}` })),
  });
  const [changed, beside] = await Promise.all([files(2, 1), files(1, 2)].map((after) => gate(files(1, 1), after)));
  expect([changed.code, beside.code], beside.stdout + beside.stderr).toEqual([2, 0]);
  expect(changed.stderr).toContain("Kustomization flux-system/apps");
});

test("a field that a scan does not know stops the gate", async () => {
  const files = (spec) => ({ ...APPS, ...bootstrapped("prod", { ...debugging("false"), ...spec }) });
  const { code, stdout } = await gate(files(), files({ futureField: true }));
  expect([code, stdout]).toEqual([2, expect.stringContaining("spec.futureField")]);
});

test("an artifact that copies folders of the repository is followed", async () => {
  const generator = {
    apiVersion: "source.extensions.fluxcd.io/v1beta1",
    kind: "ArtifactGenerator",
    metadata: { name: "parts", namespace: "flux-system" },
    spec: {
      sources: [{ alias: "all", kind: "GitRepository", name: "flux-system" }],
      artifacts: [{ name: "shop", copy: [{ from: "@all/teams/apps/**", to: "@artifact/apps/" }] }],
    },
  };
  const apps = entry("apps", {
    path: "./apps",
    sourceRef: { kind: "ExternalArtifact", name: "shop" },
    ...debugging("true"),
  });
  const files = {
    "teams/apps/web.yaml": APPS["apps/web.yaml"],
    "clusters/prod/apps.yaml": yaml(apps),
    "clusters/prod/parts.yaml": yaml(generator),
  };
  const { stdout, stderr } = await scan(folderWith(files), "--ruleset=pod-security-standards");
  expect(stdout, stderr).toMatch(/PSS-B003.*\n.*\n {4}Pod shop\/web .* in clusters\/prod\n/);
});

test("a tenant's Kustomization for another repository's root is no cluster", async () => {
  const source = {
    apiVersion: "source.toolkit.fluxcd.io/v1",
    kind: "GitRepository",
    metadata: { name: "team", namespace: "flux-system" },
    spec: { url: "https://git.example.com/acme/team" },
  };
  const folder = folderWith({
    "clusters/prod/tenants.yaml": yaml(entry("tenants", { path: "./tenants" })),
    "tenants/kustomization.yaml": yaml({ resources: ["team.yaml"] }),
    "tenants/team.yaml": yaml(
      source,
      entry("team", { path: "./", sourceRef: { kind: "GitRepository", name: "team" } }),
      pod("web", { hostPID: true }),
    ),
  });
  await command(["sh", "-c", "git init -q && git remote add origin https://git.example.com/acme/infra"], {
    cwd: folder(),
  });
  const { stdout, stderr } = await scan(folder, "--ruleset=pod-security-standards");
  expect(stdout).toMatch(/Pod shop\/web \(hostPID\) .* in clusters\/prod\n/);
  expect(stdout + stderr).toContain("another Git repository");
});
