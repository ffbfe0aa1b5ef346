import { expect, test } from "vitest";
import { ApiError } from "../../kube/api-error.ts";
import { waiversOf } from "../../reports/waivers.ts";
import {
  configFor,
  memorySource,
  object,
  pod,
  resultsOf,
  ruleIn,
  SAFE_CONTAINER,
  statusesOf,
} from "../../test/support/engine.ts";
import { runScan } from "../engine.ts";
import { withDefaults } from "../options/defaults.ts";
import { acceptPlatform } from "./accept.ts";

const GARDENERS = { "resources.gardener.cloud/managed-by": "gardener" };
const BOOTSTRAPPED = { "kubernetes.io/bootstrapping": "rbac-defaults" };
const EVERYTHING = { verbs: ["*"], apiGroups: ["*"], resources: ["*"] };
const COLLECTOR = "system:controller:generic-garbage-collector";
const role = (name, rules, labels = BOOTSTRAPPED) =>
  object("ClusterRole", name, { metadata: { namespace: undefined, labels }, rules });
const unsafe = (name, namespace, metadata) =>
  pod(name, { securityContext: {} }, { metadata: { namespace, ...metadata } });

async function scanned(objects, isGardeners = false, list = undefined) {
  const config = configFor("managedk8s", { id: "security-hardened-k8s" }, { id: "kubernetes-hardening" });
  config.providers[0].rulesets = config.providers[0].rulesets.map(withDefaults);
  const cluster = memorySource(objects);
  return acceptPlatform(await runScan(config, () => ({ cluster })), list ?? cluster.list, isGardeners);
}

test("a bootstrap role is accepted by its name and its rights, whatever its label says", async () => {
  const { report } = await scanned([
    role("cluster-admin", [EVERYTHING], {}),
    role(COLLECTOR, [{ ...EVERYTHING, verbs: ["get", "escalate"] }]),
    role("labelled", [EVERYTHING]),
  ]);
  expect([...new Set(resultsOf(report, "2006"))].sort()).toEqual([
    "Accepted ClusterRole cluster-admin",
    "Failed ClusterRole labelled",
    `Failed ClusterRole ${COLLECTOR}`,
  ]);
  expect(waiversOf(report).map(({ by }) => by)).toEqual(["default", "default"]);
});

test("a subject that is added to a bootstrap binding is not accepted with it", async () => {
  const binding = object("ClusterRoleBinding", "cluster-admin", {
    metadata: { namespace: undefined },
    roleRef: { kind: "ClusterRole", name: "cluster-admin" },
    subjects: [
      { kind: "Group", name: "system:masters" },
      { kind: "User", name: "added" },
    ],
  });
  const { report } = await scanned([role("cluster-admin", [EVERYTHING]), binding]);
  expect(
    ruleIn(report, "KH-601")
      .checks.map(({ status, targets }) => `${status} ${targets.map(({ details }) => details)}`)
      .sort(),
  ).toEqual([
    "Accepted Group system:masters through ClusterRole cluster-admin",
    "Failed User added through ClusterRole cluster-admin",
  ]);
});

test("Gardener's label counts only in a shoot's kube-system, and not for a pod that claims its owner", async () => {
  const daemonSet = (name) =>
    object("DaemonSet", name, {
      metadata: { namespace: "kube-system", labels: GARDENERS },
      spec: { template: { spec: { containers: [SAFE_CONTAINER] } } },
    });
  const ownedBy = (name) => [{ apiVersion: "apps/v1", kind: "DaemonSet", name, uid: name, controller: true }];
  const objects = [
    daemonSet("own"),
    daemonSet("claimed"),
    unsafe("own-1", "kube-system", { labels: GARDENERS, ownerReferences: ownedBy("own") }),
    unsafe("stranger", "kube-system", { ownerReferences: ownedBy("claimed") }),
    unsafe("elsewhere", "shop", { labels: GARDENERS }),
  ];
  const accepted = async (isGardeners) =>
    resultsOf((await scanned(objects, isGardeners)).report, "2001").filter((line) => line.startsWith("Accepted"));
  expect([await accepted(true), await accepted(false)]).toEqual([
    ["Accepted DaemonSet kube-system/own (container: main)"],
    [],
  ]);
});

test("what cannot be read is not accepted", async () => {
  const denied = () => Promise.reject(new ApiError(403, "forbidden"));
  const { report, problem } = await scanned([role("cluster-admin", [EVERYTHING])], false, denied);
  expect([statusesOf(report, "2006"), problem]).toEqual(["Failed", expect.stringContaining("accept none")]);
});
