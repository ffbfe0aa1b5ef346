// The two ways to register the extension with Gardener.
import { EXTENSION_TYPE } from "../kube/gardener.ts";
import { PACKAGE_VERSION } from "../lib/package.ts";

const NAME = "extension-diki";
const REPOSITORY = "registry.example.com/diki-functions";
const helm = { ociRepository: { ref: `${REPOSITORY}/charts/gardener-extension-diki:${PACKAGE_VERSION}` } };
const values = { image: { repository: REPOSITORY } };
/** A weekly scan of every shoot that has the extension. Its reports go to a bucket that the operator must name. */
const landscape = {
  ...values,
  settings: { engine: "Builtin", maxJitterSeconds: 21_600 },
  shoots: {
    operator: "PerShoot",
    required: [
      {
        name: "weekly",
        schedule: "0 0 * * 0",
        windowSeconds: 86_400,
        rulesets: [
          { id: "disa-kubernetes-stig" },
          { id: "security-hardened-k8s" },
          { id: "security-hardened-shoot-cluster" },
        ],
        outputs: [
          {
            name: "archive",
            output: {
              s3: {
                bucket: "compliance-reports",
                region: "eu-central-1",
                credentialsRef: { name: "diki-archive", namespace: "garden" },
              },
            },
          },
        ],
      },
    ],
  },
};
const metadata = { name: NAME, annotations: { "security.gardener.cloud/pod-security-enforce": "restricted" } };

const resources = (...clusterCompatibility: string[]) => [
  {
    kind: "Extension",
    type: EXTENSION_TYPE,
    clusterCompatibility,
    workerlessSupported: true,
    // gardenlet removes the API server only once our ManagedResources are gone, so a later migration would block.
    lifecycle: { reconcile: "AfterKubeAPIServer", delete: "BeforeKubeAPIServer", migrate: "BeforeKubeAPIServer" },
  },
];

export const OPERATOR_EXTENSION: object = {
  apiVersion: "operator.gardener.cloud/v1alpha1",
  kind: "Extension",
  metadata,
  spec: {
    resources: resources("shoot", "seed", "garden"),
    deployment: {
      extension: { helm, values: landscape, runtimeClusterValues: values },
      admission: {
        runtimeCluster: { helm },
        virtualCluster: { helm },
        values: { ...landscape, admission: { enabled: true } },
      },
    },
  },
};

export const CONTROLLER_REGISTRATION: object[] = [
  {
    apiVersion: "core.gardener.cloud/v1",
    kind: "ControllerDeployment",
    metadata: { name: NAME },
    helm: { ...helm, values: landscape },
  },
  {
    apiVersion: "core.gardener.cloud/v1beta1",
    kind: "ControllerRegistration",
    metadata,
    spec: { resources: resources("shoot", "seed"), deployment: { deploymentRefs: [{ name: NAME }] } },
  },
];
