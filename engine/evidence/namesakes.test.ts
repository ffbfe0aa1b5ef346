// Two folders deploy the same workload. What lies in one of them must not count for the other.

import { expect, test } from "vitest";
import { annexOf } from "../../reports/annex.ts";
import { diffReports } from "../../reports/diff.ts";
import { findingsOf } from "../../reports/findings.ts";
import { gateFailure } from "../../reports/gate.ts";
import { locationOf } from "../../reports/places.ts";
import { cli, folderWith } from "../../test/support/cli.ts";

const inShop = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name, namespace: "shop" }, ...rest });
const WEB = inShop("apps/v1", "Deployment", "web", {
  spec: { template: { spec: { containers: [{ name: "main", image: "app:1" }] } } },
});
const policy = (name, rules) =>
  inShop("networking.k8s.io/v1", "NetworkPolicy", name, {
    spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"], ...rules },
  });
const DENY = policy("deny");
const ACCOUNT = inShop("v1", "ServiceAccount", "default", { automountServiceAccountToken: false });
const namespace = (labels) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop", labels } });
const enforcing = (level) => namespace({ "pod-security.kubernetes.io/enforce": level });
// Without any NetworkPolicy in the files, the rule on them would be skipped.
const OTHER = policy("other", { podSelector: { matchLabels: { app: "other" } } });
const BOTH = { "dev/apps/web.json": WEB, "prod/apps/web.json": WEB, "other.json": OTHER };

async function scan(files, ...flags) {
  const cwd = folderWith(files)();
  const { stdout, stderr } = await cli(["scan", "--from=.", "--output=-", ...flags], { cwd });
  expect(stdout, stderr).not.toBe("");
  return JSON.parse(stdout);
}

const filesOf = (report, findings) => [...new Set(findings.map((one) => locationOf(annexOf(report), one)?.file))];
const failing = (report, id) =>
  filesOf(
    report,
    [...findingsOf(report)].filter(({ rule, status }) => rule.id === id && status === "Failed"),
  );

test.for([
  ["in dev", ["dev/policies"], ["prod/apps/web.json"]],
  ["in both", ["dev/policies", "prod"], []],
  ["in another tree's dev", ["platform/overlays/dev"], ["prod/apps/web.json"]],
  ["beside both", ["platform/base"], []],
  ["nowhere", [], ["dev/apps/web.json", "prod/apps/web.json"]],
])("a NetworkPolicy and a ServiceAccount %s count for the workloads of that environment", async ([, folders, open]) => {
  const guards = folders.flatMap((folder) => [
    [`${folder}/deny.json`, DENY],
    [`${folder}/account.json`, ACCOUNT],
  ]);
  const report = await scan({ ...BOTH, ...Object.fromEntries(guards) });
  expect([failing(report, "2000"), failing(report, "KH-715")]).toEqual([open, open]);
});

test.for([
  ["loses its NetworkPolicy", { "prod/deny.json": DENY }, {}, "prod/apps/web.json"],
  ["gives its NetworkPolicy to dev", { "prod/deny.json": DENY }, { "dev/deny.json": DENY }, "prod/apps/web.json"],
  [
    "comes to allow all traffic too",
    { "deny.json": DENY, "dev/a.json": policy("a", { ingress: [{}] }) },
    { "deny.json": DENY, "dev/a.json": policy("a", { ingress: [{}] }), "prod/b.json": policy("b", { ingress: [{}] }) },
    "prod/b.json",
  ],
  [
    "gets dev's Pod Security level",
    { "dev/ns.json": enforcing("privileged"), "prod/ns.json": enforcing("restricted") },
    { "dev/ns.json": enforcing("privileged"), "prod/ns.json": enforcing("privileged") },
    "prod/ns.json",
  ],
])("it is new when prod %s", async ([, before, after, file]) => {
  const [older, newer] = [await scan({ ...BOTH, ...before }), await scan({ ...BOTH, ...after })];
  expect(filesOf(newer, diffReports(older, newer).new)).toEqual([file]);
});

test.for([
  ["its regions", ["prod/eu", "prod/us", "dev/eu"], "infra/prod", ["dev/eu"]],
  ["one region", ["prod/eu", "prod/us", "dev/eu"], "infra/prod/eu", ["dev/eu", "prod/us"]],
  ["their base", ["base", "overlays/dev", "overlays/prod"], "overlays/prod", ["overlays/dev"]],
  ["what lies below it", ["all", "all/web"], "all", []],
])("a NetworkPolicy also counts for %s", async ([, folders, folder, open]) => {
  const files = Object.fromEntries(folders.map((one) => [`${one}/web.json`, WEB]));
  const report = await scan({ ...files, [`${folder}/deny.json`]: DENY });
  expect(failing(report, "2000")).toEqual(open.map((one) => `${one}/web.json`));
});

test("deleting the last NetworkPolicy stops the gate, unless the workloads go too", async () => {
  const rest = { "account.json": ACCOUNT };
  const older = await scan({ ...rest, "web.json": WEB, "deny.json": DENY });
  expect(gateFailure(await scan({ ...rest, "web.json": WEB }), "low", older)).toMatch(/2000, KH-801 checked less/);
  expect(gateFailure(await scan(rest), "low", older)).toBeUndefined();
});

test("a namespace that has no policy anywhere is not fixed by deploying it twice", async () => {
  const { "dev/apps/web.json": _, ...once } = BOTH;
  const { fixed } = diffReports(
    await scan({ ...once, "a/ns.json": namespace() }),
    await scan({ ...BOTH, "a/ns.json": namespace() }),
  );
  expect(fixed).toEqual([]);
});

