// What the collector says of one node: facts, not verdicts. It comes from the node, so it is not trusted.

import * as v from "valibot";
import { API_VERSION, objectName } from "../../../crds/fields.ts";
import { conformOrThrow } from "../../../lib/input/conform.ts";
import type { Verdict } from "../../checks/verdict.ts";

export const MAX_EVIDENCE_MIB: number = 4;

const text = v.pipe(v.string(), v.maxLength(8192));
const id = v.pipe(v.number(), v.integer(), v.minValue(0));
const unread = v.strictObject({ error: text });
const list = <T extends v.GenericSchema>(item: T) => v.pipe(v.array(item), v.maxLength(20_000));

const file = v.union([
  v.strictObject({ path: text, error: text }),
  v.object({
    path: text,
    isFolder: v.optional(v.boolean()),
    mode: v.pipe(v.string(), v.regex(/^[0-7]{1,4}$/)),
    uid: id,
    gid: id,
    user: v.optional(text),
    group: v.optional(text),
  }),
]);
export type FileFact = v.InferOutput<typeof file>;

const files = v.object({
  manifests: list(file),
  kubeletConfig: list(file),
  kubeletKubeconfig: list(file),
  kubeletCa: list(file),
  kubeadmConf: list(file),
  proxyKubeconfig: list(file),
  controlPlaneKubeconfigs: list(file),
  etcd: list(file),
  pki: list(file),
  certificates: list(file),
  keys: list(file),
});
export type FileGroup = keyof v.InferOutput<typeof files>;

const excerpt = v.union([unread, v.strictObject({ fields: v.unknown() })]);
export type Excerpt = v.InferOutput<typeof excerpt>;

const running = v.object({
  name: text,
  /** Absent if they cannot be told. */
  flags: v.optional(v.record(text, text)),
  /** Whether a flag that is absent is known not to be set. Without this that holds, but for etcd, which reads variables too. */
  hasAllFlags: v.optional(v.boolean()),
  /** It runs in a pod that has no manifest on the node, and so may be anybody's. */
  lacksManifest: v.optional(v.boolean()),
  /** The kubelet's or kube-proxy's config, with its drop-ins laid over it. */
  config: v.optional(excerpt),
  /** The control plane's config files, by the path that the process knows. */
  files: v.optional(v.record(text, excerpt)),
});
export type NodeProcess = v.InferOutput<typeof running>;

export function hasAllFlags({ name, flags, hasAllFlags = name !== "etcd" }: NodeProcess): boolean {
  return flags !== undefined && hasAllFlags;
}

const evidence = v.object({
  apiVersion: v.literal(API_VERSION),
  kind: v.literal("NodeEvidence"),
  formatVersion: v.literal(1),
  metadata: v.object({ name: objectName }),
  collectedAt: v.pipe(v.string(), v.isoTimestamp()),
  processes: list(running),
  files,
  /** What shows that it runs, and the links that enable it. */
  sshd: v.object({ running: v.union([unread, list(text)]), enabled: v.union([unread, list(text)]) }),
  kubectl: list(
    v.object({
      path: text,
      version: v.optional(text),
      isModuleBuild: v.optional(v.boolean()),
      error: v.optional(text),
    }),
  ),
});
export type NodeEvidence = v.InferOutput<typeof evidence>;

export function parseNodeEvidence(input: unknown, origin: string): NodeEvidence {
  return conformOrThrow(evidence, input, origin);
}

/** A node with its evidence, or with the reason that it has none. */
export type NodeReading = { name: string; isControlPlane: boolean } & (
  | { evidence: NodeEvidence /** The other nodes of its group. */; standsFor?: string[] }
  | { gap: Verdict }
);
