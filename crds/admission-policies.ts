// The operator reads and writes with its own rights, so whoever names an object must have those rights too.

import { AUTHOR_ANNOTATION, STAMPED_RESOURCES } from "./author.ts";
import { MAX_OUTPUTS, MAX_RULESETS } from "./compliance-scan.ts";
import { GROUP, INTERNAL_LABELS, internalNote, type KubeObject } from "./fields.ts";
import { LANDSCAPE_LABEL, RUN_ANNOTATION, SCHEDULE_UID_LABEL } from "./scheduled-scan.ts";

interface Validation {
  expression: string;
  message?: string;
  messageExpression?: string;
}

/** `name` and `namespace` are CEL. */
export interface Right {
  verb: string;
  group?: string;
  resource: string;
  namespace?: string;
  name?: string;
}

function needs(field: string, when: string, { verb, group = "", resource, namespace, name }: Right): Validation {
  const [main, sub] = resource.split("/");
  const scope = `${sub ? `.subresource('${sub}')` : ""}${namespace ? `.namespace(${namespace})` : ""}${name ? `.name(${name})` : ""}`;
  const object = `${name ? ` ' + ${name} + '` : ""}${namespace ? ` in the namespace ' + ${namespace} + '` : ""}`;
  return {
    expression: `!(${when}) || authorizer.group('${group}').resource('${main}')${scope}.check('${verb}').allowed()`,
    messageExpression: `'${field}: you may not ${verb} ${resource}${object}. Name something else, or ask for that right.'`,
  };
}

const reads = (field: string, when: string, resource: string, ref: string) =>
  needs(field, when, { verb: "get", resource, namespace: `${ref}.namespace`, name: `${ref}.name` });

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** An expression can afford two checks, so there is one validation for each place in a list. */
function scanValidations(spec: string): Validation[] {
  const has = (list: string, index: number) => `has(object.${spec}.${list}) && size(object.${spec}.${list}) > ${index}`;
  const options = times(MAX_RULESETS, (index) =>
    ["ruleset", "rules"].map((part) => {
      const path = `${spec}.rulesets[${index}]`;
      const when = `${has("rulesets", index)} && object.${path}.?options.?${part}.?configMapRef.hasValue()`;
      const field = `${path}.options.${part}.configMapRef`;
      return reads(field, when, "configmaps", `object.${field}`);
    }),
  );
  const outputs = times(MAX_OUTPUTS, (index) => {
    const field = `${spec}.outputs[${index}].name`;
    return needs(field, has("outputs", index), {
      verb: "get",
      group: GROUP,
      resource: "reportoutputs",
      name: `object.${field}`,
    });
  });
  // A policy can copy what the scan reads into its report.
  const policies = needs(`${spec}.rulesets`, `object.${spec}.?rulesets.orValue([]).exists(one, one.id == 'policies')`, {
    verb: "use",
    group: GROUP,
    resource: "compliancescans/policies",
  });
  return [...options.flat(), ...outputs, policies];
}

/** A right that is needed `when` a ReportOutput has a field. */
export interface OutputCheck {
  field: string;
  when: string;
  right: Right;
}

const marksOfSchedule = (object: string) => [
  `${object}.metadata.?ownerReferences.orValue([]).filter(one, one.kind == 'ScheduledComplianceScan').map(one, one.uid)`,
  `${object}.metadata.?labels[?'${SCHEDULE_UID_LABEL}'].orValue('')`,
  `${object}.metadata.?annotations[?'${RUN_ANNOTATION}'].orValue('')`,
];

/** A scan that passes for a schedule's would count as its success, and push its real reports out of the history. */
const JOINS_SCHEDULE = `size(${marksOfSchedule("object")[0]}) > 0 && (oldObject == null || ${marksOfSchedule("object")
  .map((mark, index) => `${mark} != ${marksOfSchedule("oldObject")[index]}`)
  .join(" || ")})`;

const stampOf = (object: string) => `${object}.metadata.?annotations[?'${AUTHOR_ANNOTATION}'].orValue('')`;

