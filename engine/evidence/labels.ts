// The labels by which a waiver can select an object.

import type { Labels } from "../../kube/label-selector.ts";

/** A controller gives these to each revision or each pod anew, so they say nothing of the workload. */
const OF_ONE_POD = [
  "pod-template-hash",
  "rollouts-pod-template-hash",
  "controller-revision-hash",
  "pod-template-generation",
  "statefulset.kubernetes.io/pod-name",
  "apps.kubernetes.io/pod-index",
  "batch.kubernetes.io/job-completion-index",
  "batch.kubernetes.io/controller-uid",
  "controller-uid",
];

/** These last as long as a Job, and so change only for what starts Jobs again and again. */
const OF_ONE_RUN = ["batch.kubernetes.io/job-name", "job-name"];

/** As `a=b,c=d`. `kind` is that of the workload. */
export function describeLabels(labels: Labels | undefined, kind: string | undefined): string {
  const changing = kind === "CronJob" || kind === "ScaledJob" ? [...OF_ONE_POD, ...OF_ONE_RUN] : OF_ONE_POD;
  return Object.entries(labels ?? {})
    .filter(([key]) => !changing.includes(key))
    .map(([key, value]) => `${key}=${value}`)
    .join();
}