test("renaming the folders and the files makes nothing new", async () => {
  const laidOut = (dev, prod, name) => ({
    [`${dev}/${name}.json`]: WEB,
    [`${dev}/ns.json`]: namespace(),
    [`${prod}/${name}.json`]: WEB,
    [`${prod}/ns.json`]: enforcing("restricted"),
    [`${prod}/deny.json`]: DENY,
  });
  const older = await scan(laidOut("dev", "prod", "web"));
  expect([failing(older, "2000"), failing(older, "KH-802")]).toEqual([["dev/web.json"], ["dev/ns.json"]]);
  expect(gateFailure(await scan(laidOut("envs/development", "envs/production", "app")), "low", older)).toBeUndefined();
});

const admissionPolicy = (expression, metadata) => ({
  apiVersion: "admissionregistration.k8s.io/v1",
  kind: "ValidatingAdmissionPolicy",
  metadata: { name: "own", ...metadata },
  spec: {
    matchConstraints: {
      resourceRules: [{ apiGroups: ["apps"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["deployments"] }],
    },
    validations: [{ expression }],
  },
});

test.for(["dev", "prod"])(
  "a policy sees the Namespace and the related objects of its own folder, with %s safe",
  async (safe) => {
    const unsafe = safe === "dev" ? "prod" : "dev";
    const files = {
      ...BOTH,
      [`${safe}/deny.json`]: DENY,
      [`${safe}/ns.json`]: namespace({ team: "shop" }),
      [`${unsafe}/ns.json`]: namespace({ team: "" }),
    };
    for (const own of [
      admissionPolicy("namespaceObject.metadata.labels.team != ''"),
      admissionPolicy("related.networkpolicies.exists(one, one.metadata.name == 'deny')", {
        annotations: { "diki.gardener.cloud/related": "networkpolicies.networking.k8s.io" },
      }),
    ]) {
      const report = await scan(
        files,
        "--ruleset=policies",
        `--policies=${folderWith({ "own.json": own })("own.json")}`,
      );
      expect(failing(report, "own")).toEqual([`${unsafe}/apps/web.json`]);
    }
  },
);

test.for([
  ["folders", (stage) => `${stage}/role.json`],
  ["files", (stage) => `roles/${stage}.json`],
])("a binding that serves the roles of two %s is new when prod's role gets dev's rights", async ([, fileOf]) => {
  const rbac = (kind, rest) => ({
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind,
    metadata: { name: "team" },
    ...rest,
  });
  const role = (resource) =>
    rbac("ClusterRole", { rules: [{ apiGroups: [""], resources: [resource], verbs: ["get"] }] });
  const scanWith = (inProd) =>
    scan({
      "common/binding.json": rbac("ClusterRoleBinding", {
        roleRef: { kind: "ClusterRole", name: "team" },
        subjects: [{ kind: "Group", name: "team" }],
      }),
      [fileOf("dev")]: role("secrets"),
      [fileOf("prod")]: role(inProd),
    });
  const [narrow, wide] = [await scanWith("pods"), await scanWith("secrets")];
  const added = diffReports(narrow, wide).new;
  expect(added.map(({ rule, target }) => [rule.id, target.details])).toEqual([
    ["KH-602", expect.stringMatching(/ for .*prod/)],
  ]);
  expect(filesOf(wide, added)).toEqual(["common/binding.json"]);
  expect(diffReports(wide, narrow).new).toEqual([]);
});

test("an object is new when it moves from dev.json to prod.json, and not when those are renamed", async () => {
  const debug = { ...WEB, metadata: { name: "debug", namespace: "shop" } };
  const list = (...items) => ({ apiVersion: "v1", kind: "List", items });
  const older = await scan({ "deploy/dev.json": list(WEB, debug), "deploy/prod.json": list(WEB) });
  const newIn = async (files) => {
    const newer = await scan(files);
    return filesOf(newer, diffReports(older, newer).new);
  };
  expect(await newIn({ "deploy/dev.json": list(WEB), "deploy/prod.json": list(WEB, debug) })).toEqual([
    "deploy/prod.json",
  ]);
  expect(await newIn({ "deploy/development.json": list(WEB, debug), "deploy/prod.json": list(WEB) })).toEqual([]);
  expect(await newIn({ "manifests/dev.json": list(WEB, debug), "manifests/prod.json": list(WEB) })).toEqual([]);
});

test("what may not be applied protects nothing, and still does its harm", async () => {
  const unmanaged = (object) => ({
    ...object,
    metadata: { ...object.metadata, annotations: { "kustomize.toolkit.fluxcd.io/reconcile": "disabled" } },
  });
  const own = admissionPolicy("related.networkpolicies.all(one, one.metadata.name != 'all')", {
    annotations: { "diki.gardener.cloud/related": "networkpolicies.networking.k8s.io" },
  });
  const failingWith = async (files) => {
    const report = await scan(
      { "web.json": WEB, "deny.json": DENY, "account.json": ACCOUNT, ...files },
      "--ruleset=kubernetes-hardening",
      "--ruleset=policies",
      `--policies=${folderWith({ "own.json": own })("own.json")}`,
    );
    return ["KH-801", "KH-715", "own"].map((id) => failing(report, id));
  };
  expect(await failingWith({})).toEqual([[], [], []]);
  expect(
    await failingWith({
      "all.json": unmanaged(policy("all", { ingress: [{}] })),
      "mounting.json": unmanaged({ ...ACCOUNT, automountServiceAccountToken: true }),
    }),
  ).toEqual([["all.json"], ["web.json"], ["web.json"]]);
});
