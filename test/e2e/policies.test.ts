// The real API server is the judge of policies: a scan's verdict on each object must equal that of a dry run.
// CEL_ADMISSION_LIBRARY names a checkout of kubescape/cel-admission-library, whose policies and cases are then compared too.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { loadAll } from "js-yaml";
import * as v from "valibot";
import { afterEach, describe, expect, test } from "vitest";
import { inParallel } from "../../bench/measure.ts";
import { whole } from "../../kube/client.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { pause, until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { findingsOf } from "../../reports/findings.ts";
import { countOutcomes } from "../../reports/summary.ts";
import { startControlPlane } from "../../sandbox/control-plane.ts";
import { cli, command, folderWith } from "../support/cli.ts";
import { useSandbox, useSite } from "../support/sandbox.ts";
import { checksOf, reportOf, resource, runScan } from "../support/scans.ts";

const GROUP_VERSION = "admissionregistration.k8s.io/v1";
const documentsIn = (...path) => loadAll(readFileSync(join(...path), "utf8")).filter(Boolean);
const rule = (resources, apiGroups = [""], more = {}) => ({
  apiGroups,
  apiVersions: ["*"],
  operations: ["CREATE", "UPDATE"],
  resources,
  ...more,
});
const policy = (name, expression, spec = {}) => ({
  apiVersion: GROUP_VERSION,
  kind: "ValidatingAdmissionPolicy",
  metadata: { name },
  spec: { matchConstraints: { resourceRules: [rule(["pods"])] }, validations: [{ expression }], ...spec },
});
const binding = (name, spec = {}) => ({
  apiVersion: GROUP_VERSION,
  kind: "ValidatingAdmissionPolicyBinding",
  metadata: { name },
  spec: { policyName: name, ...spec, validationActions: ["Audit", "Warn"] },
});
const core = (kind, name, rest = {}, metadata = {}) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, ...metadata },
  ...rest,
});

/** By policy and object: `Failed` or `Errored`. */
function objectionsIn(report) {
  const found = [...findingsOf(report)].filter(
    ({ ruleset, status }) => ruleset.id === "policies" && (status === "Failed" || status === "Errored"),
  );
  return [...new Set(found.map(({ rule, status, target }) => `${rule.id} ${target.name} ${status}`))].sort();
}

