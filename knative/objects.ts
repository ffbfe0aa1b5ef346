// The Services, Broker, Triggers and SinkBinding of an install on Knative.

import type { KubeObject, Metadata } from "../crds/fields.ts";
import { OPERATOR_FUNCTIONS, ROUTES } from "../functions/runtime/routes.ts";
import { OPERATOR_RESOURCES, RUNNER_RESOURCES, SERVER } from "../install/pod.ts";
import type { PodSpec } from "../kube/kinds.ts";

export interface PodTemplate {
  metadata: Partial<Metadata>;
  spec: PodSpec;
}

type WithSpec = KubeObject & { spec: { template?: PodTemplate } };

export function knativeObjects(instance: string, image: string): WithSpec[] {
  const labelsOf = (component: string) => ({
    "app.kubernetes.io/instance": instance,
    "app.kubernetes.io/component": component,
  });
  const service = (name: string) => ({
    apiVersion: "serving.knative.dev/v1",
    kind: "Service",
    name: `${instance}-${name}`,
  });
  const broker = { apiVersion: "eventing.knative.dev/v1", kind: "Broker", name: instance };
  const objectOf = ({ name, ...type }: typeof broker, spec: object, labels = {}): WithSpec => ({
    ...type,
    metadata: { name, labels: { "app.kubernetes.io/instance": instance, ...labels } },
    spec,
  });

  function serviceOf(name: string): WithSpec {
    const holdsReports = name === "export";
    const container = {
      name,
      image,
      args: ["function", name, "--settings=/settings/settings.yaml"],
      securityContext: SERVER.securityContext,
      ports: SERVER.ports,
      // There is no startup probe: with one, the activator waits for the kubelet and does not ask a new pod itself.
      // So the liveness probe leaves a start on a busy node its five minutes.
      livenessProbe: { ...SERVER.livenessProbe, failureThreshold: 16 },
      // Without a period, Knative would give each try only 100 ms.
      readinessProbe: { ...SERVER.readinessProbe, periodSeconds: 1, failureThreshold: 3 },
      resources: holdsReports ? RUNNER_RESOURCES : OPERATOR_RESOURCES,
      volumeMounts: [{ name: "settings", mountPath: "/settings", readOnly: true }],
    };
    const template = {
      metadata: { labels: labelsOf(name), annotations: { "autoscaling.knative.dev/min-scale": "0" } },
      spec: {
        serviceAccountName: `${instance}-${name}`,
        enableServiceLinks: false,
        ...(holdsReports && { containerConcurrency: 2, timeoutSeconds: 600, responseStartTimeoutSeconds: 600 }),
        containers: [container],
        volumes: [{ name: "settings", configMap: { name: `${instance}-settings` } }],
      },
    };
    return objectOf(service(name), { template }, { "networking.knative.dev/visibility": "cluster-local" });
  }

  const triggers = OPERATOR_FUNCTIONS.flatMap((name) =>
    ROUTES[name].map((type) =>
      objectOf(
        { ...broker, kind: "Trigger", name: [instance, name, ...type.split(".").slice(-2)].join("-") },
        { broker: broker.name, filter: { attributes: { type } }, subscriber: { ref: service(name) } },
      ),
    ),
  );
  // The default Broker holds the bridge's request through all retries, so they are few. The resync repairs the rest.
  const delivery = {
    retry: 4,
    backoffPolicy: "exponential",
    backoffDelay: "PT0.2S",
    deadLetterSink: { ref: service("dead-letter") },
  };
  return [
    ...[...OPERATOR_FUNCTIONS, "export", "dead-letter"].map(serviceOf),
    objectOf(broker, { delivery }),
    ...triggers,
    objectOf(
      { apiVersion: "sources.knative.dev/v1", kind: "SinkBinding", name: instance },
      { subject: { apiVersion: "apps/v1", kind: "Deployment", name: `${instance}-operator` }, sink: { ref: broker } },
    ),
  ];
}
