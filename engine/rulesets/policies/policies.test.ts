import fc from "fast-check";
import { expect, test } from "vitest";
import { toYaml } from "../../../lib/input/yaml.ts";
import { cli, folderWith } from "../../../test/support/cli.ts";
import { pod } from "../../../test/support/engine.ts";
import { evaluatorOf } from "./evaluate.ts";
import { policyRules } from "./rules.ts";

const policy = (expression, spec = {}, annotations = {}) => ({
  kind: "ValidatingAdmissionPolicy",
  metadata: { name: "own", annotations },
  spec: {
    matchConstraints: {
      resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
    },
    validations: [{ expression }],
    ...spec,
  },
});
const load = (...documents) => policyRules({ files: { "own.yaml": toYaml(...documents) } });

test.for([
  ["authorizer.path('/').check('get').allowed()", "authorizer cannot"],
  ["request.userInfo.username == 'a'", "request.userInfo cannot"],
  ["url('https://a').getHost() == 'a'", "the function url cannot"],
  ["true || format.dns1123Label().validate('a').hasValue()", "the function format.dns1123Label cannot"],
  ["variables.later", "the name variables.later, which is not declared"],
  ["objet.spec == 1", "the name objet"],
  ["1 +", "it is not CEL"],
])("%s is refused by name", ([expression, cause]) => {
  expect(load(policy(expression))[0].refusal).toContain(
    `own.yaml: ValidatingAdmissionPolicy own: spec.validations[0].expression: ${cause}`,
  );
});

test("a policy that could never fail, or is misspelt, is refused", () => {
  const onDelete = {
    resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["DELETE"], resources: ["pods"] }],
  };
  expect(
    [{ validations: [] }, { matchConstraints: onDelete }, { paramKind: { apiVersion: "v1", kind: "ConfigMap" } }].map(
      (spec) => load(policy("true", spec))[0].refusal,
    ),
  ).toEqual(["nothing could fail", "not deletions", "no binding"].map((cause) => expect.stringContaining(cause)));
  expect(() => load(policy("true", { validation: [] }))).toThrow('Did you mean "validations"');
  expect(() => load(policy("true", {}, { "diki.gardener.cloud/severity": "urgent" }))).toThrow("severity");
  expect(() => load({ kind: "ConfigMap" })).toThrow("there is no ValidatingAdmissionPolicy");
});

test("a policy without end, or one that doubles a value, errors and fails the gate", async () => {
  const ten = "[0,1,2,3,4,5,6,7,8,9]";
  const endless = policy([..."abcdefghijkl"].reduce((inner, name) => `${ten}.all(${name}, ${inner})`, "true"));
  const variables = Array.from({ length: 40 }, (_, index) => ({
    name: `v${index}`,
    expression: index ? `variables.v${index - 1} + variables.v${index - 1}` : "[1]",
  }));
  const doubling = { ...policy("!(2 in variables.v39)", { variables }), metadata: { name: "doubling" } };
  const file = folderWith({ "own.yaml": toYaml(endless, doubling), "pod.json": { apiVersion: "v1", ...pod("web") } });
  const { code, stdout } = await cli([
    "scan",
    "--ruleset=policies",
    "--policies",
    file("own.yaml"),
    "--from",
    file("pod.json"),
    "--fail-on=high",
  ]);
  expect([code, /took over 3 s/.test(stdout), /longer than the limit/.test(stdout)]).toEqual([2, true, true]);
});

test("an outcome that is reused equals the one that would be worked out", () => {
  const leaf = fc.constantFrom(undefined, 1, 2, "a", null);
  const value = fc.letrec((tie) => ({
    any: fc.oneof({ maxDepth: 2 }, leaf, fc.array(fc.constantFrom(1, 2), { maxLength: 2 }), tie("map")),
    map: fc.record({ a: tie("any"), b: tie("any") }),
  })).map;
  for (const expression of [
    "has(object.a.b)",
    "size(object.a) == 1",
    "object.a == object.b",
    "object.exists(key, object[key] == 1)",
    "2 in object.a",
    "object.?a.b.orValue(1) == 1",
  ]) {
    const fresh = () =>
      evaluatorOf({
        origin: "",
        related: [],
        spec: { matchConditions: [], variables: [], validations: [{ expression }] },
      });
    const subjects = (object) => ({ object });
    const kept = fresh();
    for (const object of fc.sample(value, { seed: 7, numRuns: 150 }))
      expect(kept.judge(subjects(object))).toEqual(fresh().judge(subjects(object)));
  }
});
