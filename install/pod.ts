// What all our pods share, wherever they are deployed from.
import type { Container, PodSpec } from "../kube/kinds.ts";

export const HTTP_PORT: number = 8080;
export const WEBHOOK_PORT: number = 10443;

export const CA_BUNDLE_MOUNT: string = "/ca-bundle";

/** The user of Diki's image. Diki writes its report for the owner only, so the exporter needs the same one. */
const USER = 65532;

/** The `restricted` profile. It is on the container, since Knative refuses it on a Pod. */
export const RESTRICTED: NonNullable<Container["securityContext"]> = {
  runAsNonRoot: true,
  runAsUser: USER,
  runAsGroup: USER,
  allowPrivilegeEscalation: false,
  readOnlyRootFilesystem: true,
  capabilities: { drop: ["ALL"] },
  seccompProfile: { type: "RuntimeDefault" },
};

export const VOLUME_OWNER: NonNullable<PodSpec["securityContext"]> = { fsGroup: USER };

export const SERVER: Omit<Container, "name"> = {
  securityContext: RESTRICTED,
  ports: [{ name: "http1", containerPort: HTTP_PORT }],
  // On a busy node, starting can take minutes.
  startupProbe: {
    httpGet: { path: "/healthz", port: HTTP_PORT },
    periodSeconds: 2,
    timeoutSeconds: 2,
    failureThreshold: 150,
  },
  readinessProbe: { httpGet: { path: "/readyz", port: HTTP_PORT }, periodSeconds: 5, timeoutSeconds: 5 },
  livenessProbe: { httpGet: { path: "/healthz", port: HTTP_PORT }, periodSeconds: 20, timeoutSeconds: 10 },
};

/** For a VerticalPodAutoscaler. */
export const AUTOSCALING: object = {
  updatePolicy: { updateMode: "Recreate" },
  resourcePolicy: { containerPolicies: [{ containerName: "*", controlledValues: "RequestsOnly" }] },
};

const resources = (cpu: string, memory: string, limit: string) => ({
  requests: { cpu, memory },
  limits: { memory: limit },
});

export const OPERATOR_RESOURCES: NonNullable<Container["resources"]> = resources("100m", "80Mi", "256Mi");
/** Diki needs about 1 GiB for 10,000 pods. */
export const RUNNER_RESOURCES: NonNullable<Container["resources"]> = resources("100m", "192Mi", "2Gi");
