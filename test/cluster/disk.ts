// The disk of a virtual node: Debian with containerd, and Kubernetes and Node.js from conda-forge.
import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execute } from "../../sandbox/processes.ts";
import { pinnedEnvironment } from "../../sandbox/programs.ts";

export const NODES = ["control-plane", "worker"].map((name, index) => ({
  name,
  mac: `52:54:00:00:03:0${index + 1}`,
  address: `10.0.3.${index + 1}`,
  pods: `10.244.${index}.0/24`,
}));
export const REPOSITORY = "node.invalid";
export const PROGRAMS = "/usr/conda/bin";

const PACKAGES = `systemd-sysv udev dbus containerd runc containernetworking-plugins nftables iptables conntrack iproute2
  kmod mount procps openssh-server busybox-static zstd linux-image-cloud-amd64`;
const POLICY_PLUGIN = "sigs.k8s.io/kube-network-policies/cmd@v0.8.0";

function linkOf({ mac, address }, other) {
  return `[Match]
MACAddress=${mac}
[Network]
Address=${address}/24
Gateway=${other.address}
LinkLocalAddressing=no
`;
}

const FILES = {
  "etc/hosts": `127.0.0.1 localhost\n${NODES.map(({ address, name }) => `${address} ${name}\n`).join("")}`,
  "etc/resolv.conf": "",
  "etc/machine-id": "",
  "etc/modules-load.d/kubernetes.conf": "overlay\nnfnetlink_queue\n",
  "etc/sysctl.d/kubernetes.conf": "net.ipv4.ip_forward=1\n",
  "etc/systemd/network/1-control-plane.network": linkOf(NODES[0], NODES[1]),
  "etc/systemd/network/1-worker.network": linkOf(NODES[1], NODES[0]),
  "etc/systemd/network/2-host.network":
    "[Match]\nMACAddress=52:54:00:12:34:56\n[Network]\nAddress=10.0.2.15/24\nLinkLocalAddressing=no\n",
  "etc/containerd/config.toml": `version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "${REPOSITORY}/pause:1"
[plugins."io.containerd.grpc.v1.cri".cni]
bin_dir = "/usr/lib/cni"
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
base_runtime_spec = "/etc/containerd/base.json"
`,
  "etc/systemd/system/kubelet.service": `[Unit]
After=containerd.service
ConditionPathExists=/var/lib/kubelet/config.yaml
[Service]
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=${PROGRAMS}/kubelet --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf --config=/var/lib/kubelet/config.yaml $KUBELET_KUBEADM_ARGS
Restart=always
[Install]
WantedBy=multi-user.target
`,
};

/** Importing programs as images takes ten minutes under emulation. So each container gets the node's /usr instead. */
async function baseSpec(root) {
  const spec = JSON.parse(await execute(["chroot", root, "ctr", "oci", "spec"]));
  spec.mounts.push({ destination: "/usr", type: "bind", source: "/usr", options: ["rbind", "ro"] });
  return JSON.stringify({ ...spec, process: { ...spec.process, rlimits: undefined } });
}

/** Leaves `base.img`, `vmlinuz`, `initrd.img`, `busybox` and the SSH key `key` in the folder. */
export async function buildDisk(dir, machine) {
  const root = join(dir, "root");
  rmSync(root, { recursive: true, force: true });
  const include = `--include=${PACKAGES.split(/\s+/)}`;
  const [programs] = await Promise.all([
    pinnedEnvironment(["etcd", "kubeadm", "kubelet", "node"], machine),
    execute(["mmdebstrap", "--quiet", "--variant=minbase", include, "bookworm", root]),
    execute(["env", `GOBIN=${dir}`, "CGO_ENABLED=0", "go", "install", POLICY_PLUGIN]),
  ]);
  await execute(["cp", "-a", programs, join(root, dirname(PROGRAMS))]);
  copyFileSync(join(dir, "cmd"), join(root, PROGRAMS, "kube-network-policies"));
  for (const program of ["kubeadm", "kubelet"]) symlinkSync(`${PROGRAMS}/${program}`, join(root, "usr/bin", program));
  await execute(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", join(dir, "key")], "y\n");
  const generated = {
    "root/.ssh/authorized_keys": readFileSync(join(dir, "key.pub")),
    "etc/containerd/base.json": await baseSpec(root),
  };
  for (const [path, content] of Object.entries({ ...FILES, ...generated })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    rmSync(join(root, path), { force: true });
    writeFileSync(join(root, path), content);
    chmodSync(join(root, path), 0o644);
  }
  await execute(["chroot", root, "systemctl", "enable", "systemd-networkd", "kubelet"]);
  await execute(["chroot", root, "systemctl", "mask", "systemd-networkd-wait-online", "getty.target", "timers.target"]);
  for (const path of ["vmlinuz", "initrd.img", "usr/bin/busybox"])
    copyFileSync(join(root, path), join(dir, path.replace("usr/bin/", "")));
  await execute(["mkfs.ext4", "-q", "-F", "-E", "lazy_itable_init=0", "-d", root, join(dir, "base.img"), "12G"]);
  rmSync(root, { recursive: true });
}
