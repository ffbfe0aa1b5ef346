// The processes of a node that rules ask about, from /proc.

import { posix } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import { flagsIn } from "./command-line.ts";
import type { Host } from "./host.ts";

export interface Running {
  pid: string;
  name: string;
  /** Such as k3s's `server`. */
  verb?: string;
  isPod: boolean;
  /** Its pod has the UID of a static one, which is a hash without dashes. */
  isStaticPod: boolean;
  /** The systemd service that it belongs to. */
  unit?: string;
  /** Its arguments, which can hold secrets. */
  words: string[];
  flags: Record<string, string>;
  /** Its working folder, if that is known. */
  folder?: string;
}

/** The programs that are a kubelet, or hold one. */
export const KUBELETS: string[] = ["kubelet", "k3s", "kubelite"];
const OF_THE_HOST = [...KUBELETS, "sshd"];
const MAY_BE_PODS = ["kube-proxy", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd"];

export function findProcesses(host: Host): Running[] {
  return host.children("/proc").flatMap((folder) => {
    // A process can end at any moment.
    const line = /\/\d+$/.test(folder) ? host.textOrNothing(`${folder}/cmdline`) : undefined;
    if (!line) return [];
    // Some programs write a title over their arguments.
    const [title = "", ...rest] = line.replace(/\0+$/, "").split("\0");
    const [program = "", ...words] = [...title.split(" "), ...rest];
    const name = posix
      .basename(program)
      .replace(/:$/, "")
      .replace(/^k3s-(server|agent)$/, "k3s");
    if (![...OF_THE_HOST, ...MAY_BE_PODS].includes(name)) return [];
    const cgroup = host.textOrNothing(`${folder}/cgroup`) ?? "";
    const isPod = /kubepods|\/pod[0-9a-f-]{32}/.test(cgroup);
    // Any pod can call its process kubelet.
    if (isPod && OF_THE_HOST.includes(name)) return [];
    return [
      {
        pid: posix.basename(folder),
        name,
        isPod,
        isStaticPod: /pod[0-9a-f]{32}\b/.test(cgroup),
        unit: /\/([-\w.]+\.service)$/m.exec(cgroup)?.[1],
        words,
        verb: /server|agent/.exec(`${program} ${words[0]}`)?.[0],
        flags: flagsIn(words),
      },
    ];
  });
}

function mountsOf(host: Host, pid: string): { device: string; root: string; point: string }[] | undefined {
  const unescaped = (text = "") =>
    text.replace(/\\([0-7]{3})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 8)));
  return host
    .text(`/proc/${pid}/mountinfo`)
    ?.trim()
    .split("\n")
    .map((line) => {
      const [, , device = "", root, point] = line.split(" ");
      return { device, root: unescaped(root), point: unescaped(point) };
    });
}

const isWithin = (path: string, folder: string) => `${path}/`.startsWith(posix.join(folder, "/"));

export function absolute({ name, folder }: Running, path: string): string {
  if (path.startsWith("/")) return path;
  if (!folder) throw new UserError(`its path is relative to a folder that only ${name} knows`);
  return posix.resolve(folder, path);
}

/** Where a path that a process names is on the node. /proc/PID/root would take rights that the collector lacks. */
export function onHost(host: Host, one: Running, written: string): string {
  const { pid, name } = one;
  const path = absolute(one, written);
  const mounts = OF_THE_HOST.includes(name) ? undefined : mountsOf(host, pid);
  if (!mounts) return path;
  // Of two mounts at one point, the later is on top.
  const [inner] = mounts
    .filter(({ point }) => isWithin(path, point))
    .reverse()
    .sort((a, b) => b.point.length - a.point.length);
  const onDevice = inner ? posix.join(inner.root, posix.relative(inner.point, path)) : "";
  const outer = (mountsOf(host, "1") ?? []).find(
    ({ device, root }) => device === inner?.device && isWithin(onDevice, root),
  );
  if (!outer) throw new UserError("it is inside a container, and not among the node's mounts");
  return posix.join(outer.point, posix.relative(outer.root, onDevice));
}
