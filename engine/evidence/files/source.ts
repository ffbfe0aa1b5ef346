import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { KubeObject } from "../../../crds/fields.ts";
import { describeRef } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../lib/input/json-splitter.ts";
import { readTextFile } from "../../../lib/input/text.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import type { GapCode } from "../../../reports/coverage/coverage.ts";
import { INVALID } from "../../../reports/coverage/unjudged.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { NoEvidence } from "../../checks/check.ts";
import type { NodeEvidence } from "../nodes/evidence.ts";
import type { Source } from "../source.ts";
import type { Written } from "../targets.ts";
import { WORKLOAD_KINDS } from "../templates.ts";
import { collectDigests, type Digests } from "./digests.ts";
import { type FolderOptions, readFolders } from "./folder.ts";
import { type HeldObject, Inventory, type InventoryOptions } from "./inventory.ts";
import type { Origin } from "./locations.ts";
import { isOwnFile } from "./paths.ts";
import { noteLinkOut, type Reader, readFile, readInto } from "./reader.ts";
import { valuesOf } from "./render/helm.ts";
import { leavesItsWorkTree, type Repository, repositoryAround } from "./repository.ts";

// Evidence from manifests and dumps. Each file is read once into an inventory, which then answers as a cluster would.

export interface FileSource extends Source {
  /** Where each object is written, under its `locationKey`. */
  locations: Map<string, Origin>;
  /** The workloads with fields that no fix may touch. */
  held: HeldObject[];
  heldFiles: Reader["heldFiles"];
  account: FilesAccount;
  nodeEvidence: NodeEvidence[];
  digests: Digests;
  repository: Repository;
  /** The kinds of which it is certain that the files deploy none. */
  absentKinds: string[];
}

export interface FileInput extends FolderOptions, InventoryOptions {
  /** `-` stands for `stdin`. */
  paths: string[];
  stdin?: AsyncIterable<Buffer>;
}

/** A chart or a kustomization can be named by its file. */
function folderFor(path: string): string {
  return isOwnFile(path) && existsSync(path) ? dirname(path) : path;
}

/** A mistake in `--values` stops the scan, where a render would only count as failed. */
function checkValues(values: string[]): void {
  for (const { chart, file } of values.map(valuesOf)) {
    readTextFile(file, MAX_OBJECT_MIB);
    if (chart && !existsSync(join(chart, "Chart.yaml")))
      throw new UserError(`--values: ${chart} has no Chart.yaml. Name a chart's folder before the =.`);
  }
}

/** Files are read first, and then all folders together. */
async function readPaths(paths: string[], input: FileInput, reader: Reader): Promise<void> {
  const { stdin } = input;
  const { read, account } = reader;
  const folders: string[] = [];
  for (const path of paths) {
    if (existsSync(path) && statSync(path).isDirectory()) folders.push(path);
    else {
      await (path === "-" && stdin
        ? read({ chunks: stdin, origin: "stdin", isNamed: true })
        : readFile(path, true, read));
      account.judged++;
    }
  }
  await readFolders(folders, input, reader);
}

/** Each once, though the files may hold it several times. */
function unrenderedReleases({ releases }: Inventory): Target[] {
  const targets = releases.filter((one) => !(one.sameAs ?? one).isRendered).map(({ target }) => target);
  return [...new Map(targets.map((target) => [objectOf(target), target])).values()];
}

const DEPLOYED_KINDS = [
  "Service",
  "Ingress",
  "StorageClass",
  "Role",
  "ClusterRole",
  "RoleBinding",
  "ClusterRoleBinding",
];

/** Whether a kind that the files lack is one that they do not deploy. */
function isComplete(inventory: Inventory, { unrendered }: FilesAccount): boolean {
  return !inventory.isDump && unrendered.length === 0 && unrenderedReleases(inventory).length === 0;
}

function absentKindsOf({ spools }: Inventory): string[] {
  return [...DEPLOYED_KINDS.filter((kind) => !spools.has(kind)), ...(spools.has("Pod") ? [] : WORKLOAD_KINDS)];
}

/** Each rule repeats these, so only the first few say their cause. The annex has all. */
const MAX_CAUSES_IN_RESULTS = 3;

