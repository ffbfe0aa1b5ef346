import * as v from "valibot";
import { GROUP, type KubeObject, matching } from "../../../crds/fields.ts";
import { UserError } from "../../../lib/errors.ts";
import { conformExactly, conformOrThrow } from "../../../lib/input/conform.ts";
import { quoted, suggest } from "../../../lib/input/nearest.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import { parseYaml } from "../../../lib/input/yaml.ts";
import { SEVERITIES } from "../../../reports/schema.ts";

// Reads policies, their bindings and their parameters from text.

const list = <S extends v.GenericSchema>(item: S) => v.optional(v.array(item), []);
const texts = list(v.string());
const expression = v.pipe(v.string(), v.maxLength(20_000));
const named = v.strictObject({ name: v.string(), expression });
const selector = v.optional(
  v.strictObject({
    matchLabels: v.optional(v.record(v.string(), v.string())),
    matchExpressions: list(
      v.strictObject({
        key: v.string(),
        operator: v.picklist(["In", "NotIn", "Exists", "DoesNotExist"]),
        values: texts,
      }),
    ),
  }),
);
const some = v.pipe(v.array(v.string()), v.nonEmpty());
const resourceRule = v.strictObject({
  apiGroups: some,
  apiVersions: some,
  resources: some,
  operations: v.pipe(v.array(v.picklist(["*", "CREATE", "UPDATE", "DELETE", "CONNECT"])), v.nonEmpty()),
  resourceNames: texts,
  scope: v.optional(v.picklist(["*", "Cluster", "Namespaced"]), "*"),
});
const match = v.strictObject({
  resourceRules: list(resourceRule),
  excludeResourceRules: list(resourceRule),
  namespaceSelector: selector,
  objectSelector: selector,
  matchPolicy: v.optional(v.picklist(["Exact", "Equivalent"]), "Equivalent"),
});
const policySpec = v.strictObject({
  matchConstraints: match,
  matchConditions: list(named),
  paramKind: v.optional(v.strictObject({ apiVersion: v.string(), kind: v.string() })),
  variables: list(named),
  validations: list(
    v.strictObject({
      expression,
      message: v.optional(v.string()),
      messageExpression: v.optional(expression),
      reason: v.optional(v.string()),
    }),
  ),
  failurePolicy: v.optional(v.picklist(["Fail", "Ignore"])),
  auditAnnotations: v.optional(v.array(v.unknown())),
});
const bindingSpec = v.strictObject({
  policyName: v.string(),
  matchResources: v.optional(match),
  paramRef: v.optional(
    v.strictObject({
      name: v.optional(v.string()),
      namespace: v.optional(v.string()),
      selector,
      parameterNotFoundAction: v.optional(v.picklist(["Allow", "Deny"])),
    }),
  ),
  validationActions: texts,
});

