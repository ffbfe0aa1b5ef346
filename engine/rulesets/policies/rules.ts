// Runs each policy over the objects that it matches.

import type { KubeObject } from "../../../crds/fields.ts";
import type { ApiResource } from "../../../kube/discovery.ts";
import { groupOf, type Kind, pluralOf, RESOURCES } from "../../../kube/kinds.ts";
import { selects } from "../../../kube/label-selector.ts";
import { messageOf, UserError } from "../../../lib/errors.ts";
import { dig } from "../../../lib/input/record.ts";
import { digestOf } from "../../../reports/coverage/record.ts";
import type { Status, Target } from "../../../reports/schema.ts";
import { allOf, reportReleases, type Scope } from "../../checks/check.ts";
import { nearestTo } from "../../evidence/namesakes.ts";
import { seenFrom, targetOf, writtenOf } from "../../evidence/targets.ts";
import { TEMPLATE_PATHS } from "../../evidence/templates.ts";
import type { Rule } from "../ruleset.ts";
import { NAMESPACES, type PolicyAccess, policyAccess } from "./access.ts";
import type { PolicyArgs } from "./args.ts";
import { batched, withDeadline } from "./deadline.ts";
import { type Binding, type Policy, readPolicies } from "./documents.ts";
import { type Evaluator, evaluatorOf, type Subjects } from "./evaluate.ts";
import { offencesIn, validationFacts } from "./facts.ts";
import { isOfStored, isSelected, isVersionNamed, nameMatcher, type Operation } from "./match.ts";
import { relatedTo } from "./related.ts";

const RUNS = ["Pod", "ReplicaSet", "Job"];

interface Said {
  target: Target;
  findings: Set<string>;
}

const isNamedBy = (ref: Binding["paramRef"], { metadata }: KubeObject) =>
  ref?.name ? ref.name === metadata.name : selects(ref?.selector ?? {}, metadata.labels);

/** The objects that can be the policy's parameters: those beside it, or else those of the cluster. */
async function parametersOf(
  { spec: { paramKind }, bindings }: Policy,
  others: KubeObject[],
  access: PolicyAccess,
): Promise<KubeObject[]> {
  if (!paramKind || !bindings.some(({ paramRef }) => paramRef)) return [];
  const isIt = ({ apiVersion, kind }: { apiVersion?: string; kind?: string }) =>
    apiVersion === paramKind.apiVersion && kind === paramKind.kind;
  const found = others.filter(isIt);
  const isBeside = ({ paramRef }: Binding) => !paramRef || found.some((one) => isNamedBy(paramRef, one));
  const resource = bindings.every(isBeside)
    ? undefined
    : (await access.resources([groupOf(paramKind.apiVersion)], isIt)).find(isIt);
  if (resource) await access.each(resource, (one) => found.push(one));
  return found;
}

function parametersFor(
  { paramRef: ref }: Partial<Binding>,
  candidates: KubeObject[],
  object: KubeObject,
): KubeObject[] {
  const found = candidates.filter(
    (one) =>
      [undefined, writtenOf(object).cluster].includes(writtenOf(one).cluster) &&
      isNamedBy(ref, one) &&
      [undefined, ref?.namespace ?? object.metadata.namespace].includes(one.metadata.namespace),
  );
  const named = ref?.name && nearestTo(object, found.toReversed());
  return named ? [named] : found;
}

function requestFor(
  { apiVersion, kind, plural }: ApiResource,
  operation: Operation,
  { name, namespace }: KubeObject["metadata"],
): object {
  const place = { group: groupOf(apiVersion), version: apiVersion.split("/").at(-1) };
  const ofKind = { ...place, kind };
  const resource = { ...place, resource: plural };
  return {
    kind: ofKind,
    requestKind: ofKind,
    resource,
    requestResource: resource,
    name,
    namespace,
    operation,
    dryRun: false,
  };
}

