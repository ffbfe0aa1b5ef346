// The kinds that this project reads or writes, with their types and their place in the API.

import type * as k8s from "@kubernetes/client-node";
import type { ComplianceScan } from "../crds/compliance-scan.ts";
import type { ComplianceAttestation, ComplianceWaiver } from "../crds/decisions.ts";
import { API_VERSION, type KubeObject } from "../crds/fields.ts";
import type { ReportOutput } from "../crds/report-output.ts";
import type { ScheduledComplianceScan } from "../crds/scheduled-scan.ts";
import type { DikiVersionConfig } from "../crds/version-config.ts";
import type { Cluster, Extension, ManagedResource } from "./gardener.ts";

/** The client's types as they are in JSON: times are text, and `from` has no underscore. */
export type Wire<T> = T extends Date
  ? string
  : T extends (infer Item)[]
    ? Wire<Item>[]
    : T extends object
      ? { [K in keyof T as K extends "_from" ? "from" : K]: Wire<T[K]> }
      : T;

type Native<T> = Omit<Wire<T>, "metadata"> & KubeObject;

export type PodSpec = Wire<k8s.V1PodSpec>;
export type Container = Wire<k8s.V1Container>;
export type ContainerStatus = Wire<k8s.V1ContainerStatus>;
export type Volume = Wire<k8s.V1Volume>;
export type PolicyRule = k8s.V1PolicyRule;
export type Pod = Native<k8s.V1Pod> & { spec: PodSpec };
export type Job = Native<k8s.V1Job>;
export type ConfigMap = Native<k8s.V1ConfigMap>;
export type Secret = Native<k8s.V1Secret>;

/** OpenReports and its forerunner share this shape. */
export type PolicyReport = KubeObject & { summary?: Record<string, number>; results?: object[] };

export interface Kinds {
  ClusterPolicyReport: PolicyReport;
  ClusterReport: PolicyReport;
  PolicyReport: PolicyReport;
  Report: PolicyReport;
  CloudProfile: KubeObject;
  Cluster: Cluster;
  Extension: Extension;
  ManagedResource: ManagedResource;
  ClusterRole: Native<k8s.V1ClusterRole>;
  ComplianceAttestation: ComplianceAttestation;
  ComplianceScan: ComplianceScan;
  ComplianceWaiver: ComplianceWaiver;
  ConfigMap: ConfigMap;
  CronJob: Native<k8s.V1CronJob>;
  DaemonSet: Native<k8s.V1DaemonSet>;
  Deployment: Native<k8s.V1Deployment>;
  DikiVersionConfig: DikiVersionConfig;
  Event: Native<k8s.CoreV1Event>;
  HorizontalPodAutoscaler: KubeObject;
  Job: Job;
  Lease: Native<k8s.V1Lease>;
  Namespace: Native<k8s.V1Namespace>;
  NamespacedCloudProfile: KubeObject;
  Ingress: Native<k8s.V1Ingress>;
  NetworkPolicy: Native<k8s.V1NetworkPolicy>;
  Node: Native<k8s.V1Node>;
  Pod: Pod;
  PodSecurityPolicy: KubeObject & { spec?: unknown };
  PodTemplate: Native<k8s.V1PodTemplate>;
  ReplicaSet: Native<k8s.V1ReplicaSet>;
  ReplicationController: Native<k8s.V1ReplicationController>;
  ReportOutput: ReportOutput;
  Role: Native<k8s.V1Role>;
  RoleBinding: Native<k8s.V1RoleBinding>;
  ClusterRoleBinding: Native<k8s.V1ClusterRoleBinding>;
  ScheduledComplianceScan: ScheduledComplianceScan;
  Secret: Secret;
  Service: Native<k8s.V1Service>;
  ServiceAccount: Native<k8s.V1ServiceAccount>;
  Shoot: KubeObject;
  StatefulSet: Native<k8s.V1StatefulSet>;
  StorageClass: Native<k8s.V1StorageClass>;
  SubjectAccessReview: Native<k8s.V1SubjectAccessReview>;
  TokenReview: Native<k8s.V1TokenReview>;
  MutatingWebhookConfiguration: Native<k8s.V1MutatingWebhookConfiguration>;
  ValidatingWebhookConfiguration: Native<k8s.V1ValidatingWebhookConfiguration>;
}

export type Kind = keyof Kinds;

