// k3s and MicroK8s run Kubernetes' components inside one process. These give each component's flags, from their files.

import { posix } from "node:path";
import { type Labels, labelValue } from "../../../../kube/label-selector.ts";
import { goBoolean } from "../../../checks/control-plane/flags.ts";
import { flagsIn, wordsIn, writtenFlags } from "./command-line.ts";
import { fieldsOf, textOf } from "./excerpts.ts";
import type { Host } from "./host.ts";
import { absolute, onHost, type Running } from "./processes.ts";
import type { Start } from "./start.ts";

const K3S_ARGS: Record<string, string> = {
  kubelet: "kubelet-arg",
  "kube-proxy": "kube-proxy-arg",
  "kube-apiserver": "kube-apiserver-arg",
  "kube-controller-manager": "kube-controller-manager-arg",
  "kube-scheduler": "kube-scheduler-arg",
};
const WORKER = ["kubelet", "kube-proxy"];
const K3S_KEYS = ["data-dir", "protect-kernel-defaults", ...Object.values(K3S_ARGS)];
const K3S_CONFIG = Object.fromEntries(K3S_KEYS.flatMap((key) => [key, `${key}+`]).map((key) => [key, true as const]));

/** A later file replaces a key, or with KEY+ adds to it. The command line replaces both. */
function k3sSettings(host: Host, one: Running, { environment = {}, words = [] }: Start): Map<string, string[]> {
  // k3s writes its title over its arguments, so only its unit may still have them.
  const short: Record<string, string> = { "-c": "--config", "-d": "--data-dir" };
  const given = [
    ...writtenFlags(
      (one.words.some((word) => word.startsWith("-")) ? one.words : words).map((word) => short[word] ?? word),
    ),
  ];
  const valuesOf = (key: string) => given.flatMap(([name, value]) => (name === key ? [value] : []));
  const file = absolute(
    one,
    environment.K3S_CONFIG_FILE || valuesOf("config").at(-1) || "/etc/rancher/k3s/config.yaml",
  );
  const paths = [
    ...(host.text(file) === undefined ? [] : [file]),
    ...host.children(`${file}.d`).filter((path) => /\.ya?ml$/i.test(path)),
  ];
  const settings = new Map<string, string[]>(
    environment.K3S_DATA_DIR ? [["data-dir", [environment.K3S_DATA_DIR]]] : [],
  );
  for (const [written, value] of paths.flatMap((path) => Object.entries(fieldsOf(host, path, K3S_CONFIG) ?? {}))) {
    const key = written.replace(/\+$/, "");
    settings.set(key, [...(key === written ? [] : (settings.get(key) ?? [])), ...[value].flat().map(String)]);
  }
  for (const key of K3S_KEYS) if (valuesOf(key).length) settings.set(key, valuesOf(key));
  return settings;
}

/** The flags are only those that the user has added to k3s's own. */
export function k3sParts(host: Host, one: Running, start: Start): { dataFolder: string; parts: Running[] } {
  const settings = k3sSettings(host, one, start);
  const kernel = settings.get("protect-kernel-defaults")?.map((value) => `protect-kernel-defaults=${value}`) ?? [];
  const parts = Object.entries(K3S_ARGS)
    .filter(([name]) => one.verb === "server" || WORKER.includes(name))
    .map(([name, key]) => {
      const args = [...(name === "kubelet" ? kernel : []), ...(settings.get(key) ?? [])];
      return { ...one, name, flags: flagsIn(args.map((arg) => arg.replace(/^-*/, "--"))) };
    });
  return { dataFolder: absolute(one, settings.get("data-dir")?.at(-1) || "/var/lib/rancher/k3s"), parts };
}

const KUBELITE_FILES: Record<string, string> = {
  kubelet: "kubelet-args-file",
  "kube-proxy": "proxy-args-file",
  "kube-apiserver": "apiserver-args-file",
  "kube-controller-manager": "controller-manager-args-file",
  "kube-scheduler": "scheduler-args-file",
};

export function kubeliteParts(host: Host, one: Running, { environment }: Start): Running[] {
  const hasControlPlane = goBoolean(one.flags["start-control-plane"]) !== "false";
  return Object.entries(KUBELITE_FILES).flatMap(([name, flag]) => {
    const file = one.flags[flag];
    if (!file || !(hasControlPlane || WORKER.includes(name))) return [];
    const data = posix.dirname(posix.dirname(file));
    // The files are in the snap's data folder, so its variables can be told without the process's.
    const variables: Record<string, string | undefined> = {
      SNAP: environment?.SNAP ?? data.replace(/^\/var/, ""),
      SNAP_DATA: environment?.SNAP_DATA ?? data,
      SNAP_COMMON: environment?.SNAP_COMMON ?? `${posix.dirname(data)}/common`,
    };
    const text = textOf(host, onHost(host, one, file))
      .replace(/^\s*#.*/gm, "")
      .replace(/\$\{?(\w+)\}?/g, (_, variable) => labelValue(variables as Labels, variable) ?? "$(unknown)");
    return [{ ...one, name, flags: flagsIn(wordsIn(text)) }];
  });
}