const metadata = v.looseObject({
  name: v.string(),
  annotations: v.optional(v.record(v.string(), v.pipe(v.unknown(), v.transform(String))), {}),
});
const about = v.object({
  id: matching(/^[A-Za-z0-9][-\w.]*$/, 253),
  title: v.string(),
  severity: v.pipe(
    v.string(),
    v.transform((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()),
    v.picklist(SEVERITIES),
  ),
  fix: v.string(),
});

export type Match = v.InferOutput<typeof match>;
export type Binding = v.InferOutput<typeof bindingSpec>;

export interface Policy extends v.InferOutput<typeof about> {
  name: string;
  /** For messages. */
  origin: string;
  spec: v.InferOutput<typeof policySpec>;
  bindings: Binding[];
  /** The resources, as `RESOURCE` or `RESOURCE.GROUP`, whose objects it sees beside the one that it judges. */
  related: string[];
  /** As the user wrote them. */
  written: { policy: Record<string, unknown>; bindings: Record<string, unknown>[] };
}

const MAX_POLICIES = 200;
const OTHER_ENGINES = /(kyverno\.io|gatekeeper\.sh|kubewarden\.io|jspolicy\.com)\/| MutatingAdmissionPolicy/;
const POLICY = "ValidatingAdmissionPolicy";
const BINDING = "ValidatingAdmissionPolicyBinding";

/** The examples of `NAME.yaml` are `NAME.pass.yaml` and `NAME.fail.yaml`. */
export function isExample(file: string): boolean {
  return /\.(pass|fail)\.(ya?ml|json)$/i.test(file);
}

/** `others` are the objects that can be parameters. */
export function readPolicies(files: Record<string, string>): { policies: Policy[]; others: KubeObject[] } {
  const policies = [] as Policy[];
  const bindings: { origin: string; binding: Binding; document: Record<string, unknown> }[] = [];
  const others = [] as KubeObject[];
  for (const [file, text] of Object.entries(files).filter(([name]) => !isExample(name)))
    for (const document of parseYaml(text, { origin: file, scalars: "kubernetes" }).flatMap((one) =>
      isRecord(one) && Array.isArray(one.items) ? one.items : [one],
    )) {
      const kind = dig(document, "kind");
      if (kind !== POLICY && kind !== BINDING) {
        if (/^ValidatingAdmission/i.test(`${kind}`))
          throw new UserError(`${file}: kind: ${quoted(kind)} is not known. ${suggest(`${kind}`, [POLICY, BINDING])}`);
        if (OTHER_ENGINES.test(`${dig(document, "apiVersion")} ${kind}`))
          throw new UserError(
            `${file}: the ${kind} ${dig(document, "metadata.name")} of ${dig(document, "apiVersion")} cannot be evaluated, and would check nothing. Write it as a ${POLICY}, or take it out.`,
          );
        if (kind && dig(document, "metadata.name")) others.push(document);
        continue;
      }
      const { name, annotations } = conformOrThrow(metadata, document.metadata, `${file}: a ${kind}'s metadata`);
      const origin = `${file}: ${kind} ${name}`;
      if (kind === BINDING) {
        bindings.push({ origin, binding: conformExactly(bindingSpec, document.spec, `${origin}: spec`), document });
        continue;
      }
      const defaults = { id: name, title: name, severity: "Medium", fix: "Change the object as the finding says." };
      const given = Object.entries(defaults).map(([key, value]) => [
        key,
        annotations[`${GROUP}/${key}`]?.trim() || value,
      ]);
      const own = conformOrThrow(about, Object.fromEntries(given), `${origin}: the annotation ${GROUP}/`);
      const duplicate = policies.find((one) => one.id === own.id || one.name === name);
      if (duplicate) throw new UserError(`${origin}: ${duplicate.origin} has the same name or id. Change one.`);
      if (policies.length === MAX_POLICIES)
        throw new UserError(`${origin}: the limit is ${MAX_POLICIES} policies. Split them between scans.`);
      policies.push({
        ...own,
        name,
        origin,
        spec: conformExactly(policySpec, document.spec, `${origin}: spec`),
        bindings: [],
        related: annotations[`${GROUP}/related`]?.toLowerCase().match(/[^\s,]+/g) ?? [],
        written: { policy: document, bindings: [] },
      });
    }
  if (policies.length === 0)
    throw new UserError(
      `${Object.keys(files).join(", ") || "The policies"}: there is no ${POLICY}. Name files that have one.`,
    );
  for (const { origin, binding, document } of bindings) {
    const policy = policies.find(({ name }) => name === binding.policyName);
    if (!policy)
      throw new UserError(
        `${origin}: spec.policyName: there is no policy ${quoted(binding.policyName)}. ${suggest(
          binding.policyName,
          policies.map(({ name }) => name),
        )}`,
      );
    policy.bindings.push(binding);
    policy.written.bindings.push(document);
  }
  const kinds = [
    "ConfigMap",
    "CustomResourceDefinition",
    "Namespace",
    "Kustomization",
    ...policies.map(({ spec }) => spec.paramKind?.kind),
  ];
  const stray = others.find(({ kind }) => !kinds.includes(kind));
  if (stray)
    throw new UserError(
      `The ${stray.kind} ${stray.metadata.name} among the policies is neither a ${POLICY} nor a parameter of one, and would check nothing. Take it out.`,
    );
  return { policies, others };
}
