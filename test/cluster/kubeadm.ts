// Makes a cluster of the virtual nodes, with a plugin that enforces NetworkPolicies.
import { join } from "node:path";
import { toYaml } from "../../lib/input/yaml.ts";
import { REPOSITORY } from "./disk.ts";
import { imageArchive } from "./images.ts";
import { importImage } from "./machines.ts";

const KUBEADM = "kubeadm.k8s.io/v1beta4";
const TOKEN = "nodes0.0000000000000000";
const ETCD_TAG = "3.4.16";
const TIMEOUTS = Object.fromEntries(
  ["controlPlaneComponentHealthCheck", "kubeletHealthCheck", "kubernetesAPICall", "tlsBootstrap", "discovery"].map(
    (name) => [name, "15m"],
  ),
);
const STATIC_PODS = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];
/** Each further one has watches and timers, which cost an emulated processor dearly. */
const CONTROLLERS = `bootstrapsigner csrapproving csrsigning clusterrole-aggregation daemonset deployment endpoint
  endpointslice endpointslicemirroring garbagecollector job nodelifecycle replicaset root-ca-cert-publisher serviceaccount`;
const args = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

const registration = ({ address }) => ({
  imagePullPolicy: "Never",
  ignorePreflightErrors: ["all"],
  taints: [],
  kubeletExtraArgs: args({ "node-ip": address, "housekeeping-interval": "5m" }),
});

function initConfig(node, version) {
  return toYaml(
    {
      apiVersion: KUBEADM,
      kind: "InitConfiguration",
      bootstrapTokens: [{ token: TOKEN }],
      localAPIEndpoint: { advertiseAddress: node.address },
      nodeRegistration: registration(node),
      patches: { directory: "/root/patches" },
      skipPhases: ["preflight"],
      timeouts: TIMEOUTS,
    },
    {
      apiVersion: KUBEADM,
      kind: "ClusterConfiguration",
      kubernetesVersion: version,
      imageRepository: REPOSITORY,
      encryptionAlgorithm: "ECDSA-P256",
      dns: { disabled: true },
      etcd: {
        local: { imageTag: ETCD_TAG, extraArgs: args({ "heartbeat-interval": "1000", "election-timeout": "5000" }) },
      },
      apiServer: {
        certSANs: ["127.0.0.1"],
        extraArgs: args({
          "feature-gates": "SizeBasedListCostEstimate=false",
          "enable-priority-and-fairness": "false",
          "request-timeout": "10m",
        }),
        extraEnvs: args({ GOGC: "400" }),
      },
      controllerManager: {
        extraArgs: args({
          "leader-elect": "false",
          "node-monitor-grace-period": "10m",
          controllers: CONTROLLERS.split(/\s+/).join(),
        }),
      },
      scheduler: { extraArgs: args({ "leader-elect": "false" }) },
    },
    {
      apiVersion: "kubelet.config.k8s.io/v1beta1",
      kind: "KubeletConfiguration",
      cgroupDriver: "cgroupfs",
      runtimeRequestTimeout: "10m",
    },
    {
      apiVersion: "kubeproxy.config.k8s.io/v1alpha1",
      kind: "KubeProxyConfiguration",
      mode: "nftables",
      conntrack: { maxPerCore: 0 },
    },
  );
}

const joinConfig = (node, first) =>
  toYaml({
    apiVersion: KUBEADM,
    kind: "JoinConfiguration",
    discovery: {
      bootstrapToken: { token: TOKEN, apiServerEndpoint: `${first.address}:6443`, unsafeSkipCAVerification: true },
    },
    nodeRegistration: registration(node),
    timeouts: TIMEOUTS,
  });

const podNetwork = ({ pods }) => ({
  cniVersion: "0.4.0",
  name: "pods",
  type: "ptp",
  ipam: { type: "host-local", subnet: pods, routes: [{ dst: "0.0.0.0/0" }] },
});

/** The plugin needs the rights to read pods, namespaces, nodes and policies, on a cluster that is thrown away. */
export const POLICY_PLUGIN = [
  { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "policies", namespace: "kube-system" } },
  {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRoleBinding",
    metadata: { name: "policies" },
    roleRef: { kind: "ClusterRole", name: "cluster-admin" },
    subjects: [{ kind: "ServiceAccount", name: "policies", namespace: "kube-system" }],
  },
  {
    apiVersion: "apps/v1",
    kind: "DaemonSet",
    metadata: { name: "policies", namespace: "kube-system" },
    spec: {
      selector: { matchLabels: { app: "policies" } },
      template: {
        metadata: { labels: { app: "policies" } },
        spec: {
          hostNetwork: true,
          serviceAccountName: "policies",
          containers: [
            {
              name: "policies",
              image: `${REPOSITORY}/programs:1`,
              command: ["kube-network-policies", "--hostname-override=$(NODE)"],
              env: [{ name: "NODE", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } }],
              securityContext: { privileged: true },
            },
          ],
        },
      },
    },
  },
];

export async function createCluster(machines, dir) {
  const [first, ...others] = machines;
  const version = (await first.ssh("kubeadm version -o short")).match(/v\d+\.\d+\.\d+/)[0];
  const tags = [...STATIC_PODS, "kube-proxy"].map((name) => `${name}:${name === "etcd" ? ETCD_TAG : version}`);
  await importImage(machines, await imageArchive([...tags, "programs:1"].map((tag) => `${REPOSITORY}/${tag}`)));
  const pause = { Entrypoint: ["/busybox", "sleep", "2147483647"] };
  await importImage(machines, await imageArchive([`${REPOSITORY}/pause:1`], { busybox: join(dir, "busybox") }, pause));
  // kube-proxy's pod names this path.
  const setUp = `ln -s /usr/conda/bin/kube-proxy /usr/local/bin/; mkdir -p /etc/cni/net.d; cat > /etc/cni/net.d/pods.conf`;
  await Promise.all(machines.map((node) => node.ssh(setUp, JSON.stringify(podNetwork(node)))));
  // The probes would kill what starts slowly.
  const noProbes = ["liveness", "readiness", "startup"].map((kind) => ({
    op: "add",
    path: `/spec/containers/0/${kind}Probe`,
    value: null,
  }));
  const patches = STATIC_PODS.map((name) => `patches/${name}+json.json`).join(" ");
  await first.ssh(`mkdir patches && tee ${patches}`, JSON.stringify(noProbes));
  await first.ssh("cat > kubeadm.yaml && kubeadm init --config kubeadm.yaml", initConfig(first, version));
  for (const node of others)
    await node.ssh("cat > kubeadm.yaml && kubeadm join --config kubeadm.yaml", joinConfig(node, first));
}