async function runPolicy(
  policy: Policy,
  evaluator: Evaluator,
  others: KubeObject[],
  access: PolicyAccess,
  { cluster, report }: Scope<unknown>,
): Promise<void> {
  const { matchConstraints: constraints, paramKind } = policy.spec;
  const bindings: Partial<Binding>[] = policy.bindings.length ? policy.bindings : [{}];
  const readsNamespace = evaluator.used.has("namespaceObject");
  if (readsNamespace) access.check(NAMESPACES);
  const needsNamespaces =
    readsNamespace ||
    [constraints, ...bindings.map((one) => one.matchResources)].some((match) => match?.namespaceSelector);
  const [all, candidates, relatedIn, namespaces] = await Promise.all([
    access.resources(
      constraints.resourceRules.flatMap(({ apiGroups }) => apiGroups),
      (one) => isVersionNamed(constraints, one),
    ),
    parametersOf(policy, others, access),
    relatedTo(policy, access),
    needsNamespaces ? access.namespaces() : undefined,
  ]);
  // By target: what has been said of it. One with nothing has passed.
  const said = new Map<string, Said>();
  const work = batched();
  let last: Said | undefined;

  function entryOf(object: KubeObject, given?: Target): Said {
    // Replicas follow each other.
    if (last && last.target === given) return last;
    const { kind = "", metadata } = object;
    const target =
      given ??
      (RUNS.includes(kind) ? targetOf(kind, object) : { ...targetOf(kind, object), kind, name: metadata.name });
    const key = `${target.kind} ${target.namespace} ${target.name} ${target.writtenAt} ${target.template}`;
    last = said.get(key) ?? { target, findings: new Set() };
    last.target = target;
    said.set(key, last);
    return last;
  }

  function judge(
    object: KubeObject,
    workload: Target | undefined,
    resource: ApiResource,
    operation: Operation,
    binding: Partial<Binding>,
  ): void {
    const namespace = namespaces && nearestTo(object, seenFrom(object, namespaces, object.metadata.namespace ?? ""));
    const selected = [constraints, binding.matchResources].map((match) => isSelected(match, object, namespace));
    if (selected.includes(false)) return;
    // The pods of a workload fail alike, and the first one's message stands for them.
    function say(status: Status, message: string): void {
      const { target, findings } = entryOf(object, workload);
      if (findings.size < findings.add(message).size) report(status, message, target);
    }
    function fail(index: number, subjects: Subjects, parameters = ""): void {
      const { target, findings } = entryOf(object, workload);
      if (findings.size === findings.add(`${index} ${parameters}`).size) return;
      const { expression, messageExpression } = policy.spec.validations[index] ?? {};
      const message = evaluator.messageOf(index, subjects);
      // In a cluster the text can name a pod, which is another with each rollout.
      const listed = messageExpression && !access.live ? offencesIn(message, object) : [];
      report("Failed", message, target, { facts: validationFacts(`${expression}`, parameters, listed) });
    }
    const obstacle =
      selected.includes(undefined) || (readsNamespace && object.metadata.namespace && !namespace)
        ? "The policy depends on the object's Namespace, which is not in the files. Add it."
        : !access.live &&
          !isVersionNamed(constraints, resource) &&
          `The policy is not written for ${resource.apiVersion}, and only a cluster can convert the object.`;
    if (obstacle) {
      say("Errored", obstacle);
      return;
    }
    const parameters = paramKind && binding.paramRef ? parametersFor(binding, candidates, object) : [null];
    if (parameters.length === 0)
      say(
        binding.paramRef?.parameterNotFoundAction === "Allow" ? "Skipped" : "Errored",
        `No ${paramKind?.kind} fits the paramRef of its binding.`,
      );
    const request = evaluator.used.has("request") ? requestFor(resource, operation, object.metadata) : null;
    const relatedSets = policy.related.length ? relatedIn(object) : [undefined];
    for (const params of parameters)
      for (const related of relatedSets) {
        const subjects = {
          object,
          oldObject: operation === "UPDATE" ? object : null,
          params,
          namespaceObject: namespace ?? null,
          request,
          related,
        };
        const outcome = evaluator.judge(subjects);
        if (outcome) entryOf(object, workload);
        for (const error of outcome?.errors ?? []) say("Errored", `The policy could not be evaluated: ${error}`);
        for (const index of outcome?.failed ?? []) fail(index, subjects, params?.metadata.name);
      }
  }

  const matched = all.flatMap((resource) => {
    const ways = bindings.map((binding) =>
      (["CREATE", "UPDATE"] as const).flatMap((operation) => {
        const [outer, inner] = [constraints, binding.matchResources].map((match) =>
          nameMatcher(match, resource, operation),
        );
        return outer && inner ? [{ binding, operation, fits: (name: string) => outer(name) && inner(name) }] : [];
      }),
    );
    return ways.flat().length ? [{ resource, ways }] : [];
  });
  const passes = matched.map(({ resource, ways }) =>
    access.each(resource, (object) => {
      // An old revision runs nothing.
      if (
        resource.kind === "ReplicaSet" &&
        object.metadata.ownerReferences?.length &&
        dig(object, "spec.replicas") === 0
      )
        return;
      const workload =
        resource.kind === "Pod" && resource.apiVersion === "v1" && access.live ? cluster.workloadOf(object) : undefined;
      for (const options of ways) {
        const way = options.find(({ fits }) => fits(object.metadata.name));
        if (way) work.add(() => judge(object, workload, resource, way.operation, way.binding));
      }
    }),
  );
  await allOf(passes).finally(work.flush);
  for (const { target, findings } of said.values())
    if (findings.size === 0) report("Passed", "It meets the policy.", target);
  if (said.size === 0) report("Skipped", "No object matches the policy.");
  const workloads = Object.keys(TEMPLATE_PATHS).map((kind) => ({
    ...PODS,
    ...RESOURCES[kind as Kind],
    kind,
    plural: pluralOf(kind),
  }));
  if ([PODS, ...workloads].some((resource) => nameMatcher(constraints, resource, "CREATE")))
    reportReleases(cluster, report);
  if (!access.live && nameMatcher(constraints, PODS, "CREATE")) {
    const unmatched = (await access.resources(["apps", "batch"], () => true)).filter(
      ({ kind }) => kind in TEMPLATE_PATHS && !matched.some(({ resource }) => resource.kind === kind),
    );
    const skip = (kind: string) => (object: KubeObject) =>
      report(
        "Skipped",
        `The policy matches pods but no ${kind}, and files do not hold the pods that it will make.`,
        targetOf(kind, object),
      );
    await allOf(unmatched.map((resource) => access.each(resource, skip(resource.kind))));
  }
}