/** No stamp is always allowed, so that nothing depends on the webhook. */
const TRUE_STAMP: Validation = {
  expression: `${stampOf("object")} in ['', oldObject == null || object.spec != oldObject.spec ? request.userInfo.username : ${stampOf("oldObject")}]`,
  message: `the annotation ${AUTHOR_ANNOTATION} must name whoever last changed the spec, and the operator's webhook did not answer to set it. Remove the annotation, or try again.`,
};

/** A policy that fails closed, with the binding that makes it deny. */
export function enforced(metadata: KubeObject["metadata"], terms: object): KubeObject[] {
  const apiVersion = "admissionregistration.k8s.io/v1";
  const specs = {
    ValidatingAdmissionPolicy: { failurePolicy: "Fail", ...terms },
    ValidatingAdmissionPolicyBinding: { policyName: metadata.name, validationActions: ["Deny"] },
  };
  return Object.entries(specs).map(([kind, spec]) => ({ apiVersion, kind, metadata, spec }));
}

function policy(
  resource: string | string[],
  operations: string[],
  validations: Validation[],
  when?: string,
  name = `${resource}`,
): KubeObject[] {
  const metadata = {
    name: `${name}.${GROUP}`,
    labels: INTERNAL_LABELS,
    annotations: internalNote(`checks who may write which ${[resource].flat().join(", ")}.`),
  };
  return enforced(metadata, {
    matchConstraints: {
      resourceRules: [{ apiGroups: [GROUP], apiVersions: ["*"], operations, resources: [resource].flat() }],
    },
    ...(when && { matchConditions: [{ name: "applies", expression: when }] }),
    validations: validations.map((validation) => ({ ...validation, reason: "Forbidden" })),
  });
}

/** `publisher` is the user that writes the DikiVersionConfig. */
export function admissionPolicies(publisher: string, outputChecks: OutputCheck[]): KubeObject[] {
  return [
    ...policy(STAMPED_RESOURCES, ["CREATE", "UPDATE"], [TRUE_STAMP], undefined, "author"),
    ...policy("compliancescans", ["CREATE"], scanValidations("spec")),
    ...policy(
      "compliancescans",
      ["CREATE", "UPDATE"],
      [
        needs("metadata.ownerReferences", "true", {
          verb: "patch",
          group: GROUP,
          resource: "scheduledcompliancescans/status",
        }),
      ],
      JOINS_SCHEDULE,
      "history",
    ),
    ...policy(
      "reportoutputs",
      ["CREATE"],
      outputChecks.map(({ field, when, right }) => needs(field, when, right)),
    ),
    ...policy(
      "scheduledcompliancescans",
      ["CREATE", "UPDATE"],
      scanValidations("spec.scanTemplate.spec"),
      "oldObject == null || object.spec.scanTemplate != oldObject.spec.scanTemplate",
    ),
    ...policy(
      "dikiversionconfigs",
      ["CREATE", "UPDATE"],
      [
        {
          expression: `request.userInfo.username == '${publisher}'`,
          message: "a DikiVersionConfig is read-only. The operator's setting dikiVersions changes it.",
        },
      ],
      "oldObject == null || object.spec != oldObject.spec",
    ),
  ];
}

/** A shoot's admin can remove it, so it only spares people a change that would have no effect. */
export function landscapePolicies(operator: string): KubeObject[] {
  const isMarked = (object: string) =>
    `(${object} != null && ${object}.metadata.?labels[?'${LANDSCAPE_LABEL}'].hasValue())`;
  const only = (message: string) => [{ expression: `request.userInfo.username == '${operator}'`, message }];
  return [
    ...policy(
      "scheduledcompliancescans",
      ["CREATE", "UPDATE", "DELETE"],
      only("the landscape's operator decides about this schedule. Create one of your own, without its label."),
      `${isMarked("object")} || ${isMarked("oldObject")}`,
      "landscape-schedules",
    ),
    ...policy(
      "compliancescans",
      ["CREATE", "UPDATE"],
      only(`only the landscape's scans have the label ${LANDSCAPE_LABEL}. Leave it as it is.`),
      `${isMarked("object")} != ${isMarked("oldObject")}`,
      "landscape-scans",
    ),
  ];
}
