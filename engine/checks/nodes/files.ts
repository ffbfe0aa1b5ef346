// Owners and modes of files on nodes.

import { dig } from "../../../lib/input/record.ts";
import type { FileFact, FileGroup, NodeEvidence } from "../../evidence/nodes/evidence.ts";
import { setting } from "../causes.ts";
import { type Check, NoEvidence, NotApplicable, type Scope } from "../check.ts";
import { safeInEffect } from "../judge.ts";
import type { Objection } from "../shapes.ts";
import { failed } from "../verdict.ts";
import { judgeNodes, NO_KUBELET, type NodeVerdict, onlyProcess } from "./nodes.ts";

type Found = Exclude<FileFact, { error: string }>;

export interface FileTest {
  wanted: string;
  field: "owner" | "mode";
  /** What is wrong with it, if anything is. */
  fault(file: Found, options: unknown): Objection | undefined;
  coversFolders?: boolean;
  /** It judges the outermost folders, and nothing in them. */
  onlyTop?: boolean;
}

export function ownedBy(name: "root" | "etcd"): FileTest {
  return {
    wanted: `the owner ${name}:${name}`,
    field: "owner",
    coversFolders: true,
    fault({ uid, gid, user, group }, options) {
      const [users, groups] = ["users", "groups"].map(
        (key) => dig(options, `expectedFileOwner.${key}`) as string[] | undefined,
      );
      const fits = (id: number, own: string | undefined, listed?: string[]) =>
        listed?.length ? listed.includes(`${id}`) : name === "root" ? id === 0 : own === name;
      const wanted = [users, groups].map((listed) => (listed?.length ? listed.join(" or ") : name)).join(":");
      return fits(uid, user, users) && fits(gid, group, groups)
        ? undefined
        : {
            message: `Its owner is ${user ?? uid}:${group ?? gid}, and must be ${wanted}.`,
            facts: [setting("owner", `${uid}:${gid}`)],
          };
    },
  };
}

export function modeAtMost(limit: "700" | "644" | "600"): FileTest {
  return {
    wanted: `the mode ${limit} or less`,
    field: "mode",
    fault({ mode }) {
      const excess = Number.parseInt(mode, 8) & ~Number.parseInt(limit, 8);
      const bits = Array.from({ length: 12 }, (_, place) => 1 << place).filter((bit) => excess & bit);
      const facts = bits.map((bit) => setting("mode", `+${bit.toString(8)}`));
      return excess ? { message: `Its mode is ${mode}, and must be ${limit} or less.`, facts } : undefined;
    },
  };
}

/** What a node without any such file means. For other groups it says nothing. */
const WHEN_NONE: Partial<Record<FileGroup, NodeVerdict>> = {
  manifests: { status: "Passed", message: "The node has no static pod manifests." },
  kubeletConfig: { status: "Passed", message: "The kubelet has no config file." },
  kubeletKubeconfig: failed("The kubelet has no kubeconfig.", setting("--kubeconfig")),
  kubeletCa: failed("The kubelet has no client CA file.", setting("authentication.x509.clientCAFile")),
};
const NOT_NEEDED: Partial<Record<FileGroup, string>> = {
  proxyKubeconfig: "No node runs a kube-proxy with a kubeconfig.",
  kubeadmConf: "No node has a kubeadm.conf beside the unit of its kubelet.",
};
const FOUND_BY_KUBELET_CONFIG: FileGroup[] = ["manifests", "kubeletConfig", "kubeletCa", "pki", "certificates", "keys"];
const PKI: FileGroup[] = ["pki", "certificates", "keys"];

function judgeFiles(evidence: NodeEvidence, group: FileGroup, test: FileTest, scope: Scope<unknown>): NodeVerdict[] {
  const verdicts = evidence.files[group].flatMap((file): NodeVerdict[] => {
    if ("error" in file) return [{ status: "Errored", message: `It was not judged: ${file.error}.`, path: file.path }];
    // The text names what is in these folders, but the PKI's folders themselves.
    const isTop =
      group !== "pki" && file.isFolder && !evidence.files[group].some(({ path }) => file.path.startsWith(`${path}/`));
    if (test.onlyTop ? !isTop : file.isFolder && (!test.coversFolders || isTop)) return [];
    const fault = test.fault(file, scope.options);
    return [
      {
        status: fault ? "Failed" : "Passed",
        facts: fault?.facts,
        message:
          fault?.message ?? `It has ${dig(scope.options, "expectedFileOwner") ? "an expected owner" : test.wanted}.`,
        path: file.path,
      },
    ];
  });
  // Without the kubelet in sight, more files than the usual ones may be in use.
  const kubelet = onlyProcess(evidence, "kubelet");
  if (!kubelet) return [...verdicts, NO_KUBELET];
  if (kubelet.config && "error" in kubelet.config && FOUND_BY_KUBELET_CONFIG.includes(group))
    return [...verdicts, { status: "Errored", message: `The kubelet's config was not read: ${kubelet.config.error}.` }];
  if (group === "kubeletCa" && kubelet.flags && "client-ca-file" in kubelet.flags) {
    const verdict = safeInEffect(
      scope,
      "--client-ca-file is on the kubelet's command line.",
      "clientCAFile in the config file instead",
    );
    if (verdict.status === "Failed") verdicts.push(verdict);
  }
  const none = WHEN_NONE[group];
  return verdicts.length || !none ? verdicts : [none];
}

export function onFiles(group: FileGroup, test: FileTest, where: "all" | "controlPlane" = "all"): Check {
  return {
    fix: `Give them ${test.wanted}, on the node or in its image.`,
    fields: [test.field],
    subject: group,
    readsNodes: true,
    async run(scope) {
      const nodes = await scope.cluster.nodes();
      const hasControlPlane = nodes.some(({ isControlPlane }) => isControlPlane);
      // Where the control plane is elsewhere, a worker's lack of its files proves nothing.
      const said = await judgeNodes(
        scope,
        (evidence) => judgeFiles(evidence, group, test, scope),
        (node) =>
          where === "all" ||
          node.isControlPlane ||
          ("evidence" in node && node.evidence.files[group].some((file) => !("isFolder" in file && file.isFolder))),
      );
      if (where === "controlPlane" && !hasControlPlane)
        throw new NoEvidence("The control plane does not run on this cluster's nodes.");
      if (scope.hosted && PKI.includes(group))
        throw new NoEvidence("The control plane's own PKI is on the seed, where no collector runs.");
      if (!said)
        throw NOT_NEEDED[group] ? new NotApplicable(NOT_NEEDED[group]) : new NoEvidence("No node has such a file.");
    },
  };
}
