// A cluster with Knative Serving and Eventing from their own manifests, and our chart on top.
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { whole } from "../../kube/client.ts";
import { parseYaml, toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { CONTROLLERS, startControlPlane } from "../../sandbox/control-plane.ts";
import { NODE, startNode } from "../../sandbox/node/node.ts";
import { execute } from "../../sandbox/processes.ts";
import { isRolledOut, OPERATOR_NAMESPACE, RELEASE, SANDBOX_SETTINGS } from "../../sandbox/sandbox.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { startIngress } from "./ingress.ts";
import { isolationOn } from "./isolation.ts";
import { API_ADDRESS, NODE_ADDRESS, refuseOpenNetwork, startNetwork } from "./network.ts";

const START_MS = 240_000;
/** Sources and sinks that we do not use, and a cache that nothing here reads. */
const UNUSED = /(job-sink|request-reply|pingsource-mt-adapter|hpa|999-cache)\.yaml$/;

/** Where Knative's settings differ from its defaults: no registry can be asked, and a test cannot idle for 90 s. */
const SETTINGS = {
  "config-deployment": { "registries-skipping-tag-resolving": "index.docker.io" },
  "config-autoscaler": { "stable-window": "6s", "scale-to-zero-grace-period": "6s" },
};

function manifestsIn(folder) {
  // Some files are links to others in the same folder.
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => realpathSync(join(folder, name)));
  return [...new Set(files)]
    .filter((file) => !(UNUSED.test(file) && /deployments|cache/.test(file)))
    .sort()
    .flatMap((file) => parseYaml(readFileSync(file, "utf8"), { origin: file, scalars: "kubernetes" }))
    .filter(Boolean)
    .map((one) => (one.kind === "ConfigMap" ? { ...one, data: { ...one.data, ...SETTINGS[one.metadata.name] } } : one));
}

async function installKnative(cluster, { serving, eventing }) {
  const objects = [
    join(serving, "config/core"),
    ...["core", "channels/in-memory-channel", "brokers/mt-channel-broker"].map((part) =>
      join(eventing, "config", part),
    ),
  ].flatMap(manifestsIn);
  const isFirst = ({ kind }) => ["Namespace", "CustomResourceDefinition"].includes(kind);
  // A webhook would refuse what follows it, until its pod runs.
  const isLast = ({ kind }) => kind.endsWith("WebhookConfiguration");
  await cluster.apply(...objects.filter(isFirst));
  await cluster.kubectl(["wait", "--for=condition=Established", "crds", "--all"]);
  await cluster.apply(...objects.filter((one) => !isFirst(one) && !isLast(one)), ...objects.filter(isLast));
}

/** Waits until each Deployment is rolled out, and names those that are not. */
const deployed = ({ kube }, namespace) =>
  until(
    `the Deployments of ${namespace}`,
    async () => {
      const waiting = (await kube.list("Deployment", { namespace }, whole)).filter((one) => !isRolledOut(one));
      if (waiting.length) throw new Error(waiting.map(({ metadata }) => metadata.name).join(", "));
      return true;
    },
    START_MS,
  );

/** `homes` has the folders `serving` and `eventing`, each with Knative's `config` and its programs in `bin`. */
export async function startKnativeCluster(site, homes, settings = {}) {
  refuseOpenNetwork();
  const cluster = await startControlPlane(site, "knative", [], [API_ADDRESS, NODE_ADDRESS, "kubernetes.default.svc"]);
  site.onStop(cluster.connection.close);
  await installKnative(cluster, homes);
  await cluster.kubectl(["apply", "--server-side", `--filename=${packagePath("examples", "namespace.yaml")}`]);
  await startIngress(site, cluster, await startNetwork(site, cluster));

  const ours = commandsFor();
  function commandOf(container) {
    const [, project, path] = /^ko:\/\/knative\.dev\/(\w+)\/(.*)/.exec(container.image) ?? [];
    return project ? [join(homes[project], "bin", basename(path))] : ours(container);
  }
  const programFolders = [packagePath(), dirname(dirname(process.execPath)), homes.serving, homes.eventing];
  const node = await startNode({ ...site, cluster, commandOf, env: {}, isolation: isolationOn(site, programFolders) });
  site.onStop(node.stop);
  const { addresses } = (await cluster.kube.get("Node", { name: NODE })).status;
  const reachable = addresses.map((one) => (one.type === "InternalIP" ? { ...one, address: NODE_ADDRESS } : one));
  const patch = JSON.stringify({ status: { addresses: reachable } });
  await cluster.kubectl(["patch", "node", NODE, "--subresource=status", "--type=merge", `--patch=${patch}`]);
  const controllers = [...CONTROLLERS, "endpoint", "endpointslice", "endpointslicemirroring"];
  await cluster.startControllers({ controllers: controllers.join(",") });
  for (const namespace of ["knative-serving", "knative-eventing"]) await deployed(cluster, namespace);

  const chart = packagePath("charts", "diki-operator");
  const access = [`--kubeconfig=${cluster.kubeconfig}`, `--namespace=${OPERATOR_NAMESPACE}`];
  await execute(
    [site.programs.helm, ...access, "install", RELEASE, chart, "--values=-"],
    toYaml({ knative: { enabled: true }, settings: { engine: SANDBOX_SETTINGS.engine, ...settings } }),
  );
  await cluster.kubectl(["apply", `--filename=${packagePath("examples", "workloads.yaml")}`]);
  const kinds = "services.serving.knative.dev,brokers,triggers,sinkbindings";
  await cluster.kubectl(["wait", ...access, "--for=condition=Ready", "--all", kinds, `--timeout=${START_MS}ms`]);
  await deployed(cluster, OPERATOR_NAMESPACE);

  /** The functions that have a pod to which Knative would send a request. */
  async function awake() {
    const query = { namespace: OPERATOR_NAMESPACE, labelSelector: "serving.knative.dev/service" };
    const pods = (await cluster.kube.list("Pod", query, whole)).filter(({ metadata }) => !metadata.deletionTimestamp);
    return pods.map(({ metadata }) => metadata.labels["app.kubernetes.io/component"]);
  }
  const atZero = () =>
    until(
      "every function to scale to zero",
      async () => {
        const names = await awake();
        if (names.length) throw new Error(names.join(", "));
        return true;
      },
      START_MS,
    );
  return { ...cluster, node, atZero };
}
