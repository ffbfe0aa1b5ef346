import { object } from "../../../test/support/engine.ts";

export const ruleset = "security-hardened-shoot-cluster";

const VERSIONS = [
  { version: "3", classification: "supported" },
  { version: "2", classification: "deprecated" },
  { version: "1", classification: "supported", expirationDate: "2020-01-01T00:00:00Z" },
];
const PROFILE = object("CloudProfile", "cloud", {
  spec: { kubernetes: { versions: VERSIONS }, machineImages: [{ name: "linux", versions: VERSIONS }] },
});

const shoot = (spec = {}, labels = {}) => ({
  objects: [PROFILE, object("Shoot", "one", { metadata: { labels }, spec: { cloudProfileName: "cloud", ...spec } })],
});
const kubernetes = (fields) => shoot({ kubernetes: fields });
const apiServer = (kubeAPIServer) => kubernetes({ kubeAPIServer });
const worker = (fields, provider = {}) => shoot({ provider: { workers: [{ name: "pool", ...fields }], ...provider } });
const kubelets = (kubelet) => [kubernetes({ kubelet }), worker({ kubernetes: { kubelet } })];
const image = (version) => worker({ machine: { image: { name: "linux", version } } });
const ssh = (enabled) => worker({}, { workersSettings: { sshAccess: { enabled } } });
const enabled = (type) => shoot({}, { [`extensions.extensions.gardener.cloud/${type}`]: "true" });
const requiring = (sample) => ({ ...sample, options: { extensions: [{ type: "audit" }] } });
const podSecurity = (enforce) =>
  apiServer({
    admissionPlugins: [{ name: "PodSecurity", config: { defaults: { enforce, audit: "baseline", warn: "baseline" } } }],
  });
const ALPHA = { featureGates: { AllAlpha: true } };
const COMPONENTS = ["kubeAPIServer", "kubeControllerManager", "kubeScheduler", "kubeProxy"];

export const proofs = {
  1000: { passes: requiring(enabled("audit")), fails: requiring(enabled("other")) },
  1001: { passes: kubernetes({ version: "3" }), fails: ["2", "1"].map((version) => kubernetes({ version })) },
  1002: { passes: image("3"), fails: [image("2"), image("1")] },
  1003: {
    passes: enabled("shoot-lakom-service"),
    fails: [shoot(), { ...enabled("shoot-lakom-service"), options: { allowedLakomScopes: ["Cluster"] } }],
  },
  2000: { passes: shoot(), fails: apiServer({ enableAnonymousAuthentication: true }) },
  2001: { passes: ssh(false), fails: [ssh(true), worker({})] },
  2002: { passes: worker({}), fails: [...COMPONENTS.map((name) => kubernetes({ [name]: ALPHA })), ...kubelets(ALPHA)] },
  2003: { passes: worker({}), fails: kubelets({ protectKernelDefaults: false }) },
  2004: {
    passes: shoot(),
    fails: apiServer({ admissionPlugins: [{ name: "ValidatingAdmissionWebhook", disabled: true }] }),
  },
  2005: { passes: worker({}), fails: kubelets({ streamingConnectionIdleTimeout: "0s" }) },
  2007: { passes: podSecurity("baseline"), fails: [podSecurity("privileged"), shoot()] },
};

export const reasons = {
  "1000": "Extensions carry protections, such as audit logging, that the shoot otherwise lacks.",
  "1001 1002": "A version that is no longer supported gets no security fixes.",
  "1003": "Without a check of signatures, a changed image in a registry runs as if it were the real one.",
  "2000": "A request without credentials gets whatever has been bound to anonymous users.",
  "2001": "SSH is a way onto a worker that passes neither the shoot's authorization nor its audit log.",
  "2002": "Alpha features have had little review, and can change or go in any release.",
  "2003": "Otherwise the kubelet changes kernel settings that the machine image has chosen.",
  "2004": "With this plugin off, the shoot's policy engines are bypassed without a word.",
  "2005": "A forgotten exec or port-forward session can be used by whoever finds it.",
  "2007": "Otherwise whoever can create a pod in a namespace without labels can take over a worker.",
};
