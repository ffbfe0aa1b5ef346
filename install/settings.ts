// What the operator of an install decides. Nothing here ever comes from the scanned cluster.

import { isIP } from "node:net";
import * as v from "valibot";
import { type Engine, engineSchema, type ScanSpec } from "../crds/compliance-scan.ts";
import { DECISION_LIMITS, decisionsSchema } from "../crds/decisions.ts";
import { dataKey, GROUP, integer, matching, namespaceName, objectName, text } from "../crds/fields.ts";
import { sha256 } from "../lib/digest.ts";
import { dateOrTime } from "../lib/input/dates.ts";
import { OUTPUT_TYPES, type Output, outputSchema } from "../outputs/types.ts";
import { nodePath } from "./collector.ts";
import { notificationSchema } from "./notifications.ts";
import { RUNNER_RESOURCES } from "./pod.ts";
import { requiredSchema } from "./required.ts";

const labels = v.record(v.string(), v.string());
const passedOn = v.record(v.string(), v.unknown());

const runner = v.strictObject({
  serviceAccountName: objectName,
  image: text(512),
  imagePullPolicy: v.optional(v.picklist(["Always", "IfNotPresent", "Never"]), "IfNotPresent"),
  imagePullSecrets: v.optional(v.array(v.strictObject({ name: objectName })), []),
  resources: v.optional(passedOn, { ...RUNNER_RESOURCES }),
  podLabels: v.optional(labels, {}),
  podAnnotations: v.optional(labels),
  affinity: v.optional(passedOn),
  extraEnv: v.optional(v.array(passedOn)),
  /** A ConfigMap's key with further CAs that outputs may have. */
  caBundle: v.optional(v.strictObject({ configMap: objectName, key: dataKey })),
  /** They replace the defaults, which name a user and a group. */
  securityContext: v.optional(passedOn),
  podSecurityContext: v.optional(passedOn),
  priorityClassName: v.optional(v.string()),
  nodeSelector: v.optional(labels),
  tolerations: v.optional(v.array(passedOn)),
  /** A volume with a file `kubeconfig`, if the scanned cluster is not the cluster that runs the Job. */
  targetAccess: v.optional(v.strictObject({ mountPath: text(256), volume: passedOn })),
});

const release = v.strictObject({
  version: v.pipe(
    v.string(),
    v.regex(
      /^v(0\.([2-9]\d|\d{3,})|[1-9]\d*\.\d+)\.\d+$/,
      "must be a Diki release of v0.20.0 or later, with its patch",
    ),
  ),
  /** Defaults to `dikiRepository`, with the version as the tag. */
  image: v.optional(text(512)),
  deprecated: v.optional(v.boolean()),
  expirationDate: v.optional(dateOrTime),
  /** Defaults to what is known of the release. */
  rulesets: v.optional(v.array(v.strictObject({ id: text(63), versions: v.pipe(v.array(text(32)), v.nonEmpty()) }))),
});

const operatorOutput = v.strictObject({
  name: objectName,
  optional: v.optional(v.boolean(), false),
  /** As in a ReportOutput, but its Secrets are on the host. */
  output: v.pipe(
    outputSchema as v.GenericSchema<unknown, Output>,
    v.check(
      (output) => Object.keys(output).length === 1,
      `must have exactly one of ${Object.keys(OUTPUT_TYPES).join(", ")}`,
    ),
  ),
});

export const operatorOutputsSchema: v.GenericSchema<unknown, v.InferOutput<typeof operatorOutput>[]> =
  v.array(operatorOutput);

const cidr = v.pipe(
  v.string(),
  v.check((text) => {
    const [, address = "", bits] = /^(.+)\/(\d+)$/.exec(text) ?? [];
    return isIP(address) > 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  }, "must be a network such as 10.0.0.0/8"),
);

