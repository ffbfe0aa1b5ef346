import { ingressWithTls, noExternalIps } from "../../checks/exposure.ts";
import { defaultAccountsUnmounted, podSecurityEnforced } from "../../checks/namespaces.ts";
import { defaultDeny } from "../../checks/network.ts";
import { capabilitiesDropped } from "../../checks/pod-security/capabilities.ts";
import { exceptOnWindows } from "../../checks/pod-security/control.ts";
import { noHostNamespace } from "../../checks/pod-security/host-namespaces.ts";
import { noHostPathVolumes } from "../../checks/pod-security/host-path-volumes.ts";
import { noHostPorts } from "../../checks/pod-security/host-ports.ts";
import { noHostProcess } from "../../checks/pod-security/host-process.ts";
import { escalationForbidden } from "../../checks/pod-security/privilege-escalation.ts";
import { noPrivilegedContainers } from "../../checks/pod-security/privileged.ts";
import { seccompOn } from "../../checks/pod-security/seccomp.ts";
import {
  fewApprovers,
  fewBinders,
  fewClusterAdmins,
  fewEscalators,
  fewExecs,
  fewImpersonators,
  fewNodeProxies,
  fewPodCreators,
  fewSecretReaders,
  fewTokenCreators,
  fewVolumeCreators,
  fewWebhookWriters,
  nothingForAnonymous,
  nothingForDefaultAccounts,
  nothingForEveryone,
  nothingForMasters,
} from "../../checks/rbac/access.ts";
import { noWildcardResourcesOrGroups, noWildcardVerbs } from "../../checks/rbac/wildcards.ts";
import { servedApis } from "../../checks/removed-apis.ts";
import {
  cannotRunAsRoot,
  fixedImages,
  limitedResources,
  noPasswordsInEnv,
  noRawSockets,
  ownServiceAccount,
  readOnlyRoot,
} from "../../checks/workloads/hardening.ts";
import { noUserResources } from "../../checks/workloads/placement.ts";
import { noSecretsInEnv } from "../../checks/workloads/pods.ts";
import { type Rule, rule } from "../ruleset.ts";

export const OBJECT_HARDENING: Rule[] = [
  rule("KH-601", "High", "Only those who need it may administer the cluster.", fewClusterAdmins),
  rule("KH-602", "High", "Only those who need it may read Secrets.", fewSecretReaders),
  rule("KH-603", "Medium", "Only those who need it may create pods.", fewPodCreators),
  rule("KH-604", "High", "Only those who need it may run commands in pods.", fewExecs),
  rule("KH-605", "High", "Only those who need it may impersonate.", fewImpersonators),
  rule("KH-606", "High", "Only those who need it may bind roles beyond their own rights.", fewBinders),
  rule("KH-607", "High", "Only those who need it may escalate roles.", fewEscalators),
  rule("KH-608", "High", "Only those who need it may approve certificates.", fewApprovers),
  rule("KH-609", "High", "Only those who need it may use nodes/proxy.", fewNodeProxies),
  rule("KH-610", "Medium", "Only those who need it may create PersistentVolumes.", fewVolumeCreators),
  rule("KH-611", "High", "Only those who need it may change admission webhooks.", fewWebhookWriters),
  rule("KH-612", "High", "Only those who need it may create tokens of ServiceAccounts.", fewTokenCreators),
  rule("KH-613", "High", "Nothing may be granted to anonymous users.", nothingForAnonymous),
  rule("KH-614", "High", "Nothing may be granted to all who are authenticated.", nothingForEveryone),
  rule("KH-615", "Medium", "Nothing may be granted to a ServiceAccount default.", nothingForDefaultAccounts),
  rule("KH-616", "Low", "Bindings must not rely on the group system:masters.", nothingForMasters),
  rule("KH-617", "Medium", "Roles must not use wildcards in resources or API groups.", noWildcardResourcesOrGroups),
  rule("KH-618", "Medium", "Roles must not use wildcards in verbs.", noWildcardVerbs),
  rule("KH-619", "Low", "The token of a ServiceAccount default must not be mounted.", defaultAccountsUnmounted),
  rule("KH-701", "High", "Pods must not have privileged containers.", noPrivilegedContainers),
  rule("KH-702", "High", "Pods must not share the host's processes.", noHostNamespace("hostPID")),
  rule("KH-703", "High", "Pods must not share the host's IPC.", noHostNamespace("hostIPC")),
  rule("KH-704", "High", "Pods must not share the host's network.", noHostNamespace("hostNetwork")),
  rule("KH-705", "Medium", "Pods must not allow privilege escalation.", exceptOnWindows(escalationForbidden)),
  rule("KH-706", "Medium", "Pods must not be able to run as root.", cannotRunAsRoot),
  rule("KH-707", "Medium", "Pods must not be able to open raw sockets.", noRawSockets),
  rule(
    "KH-708",
    "Medium",
    "Pods must not keep capabilities other than NET_BIND_SERVICE.",
    exceptOnWindows(capabilitiesDropped),
  ),
  rule("KH-709", "High", "Pods must not run as Windows host processes.", noHostProcess),
  rule("KH-710", "High", "Pods must not have hostPath volumes.", noHostPathVolumes),
  rule("KH-711", "Medium", "Pods must not use host ports.", noHostPorts),
  rule("KH-712", "Medium", "Pods must not run without a seccomp profile.", exceptOnWindows(seccompOn)),
  rule("KH-713", "Low", "Containers must not be able to write to their root file system.", readOnlyRoot),
  rule("KH-714", "Low", "Containers must have a memory limit and a CPU request.", limitedResources),
  rule("KH-715", "Medium", "Pods must not get the token of a ServiceAccount default.", ownServiceAccount),
  rule("KH-716", "Medium", "Secrets must not be in environment variables.", noSecretsInEnv),
  rule("KH-717", "Medium", "Images must have a fixed tag or a digest.", fixedImages),
  rule("KH-718", "High", "Passwords must not be written into environment variables.", noPasswordsInEnv),
  rule("KH-801", "High", "Each namespace must deny ingress and egress traffic by default.", defaultDeny),
  rule("KH-802", "Medium", "Each namespace must enforce a Pod Security level.", podSecurityEnforced),
  rule("KH-803", "Low", "User resources must not be in default, kube-public or kube-node-lease.", noUserResources),
  rule("KH-804", "Medium", "Ingresses must use TLS.", ingressWithTls),
  rule("KH-805", "High", "Services must not have external IPs.", noExternalIps),
  rule("KH-806", "Medium", "Manifests must not use an API version that is removed.", servedApis),
];
