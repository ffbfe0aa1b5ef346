// A cluster of 2,000 Deployments with 5 pods each, in 100 namespaces and on 100 nodes.
import { closeSync, openSync, writeFileSync } from "node:fs";
import { sha256 } from "../lib/digest.ts";
import { registerNode } from "../sandbox/node/node.ts";
import { inParallel, range } from "./measure.ts";

export const PODS_PER_DEPLOYMENT = 5;
const imageOf = (index, name) => `registry.example.com/team-${index % 100}/${name}-${index}`;

/** Every seventh workload may gain privileges, every eleventh has a Secret in a variable, and every 50th a hostPath. */
function templateOf(index) {
  const container = (name, port) => ({
    name,
    image: `${imageOf(index, name)}:1.${index % 9}.0`,
    args: ["--listen", `:${port}`, "--log-format=json"],
    ports: [{ name, containerPort: port }],
    env: [
      ...range(4).map((number) => ({ name: `SETTING_${number}`, value: `value-${number}-of-${index}` })),
      ...(index % 11 ? [] : [{ name: "TOKEN", valueFrom: { secretKeyRef: { name: "token", key: "token" } } }]),
    ],
    resources: { requests: { cpu: "100m", memory: "128Mi" }, limits: { memory: "256Mi" } },
    readinessProbe: { httpGet: { path: "/ready", port } },
    volumeMounts: [{ name: "data", mountPath: "/data" }],
    securityContext: { allowPrivilegeEscalation: index % 7 === 0, capabilities: { drop: ["ALL"] } },
  });
  return {
    metadata: { labels: { app: `app-${index}`, team: `team-${index % 100}` } },
    spec: {
      containers: [container("server", 8080), container("proxy", 9090)],
      volumes: [{ name: "data", ...(index % 50 ? { emptyDir: {} } : { hostPath: { path: "/data" } }) }],
    },
  };
}

const ownedBy = ({ kind, metadata: { name, uid } }) => [{ apiVersion: "apps/v1", kind, name, uid, controller: true }];

/** `create` stores an object and returns it with its UID. */
export async function createWorkload(index, create, nodes = 100) {
  const template = templateOf(index);
  const name = `app-${index}`;
  const namespace = `team-${index % 100}`;
  const spec = { replicas: PODS_PER_DEPLOYMENT, selector: { matchLabels: template.metadata.labels }, template };
  const deployment = await create("Deployment", { metadata: { name, namespace }, spec });
  const replicaSet = await create("ReplicaSet", {
    metadata: { name: `${name}-7d9f`, namespace, ownerReferences: ownedBy(deployment) },
    spec,
  });
  const containerStatuses = template.spec.containers.map(({ name, image }) => ({
    name,
    image,
    imageID: `${imageOf(index, name)}@sha256:${sha256(image)}`,
    containerID: `containerd://${sha256(name)}`,
    ready: true,
    restartCount: 0,
    state: { running: { startedAt: "2026-01-01T00:00:00Z" } },
  }));
  for (const replica of range(PODS_PER_DEPLOYMENT))
    await create("Pod", {
      metadata: {
        ...template.metadata,
        name: `${name}-7d9f-${replica}`,
        namespace,
        ownerReferences: ownedBy(replicaSet),
      },
      spec: { ...template.spec, nodeName: `node-${(index + replica) % nodes}` },
      status: { phase: "Running", containerStatuses },
    });
}

export async function prepareCluster({ kube }, nodes = 100) {
  await inParallel(range(100), 8, (index) => kube.create("Namespace", { metadata: { name: `team-${index}` } }));
  await inParallel(range(nodes), 8, (index) =>
    registerNode(kube, `node-${index}`, `198.18.${index >> 7}.${(index & 127) + 1}`),
  );
}

export function loadWorkloads({ kube }, indexes) {
  async function create(kind, object) {
    const created = await kube.create(kind, object);
    return object.status ? kube.patch(kind, created.metadata, { status: object.status }, "status") : created;
  }
  return inParallel(indexes, 12, (index) => createWorkload(index, create));
}

/** The same objects as they would be in a dump. */
function dumpWorkload(index, write) {
  return createWorkload(index, (kind, object) => {
    const stored = {
      apiVersion: kind === "Pod" ? "v1" : "apps/v1",
      kind,
      ...object,
      metadata: { ...object.metadata, uid: `${kind}-${object.metadata.name}` },
    };
    write(stored);
    return stored;
  });
}

export async function writeDump(path, pods) {
  const dump = openSync(path, "w");
  for (const index of range(pods / PODS_PER_DEPLOYMENT))
    await dumpWorkload(index, (object) => writeFileSync(dump, `${JSON.stringify(object)}\n`));
  closeSync(dump);
}

export const TRUSTED = { ruleID: "2005", args: { allowedImages: [{ prefix: "registry.example.com/" }] } };
