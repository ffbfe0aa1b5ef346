// The built-in rules that one object decides, as ValidatingAdmissionPolicies.

import { GROUP } from "../../crds/fields.ts";
import { groupOf, type Kind, pluralOf, RESOURCES } from "../../kube/kinds.ts";
import type { Target } from "../../reports/schema.ts";
import { type Admission, type Cel, literal } from "../checks/admission.ts";
import { TEMPLATE_PATHS, WORKLOAD_KINDS } from "../evidence/templates.ts";
import type { RulesetSelection } from "../options/selection.ts";
import type { Rule } from "../rulesets/ruleset.ts";
import { type Exception, exceptionOfEntry, exceptionOfTarget, type ListEntry } from "./accepted.ts";
import { inBatches } from "./exceptions.ts";
import { WORKLOAD_KEYS } from "./owners.ts";

/** What runs there is the cluster itself, and only its admins can write there. */
export const EXEMPT_NAMESPACE: string = "kube-system";

export interface Enforced {
  /** As RULESET/ID. */
  name: string;
  rule: Rule;
  admission: Admission;
  offences: Cel;
  /** From the accept lists in the options. */
  exceptions: Exception[];
}

export type NotEnforced = "needs more than one object" | "finds nothing under these options";

function acceptListsIn(args: unknown): Exception[] {
  return Object.entries(args ?? {})
    .filter(([key]) => key.startsWith("accepted"))
    .flatMap(([key, entries]) => (entries as ListEntry[]).map((entry) => exceptionOfEntry(entry, key)));
}

/** The selection has no entries that have expired. */
export function enforcedOf(rule: Rule, selection: RulesetSelection, minor: number): Enforced | NotEnforced {
  const { admission, id } = rule;
  if (!admission) return "needs more than one object";
  const { args: options, skip } = selection.ruleOptions.find(({ ruleID }) => ruleID === id) ?? {};
  const offences = skip?.enabled ? undefined : admission.offences({ minor, options, args: selection.args });
  if (!offences) return "finds nothing under these options";
  const exceptions = [...acceptListsIn(options), ...(admission.takesRulesetList ? acceptListsIn(selection.args) : [])];
  return { name: `${selection.ruleset.id}/${id}`, rule, admission, offences, exceptions };
}

function resourceRulesOf(kinds: Admission["kinds"]): object[] {
  return ((kinds === "pods" ? WORKLOAD_KINDS : kinds) as Kind[]).map((kind) => ({
    apiGroups: [groupOf(RESOURCES[kind].apiVersion)],
    apiVersions: ["*"],
    operations: ["CREATE", "UPDATE"],
    resources: [pluralOf(kind), ...(kind === "Pod" ? ["pods/ephemeralcontainers", "pods/resize"] : [])],
  }));
}

function templateIn(object: Cel): Cel {
  const unusual = Object.entries(TEMPLATE_PATHS).filter(([, path]) => path !== "spec.template");
  const choices = unusual.map(([kind, path]) => `request.kind.kind == "${kind}" ? ${object}.${path} : `);
  return `(request.kind.kind == "Pod" ? ${object} : ${choices.join("")}${object}.spec.template)`;
}

const OBJECT = "dyn(object)";
const OLD_OBJECT = "dyn(oldObject)";

/** A workload that keeps its template starts no new kind of pod. A node only mirrors a static pod that runs already. */
const FOR_PODS = {
  condition: `!("system:nodes" in request.userInfo.groups) && (oldObject == null || ${templateIn(OBJECT)} != ${templateIn(OLD_OBJECT)})`,
  subjects: `[${templateIn(OBJECT)}] + (oldObject != null && request.kind.kind == "Pod" ? [${OLD_OBJECT}] : [])`,
};

/** The API server and the cluster's controllers keep its own roles up to date. */
const FOR_OTHERS = {
  condition: `!request.userInfo.username.matches("^system:(apiserver$|addon-manager$|kube-controller-manager$|serviceaccount:${EXEMPT_NAMESPACE}:)")`,
  subjects: `[${OBJECT}] + (oldObject != null ? [${OLD_OBJECT}] : [])`,
};

const FIRST_OFFENCE = `[variables.open[0].split("\\t")].map(field, field[size(field) - 1] + (field[0] != "" ? " in the container " + field[0] : field[1] != "" ? " in the volume " + field[1] : field[2] != "" ? " (" + field[2] + ")" : ""))[0]`;

function messageOf({ name, rule: { id, title, fix } }: Enforced): Cel {
  const more = 'size(variables.open) > 1 ? ", and " + string(size(variables.open) - 1) + " more" : ""';
  const advice = `. ${fix} Or write a ComplianceWaiver for ${name}, and run "diki-functions enforce" again.`;
  return `${literal(`${id}: ${title} The cause is `)} + ${FIRST_OFFENCE} + (${more}) + ${literal(advice)}`;
}

/** Variables are worked out only when they are used, so an object without an offence pays for no waiver. */
export function policyOf(enforced: Enforced, targets: Target[]): Record<"kind" | "metadata" | "spec", unknown> {
  const { name, rule, admission, offences } = enforced;
  const { condition, subjects } = admission.kinds === "pods" ? FOR_PODS : FOR_OTHERS;
  const exceptions = [...enforced.exceptions, ...targets.flatMap((target) => exceptionOfTarget(target) ?? [])];
  const accepted = inBatches(exceptions).map((some, index) => ({
    name: `accepted${index + 1}`,
    expression: `[${some.map((one) => `${one.condition} ? ${literal(one.offences)} : ""`).join(", ")}].filter(lines, lines != "")`,
  }));
  const isOpen = [
    'offence != ""',
    // What the object had before an update is not this request's doing.
    "!(size(variables.found) > 1 && offence in variables.found[1])",
    ...accepted.map((one) => `!variables.${one.name}.exists(lines, offence.matches(lines))`),
  ];
  const variables = [
    { name: "found", expression: `(${subjects}).map(it, (${offences}).split("\\n"))` },
    ...(exceptions.length ? [{ name: "keys", expression: WORKLOAD_KEYS }, ...accepted] : []),
    { name: "open", expression: `variables.found[0].filter(offence, ${isOpen.join(" && ")})` },
  ];
  const elsewhere = { key: "kubernetes.io/metadata.name", operator: "NotIn", values: [EXEMPT_NAMESPACE] };
  return {
    kind: "ValidatingAdmissionPolicy",
    metadata: { name: policyNameOf(rule), labels: { [`${GROUP}/ruleset`]: name.split("/")[0] } },
    spec: {
      matchConstraints: {
        namespaceSelector: { matchExpressions: [elsewhere] },
        resourceRules: resourceRulesOf(admission.kinds),
      },
      matchConditions: [{ name: "diki-applies", expression: condition }],
      variables,
      validations: [
        { expression: "size(variables.open) == 0", messageExpression: messageOf(enforced), reason: "Forbidden" },
      ],
    },
  };
}

export function policyNameOf({ id }: Pick<Rule, "id">): string {
  return `diki-${id.toLowerCase()}`;
}
