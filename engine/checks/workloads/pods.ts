import * as v from "valibot";
import { integer } from "../../../crds/fields.ts";
import { GENERATED_SUFFIX, GENERATED_SUFFIX_LENGTH } from "../../../kube/generated-names.ts";
import type { Pod } from "../../../kube/kinds.ts";
import { containersOf } from "../../evidence/templates.ts";
import { namespacedWaivers, type Waiver } from "../../options/selectors.ts";
import {
  all,
  at,
  type Cel,
  CONTAINERS,
  each,
  eachContainer,
  forPods,
  inContainer,
  literal,
  matching,
  NOTHING,
  offence,
  only,
  optional,
} from "../admission.ts";
import { inPod, setting } from "../causes.ts";
import { anyOf, type Check, check, type Scope } from "../check.ts";
import { marked } from "../control-plane/components.ts";
import { HOST_PORT, hostPortFact, hostPortOffences } from "../pod-security/host-ports.ts";
import { checkPods, gather, type Offence, type PodCheck } from "../shapes.ts";
import { SYSTEM_NAMESPACES } from "./system-pods.ts";

const DASHBOARD_LABELS = ["k8s-app", "app", "app.kubernetes.io/name", "app.kubernetes.io/part-of"];
const DASHBOARD_IMAGE =
  /(kubernetesui\/dashboard|(^|\/)kubernetes-dashboard)(-(api|web|auth|amd64|arm64|arm))?([:@]|$)/;

const isDashboard = (pod: Pod) =>
  DASHBOARD_LABELS.some((key) => pod.metadata.labels?.[key] === "kubernetes-dashboard") ||
  containersOf(pod).some(({ image }) => image?.includes("dashboard") && DASHBOARD_IMAGE.test(image));

export const noDashboard: Check = check({
  fix: "Uninstall the dashboard.",
  admission: forPods(() => {
    const byLabel = `${literal(DASHBOARD_LABELS)}.exists(key, ${optional("it.metadata.labels")}[?key].orValue("") == "kubernetes-dashboard")`;
    const byImage = `${CONTAINERS}.exists(container, ${matching(at("container.image", ""), DASHBOARD_IMAGE)})`;
    return only(`${byLabel} || ${byImage}`, offence({ path: "dashboard" }));
  }),
  async run({ cluster, report }) {
    let found = false;
    await cluster.eachWorkload(report, (pod) => {
      if (!isDashboard(pod)) return;
      found = true;
      report("Failed", "The dashboard is installed.", cluster.workloadOf(pod), { facts: [setting("dashboard")] });
    });
    if (!found) report("Passed", "No pod has the dashboard's labels or images.");
  },
});

/** A shoot's pods include those of its control plane. Returns whether there were any. */
async function checkAllPods<W extends Waiver>(scope: Scope<unknown>, check: PodCheck<W>): Promise<boolean> {
  const seed = scope.hosted && { ...marked(scope, "seed"), cluster: scope.hosted.cluster };
  const sides = [marked(scope, "shoot"), ...(seed ? [seed] : [])];
  return (await anyOf(sides.map((side) => checkPods(side, check)))).includes(true);
}

export const noPrivilegedPorts: Check = check({
  fix: "Remove the hostPort, or use one of 1024 or above.",
  fields: [HOST_PORT],
  admission: forPods(() =>
    only(
      `request.namespace in ${literal(SYSTEM_NAMESPACES)}`,
      NOTHING,
      eachContainer(hostPortOffences("number > 0 && number < 1024", '"port: " + string(number)')),
    ),
  ),
  options: v.object({ acceptedPods: namespacedWaivers({ ports: v.pipe(v.array(integer(0)), v.nonEmpty()) }) }),
  async run(scope) {
    const any = await checkAllPods<Waiver & { ports: number[] }>(scope, {
      waivers: scope.options?.acceptedPods,
      offences: (pod) =>
        gather(containersOf(pod), ({ name, ports = [] }) =>
          ports
            .filter(({ hostPort = 0 }) => hostPort > 0 && hostPort < 1024)
            .map(({ hostPort = 0, protocol, hostIP }) => ({
              message: "The container uses a host port below 1024.",
              facts: [hostPortFact({ hostPort, protocol, hostIP })],
              where: { container: name, details: `port: ${hostPort}` },
              coveredBy: (waiver) => waiver.ports.includes(hostPort),
            })),
        ),
      passed: "No container uses a host port below 1024.",
      leavesOut: ({ metadata }) => SYSTEM_NAMESPACES.includes(metadata.namespace ?? ""),
    });
    if (!any) scope.report("Skipped", "There are no pods.");
  },
});

type VariableWaiver = Waiver & { environmentVariables: string[] };
const variableName = v.pipe(
  v.string(),
  v.regex(/^([-._a-zA-Z][-._a-zA-Z0-9]*|\*)$/, "must be a variable's name, or * for a whole Secret in envFrom"),
);

const inVariable = (container: string, name: string, key: string): Offence<VariableWaiver> => ({
  message: "A variable holds a key of a Secret.",
  facts: [inPod("env", name)],
  where: { container, details: `variable: ${name}, key: ${key}` },
  coveredBy: (waiver) => waiver.environmentVariables.includes(name),
});

const asAWhole = (container: string, secret: string): Offence<VariableWaiver> => ({
  message: "A whole Secret is in the environment.",
  facts: [inPod("envFrom", secret.replace(GENERATED_SUFFIX, ""))],
  where: { container, details: `secret: ${secret}` },
  coveredBy: (waiver) => waiver.environmentVariables.includes("*"),
});

function secretOffences(): Cel {
  const details = '"variable: " + variable.name + ", key: " + variable.valueFrom.secretKeyRef.key';
  const ofKey = only(
    `${optional("variable.valueFrom.secretKeyRef")}.hasValue()`,
    inContainer({ path: "env", value: "variable.name", details }),
  );
  const secret = at("source.secretRef.name", "");
  const value = `(${matching(secret, GENERATED_SUFFIX)} ? ${secret}.substring(0, size(${secret}) - ${GENERATED_SUFFIX_LENGTH}) : ${secret})`;
  const ofWhole = only(
    "has(source.secretRef)",
    inContainer({ path: "envFrom", value, details: `"secret: " + ${secret}` }),
  );
  return eachContainer(
    all(each("variable", at("container.env", []), ofKey), each("source", at("container.envFrom", []), ofWhole)),
  );
}

export const noSecretsInEnv: Check = check({
  fix: "Mount the Secret as a volume, and read it from the file.",
  admission: forPods(secretOffences),
  options: v.object({
    acceptedPods: namespacedWaivers({ environmentVariables: v.pipe(v.array(variableName), v.nonEmpty()) }),
  }),
  async run(scope) {
    const any = await checkAllPods<VariableWaiver>(scope, {
      waivers: scope.options?.acceptedPods,
      offences(pod) {
        const found: Offence<VariableWaiver>[] = [];
        for (const { name: container, env = [], envFrom = [] } of containersOf(pod)) {
          for (const { name, valueFrom } of env)
            if (valueFrom?.secretKeyRef) found.push(inVariable(container, name, `${valueFrom.secretKeyRef.key}`));
          for (const { secretRef } of envFrom) if (secretRef) found.push(asAWhole(container, `${secretRef.name}`));
        }
        return found;
      },
      passed: "No container has a Secret in its environment.",
    });
    if (!any) scope.report(scope.provider === "gardener" ? "Warning" : "Passed", "There are no pods.");
  },
});
