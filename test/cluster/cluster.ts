// The cluster under test, and ways to look at its nodes and its network that work on any cluster.
import { thisMachine } from "../../cli/environment.ts";
import { kubeClient, whole } from "../../kube/client.ts";
import { connect } from "../../kube/connection.ts";
import { fromKubeconfigs } from "../../kube/kubeconfig.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { pause, until } from "../../lib/time.ts";
import { execute } from "../../sandbox/processes.ts";
import { findPrograms } from "../../sandbox/programs.ts";

const given = JSON.parse(process.env.TEST_CLUSTER);
const { kubeconfig } = given;
export const image = given.image;
export const previousImage = given.previousImage;
export const NAMESPACE = "diki-system";
export const OWN_NAMESPACE = "diki-tests";

const programs = await findPrograms(["kubectl", "helm"], thisMachine());
export const kube = kubeClient(connect(fromKubeconfigs([kubeconfig]), 300_000));
export const kubectl = (args, input) => execute([programs.kubectl, `--kubeconfig=${kubeconfig}`, ...args], input);
export const apply = (...objects) =>
  kubectl(["apply", "--server-side", "--validate=false", "--filename=-"], toYaml(...objects));
export const helm = (args, input) =>
  execute([programs.helm, `--kubeconfig=${kubeconfig}`, `--namespace=${NAMESPACE}`, ...args], input);

export const createNamespace = () =>
  kubectl(["apply", "--server-side", "--validate=false", `--filename=${packagePath("examples", "namespace.yaml")}`]);

/** It asks seldom, since each request takes time from an emulated API server. */
export const eventually = (what, ask) => until(what, () => pause(3000).then(ask), 1_200_000);

const nodes = await kube.list("Node", {}, whole);
const isControlPlane = ({ metadata }) => "node-role.kubernetes.io/control-plane" in metadata.labels;
export const controlPlane = nodes.find(isControlPlane).metadata.name;
export const worker = nodes.find((node) => !isControlPlane(node)).metadata.name;

/** The product's image has a shell and Node.js, so the tests need no other. */
export async function startPod(metadata, nodeName, container, more = {}) {
  const containers = [{ name: "main", image, imagePullPolicy: "IfNotPresent", ...container }];
  const spec = {
    nodeName,
    terminationGracePeriodSeconds: 0,
    tolerations: [{ operator: "Exists" }],
    containers,
    ...more,
  };
  await apply({ apiVersion: "v1", kind: "Pod", metadata, spec });
  const { status } = await eventually(`the pod ${metadata.name}`, () =>
    kube.get("Pod", metadata).then((pod) => pod.status.containerStatuses?.[0]?.ready && pod),
  );
  const inPod = (verb, ...args) => kubectl([verb, `--namespace=${metadata.namespace}`, metadata.name, ...args]);
  return { address: status.podIP, logs: () => inPod("logs"), run: (...command) => inPod("exec", "--", ...command) };
}

/** Gives a function that runs a script as root in the node's file system. */
export async function shellOn(node) {
  const pod = await startPod(
    { name: `shell-${node}`, namespace: OWN_NAMESPACE },
    node,
    {
      command: ["sleep", "infinity"],
      securityContext: { privileged: true, runAsUser: 0 },
      volumeMounts: [{ name: "root", mountPath: "/host" }],
    },
    { volumes: [{ name: "root", hostPath: { path: "/" } }] },
  );
  return (script) => pod.run("chroot", "/host", "/bin/sh", "-ec", script);
}
