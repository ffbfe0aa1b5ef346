import { GROUP, type KubeObject, type Metadata } from "../../crds/fields.ts";
import { BACKLOG_KEY, type Backlog, DELIVERIES_KEY } from "../../engine/plan.ts";
import { fallbackOf } from "../../install/deliveries.ts";
import { clusterKey, type Settings } from "../../install/settings.ts";
import { encodedData, type Live } from "../../kube/client.ts";
import type { Job, Ref, Secret } from "../../kube/kinds.ts";
import { deliveryMarks, deliverySecretName, internalMarks } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { BUNDLE_KEY, PART_KEY } from "../../outputs/configmap/parts.ts";
import { type Delivery, deliveriesJson } from "../../outputs/delivery/delivery.ts";
import { type DeliveryRecord, isPending, outagesIn, partNames } from "../../state/delivery.ts";
import type { Receipt } from "../../state/receipts.ts";
import { exporterOf, HOST_KUBECONFIG_KEY, hostKubeconfig, ownedByJob, runnerJob } from "../jobs/runner.ts";
import { type Attempt, isDue } from "./rows.ts";

// The Job that sends pending reports again. An install has one at a time, since it has one name.

/** The UIDs of the scans whose reports it has. */
const REPORTS_ANNOTATION = `${GROUP}/reports`;
/** So many fit into the Secret of the Job, and their receipts into one state. */
const MAX_REPORTS = 50;
const MAX_SECONDS = 600;

export function jobRef({ instance, namespace }: Settings): Ref {
  return { name: `${instance}-deliver`, namespace };
}

export function reportsOf({ metadata }: KubeObject): string[] {
  return metadata.annotations?.[REPORTS_ANNOTATION]?.split(",") ?? [];
}

export function dueOutputs(records: DeliveryRecord[], now: Date): string[] {
  const due = records.flatMap(({ rows }) => rows.filter((row) => isDue(row, now.getTime())));
  return [...new Set(due.map(({ output }) => output))];
}

/** Those that were tried least come first, so that a report which a store cannot take does not hold up the others. */
function backlogOf(records: DeliveryRecord[], now: Date): DeliveryRecord[] {
  const outputs = dueOutputs(records, now);
  const attemptsOf = ({ rows }: DeliveryRecord) =>
    Math.min(...rows.filter((row) => isPending(row) && outputs.includes(row.output)).map(({ attempts }) => attempts));
  const isWaiting = ({ rows }: DeliveryRecord) => Number(!rows.some((row) => isDue(row, now.getTime())));
  return records
    .filter((record) => Number.isFinite(attemptsOf(record)))
    .sort((a, b) => isWaiting(a) - isWaiting(b) || attemptsOf(a) - attemptsOf(b) || a.since - b.since)
    .slice(0, MAX_REPORTS);
}

const deadlineOf = ({ scanDeadlineSeconds }: Settings) => Math.min(scanDeadlineSeconds, MAX_SECONDS);

function metadataOf(name: string, id: string, settings: Settings): Metadata {
  const own = internalMarks(settings, "sends reports that outputs still lack.");
  const { labels, annotations } = deliveryMarks({ name: jobRef(settings).name, uid: id });
  return {
    name,
    namespace: settings.namespace,
    labels: { ...own.labels, ...labels },
    annotations: { ...own.annotations, ...annotations },
  };
}

/** It is suspended until the queue admits it. The copies are mounted, so that the runner needs no right to read on the host. */
export function deliveryJob(all: DeliveryRecord[], settings: Settings, now: Date): Job {
  const records = backlogOf(all, now);
  const id = sha256(JSON.stringify([records, now])).slice(0, 16);
  const metadata = metadataOf(jobRef(settings).name, id, settings);
  const copies = records.flatMap(partNames).map((name) => ({
    configMap: { name, optional: true, items: [PART_KEY, BUNDLE_KEY].map((key) => ({ key, path: `${name}/${key}` })) },
  }));
  const task = {
    secret: {
      name: deliverySecretName(id),
      items: [BACKLOG_KEY, HOST_KUBECONFIG_KEY].map((key) => ({ key, path: key })),
    },
  };
  const { container, volume } = exporterOf(settings, { uid: id }, deliverySecretName(id), {
    args: [
      "--backlog=/backlog",
      ...(settings.runner.targetAccess ? [`--host-kubeconfig=/backlog/${HOST_KUBECONFIG_KEY}`] : []),
    ],
    volumeMounts: [{ name: "backlog", mountPath: "/backlog", readOnly: true }],
  });
  const pod = {
    automountServiceAccountToken: true,
    containers: [container],
    volumes: [{ name: "backlog", projected: { sources: [task, ...copies] } }, volume],
  };
  return {
    metadata: {
      ...metadata,
      annotations: { ...metadata.annotations, [REPORTS_ANNOTATION]: records.map(({ scan }) => scan.uid).join() },
    },
    spec: { ...runnerJob(settings, metadata, pod), activeDeadlineSeconds: deadlineOf(settings), suspend: true },
  };
}

export function deliverySecret(
  job: Live<"Job">,
  task: Pick<Backlog, "id" | "records" | "outputs">,
  deliveries: Delivery[],
  settings: Settings,
): Secret {
  const backlog: Backlog = {
    ...task,
    install: clusterKey(settings),
    ...fallbackOf(settings),
    deadlineSeconds: deadlineOf(settings),
  };
  return {
    metadata: { ...metadataOf(deliverySecretName(task.id), task.id, settings), ownerReferences: ownedByJob(job) },
    immutable: true,
    data: encodedData({
      [BACKLOG_KEY]: JSON.stringify(backlog),
      [HOST_KUBECONFIG_KEY]: hostKubeconfig(),
      [DELIVERIES_KEY]: deliveriesJson(deliveries),
    }),
  };
}

/** What a delivery Job that has ended comes to, for each record. */
export function attemptsOf(
  jobId: string,
  receipts: Receipt[],
  records: DeliveryRecord[],
  now: Date,
): (record: DeliveryRecord) => Attempt {
  const outcomesOf = ({ scan }: DeliveryRecord) => receipts.find((one) => one.scan.uid === scan.uid)?.outcomes ?? [];
  const outages = new Map<string, string>(
    receipts.length
      ? outagesIn(receipts.flatMap(({ outcomes }) => outcomes)).map(({ output, result }) => [output, result])
      : dueOutputs(records, now).map((output) => [output, "JobFailed"]),
  );
  const failingSince = (output: string) =>
    Math.min(
      ...records
        .filter(({ rows }) => rows.some((row) => row.output === output && isPending(row)))
        .map(({ since }) => since),
    );
  return (record) => ({ jobId, outcomes: outcomesOf(record), outages, failingSince });
}
