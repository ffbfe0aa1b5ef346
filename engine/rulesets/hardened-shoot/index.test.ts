// Where the rules on Shoots differ from Diki on purpose, and the one that was never recorded.
import { expect, test } from "vitest";
import { memorySource, object, resultsOf, scanSource } from "../../../test/support/engine.ts";

const versions = [
  { version: "1.34.1", classification: "supported" },
  {
    version: "1.33.1",
    lifecycle: [
      { classification: "preview" },
      { classification: "supported", startTime: "2020-01-01T00:00:00Z" },
      { classification: "expired", startTime: "2999-01-01T00:00:00Z" },
    ],
  },
  { version: "1.30.1", classification: "supported", expirationDate: "2020-01-01T00:00:00Z" },
];
const offer = { kubernetes: { versions }, machineImages: [{ name: "os", versions }] };
const PROFILES = [
  object("CloudProfile", "cloud", { spec: offer }),
  object("NamespacedCloudProfile", "own", {
    spec: { kubernetes: { versions: [{ version: "1.34.1" }] } },
    status: { cloudProfileSpec: offer },
  }),
];
const on = (version) => ({ cloudProfileName: "cloud", kubernetes: { version } });
const withWorker = (spec, version) => ({
  ...spec,
  provider: { workers: [{ name: "w", machine: { image: { name: "os", version } } }] },
});
const inherits = (kubelet) => withWorker({ kubernetes: { kubelet } });
const podSecurity = (config) => ({
  kubernetes: { kubeAPIServer: { admissionPlugins: [{ name: "PodSecurity", config }] } },
});
const lakom = (scope) => ({ extensions: [{ type: "shoot-lakom-service", providerConfig: { scope } }] });

test.for([
  ["1001", on("1.30.1"), ["Failed version: 1.30.1, classification: supported"]],
  ["1001", on("1.34.1"), ["Passed version: 1.34.1, classification: supported"], {}],
  [
    "1001",
    { ...on("1.34.1"), cloudProfile: { kind: "NamespacedCloudProfile", name: "own" } },
    ["Passed version: 1.34.1, classification: supported"],
  ],
  ["1001", on("1.33.1"), ["Passed version: 1.33.1, classification: supported"]],
  ["1001", {}, ["Errored"]],
  ["1002", withWorker(on(), "1.30.1"), ["Failed worker: w, image: os, version: 1.30.1, classification: supported"]],
  ["1002", withWorker(on()), ["Errored worker: w, image: os"]],
  ["1002", on(), ["Skipped"]],
  ["2001", {}, ["Skipped"]],
  ["1003", lakom("Cluster"), ["Passed"], { allowedLakomScopes: ["Cluster"] }],
  ["1003", lakom(), ["Failed"], { allowedLakomScopes: ["Cluster"] }],
  ["2002", inherits({ featureGates: { AllAlpha: true } }), [...Array(4).fill("Passed"), "Failed", "Failed worker: w"]],
  ["2003", inherits({ protectKernelDefaults: false }), ["Failed", "Failed worker: w"]],
  ["2005", inherits({ streamingConnectionIdleTimeout: "0s" }), ["Failed", "Failed worker: w"]],
  [
    "2007",
    podSecurity({ exemptions: { usernames: ["a"] } }),
    ["Warning PodSecurityConfiguration"],
    { minPodSecurityStandardsProfile: "privileged" },
  ],
  ["2007", podSecurity({}), ["Passed"], { minPodSecurityStandardsProfile: "privileged" }],
])("rule %s on %j", async ([id, spec, results, args]) => {
  const shoot = object("Shoot", "s", {
    spec,
    metadata: { labels: { "extensions.extensions.gardener.cloud/shoot-lakom-service": "true" } },
  });
  const ruleset = {
    id: "security-hardened-shoot-cluster",
    args: { shootName: "s", projectNamespace: "ns" },
    ruleOptions: [{ ruleID: id, args }],
  };
  expect(resultsOf(await scanSource(memorySource([shoot, ...PROFILES]), ruleset, "garden"), id)).toEqual(results);
});
