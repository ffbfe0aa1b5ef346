// Gives each pod of the stand-in node a network namespace, and each container a root folder with its volumes in place.
import { existsSync, mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fieldOf } from "../../sandbox/node/volumes.ts";
import { execute } from "../../sandbox/processes.ts";
import { API_ADDRESS, NODE_ADDRESS, POD_RANGE } from "./network.ts";
import { ask, runProbes } from "./probes.ts";

const SYSTEM_FOLDERS = ["/usr", "/bin", "/lib", "/lib64"].filter((folder) => existsSync(folder));
const DEVICES = ["/dev/null", "/dev/urandom"];

/** Returns the process that keeps the namespace alive. */
async function openNamespace(site, address) {
  const holder = site.processes.start({
    command: ["unshare", "--net", "sleep", "infinity"],
    logFile: join(site.logDir, "namespaces.log"),
  });
  await holder.ready(async () => readlinkSync(`/proc/${holder.pid}/ns/net`) !== readlinkSync("/proc/self/ns/net"));
  const link = `pod${holder.pid}`;
  const outside = [
    `link add ${link} type veth peer name eth0 netns ${holder.pid}`,
    `address add ${NODE_ADDRESS} peer ${address} dev ${link}`,
    `link set ${link} up`,
  ];
  const inside = [
    "link set lo up",
    `address add ${address} peer ${NODE_ADDRESS} dev eth0`,
    "link set eth0 up",
    `route add default via ${NODE_ADDRESS}`,
  ];
  await execute(["ip", "-batch", "-"], outside.join("\n"));
  await execute(["nsenter", `--target=${holder.pid}`, "--net", "ip", "-batch", "-"], inside.join("\n"));
  return holder;
}

/** The mounts are only listed here, in `fstab`. They exist in no mount namespace but the container's. */
function layOutRoot({ metadata }, container, dir, programFolders, lastWords) {
  const root = join(dir, `${container.name}.root`);
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const bind = (from, to, isReadOnly) => `${from} ${root}${to} none bind,X-mount.mkdir,${isReadOnly ? "ro" : "rw"}`;
  const domains = `${metadata.namespace}.svc.cluster.local svc.cluster.local cluster.local`;
  write("/etc/resolv.conf", `nameserver ${NODE_ADDRESS}\nsearch ${domains}\noptions ndots:5\n`);
  write("/etc/hosts", "127.0.0.1 localhost\n");
  for (const device of DEVICES) write(device, "");
  const messagePath = join(root, container.terminationMessagePath);
  mkdirSync(dirname(messagePath), { recursive: true });
  rmSync(messagePath, { force: true });
  symlinkSync(join("/.pod", basename(lastWords)), messagePath);
  const mounts = [
    ...[...SYSTEM_FOLDERS, ...programFolders].map((folder) => bind(folder, folder, true)),
    ...DEVICES.map((device) => `${device} ${root}${device} none bind`),
    `proc ${root}/proc proc X-mount.mkdir`,
    bind(dir, "/.pod", false),
    ...(container.volumeMounts ?? []).map(({ name, mountPath, readOnly }) =>
      bind(join(dir, name), mountPath, readOnly),
    ),
  ];
  write("/fstab", `${mounts.join("\n")}\n`);
  return root;
}

/** A container sees of this machine only its system folders and `programFolders`, and cannot write to them. */
export const isolationOn = (site, programFolders) => ({
  range: POD_RANGE,
  restartPauseMs: 10_000,
  async open(pod, address, dir) {
    const holder = await openNamespace(site, address);
    const logFiles = new Map();

    function start(container, command, { logFile, lastWords }) {
      logFiles.set(container.name, logFile);
      const root = layOutRoot(pod, container, dir, programFolders, lastWords);
      const own = (container.env ?? []).map(({ name, value, valueFrom }) => [
        name,
        value ?? fieldOf(pod, valueFrom?.fieldRef?.fieldPath, address),
      ]);
      const enter = ["nsenter", `--target=${holder.pid}`, "--net", "unshare", "--mount", "--propagation=private"];
      const mount = ["sh", "-c", 'mount --no-mtab --all --fstab "$0/fstab" && exec chroot "$0" "$@"', root];
      const started = site.processes.start({
        command: [...enter, ...mount, ...command, ...(container.args ?? [])],
        env: {
          PATH: "/usr/sbin:/usr/bin:/sbin:/bin",
          HOME: "/",
          HOSTNAME: pod.metadata.name,
          KUBERNETES_SERVICE_HOST: API_ADDRESS,
          KUBERNETES_SERVICE_PORT: "443",
          ...Object.fromEntries(own),
        },
        logFile,
      });
      async function stop(signal, graceMs) {
        // Knative holds a function's SIGTERM back this way, until its requests are answered.
        const hook = container.lifecycle?.preStop?.httpGet;
        if (hook && graceMs) await ask(address, container, hook, graceMs / 1000);
        return started.stop(signal, graceMs);
      }
      return { ...started, stop };
    }

    return {
      start,
      probe: (container, process, setReady) =>
        runProbes(address, container, process, setReady, logFiles.get(container.name)),
      close: () => holder.stop("SIGKILL"),
    };
  },
});