const PODS: ApiResource = { ...NAMESPACES, kind: "Pod", plural: "pods", namespaced: true };

function compiled(policy: Policy): Evaluator {
  const { origin, spec, bindings } = policy;
  if (spec.validations.length === 0)
    throw new UserError(`${origin}: spec.validations: there is none, so nothing could fail. Add one.`);
  if (!spec.matchConstraints.resourceRules.some(isOfStored))
    throw new UserError(
      `${origin}: spec.matchConstraints: a scan sees stored objects, not deletions, connections or subresources. Add a rule for CREATE or UPDATE.`,
    );
  if (spec.paramKind && bindings.length === 0)
    throw new UserError(
      `${origin}: spec.paramKind: no binding gives it parameters. Add a ValidatingAdmissionPolicyBinding.`,
    );
  return withDeadline(() => evaluatorOf(policy));
}

/** A policy that cannot be evaluated is a rule with a `refusal`, which errors. */
export function policyRules({ files, kinds }: PolicyArgs): Rule[] {
  const { policies, others } = readPolicies(files);
  return policies.map((policy): Rule => {
    const { id, title, severity, fix, origin } = policy;
    try {
      const evaluator = compiled(policy);
      return {
        id,
        title,
        severity,
        fix,
        digest: digestOf([
          policy.spec,
          policy.bindings,
          others.filter(({ kind }) => kind === policy.spec.paramKind?.kind),
        ]),
        run: (scope) => runPolicy(policy, evaluator, others, policyAccess(scope.cluster, kinds), scope),
      };
    } catch (error) {
      const refusal = messageOf(error).startsWith(origin) ? messageOf(error) : `${origin}: ${messageOf(error)}`;
      return { id, title, severity, fix, refusal, run: async ({ report }) => report("Errored", refusal) };
    }
  });
}