async function scan(args, env = {}) {
  const { code, stdout, stderr } = await cli(["scan", "--ruleset=policies", "--output=-", ...args], { env });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe("against a dry run", () => {
  const cluster = useSite((site) => startControlPlane(site, "judge"));

  afterEach(() => cluster.kubectl(["delete", "validatingadmissionpolicybinding", "--all"]));

  /** The bindings only warn, so one request gives every policy's verdict. */
  async function dryRun(object, args = []) {
    const { code, stderr } = await command(
      [
        cluster.site.programs.kubectl,
        `--kubeconfig=${cluster.kubeconfig}`,
        "create",
        "--dry-run=server",
        "--validate=false",
        "-f",
        "-",
        ...args,
      ],
      { input: JSON.stringify(object) },
    );
    const warnings = [
      ...stderr.matchAll(/ValidatingAdmissionPolicy '([^']+)' with binding '[^']+': (.*?)(?=\nWarning: |$)/gs),
    ];
    return {
      code,
      stderr,
      warnings: warnings.map(([, name, message]) => ({
        name,
        message: message.trim(),
        status: /resulted in error|no params found/.test(message) ? "Errored" : "Failed",
      })),
    };
  }

  test("our examples, and each feature of a policy, agree on stored objects and on their files", async () => {
    const container = (more = {}) => ({ name: "app", image: "registry.example.com/app:1", ...more });
    const specs = {
      plain: { containers: [container()] },
      foreign: {
        containers: [container({ image: "docker.io/app" })],
        initContainers: [container({ name: "init", image: "quay.io/init:2" })],
      },
      large: { hostNetwork: false, containers: [container({ resources: { limits: { memory: "2.5Gi", cpu: 2 } } })] },
      small: {
        securityContext: { runAsUser: 1000 },
        containers: [
          container({ ports: [{ containerPort: 80 }], resources: { limits: { memory: "2e9", cpu: "500m" } } }),
        ],
      },
    };
    const labels = (app) => ({ app, ...(app.length === 5 && { "example.com/team": "a-1" }) });
    const objects = Object.entries(specs).flatMap(([app, spec], index) => {
      const metadata = { namespace: index % 2 ? "one" : "two", labels: labels(app) };
      const template = { metadata: { labels: { app } }, spec };
      return [
        core("Pod", `pod-${app}`, { spec }, metadata),
        {
          ...core(
            "Deployment",
            `deploy-${app}`,
            { spec: { ...(index === 0 && { replicas: 0 }), selector: { matchLabels: { app } }, template } },
            metadata,
          ),
          apiVersion: "apps/v1",
        },
        {
          ...core(
            "Ingress",
            `ingress-${app}`,
            { spec: { rules: [{ host: `${app}.example.${index % 2 ? "com" : "org"}` }] } },
            metadata,
          ),
          apiVersion: "networking.k8s.io/v1",
        },
      ];
    });
    const namespaces = [core("Namespace", "one", {}, { labels: { tier: "gold" } }), core("Namespace", "two")];
    const limits = core(
      "ConfigMap",
      "limits",
      { data: { containers: "1" } },
      { namespace: "one", labels: { use: "limits" } },
    );
    const first = "object.spec.containers[0]";
    const only = (more) => ({ matchConstraints: { resourceRules: [rule(["pods"])], ...more } });
    const byConfigMap = [
      "size(object.spec.containers) > int(params.data.containers)",
      { paramKind: { apiVersion: "v1", kind: "ConfigMap" } },
    ];
    const own = [
      "!has(object.spec.securityContext.seccompProfile.type)",
      "!has(object.spec.hostNetwork)",
      "object.spec.securityContext.runAsUser / 3 == 333",
      "object.spec.securityContext.runAsUser > 0 || true",
      "object.spec.?securityContext.?runAsUser.orValue(0) > 0",
      "object.metadata.labels[?'example.com/team'].or(optional.of('.?')).value().matches('^[[:alpha:]]-\\\\d$')",
      `${first}.?ports[0].protocol.hasValue()`,
      `${first}.imagePullPolicy == 'IfNotPresent' && object.spec.restartPolicy == 'Always'`,
      `quantity(${first}.resources.requests.cpu).add(1).compareTo(quantity('1.5')) == 0`,
      "quantity('1Ki').asInteger() == 1024 && !quantity('1500m').isInteger() && !isQuantity('1Kb') && quantity('1k') != quantity('1e3')",
      `${first}.image.findAll('[a-z]+').size() == 4 && ${first}.image.find('[0-9]+') == '1' && 'ab'.findAll('a*') == ['a', '']`,
      "object.metadata.labels.exists_one(key, key.contains('/'))",
      "sets.contains(['pod-plain', 'pod-large'], [object.metadata.name]) && [1, 2].sum() == 3 && ['b', 'a'].min() == 'a' && [1, 2].isSorted()",
      "namespaceObject.metadata.labels.tier == 'gold'",
      "request.namespace == 'one' && request.operation == 'CREATE' && request.kind.kind == 'Pod' && oldObject == null",
      "object.metadata.constructor == 1",
    ].map((expression, index) => [policy(`expression-${index}`, expression), binding(`expression-${index}`)]);
    const features = [
      [
        policy("lazy", "(has(variables.user) && variables.user > 0) || object.metadata.name == 'pod-plain'", {
          variables: [
            { name: "user", expression: "object.spec.securityContext.runAsUser" },
            { name: "unused", expression: "object.none" },
          ],
        }),
        binding("lazy"),
      ],
      [
        policy("conditions", "false", {
          matchConditions: [
            { name: "a", expression: "object.spec.securityContext.runAsUser > 0" },
            { name: "b", expression: "object.metadata.name != 'pod-plain'" },
          ],
        }),
        binding("conditions"),
      ],
      [
        policy("by-namespace", "false", only({ namespaceSelector: { matchLabels: { tier: "gold" } } })),
        binding("by-namespace"),
      ],
      [
        policy("by-label", "false"),
        binding("by-label", {
          matchResources: { objectSelector: { matchExpressions: [{ key: "example.com/team", operator: "Exists" }] } },
        }),
      ],
      [
        policy(
          "by-name",
          "false",
          only({ excludeResourceRules: [rule(["pods"], [""], { resourceNames: ["pod-small"] })] }),
        ),
        binding("by-name"),
      ],
      [
        policy("any-kind", "object.spec.rules.all(one, one.host.endsWith('.com'))", {
          matchConstraints: { resourceRules: [rule(["ingresses"], ["*"])] },
        }),
        binding("any-kind"),
      ],
      [
        policy("local-params", ...byConfigMap),
        binding("local-params", {
          paramRef: { selector: { matchLabels: { use: "limits" } }, parameterNotFoundAction: "Allow" },
        }),
      ],
    ];
    const examples = ["registries", "memory"].flatMap((name) =>
      documentsIn(packagePath("examples", "policies", `${name}.yaml`)),
    );
    const documents = [
      ...own.flat(),
      ...features.flat(),
      binding("memory"),
      ...examples.map((one) => (one.kind.endsWith("Binding") ? binding(one.metadata.name, one.spec) : one)),
    ];

    await cluster.apply(
      ...namespaces,
      limits,
      ...["one", "two"].map((namespace) => core("ServiceAccount", "default", {}, { namespace })),
    );
    await cluster.apply(...documents);
    await until("the policies", async () =>
      (await dryRun(objects[3])).warnings.some(({ name }) => name === "registries"),
    );
    const judged = await Promise.all(
      objects.map(async (object) => (await dryRun(object)).warnings.map((warning) => ({ ...warning, object }))),
    );
    const ids = { registries: "ACME-1", memory: "ACME-2" };
    const expected = judged
      .flat()
      .map(({ name, object, status }) => `${ids[name] ?? name} ${object.metadata.name} ${status}`)
      .sort();
    expect(new Set(expected.map((line) => line.split(" ")[0])).size).toBeGreaterThan(21);
    await cluster.apply(...objects);

    const file = folderWith({
      "policies.yaml": toYaml(...documents),
      "objects.yaml": toYaml(...objects, ...namespaces, limits),
    });
    const live = await scan(["--policies", file("policies.yaml"), "--kubeconfig", cluster.kubeconfig]);
    expect(objectionsIn(live)).toEqual(expected);
    expect(objectionsIn(await scan(["--policies", file("policies.yaml"), "--from", file("objects.yaml")]))).toEqual(
      expected,
    );
    const messages = [...findingsOf(live)]
      .filter(({ rule, status }) => rule.id === "ACME-1" && status === "Failed")
      .map(({ message }) => message);
    expect(messages).toEqual(
      judged
        .flat()
        .filter(({ name }) => name === "registries")
        .map(({ message }) => message),
    );
  });

  const library = process.env.CEL_ADMISSION_LIBRARY;
  test.skipIf(!library)(
    "the policies of kubescape/cel-admission-library agree on its cases (set CEL_ADMISSION_LIBRARY)",
    { timeout: 1_200_000 },
    async () => {
      const template = (name) => documentsIn(library, "test-resources", name)[0];
      function changed(object, changes = []) {
        for (const [path, text] of changes.map((one) => one.split("="))) {
          const keys = path.split(".").map((key) => (/^\[\d+\]$/.test(key) ? JSON.parse(key)[0] : key));
          const holder = keys
            .slice(0, -1)
            .reduce(
              (outer, key, index) =>
                Object.assign(outer, { [key]: outer[key] ?? (typeof keys[index + 1] === "number" ? [] : {}) })[key],
              object,
            );
          const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
          holder[keys.at(-1)] = json.success ? json.output : text;
        }
        return object;
      }
      await cluster.kubectl(["apply", "-f", join(library, "configuration", "policy-configuration-definition.yaml")]);
      await cluster.apply(core("ServiceAccount", "default", {}, { namespace: "default" }));
      const counts = { evaluated: 0, refused: [], cases: 0, invalid: 0, disagreements: [] };
      for (const control of readdirSync(join(library, "controls")).filter((name) =>
        existsSync(join(library, "controls", name, "tests.json")),
      )) {
        const [own] = documentsIn(library, "controls", control, "policy.yaml");
        const cases = JSON.parse(readFileSync(join(library, "controls", control, "tests.json"), "utf8"));
        const { name } = own.metadata;
        // Each case has a binding of its own, by a label, so that one scan judges them all.
        const documents = [
          own,
          ...cases.flatMap(({ param_template = "default-control-configuration.yaml" }, index) => {
            const key = `${control.toLowerCase()}-${index}`;
            const paramRef = { name: key, parameterNotFoundAction: "Deny" };
            return [
              { ...template(param_template), metadata: { name: key } },
              binding(key, {
                policyName: name,
                paramRef,
                matchResources: { objectSelector: { matchLabels: { "case-of-test": key } } },
              }),
            ];
          }),
        ];
        await until("the CRD", () => cluster.apply(...documents).then(() => true));
        await pause(counts.cases ? 1500 : 35_000);
        const objects = [];
        const expected = [];
        for (const [index, one] of cases.entries()) {
          const object = changed(template(one.template), one.field_change_list);
          const key = `${control.toLowerCase()}-${index}`;
          object.metadata = {
            ...object.metadata,
            name: key,
            labels: { ...object.metadata.labels, "case-of-test": key },
          };
          const { namespace = "default" } = object.metadata;
          const account = object.spec?.serviceAccountName;
          if (namespace !== "default" || account)
            await cluster.apply(
              core("Namespace", namespace),
              core("ServiceAccount", account || "default", {}, { namespace }),
            );
          const { code, warnings } = await dryRun(object);
          counts[code ? "invalid" : "cases"]++;
          if (code) continue;
          objects.push(object);
          expected.push(...new Set(warnings.map(({ status }) => `${name} ${key} ${status}`)));
        }
        const file = folderWith({ "policies.yaml": toYaml(...documents), "objects.yaml": toYaml(...objects) });
        const { code, stdout, stderr } = await cli([
          "scan",
          "--ruleset=policies",
          "--output=-",
          "--policies",
          file("policies.yaml"),
          "--from",
          file("objects.yaml"),
        ]);
        if (code) counts.refused.push(stderr);
        else {
          counts.evaluated++;
          const ours = objectionsIn(JSON.parse(stdout));
          counts.disagreements.push(
            ...ours.filter((line) => !expected.includes(line)).map((line) => `only we: ${line}`),
            ...expected.filter((line) => !ours.includes(line)).map((line) => `only the server: ${line}`),
          );
        }
        await cluster.kubectl(["delete", "validatingadmissionpolicybinding,validatingadmissionpolicy", "--all"]);
      }
      console.log(counts);
      expect([counts.evaluated >= 55, counts.disagreements]).toEqual([true, []]);
    },
  );
});

