// Checks on the settings of a Shoot's components.

import { setting } from "../causes.ts";
import { type Check, type Reporter, reportVerdicts } from "../check.ts";
import {
  endpointOptions,
  judgeAnonymousConfig,
  judgePodSecurityConfig,
  levelOptions,
} from "../control-plane/config-files.ts";
import { judgeIdleTimeout } from "../durations.ts";
import { failed, type Verdict } from "../verdict.ts";
import { type Shoot, type ShootKubelet, shootCheck, workersOf } from "./shoot.ts";

/** A worker without kubelet settings of its own gets the cluster's. */
function judgeKubelets({ spec }: Shoot, report: Reporter, judge: (kubelet: ShootKubelet) => Verdict): void {
  const { status, message, facts } = judge(spec.kubernetes.kubelet);
  report(status, `For the kubelets of the whole cluster: ${message}`, undefined, { facts });
  for (const { name, kubernetes } of spec.provider.workers)
    reportVerdicts(report, [judge(kubernetes?.kubelet ?? spec.kubernetes.kubelet)], { worker: name });
}

const judgeGates = (component: ShootKubelet): Verdict =>
  component?.featureGates?.AllAlpha
    ? failed("The feature gate AllAlpha is on.", setting("feature gate", "AllAlpha"))
    : { status: "Passed", message: "The feature gate AllAlpha is off." };

const pluginsNamed = ({ spec }: Shoot, name: string) =>
  spec.kubernetes.kubeAPIServer.admissionPlugins.filter((plugin) => plugin.name === name);

export const shootNoAnonymousRequests: Check = shootCheck(
  {
    fix: "Turn anonymous authentication off under spec.kubernetes.kubeAPIServer.",
    options: endpointOptions,
  },
  async ({ metadata, spec }, { options, cluster, report }) => {
    const { enableAnonymousAuthentication: enabled, structuredAuthentication: structured } =
      spec.kubernetes.kubeAPIServer;
    const off: Verdict[] = [{ status: "Passed", message: "Anonymous authentication is off." }];
    if (enabled !== undefined || !structured)
      return reportVerdicts(
        report,
        enabled ? [failed("Anonymous authentication is on.", setting("enableAnonymousAuthentication"))] : off,
      );
    const ref = { name: structured.configMapName, namespace: metadata.namespace };
    const text = (await cluster.get("ConfigMap", ref))?.data?.["config.yaml"];
    const missing: Verdict[] = [{ status: "Errored", message: "The ConfigMap or its key config.yaml does not exist." }];
    const verdicts =
      text === undefined ? missing : judgeAnonymousConfig({ origin: `ConfigMap ${ref.name}`, text }, options);
    reportVerdicts(report, verdicts ?? off, { kind: "ConfigMap", ...ref });
  },
);

export const shootNoSsh: Check = shootCheck(
  {
    fix: "Set spec.provider.workersSettings.sshAccess.enabled: false.",
  },
  (shoot, { report }) => {
    const isOff = workersOf(shoot) && shoot.spec.provider.workersSettings?.sshAccess?.enabled === false;
    report(isOff ? "Passed" : "Failed", `SSH access is ${isOff ? "off" : "on"}.`, undefined, {
      facts: [setting("sshAccess.enabled")],
    });
  },
);

export const shootNoAlphaFeatures: Check = shootCheck(
  {
    fix: "Remove AllAlpha from the component's featureGates.",
  },
  (shoot, { report }) => {
    for (const name of ["kubeAPIServer", "kubeControllerManager", "kubeScheduler", "kubeProxy"] as const) {
      const { status, message } = judgeGates(shoot.spec.kubernetes[name]);
      report(status, `For ${name}: ${message}`, undefined, { facts: [setting(`feature gate of ${name}`, "AllAlpha")] });
    }
    judgeKubelets(shoot, report, judgeGates);
  },
);

export const shootProtectedKernel: Check = shootCheck(
  {
    fix: "Remove protectKernelDefaults: false.",
  },
  (shoot, { report }) =>
    judgeKubelets(shoot, report, (kubelet) =>
      kubelet?.protectKernelDefaults === false
        ? failed("protectKernelDefaults is off.", setting("protectKernelDefaults"))
        : { status: "Passed", message: "protectKernelDefaults is on." },
    ),
);

export const shootValidatingWebhooks: Check = shootCheck(
  {
    fix: "Do not disable the admission plugin ValidatingAdmissionWebhook.",
  },
  (shoot, { report }) => {
    const isOff = pluginsNamed(shoot, "ValidatingAdmissionWebhook").some(({ disabled }) => disabled);
    report(
      isOff ? "Failed" : "Passed",
      `The plugin ValidatingAdmissionWebhook is ${isOff ? "disabled" : "enabled"}.`,
      undefined,
      { facts: [setting("admission plugin", "ValidatingAdmissionWebhook")] },
    );
  },
);

export const shootIdleTimeout: Check = shootCheck(
  {
    fix: "Set streamingConnectionIdleTimeout to 5m, or remove it.",
  },
  (shoot, { report }) =>
    judgeKubelets(shoot, report, (kubelet) => judgeIdleTimeout(kubelet?.streamingConnectionIdleTimeout ?? "5m")),
);

export const shootPodSecurityDefaults: Check = shootCheck(
  {
    fix: "Give the admission plugin PodSecurity the defaults baseline or restricted for enforce, audit and warn.",
    options: levelOptions,
  },
  (shoot, { options, report }) => {
    const [plugin] = pluginsNamed(shoot, "PodSecurity");
    const verdicts =
      plugin?.config && !plugin.disabled
        ? judgePodSecurityConfig({ origin: "PodSecurity", text: JSON.stringify(plugin.config) }, options)
        : undefined;
    if (!verdicts)
      return report("Failed", "The plugin PodSecurity is disabled or has no readable config.", undefined, {
        facts: [setting("admission plugin", "PodSecurity")],
      });
    reportVerdicts(
      report,
      verdicts,
      verdicts[0]?.status === "Passed" ? undefined : { kind: "PodSecurityConfiguration" },
    );
  },
);
