// The API server's authorizer judges whether a role was widened, and the diff must say the same.

import { expect } from "vitest";
import { diffReports } from "../../reports/diff.ts";
import { memorySource, scanSource } from "../support/engine.ts";
import { seeded } from "../support/random.ts";

const RBAC = "rbac.authorization.k8s.io";

/** Each list has a value that no role names, which only a wildcard gives. */
function requestsOn(verbs, resources) {
  return verbs.flatMap((verb) =>
    resources.flatMap((text) => {
      const [, group, resource, subresource] = /^(?:(.*):)?([^/]*)\/?(.*)$/.exec(text);
      return ["a", "b", "*", "other"].map((name) => ({
        resourceAttributes: { verb, group, resource, subresource, name },
      }));
    }),
  );
}
const onUrls = (verb) =>
  ["/a", "/a/b", "/a/other", "/other"].map((path) => ({ nonResourceAttributes: { verb, path } }));

/** By rule: what a role may hold, and the requests that the rule objects to among those. */
const SUBJECTS = {
  "KH-602": {
    rule: { verbs: ["get", "list", "delete", "*"], apiGroups: ["", "*"], resources: ["secrets", "pods", "*"] },
    requests: requestsOn(["get", "list", "watch"], ["secrets"]),
  },
  "KH-605": {
    rule: { verbs: ["impersonate", "*"], apiGroups: ["", "apps"], resources: ["users", "groups", "*"] },
    requests: requestsOn(["impersonate"], ["users", "groups", "serviceaccounts"]),
  },
  "KH-618": {
    rule: { verbs: ["*"], apiGroups: ["", "*"], resources: ["pods", "pods/log", "*/log", "*"] },
    urls: ["/a", "/a/*", "/a/b", "*"],
    requests: [
      ...requestsOn(
        ["get"],
        ["pods", "pods/log", "other/log", "other", "other:pods", "other:pods/log", "other:other/log", "other:other"],
      ),
      ...onUrls("get"),
    ],
  },
};
const ROLES = 14;

function rulesFrom({ rule, urls }, { below, chance, pick }) {
  const some = (values) => [...new Set([pick(values), ...(chance(0.3) ? [pick(values)] : [])])];
  return Array.from({ length: 1 + below(2) }, () => {
    if (urls && chance(0.3)) return { verbs: rule.verbs, nonResourceURLs: some(urls) };
    const lists = Object.entries(rule).map(([key, values]) => [key, some(values)]);
    return { ...Object.fromEntries(lists), ...(chance(0.5) && { resourceNames: some(["a", "b", "*"]) }) };
  });
}

const grantOf = (name, rules) => [
  { kind: "ClusterRole", metadata: { name }, rules },
  {
    kind: "ClusterRoleBinding",
    metadata: { name },
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name },
    subjects: [{ apiGroup: RBAC, kind: "User", name }],
  },
];

export async function expectWiderAsAuthorized(kube) {
  const isAllowed = async (user, request) =>
    (await kube.create("SubjectAccessReview", { metadata: {}, spec: { user, ...request } })).status.allowed;
  for (const [id, subject] of Object.entries(SUBJECTS)) {
    const random = seeded(Number(id.slice(3)));
    const roles = [];
    for (let index = 0; index < ROLES; index++) {
      const user = `${id}-${index}`.toLowerCase();
      const rules = rulesFrom(subject, random);
      // The authorizer has a cache. This right shows when the role has reached it.
      const objects = grantOf(user, [...rules, { verbs: ["probe"], nonResourceURLs: ["/probe"] }]);
      for (const { kind, ...object } of objects) await kube.create(kind, object);
      const probe = { nonResourceAttributes: { verb: "probe", path: "/probe" } };
      await expect.poll(() => isAllowed(user, probe), { interval: 10 }).toBe(true);
      const allowed = await Promise.all(subject.requests.map((request) => isAllowed(user, request)));
      for (const { kind } of objects) await kube.delete(kind, { name: user });
      const report = await scanSource(memorySource(grantOf("one", rules)), { id: "kubernetes-hardening" });
      roles.push({ rules, allowed, report });
    }
    const verdicts = roles.flatMap((older) =>
      roles.map((newer) => {
        const isWider = newer.allowed.some((allowed, index) => allowed && !older.allowed[index]);
        const isNew = diffReports(older.report, newer.report).new.some(({ rule }) => rule.id === id);
        expect(isNew, `${id}: from ${JSON.stringify(older.rules)} to ${JSON.stringify(newer.rules)}`).toBe(isWider);
        return isWider;
      }),
    );
    expect(verdicts.filter(Boolean).length).toBeGreaterThan(2 * ROLES);
    expect(verdicts.filter((isWider) => !isWider).length).toBeGreaterThan(2 * ROLES);
  }
}
