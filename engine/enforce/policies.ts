import type { Decisions } from "../../crds/decisions.ts";
import { UserError } from "../../lib/errors.ts";
import { endOf } from "../../lib/input/dates.ts";
import { isRecord } from "../../lib/input/record.ts";
import { POLICY_RULESET, ruleResolver } from "../../reports/rule-names.ts";
import type { Target } from "../../reports/schema.ts";
import { knownRuleNames } from "../rulesets/lookup.ts";
import { readPolicies } from "../rulesets/policies/documents.ts";
import { objectKeysOf } from "./accepted.ts";
import { type Enforced, policyNameOf, policyOf } from "./built-in.ts";
import { isOfObjects, unlessImitated, unlessWaived } from "./exceptions.ts";

// The user's policies and the built-in rules as objects for an API server, with their waivers as exceptions.

export type Action = "Deny" | "Warn" | "Audit";

/** An object to apply, or only a remark. */
export interface Printed {
  remarks: string[];
  object?: object;
}

const API = "admissionregistration.k8s.io/v1";
const MAX_CONDITIONS = 64;

/** Without what a cluster has added. */
function withSpec({ apiVersion = API, kind, metadata, spec }: Record<string, unknown>, changes: object): object {
  const { name, labels, annotations } = isRecord(metadata) ? metadata : ({} as Record<string, unknown>);
  return {
    apiVersion,
    kind,
    metadata: { name, labels, annotations },
    spec: { ...(isRecord(spec) && spec), ...changes },
  };
}

const bindingOf = (name: string) => ({
  kind: "ValidatingAdmissionPolicyBinding",
  metadata: { name },
  spec: { policyName: name },
});

function guardFor(targets: Target[], action: Action): Printed[] {
  const name = "diki-waived-names";
  const message =
    "This name is kept for the controller of a Deployment or a CronJob that has a waiver. Choose another name, or change that workload instead.";
  const validations = unlessImitated(targets).map((expression) => ({ expression, message }));
  const resourceRules = [
    // A ReplicaSet can get the label of a Deployment's pods later. For a Job only its name counts, which cannot change.
    { apiGroups: ["apps"], apiVersions: ["v1"], operations: ["CREATE", "UPDATE"], resources: ["replicasets"] },
    { apiGroups: ["batch"], apiVersions: ["v1"], operations: ["CREATE"], resources: ["jobs"] },
  ];
  const policy = withSpec(
    { kind: "ValidatingAdmissionPolicy", metadata: { name } },
    { matchConstraints: { resourceRules }, validations },
  );
  return validations.length
    ? [
        {
          remarks: [
            "Without this, a ReplicaSet or a Job that is named like a waived workload's would get its exception.",
          ],
          object: policy,
        },
        { remarks: [], object: withSpec(bindingOf(name), { validationActions: [action] }) },
      ]
    : [];
}

function describeWaiver({ name, expires }: Decisions["waivers"][number]): string {
  return `Excepts the waiver ${name}${expires ? `, which ends ${expires}` : ""}.`;
}

export function admissionObjects(
  files: Record<string, string> | undefined,
  builtIn: Enforced[],
  all: Decisions["waivers"],
  action: Action,
  now: number,
): Printed[] {
  const { policies, others } = files ? readPolicies(files) : { policies: [], others: [] };
  const resolve = ruleResolver([...knownRuleNames(), ...policies.map(({ id }) => `${POLICY_RULESET}/${id}`)]);
  const inForce = all.filter(({ expires }) => !expires || endOf(expires) > now);
  const used = new Set<Decisions["waivers"][number]>();

  const printed = policies.flatMap(({ id, name, origin, related, spec, written }): Printed[] => {
    if (related.length)
      return [
        {
          remarks: [
            `The policy ${name} looks at other objects, which an API server cannot. It is for scans only, and is left out.`,
          ],
        },
      ];
    const waivers = inForce.filter(
      ({ rules, targets }) => rules.map(resolve).includes(`${POLICY_RULESET}/${id}`) && targets.some(isOfObjects),
    );
    for (const waiver of waivers) used.add(waiver);
    const exceptions = unlessWaived(waivers.flatMap(({ targets }) => targets.filter(isOfObjects)));
    const matchConditions = [
      ...spec.matchConditions,
      ...exceptions.map((expression, index) => ({ name: `diki-not-waived-${index + 1}`, expression })),
    ];
    if (matchConditions.length > MAX_CONDITIONS)
      throw new UserError(
        `${origin}: its waivers have more targets than a policy can hold. Join them with * or a namespace.`,
      );
    return [
      {
        remarks: waivers.map(describeWaiver),
        object: withSpec(written.policy, matchConditions.length ? { matchConditions } : {}),
      },
      ...(written.bindings.length ? written.bindings : [bindingOf(name)]).map((binding) => ({
        remarks: [],
        object: withSpec(binding, { validationActions: [action] }),
      })),
    ];
  });

  const ofBuiltIn = builtIn.flatMap((enforced): Printed[] => {
    const { name, rule, admission } = enforced;
    const waivers = inForce.filter(({ rules }) => rules.map(resolve).includes(name));
    for (const waiver of waivers) used.add(waiver);
    const policy = policyOf(
      enforced,
      waivers.flatMap(({ targets }) => targets),
    );
    return [
      {
        remarks: [`${rule.id}: ${rule.title}`, admission.part?.description ?? [], waivers.map(describeWaiver)].flat(),
        object: withSpec(policy, {}),
      },
      {
        remarks: [],
        object: withSpec(
          { ...bindingOf(policyNameOf(rule)), metadata: policy.metadata },
          { validationActions: [action] },
        ),
      },
    ];
  });

  const [firstEnd] = [...used].flatMap(({ expires }) => expires ?? []).sort((a, b) => endOf(a) - endOf(b));
  const again = firstEnd
    ? `An exception does not end by itself. Run this command again when a waiver changes, and at the latest after ${firstEnd}, when the first one ends.`
    : "Run this command again when a policy or a waiver changes.";
  const parameters = others.filter(({ kind }) => kind !== "Kustomization").map((object) => ({ remarks: [], object }));
  return [
    { remarks: [again] },
    ...parameters,
    // It is applied first, so that no exception is ever unguarded.
    ...guardFor(
      [...used].flatMap(({ targets }) => targets.map(objectKeysOf)),
      action,
    ),
    ...printed,
    ...ofBuiltIn,
  ];
}
