// Flags whose verdict is neither a plain pass nor a plain failure of their rule's proof.

import { expect, test } from "vitest";
import { pod, running, withObject } from "../../../test/support/engine.ts";
import { statusesOn } from "../../../test/support/proofs.ts";
import { RULESETS } from "../registry.ts";

const ruleset = RULESETS.find(({ id }) => id === "kubernetes-hardening");
const [version] = ruleset.versions;
const on = (id, sample) =>
  statusesOn(sample, {
    provider: "managedk8s",
    ruleset,
    version,
    rule: ruleset.rules("managedk8s", version).find((rule) => rule.id === id),
  });

test.for([
  ["KH-210", "--enable-admission-plugins=ServiceAccount --disable-admission-plugins=ServiceAccount", "Errored"],
  ["KH-211", "--enable-admission-plugins=Priority --disable-admission-plugins=Priority", "Errored"],
  ["KH-212", "--enable-admission-plugins=NodeRestriction --admission-control=Priority", "Errored"],
  ["KH-226", "--tls-cipher-suites=TLS_AES_128_GCM_SHA256,TLS_MADE_UP", "Errored"],
  ["KH-203", "--authorization-mode=Node,RBAC,Other", "Errored"],
  ["KH-203", "--authorization-mode=RBAC,Node", "Passed"],
  ["KH-203", "--authorization-mode=RBAC,Node,AlwaysAllow", "Failed"],
  ["KH-215", "--audit-log-maxage=0", "Passed"],
  ["KH-215", "--audit-log-maxage=29", "Failed"],
  ["KH-216", "--audit-log-maxbackup=0", "Passed"],
])("%s with %s is %s", async ([id, line, status]) => {
  expect(await on(id, running("kube-apiserver", line.split(" ")))).toEqual([status]);
});

test("a static pod's only container is the component, whatever its name", async () => {
  const labels = { tier: "control-plane", component: "kube-apiserver" };
  const ownerReferences = [{ apiVersion: "v1", kind: "Node", name: "node", uid: "node" }];
  const server = pod(
    "api",
    { name: "main", command: ["kube-apiserver", "--profiling=true"] },
    { metadata: { namespace: "kube-system", labels, ownerReferences } },
  );
  expect(await on("KH-213", { objects: [server] })).toEqual(["Failed"]);
});

test("a wildcard in apiGroups is a finding", async () => {
  const rules = [{ verbs: ["get"], apiGroups: ["*"], resources: ["deployments"] }];
  expect(await on("KH-617", withObject("Role", { rules }))).toEqual(["Failed"]);
});
