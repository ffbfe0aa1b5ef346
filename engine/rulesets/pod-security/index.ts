import * as v from "valibot";
import { NoEvidence } from "../../checks/check.ts";
import { appArmorOn } from "../../checks/pod-security/apparmor.ts";
import { capabilitiesDropped, defaultCapabilitiesOnly } from "../../checks/pod-security/capabilities.ts";
import { noHostNamespaces } from "../../checks/pod-security/host-namespaces.ts";
import { noHostPathVolumes } from "../../checks/pod-security/host-path-volumes.ts";
import { noHostPorts } from "../../checks/pod-security/host-ports.ts";
import { noProbesOfOtherHosts } from "../../checks/pod-security/host-probes.ts";
import { noHostProcess } from "../../checks/pod-security/host-process.ts";
import { escalationForbidden } from "../../checks/pod-security/privilege-escalation.ts";
import { noPrivilegedContainers } from "../../checks/pod-security/privileged.ts";
import { maskedProc, maskedProcWithOwnUsers } from "../../checks/pod-security/proc-mount.ts";
import { runsAsNonRoot } from "../../checks/pod-security/run-as-non-root.ts";
import { notUserZero } from "../../checks/pod-security/run-as-user.ts";
import { seccompNotOff, seccompOn } from "../../checks/pod-security/seccomp.ts";
import { usualSeLinux } from "../../checks/pod-security/selinux.ts";
import { safeSysctls } from "../../checks/pod-security/sysctls.ts";
import { restrictedVolumeTypes } from "../../checks/pod-security/volume-types.ts";
import { kubernetesVersion } from "../../checks/versions.ts";
import { namespacedWaivers } from "../../options/selectors.ts";
import { type Rule, type Ruleset, rule } from "../ruleset.ts";

const args = v.strictObject({
  profile: v.optional(v.picklist(["baseline", "restricted"])),
  kubernetesVersion: v.optional(kubernetesVersion),
  acceptedPods: namespacedWaivers({}),
});

const BASELINE = [
  rule("PSS-B001", "High", "Pods must not run as Windows host processes.", noHostProcess),
  rule("PSS-B002", "High", "Pods must not share the host's namespaces.", noHostNamespaces),
  rule("PSS-B003", "High", "Pods must not have privileged containers.", noPrivilegedContainers),
  rule("PSS-B004", "High", "Pods must not add capabilities beyond the runtime's defaults.", defaultCapabilitiesOnly),
  rule("PSS-B005", "High", "Pods must not have hostPath volumes.", noHostPathVolumes),
  rule("PSS-B006", "Medium", "Pods must not use host ports.", noHostPorts),
  rule("PSS-B007", "Medium", "Pods must not aim probes or hooks at other hosts.", noProbesOfOtherHosts),
  rule("PSS-B008", "Medium", "Pods must not turn AppArmor off.", appArmorOn),
  rule("PSS-B009", "Medium", "Pods must not set an SELinux user, role or unusual type.", usualSeLinux),
  rule("PSS-B010", "Medium", "Pods must not unmask /proc.", maskedProc),
  rule("PSS-B011", "Medium", "Pods must not turn seccomp off.", seccompNotOff),
  rule("PSS-B012", "Medium", "Pods must not set unsafe sysctls.", safeSysctls),
];

const RESTRICTED = [
  rule("PSS-R001", "Medium", "Pods must not have volumes of unsafe types.", restrictedVolumeTypes),
  rule("PSS-R002", "Medium", "Pods must not allow privilege escalation.", escalationForbidden),
  rule("PSS-R003", "Medium", "Pods must not be able to run as root.", runsAsNonRoot),
  rule("PSS-R004", "Medium", "Pods must not ask for user 0.", notUserZero),
  rule("PSS-R005", "Medium", "Pods must not run without a seccomp profile.", seccompOn),
  rule("PSS-R006", "Medium", "Pods must not keep capabilities other than NET_BIND_SERVICE.", capabilitiesDropped),
  rule("PSS-R007", "Medium", "Pods with their own user namespace must not unmask /proc.", maskedProcWithOwnUsers),
];

const unlessBaseline = (one: Rule): Rule => ({
  ...one,
  admission: one.admission && {
    ...one.admission,
    offences: (terms) => (terms.args?.profile === "baseline" ? undefined : one.admission?.offences(terms)),
  },
  async run(scope) {
    if (scope.args.profile === "baseline") throw new NoEvidence("The control is not part of the profile baseline.");
    await one.run(scope);
  },
});

const RULES = [...BASELINE, ...RESTRICTED.map(unlessBaseline)];

export const podSecurityStandards: Ruleset = {
  id: "pod-security-standards",
  name: "Pod Security Standards",
  versions: ["v0.1.0"],
  providers: ["managedk8s"],
  args,
  rules: () => RULES,
};