describe("in the operator", () => {
  const sandbox = useSandbox();
  const spec = (name) => ({
    rulesets: [{ id: "policies", options: { ruleset: { configMapRef: { name, namespace: "default" } } } }],
  });

  test("a scan runs the policies of a ConfigMap, takes waivers, and shows them only the operator's kinds", async () => {
    const leak = (name, resource) => policy(name, "false", { matchConstraints: { resourceRules: [rule([resource])] } });
    const bySecret = [
      policy("by-secret", "false", { paramKind: { apiVersion: "v1", kind: "Secret" } }),
      binding("by-secret", { paramRef: { name: "diki-webhook", namespace: "diki-system" } }),
    ];
    const more = toYaml(
      leak("secrets", "secrets"),
      leak("configmaps", "configmaps"),
      leak("pods", "pods"),
      ...bySecret,
      policy("asks", "authorizer.path('/').check('get').allowed()"),
    );
    await sandbox.kubectl([
      "create",
      "configmap",
      "policies",
      `--from-file=${packagePath("examples", "policies")}`,
      `--from-literal=more=${more}`,
    ]);
    await sandbox.kubectl(["run", "foreign", "--image=docker.io/app", "--namespace=shop"]);
    await sandbox.apply(
      resource("ComplianceWaiver", "for-now", {
        rules: ["policies/ACME-2"],
        targets: [{ namespace: "*" }],
        justification: "For now.",
      }),
    );
    const report = await reportOf(sandbox, await runScan(sandbox, "own", spec("policies")));
    const said = (id) =>
      checksOf(report, id)
        .map(({ status, message }) => `${status} ${message}`)
        .join();
    for (const id of ["secrets", "configmaps", "by-secret"])
      expect(said(id)).toMatch(/^Errored Policies may not see (secrets|configmaps) here/);
    expect([said("asks"), said("ACME-1"), said("ACME-2")]).toEqual([
      expect.stringMatching(/^Errored .*asks: .*authorizer cannot be evaluated/),
      expect.stringContaining("Failed It pulls"),
      expect.stringContaining("Accepted For now."),
    ]);
    expect([...new Set(checksOf(report, "pods")[0].targets.map(({ namespace }) => namespace))]).toEqual(
      expect.not.arrayContaining(["diki-system"]),
    );
    expect(JSON.stringify(annexOf(report).options)).not.toContain("prefixes");
    expect(
      (await cli(["report", "generate", "--format=markdown", "-"], { input: JSON.stringify(report) })).stdout,
    ).toContain("Mirror the image");
  });

  test("naming policies needs a right of its own", async () => {
    await sandbox.kubectl([
      "create",
      "clusterrole",
      "scans",
      "--verb=create,get",
      "--resource=compliancescans,configmaps",
    ]);
    await sandbox.kubectl(["create", "clusterrolebinding", "scans", "--clusterrole=scans", "--user=dev"]);
    const create = (name) =>
      sandbox.kubectl(
        ["create", "--as=dev", "-f", "-"],
        JSON.stringify(resource("ComplianceScan", name, spec("policies"))),
      );
    await expect.poll(() => create("denied").catch(String)).toContain("you may not use compliancescans/policies");
    await sandbox.kubectl(["create", "clusterrolebinding", "author", "--clusterrole=diki-policy-author", "--user=dev"]);
    await expect.poll(() => create("allowed").catch(String)).toContain("created");
  });

  test("the RBAC rules agree with SubjectAccessReviews over seeded roles and bindings", async () => {
    const RBAC = "rbac.authorization.k8s.io";
    const requests = (verbs, group, resources, namespaces = ["", "shop"]) =>
      verbs.split(" ").flatMap((verb) =>
        resources.split(" ").flatMap((name) =>
          namespaces.map((namespace) => ({
            verb,
            group,
            resource: name.split("/")[0],
            subresource: name.split("/")[1],
            namespace,
            name: "named",
          })),
        ),
      );
    const asked = {
      "KH-601": requests("*", "*", "*", [""]).map((one) => ({ ...one, name: "" })),
      "KH-602": requests("get list watch", "", "secrets"),
      "KH-603": [
        ...requests("create", "", "pods replicationcontrollers"),
        ...requests("create", "apps", "deployments"),
      ],
      "KH-604": [
        ...requests("create get", "", "pods/exec pods/attach"),
        ...requests("update patch", "", "pods/ephemeralcontainers"),
      ],
      "KH-605": [...requests("impersonate", "", "serviceaccounts"), ...requests("impersonate", "", "users", [""])],
      "KH-606": requests("bind", RBAC, "roles clusterroles"),
      "KH-607": [...requests("escalate", RBAC, "roles"), ...requests("escalate", RBAC, "clusterroles", [""])],
      "KH-608": requests("update patch", "certificates.k8s.io", "certificatesigningrequests/approval", [""]),
      "KH-609": requests("get create update patch", "", "nodes/proxy", [""]),
      "KH-610": requests("create", "", "persistentvolumes", [""]),
      "KH-611": requests("create update patch", "admissionregistration.k8s.io", "mutatingwebhookconfigurations", [""]),
      "KH-612": requests("create", "", "serviceaccounts/token"),
    };
    const all = Object.values(asked).flat();
    const few = (values) =>
      fc.uniqueArray(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...new Set(values)) }, fc.constant("*")), {
        minLength: 1,
        maxLength: 3,
      });
    const anyRule = fc.record({
      verbs: few(all.map(({ verb }) => verb)),
      apiGroups: few(all.map(({ group }) => group)),
      resources: few([
        ...all.map((one) => [one.resource, one.subresource].filter(Boolean).join("/")),
        "*/exec",
        "pods/*",
        "nodes",
        "configmaps",
      ]),
      resourceNames: fc.constantFrom(undefined, undefined, undefined, ["named"]),
    });
    const drawn = fc.sample(
      fc.tuple(
        fc.array(anyRule, { minLength: 1, maxLength: 4 }),
        fc.constantFrom("Role", "local", "ClusterRole", "aggregated"),
        fc.constantFrom("User", "Group", "ServiceAccount"),
      ),
      { seed: 63, numRuns: 80 },
    );
    const rbac = (kind, name, rest, metadata = {}) => ({
      apiVersion: `${RBAC}/v1`,
      kind,
      metadata: { name, ...(!kind.startsWith("Cluster") && { namespace: "shop" }), ...metadata },
      ...rest,
    });
    const objects = drawn.flatMap(([rules, way, kind], index) => {
      const name = `drawn-${index}`;
      const roleKind = way === "Role" ? "Role" : "ClusterRole";
      const into = (target) => ({ labels: { into: target } });
      const from = (target) => ({ aggregationRule: { clusterRoleSelectors: [{ matchLabels: { into: target } }] } });
      const roles =
        way === "aggregated"
          ? [
              rbac(roleKind, name, from(name)),
              rbac(roleKind, `${name}-via`, from(`${name}-via`), into(name)),
              rbac(roleKind, `${name}-part`, { rules }, into(`${name}-via`)),
            ]
          : [rbac(roleKind, name, { rules })];
      const subjects = [{ kind, name, ...(kind === "ServiceAccount" && { namespace: "shop" }) }];
      return [
        ...roles,
        rbac(way === "Role" || way === "local" ? "RoleBinding" : "ClusterRoleBinding", name, {
          roleRef: { apiGroup: RBAC, kind: roleKind, name },
          subjects,
        }),
      ];
    });
    await sandbox.apply(...objects);
    await until("the aggregation", async () =>
      (await sandbox.kube.list("ClusterRole", {}, whole)).every(
        ({ metadata, rules }) => !metadata.name.startsWith("drawn") || rules?.length,
      ),
    );

    const expected = [];
    await inParallel([...drawn.entries()], 4, async ([index, [, , kind]]) => {
      const name = `drawn-${index}`;
      const who = {
        User: { user: name },
        Group: { user: "member", groups: [name] },
        ServiceAccount: { user: `system:serviceaccount:shop:${name}` },
      }[kind];
      for (const [id, list] of Object.entries(asked)) {
        const answers = await Promise.all(
          list.map((resourceAttributes) =>
            sandbox.kube.create("SubjectAccessReview", { metadata: {}, spec: { ...who, resourceAttributes } }),
          ),
        );
        if (answers.some(({ status }) => status.allowed)) expected.push(`${id} ${name}`);
      }
    });
    const failedIn = (report) =>
      [...findingsOf(report)].filter(
        ({ rule, status }) => rule.id >= "KH-601" && rule.id <= "KH-616" && status === "Failed",
      );
    const drawnIn = (report) =>
      failedIn(report)
        .map(({ rule, target }) => `${rule.id} ${target.name}`)
        .filter((line) => line.includes("drawn"))
        .sort();
    const live = await reportOf(
      sandbox,
      await runScan(sandbox, "hardening", { rulesets: [{ id: "kubernetes-hardening" }] }),
    );
    const files = await cli(["scan", "--ruleset=kubernetes-hardening", "--output=-", "--from", "-"], {
      input: toYaml(...objects),
    });
    expect(new Set(expected.map((line) => line.split(" ")[0])).size).toBe(12);
    expect([drawnIn(live), drawnIn(JSON.parse(files.stdout))]).toEqual([expected.sort(), expected]);
    expect([
      countOutcomes(live).errored,
      failedIn(live)
        .filter(({ target }) => /^system:|^cluster-admin$/.test(target.name))
        .map(({ target }) => target),
    ]).toEqual([0, []]);
  });
});
