// Runs the virtual nodes under software emulation. They reach each other and nothing else.
import { join } from "node:path";
import { until } from "../../lib/time.ts";
import { execute, freePort } from "../../sandbox/processes.ts";
import { NODES } from "./disk.ts";

/** On a busy host the kernel would give up the processor's clock for one that is slow to emulate. */
const KERNEL_FLAGS = "root=/dev/vda rw quiet console=ttyS0 mitigations=off clocksource=tsc tsc=reliable";

/** `dir` has what `buildDisk` left, and `run` a disk for each node. */
export async function startMachines(processes, dir, run) {
  const link = `addr.type=unix,addr.path=${join(processes.scratch, "link")}`;
  const machines = [];
  for (const node of NODES) {
    const isFirst = machines.length === 0;
    const sshPort = await freePort();
    const apiPort = await freePort();
    const qemu = processes.start({
      logFile: join(run, `${node.name}.log`),
      command: [
        "qemu-system-x86_64",
        ...["-accel", "tcg,tb-size=1024", "-cpu", "Nehalem", "-smp", isFirst ? "2" : "1", "-m", "4096"],
        ...["-nodefaults", "-display", "none", "-serial", "stdio", "-device", "virtio-rng-pci"],
        ...["-kernel", join(dir, "vmlinuz"), "-initrd", join(dir, "initrd.img")],
        ...["-append", `${KERNEL_FLAGS} systemd.hostname=${node.name}`],
        ...["-drive", `file=${join(run, node.name)}.img,format=raw,if=virtio,cache=unsafe`],
        "-netdev",
        `user,id=host,restrict=on,hostfwd=tcp:127.0.0.1:${sshPort}-:22,hostfwd=tcp:127.0.0.1:${apiPort}-:6443`,
        ...["-device", "virtio-net-pci,netdev=host,romfile="],
        ...["-netdev", `stream,id=link,server=${isFirst ? "on" : "off"},${link}`],
        ...["-device", `virtio-net-pci,netdev=link,mac=${node.mac},romfile=`],
      ],
    });
    const options = [
      "StrictHostKeyChecking=no",
      "UserKnownHostsFile=/dev/null",
      "LogLevel=ERROR",
      "ConnectTimeout=30",
      "KexAlgorithms=curve25519-sha256",
    ];
    const client = [
      "ssh",
      "-F",
      "none",
      "-i",
      join(dir, "key"),
      "-p",
      `${sshPort}`,
      ...options.map((one) => `-o${one}`),
    ];
    const ssh = (script, input) => execute([...client, "root@127.0.0.1", script], input);
    if (isFirst) await qemu.ready(() => execute(["test", "-S", join(processes.scratch, "link")]).then(() => true));
    machines.push({ ...node, qemu, apiPort, ssh });
  }
  const hasBooted = ({ ssh }) => ssh("systemctl is-active containerd");
  await Promise.all(machines.map((one) => until(`${one.name} to boot`, () => hasBooted(one), 600_000)));
  return machines;
}

export function importImage(machines, archive) {
  return Promise.all(machines.map(({ ssh }) => ssh("ctr -n k8s.io images import -", archive)));
}

/** A copy of the running machines' disks, as after a loss of power. */
export async function saveDisks(machines, run, target) {
  await Promise.all(machines.map(({ ssh }) => ssh("sync")));
  for (const { qemu } of machines) process.kill(qemu.pid, "SIGSTOP");
  await execute(["cp", "--sparse=always", ...machines.map(({ name }) => `${join(run, name)}.img`), target]);
  for (const { qemu } of machines) process.kill(qemu.pid, "SIGCONT");
}