const settings = v.strictObject({
  /** Tells installs apart that share a namespace on the host. */
  instance: matching(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/, 53),
  /** Where Jobs run, on the host. */
  namespace: namespaceName,
  /** Where a report goes that no output took, in the scanned cluster. */
  fallbackNamespace: v.optional(namespaceName, "kube-system"),
  /** Copied into each report, such as `name`. */
  cluster: v.optional(labels, {}),
  /** For scans that name none. Without it, see `engineFor`. */
  engine: v.optional(engineSchema),
  allowedEngines: v.optional(v.pipe(v.array(engineSchema), v.nonEmpty())),
  /** Set by the Gardener extension. `objects` is a ConfigMap on the host with the Shoot and its cloud profile. */
  shoot: v.optional(
    v.strictObject({
      name: text(253),
      projectNamespace: namespaceName,
      objects: objectName,
      controlPlane: v.boolean(),
      /** How many its workers have at least. Absent for a shoot without workers. */
      nodes: v.optional(integer(1)),
    }),
  ),
  /** Set by the Gardener extension, where the host runs a virtual garden. */
  virtualGarden: v.optional(v.boolean()),
  /** Who manages the scanned cluster. The default options then accept that platform's components too. */
  platform: v.optional(v.picklist(["gardener"])),
  /** Replaces the catalogue of Diki releases. */
  dikiVersions: v.optional(v.array(release)),
  dikiRepository: v.optional(text(400), "europe-docker.pkg.dev/gardener-project/releases/gardener/diki"),
  /** By release: an image to use instead of the one in `dikiRepository`. */
  dikiImages: v.optional(labels),
  /** Lets the built-in engine start its collector on nodes, and Diki its privileged pods in kube-system. */
  nodeAccess: v.optional(v.boolean(), false),
  /** More host folders for the collector to mount. Every node must have them. */
  nodePaths: v.optional(v.array(nodePath), []),
  /**
   * How scans read each kubelet's config. `direct` asks the kubelets with the right `nodes/configz`. `true` goes through the
   * API server with `nodes/proxy`, which also lets its holder run commands in pods. `false` asks no kubelet.
   */
  kubeletAccess: v.optional(v.union([v.boolean(), v.literal("direct")], "must be direct, true or false"), "direct"),
  /** What the policies of a ComplianceScan may see, each as RESOURCE or RESOURCE.GROUP. The runner must be able to list them. */
  policyKinds: v.optional(
    v.array(
      v.pipe(
        matching(/^[a-z0-9]+(\.[-a-z0-9]+)*$/, 320),
        v.notValue("secrets", "must not be secrets, which policies never see"),
      ),
    ),
  ),
  /** For API servers and HTTP outputs. Each key sets the variable of that name in our pods. */
  proxy: v.optional(
    v.partial(v.strictObject({ HTTPS_PROXY: v.string(), HTTP_PROXY: v.string(), NO_PROXY: v.string() })),
  ),
  /** Every scan goes to these too. */
  outputs: v.optional(
    v.array(
      v.strictObject({
        ...operatorOutput.entries,
        /** Only the scans of this required schedule do. */ onlyFor: v.optional(v.string()),
      }),
    ),
    [],
  ),
  /** Set by the Gardener extension: the landscape's schedules for this shoot. */
  required: v.optional(v.array(requiredSchema)),
  /** Set by the Gardener extension: it starts the Jobs, within the seed's limit. */
  waitsForSeed: v.optional(v.boolean()),
  /** A Secret in `namespace` with the private key that signs every report. */
  signingKeyRef: v.optional(v.strictObject({ name: objectName, key: v.optional(dataKey, "key.pem") })),
  /** They apply to every scan, as the operator's. */
  ...decisionsSchema.entries,
  ...DECISION_LIMITS,
  /** Where teams reach the report proxy. Messages to them name it. */
  reportsUrl: v.optional(
    v.pipe(
      text(512),
      v.regex(/^https:\/\/[-\w.:[\]]+(\/[-\w./]*)?$/, "must be a URL such as https://reports.example.com"),
    ),
  ),
  notifications: v.optional(
    v.pipe(
      v.array(notificationSchema),
      v.maxLength(100),
      v.check((all) => new Set(all.map(({ name }) => name)).size === all.length, "must each have another name"),
    ),
    [],
  ),
  outputRetrySeconds: v.optional(integer(0), 180),
  /** For how long after its scan a required output is tried again. */
  outputRedeliverySeconds: v.optional(integer(0), 7 * 86_400),
  /** How many scans a schedule keeps beyond its history, because their report is still pending. */
  maxOwedScans: v.optional(integer(1), 50),
  /** How long a store may stay silent. */
  outputTimeoutSeconds: v.optional(integer(1), 60),
  /** If set, users' outputs reach only public addresses and these networks. */
  outputNetworks: v.optional(v.array(cidr)),
  /** The ServiceAccount in the scanned cluster whose tokens webhooks get. Defaults to `<instance>-sender` in `namespace`. */
  sender: v.optional(v.strictObject({ name: objectName, namespace: namespaceName })),
  /** The export Service. Without it, each Job exports its own report. */
  exportUrl: v.optional(text(2048)),
  maxJitterSeconds: v.optional(integer(0, 7 * 86_400), 900),
  /** The names under which the API server reaches the admission webhook. Without them there is none. */
  webhookHosts: v.optional(v.array(text(253)), []),
  /** The webhook's port on the pod, where the chart chooses it. The operator then tests that the API server reaches it. */
  webhookPort: v.optional(integer(1024, 65535)),
  maxConcurrentScans: v.optional(integer(1, 100), 3),
  scanDeadlineSeconds: v.optional(integer(1), 1800),
  podStartGraceSeconds: v.optional(integer(0), 15),
  resyncSeconds: v.optional(integer(1), 60),
  runner,
});