function gapsOf({ unrendered }: FilesAccount): Source["gaps"] {
  return unrendered.map(({ kind, path, cause }, index) => {
    const what =
      kind === INVALID ? "An object in it is not valid, and was" : "It could not be rendered, so its objects were";
    const why = index < MAX_CAUSES_IN_RESULTS ? `: ${cause}` : ". The report has the cause under files.unrendered.";
    return { message: `${what} not judged${why}`, target: { kind, name: path } };
  });
}

function queriesOf({ spools, locations }: Inventory, whyAbsent: GapCode | undefined): Pick<Source, "list" | "get"> {
  const list: Source["list"] = async (kind, query, visit) => {
    const spool = spools.get(kind);
    if (!spool)
      throw new NoEvidence(
        `The files hold no ${kind === "Pod" ? "pod or workload" : kind}.`,
        kind === "Node" && whyAbsent === "not-rendered" ? undefined : whyAbsent,
      );
    await spool.each((placed) => {
      const { object, key, place, render, cluster, hasNoNamespace, template } = placed;
      if (query.namespace && object.metadata.namespace !== query.namespace) return;
      const written: Written = {
        render,
        place,
        cluster,
        hasNoNamespace,
        template,
        ...locations.amongOthers(key, placed),
        namespaceAt: locations.placeOfNamespace(object.metadata.namespace ?? object.metadata.name, cluster),
      };
      // Always set, so that a file cannot say where it is from.
      visit(Object.assign(object, { written }));
    });
  };
  return {
    list,
    async get(kind, ref) {
      const found: KubeObject[] = [];
      await list(
        kind,
        { namespace: ref.namespace, metadataOnly: false },
        (object) => object.metadata.name === ref.name && found.push(object),
      );
      if (found.length > 1)
        throw new UserError(`${describeRef(kind, ref)} is in the files ${found.length} times. Scan each on its own.`);
      if (!found[0]) throw new NoEvidence(`${describeRef(kind, ref)} is not in the files.`);
      return found[0];
    },
  };
}

const onlyLive = () => Promise.reject(new NoEvidence("Only a live cluster can answer this."));

export async function fileSource(input: FileInput): Promise<FileSource> {
  const { paths } = input;
  const account: FilesAccount = {
    paths,
    judged: 0,
    objects: 0,
    rendered: [],
    unrendered: [],
    leftOut: [],
    kubernetesVersion: input.kubernetesVersion,
  };
  const linksOut = paths.filter(leavesItsWorkTree);
  const readable = paths.filter((path) => !linksOut.includes(path)).map(folderFor);
  const repository = repositoryAround(readable.map((path) => (path === "-" ? "." : path)));
  const digests = collectDigests(account, repository);
  const inventory = new Inventory(input, account, digests);
  const reader: Reader = {
    read: readInto(inventory),
    account,
    releases: inventory.releases,
    lookup: (...reference) => inventory.lookup(...reference),
    repository,
    digests,
    heldFiles: new Map(),
    baseFiles: [],
  };

  checkValues(input.values ?? []);
  for (const link of linksOut) noteLinkOut(reader, link);
  await readPaths(readable, input, reader);
  if (account.objects === 0 && account.unrendered.length === 0)
    throw new UserError(
      `${paths.map((path) => (path === "-" ? "stdin" : path)).join(", ")}: there is no Kubernetes object. Name YAML or JSON manifests.`,
    );
  await inventory.addPodsWithoutOwner();
  inventory.locations.noteUnused([
    ...reader.baseFiles,
    ...(account.unused ?? []).flatMap(({ file, cluster }) => (cluster ? [] : file)),
  ]);
  for (const file of inventory.locations.filesOfEnvironments()) digests.addAsFolder(file);
  const isWhole = isComplete(inventory, account);

  return {
    live: false,
    anyKind: inventory.anyKind,
    locations: inventory.locations.byKey,
    held: inventory.held,
    heldFiles: reader.heldFiles,
    account,
    nodeEvidence: inventory.nodeEvidence,
    digests,
    repository,
    absentKinds: isWhole ? absentKindsOf(inventory) : [],
    outdated: inventory.outdated,
    releases: unrenderedReleases(inventory),
    gaps: gapsOf(account),
    ...queriesOf(inventory, isWhole ? "no-objects" : account.unrendered.length ? "not-rendered" : undefined),
    holds: async (apiVersion, kind) => inventory.holds(apiVersion, kind),
    version: async () => input.kubernetesVersion,
    configz: onlyLive,
    anonymousStatus: onlyLive,
  };
}
