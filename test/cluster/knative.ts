// Installs Knative Serving and Eventing on the virtual nodes, from folders with their `config` and their programs.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { parseYaml, toYaml } from "../../lib/input/yaml.ts";
import { retry } from "../../lib/time.ts";
import { execute } from "../../sandbox/processes.ts";
import { pinnedProgram } from "../../sandbox/programs.ts";
import { REPOSITORY } from "./disk.ts";
import { imageArchive } from "./images.ts";
import { importImage } from "./machines.ts";

/** Every container has the node's /usr. */
const MOUNT = "/usr/local/knative";
const IMAGE = `${REPOSITORY}/knative:1`;

const CONFIG = {
  serving: ["core"],
  eventing: ["core", "channels/in-memory-channel", "brokers/mt-channel-broker"],
};
const NOT_NEEDED = /hpa|999-cache|knativecertificate|deployments\/(job-sink|pingsource|request-reply)/;

export async function knativeDisk(homes, dir, machine) {
  const [folder, disk] = [join(dir, "knative"), join(dir, "knative.img")];
  for (const [part, home] of Object.entries(homes)) cpSync(join(home, "bin"), join(folder, part), { recursive: true });
  cpSync(await pinnedProgram("coredns", machine), join(folder, "coredns"));
  cpSync(join(import.meta.dirname, "ingress.mjs"), join(folder, "ingress.mjs"));
  await execute(["mkfs.ext4", "-q", "-F", "-d", folder, disk, "3G"]);
  rmSync(folder, { recursive: true });
  return disk;
}

function manifestsOf(part, home) {
  return CONFIG[part]
    .flatMap((folder) =>
      readdirSync(join(home, "config", folder), { recursive: true, withFileTypes: true })
        // The links at the top of a folder repeat the files below it.
        .filter((entry) => !(entry.isSymbolicLink() && entry.parentPath.endsWith(folder) && part === "eventing"))
        .map((entry) => join(entry.parentPath, entry.name)),
    )
    .filter((file) => file.endsWith(".yaml") && !NOT_NEEDED.test(file))
    .flatMap((file) => parseYaml(readFileSync(file, "utf8"), { origin: file, scalars: "kubernetes" }))
    .filter(Boolean);
}

const SETTINGS = {
  "config-deployment": { "queue-sidecar-image": IMAGE, "registries-skipping-tag-resolving": REPOSITORY },
  // Knative has some fifty Leases.
  "config-leader-election": { "lease-duration": "180s", "renew-deadline": "150s", "retry-period": "60s" },
};

/** Changes the images, and the limits and timeouts that an emulated processor cannot keep. */
function adapt(part, object) {
  const { kind, metadata, spec, webhooks = [] } = object;
  for (const webhook of webhooks) webhook.timeoutSeconds = 30;
  if (kind === "ConfigMap") object.data = { ...object.data, ...SETTINGS[metadata.name] };
  if (kind !== "Deployment") return object;
  const [container] = spec.template.spec.containers;
  const { image, readinessProbe } = container;
  Object.assign(container, {
    image: IMAGE,
    command: [`${MOUNT}/${part}/${basename(image)}`],
    resources: undefined,
    livenessProbe: undefined,
    readinessProbe: readinessProbe && { ...readinessProbe, periodSeconds: 20, timeoutSeconds: 20 },
  });
  return object;
}

function server(metadata, serviceAccountName, container, service) {
  const labels = { app: metadata.name };
  const template = {
    metadata: { labels },
    spec: { serviceAccountName, containers: [{ name: "main", image: IMAGE, ...container }] },
  };
  return [
    { apiVersion: "apps/v1", kind: "Deployment", metadata, spec: { selector: { matchLabels: labels }, template } },
    { apiVersion: "v1", kind: "Service", metadata, spec: { selector: labels, ...service } },
  ];
}

const COREFILE = ".:8053 {\n kubernetes cluster.local\n}";
const DNS = server(
  { name: "kube-dns", namespace: "kube-system" },
  // It may read everything.
  "policies",
  { command: ["sh", "-c", `echo '${COREFILE}' >/dev/shm/Corefile && exec ${MOUNT}/coredns -conf /dev/shm/Corefile`] },
  { clusterIP: "10.96.0.10", ports: [{ port: 53, targetPort: 8053, protocol: "UDP" }] },
);
const INGRESS = server(
  { name: "ingress", namespace: "knative-serving" },
  "controller",
  {
    command: ["node", `${MOUNT}/ingress.mjs`],
    env: [{ name: "NODE_EXTRA_CA_CERTS", value: "/var/run/secrets/kubernetes.io/serviceaccount/ca.crt" }],
  },
  { ports: [{ port: 80, targetPort: 8080 }] },
);

export async function installKnative(homes, { machines, kubectl, progress }) {
  await Promise.all(machines.map(({ ssh }) => ssh(`mkdir -p ${MOUNT} && mount -o ro /dev/vdb ${MOUNT}`)));
  // Serving names no command for its sidecar.
  await importImage(
    machines,
    await imageArchive([IMAGE], {}, { User: "65532", Entrypoint: [`${MOUNT}/serving/queue`] }),
  );
  const apply = (objects) =>
    retry(() => kubectl(["apply", "--server-side", "--validate=false", "--filename=-"], toYaml(...objects)), {
      windowMs: 300_000,
      isTransient: ({ message }) => /timeout|deadline exceeded/i.test(message),
    });
  await apply(DNS);
  for (const [part, home] of Object.entries(homes)) {
    progress(`Installing Knative ${part}`);
    const objects = manifestsOf(part, home).map((object) => adapt(part, object));
    // A webhook would be asked about the ConfigMaps before its pod runs.
    const rank = ({ kind }) => (kind === "Namespace" ? 0 : /Webhook/.test(kind) ? 2 : kind === "Deployment" ? 3 : 1);
    await apply([...objects.sort((a, b) => rank(a) - rank(b)), ...(part === "serving" ? INGRESS : [])]);
    await kubectl(["rollout", "status", `--namespace=knative-${part}`, "deployments", "--timeout=20m"]);
  }
}