export type Settings = v.InferOutput<typeof settings>;
export const settingsSchema: v.GenericSchema<unknown, Settings> = settings;

/** The settings that a person writes. The chart or the extension adds the rest. */
const written = v.strictObject({
  ...v.omit(settings, [
    "instance",
    "namespace",
    "webhookHosts",
    "webhookPort",
    "exportUrl",
    "sender",
    "shoot",
    "virtualGarden",
    "required",
    "waitsForSeed",
  ]).entries,
  kubeletAccess: v.optional(settings.entries.kubeletAccess.wrapped),
  outputs: v.optional(operatorOutputsSchema, []),
  runner: v.optional(v.partial(v.omit(runner, ["serviceAccountName", "targetAccess"]))),
});

export const installSettingsSchema: typeof written = written;

export const SETTINGS_DIGEST: string = `${GROUP}/settings-sha256`;

export function settingsDigest(settings: Settings): string {
  return sha256(JSON.stringify(settings));
}

/** The cluster's own API server and Services are never behind the proxy. */
export function proxyVariables({ proxy }: Settings, apiHost: string): Record<string, string> {
  const direct = [proxy?.NO_PROXY, apiHost, "kube-apiserver", ".svc", ".cluster.local"];
  return proxy ? { ...proxy, NO_PROXY: direct.filter(Boolean).join() } : {};
}

/** Names an install, and so the cluster that it scans. */
export function clusterKey({ namespace, instance }: Pick<Settings, "namespace" | "instance">): string {
  return `${namespace}/${instance}`;
}

/** A scan that names a Diki release means Diki, as in the GEP's examples, unless it or the install names an engine. */
export function engineFor(
  { engine, dikiVersion }: Pick<ScanSpec, "engine" | "dikiVersion">,
  install: Partial<Pick<Settings, "engine" | "allowedEngines">>,
): Engine {
  const usual = dikiVersion ? "Diki" : "Builtin";
  const { allowedEngines: allowed = [usual] } = install;
  return engine ?? install.engine ?? (allowed.includes(usual) ? usual : (allowed[0] ?? usual));
}