export interface Resource {
  apiVersion: string;
  namespaced: boolean;
}

const namespaced = (apiVersion: string): Resource => ({ apiVersion, namespaced: true });
const clusterWide = (apiVersion: string): Resource => ({ apiVersion, namespaced: false });

export const RESOURCES: Record<Kind, Resource> = {
  CloudProfile: clusterWide("core.gardener.cloud/v1beta1"),
  Cluster: clusterWide("extensions.gardener.cloud/v1alpha1"),
  ClusterPolicyReport: clusterWide("wgpolicyk8s.io/v1alpha2"),
  ClusterReport: clusterWide("openreports.io/v1alpha1"),
  ClusterRole: clusterWide("rbac.authorization.k8s.io/v1"),
  ComplianceAttestation: clusterWide(API_VERSION),
  ComplianceScan: clusterWide(API_VERSION),
  ComplianceWaiver: clusterWide(API_VERSION),
  ConfigMap: namespaced("v1"),
  CronJob: namespaced("batch/v1"),
  DaemonSet: namespaced("apps/v1"),
  Deployment: namespaced("apps/v1"),
  DikiVersionConfig: clusterWide(API_VERSION),
  Event: namespaced("v1"),
  Extension: namespaced("extensions.gardener.cloud/v1alpha1"),
  HorizontalPodAutoscaler: namespaced("autoscaling/v1"),
  Job: namespaced("batch/v1"),
  Lease: namespaced("coordination.k8s.io/v1"),
  ManagedResource: namespaced("resources.gardener.cloud/v1alpha1"),
  Namespace: clusterWide("v1"),
  NamespacedCloudProfile: namespaced("core.gardener.cloud/v1beta1"),
  Ingress: namespaced("networking.k8s.io/v1"),
  NetworkPolicy: namespaced("networking.k8s.io/v1"),
  Node: clusterWide("v1"),
  Pod: namespaced("v1"),
  PodSecurityPolicy: clusterWide("policy/v1beta1"),
  PodTemplate: namespaced("v1"),
  PolicyReport: namespaced("wgpolicyk8s.io/v1alpha2"),
  ReplicaSet: namespaced("apps/v1"),
  ReplicationController: namespaced("v1"),
  Report: namespaced("openreports.io/v1alpha1"),
  ReportOutput: clusterWide(API_VERSION),
  Role: namespaced("rbac.authorization.k8s.io/v1"),
  RoleBinding: namespaced("rbac.authorization.k8s.io/v1"),
  ClusterRoleBinding: clusterWide("rbac.authorization.k8s.io/v1"),
  ScheduledComplianceScan: clusterWide(API_VERSION),
  Secret: namespaced("v1"),
  Service: namespaced("v1"),
  ServiceAccount: namespaced("v1"),
  Shoot: namespaced("core.gardener.cloud/v1beta1"),
  StatefulSet: namespaced("apps/v1"),
  StorageClass: clusterWide("storage.k8s.io/v1"),
  SubjectAccessReview: clusterWide("authorization.k8s.io/v1"),
  TokenReview: clusterWide("authentication.k8s.io/v1"),
  MutatingWebhookConfiguration: clusterWide("admissionregistration.k8s.io/v1"),
  ValidatingWebhookConfiguration: clusterWide("admissionregistration.k8s.io/v1"),
};

export interface Ref {
  name: string;
  namespace?: string;
}

export function pluralOf(kind: string): string {
  return kind === "Endpoints"
    ? "endpoints"
    : `${kind
        .toLowerCase()
        .replace(/(?<![aeiou])y$/, "ie")
        .replace(/(s|x|ch|sh)$/, "$1e")}s`;
}

export function groupOf(apiVersion: string): string {
  return apiVersion.includes("/") ? apiVersion.slice(0, apiVersion.indexOf("/")) : "";
}

export function collectionPath(kind: Kind, namespace?: string): string {
  const { apiVersion, namespaced } = RESOURCES[kind];
  const scope = namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${apiVersion === "v1" ? "/api" : "/apis"}/${apiVersion}${scope}/${pluralOf(kind)}`;
}

export function objectPath(kind: Kind, { name, namespace }: Ref): string {
  return `${collectionPath(kind, namespace)}/${encodeURIComponent(name)}`;
}

export function describeRef(kind: string, { name, namespace }: Ref): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}
