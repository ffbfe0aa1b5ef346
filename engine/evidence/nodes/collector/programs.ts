// sshd's state and kubectl's version, without running either.

import { posix } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import type { NodeEvidence } from "../evidence.ts";
import { causeOf, type Host } from "./host.ts";
import { KUBELETS, type Running } from "./processes.ts";

export const UNIT_FOLDERS: string[] = ["/etc/systemd/system", "/usr/lib/systemd/system", "/lib/systemd/system"];
const BIN_FOLDERS = [
  "/bin",
  "/usr/bin",
  "/usr/local/bin",
  "/usr/sbin",
  "/opt/bin",
  "/home/kubernetes/bin",
  "/var/lib/rancher/rke2/bin",
];

function attempt<T>(read: () => T): T | { error: string } {
  try {
    return read();
  } catch (error) {
    return { error: causeOf(error) };
  }
}

export function sshdOf(host: Host, processes: Running[]): NodeEvidence["sshd"] {
  function running(): string[] {
    // With a socket unit, systemd listens in its place.
    const listens = ["tcp", "tcp6"].some((table) =>
      /^ *\d+: \w+:0016 \w+:0000 0A /m.test(`${host.bytes(`/proc/1/net/${table}`) ?? ""}`),
    );
    const signs = [
      ...(processes.some(({ name }) => name === "sshd") ? ["the process sshd"] : []),
      ...(listens ? ["port 22"] : []),
    ];
    if (signs.length || processes.some(({ name }) => KUBELETS.includes(name))) return signs;
    throw new UserError("not even a kubelet is in sight, so the node's processes may be hidden");
  }
  function enabled(): string[] {
    const folders = UNIT_FOLDERS.flatMap((folder) => host.children(folder));
    if (folders.length === 0) throw new UserError("the node has no units of systemd");
    return folders
      .filter((path) => /\.(wants|requires|upholds)$/.test(path))
      .flatMap((folder) => host.children(folder))
      .filter(
        (path) =>
          /\/sshd?\.(service|socket)$/.test(path) &&
          host.linkOf(`${UNIT_FOLDERS[0]}/${posix.basename(path)}`) !== "/dev/null",
      );
  }
  return { running: attempt(running), enabled: attempt(enabled) };
}

/** Go keeps its build information at the start of a writable segment, so most of the 60 MB need not be read. */
function writableSegments(head: Buffer): number[] {
  if (head.length < 64 || head.toString("latin1", 0, 6) !== "\x7fELF\x02\x01") return [0];
  const table = Number(head.readBigUInt64LE(32));
  const size = head.readUInt16LE(54);
  const count = head.readUInt16LE(56);
  return Array.from({ length: Math.min(count, 32) }, (_, index) => table + index * size)
    .filter((at) => at + 16 <= head.length && head.readUInt32LE(at) === 1 && head.readUInt32LE(at + 4) & 2)
    .map((at) => Number(head.readBigUInt64LE(at + 8)));
}

export function kubectlsOf(host: Host): NodeEvidence["kubectl"] {
  return BIN_FOLDERS.filter((folder) => host.sees(folder)).flatMap((folder) => {
    const path = `${folder}/kubectl`;
    const found = attempt(() => {
      const head = host.bytes(path, 0, 4096);
      if (!head) return undefined;
      const info = writableSegments(head)
        .map((start) => host.bytes(path, start, 2 ** 17)?.toString("latin1"))
        .join("");
      const version =
        /gitVersion=(v\d+\.\d+\.\d+)/.exec(info)?.[1] ??
        /\tk8s\.io\/kubectl\tv0(\.[1-9]\d*\.\d+)/.exec(info)?.[1]?.replace(/^/, "v1");
      return { version, isModuleBuild: /\n(mod|dep)\tk8s\.io\/(kubernetes|kubectl)\t/.test(info) };
    });
    return found ? [{ path, ...found }] : [];
  });
}
