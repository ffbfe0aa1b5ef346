import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { GROUP, type KubeObject } from "../../../crds/fields.ts";
import { describeRef, groupOf, type Pod } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../lib/input/json-splitter.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import { readTextFile } from "../../../lib/input/text.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import { describeLocation, type Location, withPlace } from "../../../reports/locations.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { NoEvidence } from "../../checks/check.ts";
import { removalOf } from "../../checks/removed-apis.ts";
import { type NodeEvidence, parseNodeEvidence } from "../nodes/evidence.ts";
import type { Source } from "../source.ts";
import { targetOf } from "../targets.ts";
import { keepAnyKind } from "./any-kind.ts";
import { collectDigests, type Digests } from "./digests.ts";
import {
  type Deploying,
  type FolderOptions,
  noteLinkOut,
  type Reader,
  type ReadInput,
  readFile,
  readFolders,
} from "./folder.ts";
import type { Lookup } from "./gitops.ts";
import { type Admitted, admit, expandTemplate } from "./objects.ts";
import { readObjects } from "./read.ts";
import { releaseOf } from "./releases.ts";
import { UNNAMED_NAMESPACE, valuesOf } from "./render/helm.ts";
import { leavesItsWorkTree, type Repository, repositoryAround } from "./repository.ts";
import { Spool } from "./spool.ts";

// Evidence from manifests and dumps. Each file is read once, and its objects are sorted by kind.

/** What a release renders is written where the release is. A `template` in the repository may stand for it. */
export type Origin = Location & { template?: string; release?: Target };

export interface FileSource extends Source {
  /** Where each object is written, under its `locationKey`. */
  locations: Map<string, Origin>;
  account: FilesAccount;
  nodeEvidence: NodeEvidence[];
  digests: Digests;
  repository: Repository;
}

export interface FileInput extends FolderOptions {
  /** `-` stands for `stdin`. */
  paths: string[];
  stdin?: AsyncIterable<Buffer>;
  /** Keeps objects of all kinds. */
  forPolicies?: boolean;
}

/** `key` is the object that findings name, and `render` the chart or kustomization that made it. */
type Placed = { object: KubeObject; key: string; place: string; render?: string; hasNoNamespace?: boolean };

/** A chart that uses its release's namespace, where nobody named one, names none. */
function withoutPlaceholder(written: Record<string, unknown>): Record<string, unknown> {
  const json = JSON.stringify(written);
  if (!json.includes(UNNAMED_NAMESPACE)) return written;
  const plain = JSON.parse(json.replaceAll(UNNAMED_NAMESPACE, "default"));
  if (dig(written, "metadata.namespace") === UNNAMED_NAMESPACE) plain.metadata.namespace = undefined;
  return plain;
}

/** A chart or a kustomization can be named by its file. */
function folderFor(path: string): string {
  const isOwnFile = /^(Chart\.yaml|kustomization\.ya?ml|Kustomization)$/.test(basename(path));
  return isOwnFile && existsSync(path) ? dirname(path) : path;
}

export async function fileSource(input: FileInput): Promise<FileSource> {
  const { paths, stdin, namespace = "default" } = input;
  const spools = new Map<string, Spool<Placed>>();
  const spoolOf = (kind: string) => spools.get(kind) ?? (spools.set(kind, new Spool()).get(kind) as Spool<Placed>);
  const revisions = new Spool<Placed & { owner: string; isIdle: boolean }>();
  const locations = new Map<string, Origin>();
  const twins = new Set<string>();
  const workloads = new Set<string>();
  const kinds = new Set<string>();
  const declared = new Set<string>();
  const nodeEvidence: NodeEvidence[] = [];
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
  const releases: Deploying[] = [];
  const outdated: NonNullable<Source["outdated"]> = [];
  /** What releases can refer to, by kind and name. */
  const referable = new Map<string, Record<string, unknown>[]>();

  const writtenAt = (key: string, place: string) =>
    twins.has(key) && locations.has(withPlace(key, place)) ? place : undefined;
  const anyKind = input.forPolicies
    ? keepAnyKind(namespace, (object, place) => writtenAt(objectOf(targetOf(object.kind ?? "", object)), place))
    : undefined;

  /** Returns the place as text. */
  function locate(key: string, location: Origin, isOwned: boolean): string {
    const first = locations.get(key);
    if (!isOwned && declared.has(key) && first) {
      twins.add(key);
      for (const one of [first, location]) locations.set(withPlace(key, describeLocation(one)), one);
    } else if (!isOwned || !first) locations.set(key, location);
    if (!isOwned) declared.add(key);
    return describeLocation(location);
  }

  function add(written: Record<string, unknown>, location: Origin, render?: string): Admitted | undefined {
    const hasNoNamespace = !input.namespace && !dig(written, "metadata.namespace") ? true : undefined;
    if (written.kind === "NodeEvidence" && `${written.apiVersion}`.startsWith(GROUP)) {
      nodeEvidence.push(parseNodeEvidence(written, describeLocation(location)));
      locations.set(objectOf({ kind: "Node", name: nodeEvidence.at(-1)?.metadata.name ?? "" }), location);
    }
    const inner = expandTemplate(written);
    for (const one of inner?.filter(isRecord) ?? []) add({ apiVersion: "v1", ...one }, location, render);
    const admitted = inner
      ? undefined
      : admit(written, describeLocation(location), namespace, `written-${account.objects}`);
    account.objects++;
    kinds.add(`${groupOf(`${written.apiVersion}`)}/${written.kind}`);
    const stored = inner ? undefined : anyKind?.add(written, describeLocation(location));
    const release = releaseOf(written, namespace);
    if (release) releases.push({ written, target: release.target, location });
    if (/^(HelmChart|\w+Repository)$/.test(`${written.kind}`)) {
      const key = `${written.kind} ${dig(written, "metadata.name")}`;
      referable.get(key)?.push(written) ?? referable.set(key, [written]);
    }
    if (removalOf(`${written.apiVersion}`, `${written.kind}`)) {
      const home = admitted ? admitted.object.metadata.namespace : dig(written, "metadata.namespace");
      const target = {
        kind: `${written.kind}`,
        name: `${dig(written, "metadata.name")}`,
        ...(home ? { namespace: `${home}` } : {}),
      };
      outdated.push({ apiVersion: `${written.apiVersion}`, target });
      if (!admitted && !locations.has(objectOf(target))) locations.set(objectOf(target), location);
    }
    if (!admitted) {
      const key = release ? objectOf(release.target) : stored && describeRef(stored.kind ?? "", stored.metadata);
      if (key) locate(key, location, false);
      digests.add(key ?? "", written, release);
      return undefined;
    }
    const { kind, object, templates } = admitted;
    const { uid = "", ownerReferences: [owner] = [] } = object.metadata;
    const target = targetOf(object.kind ?? "", object);
    const key = objectOf(target);
    const place = locate(key, location, target.kind !== object.kind);
    digests.add(release ? objectOf(release.target) : key, written, release);
    const home = objectOf({ kind: "Namespace", name: object.metadata.namespace ?? "" });
    if (object.metadata.namespace && !locations.has(home)) locations.set(home, location);
    if (kind) spoolOf(kind).add({ object, key, place, render, hasNoNamespace });
    for (const pod of templates) {
      workloads.add(uid);
      const placed = { object: pod, key, place, render, hasNoNamespace };
      if (owner && (kind === "ReplicaSet" || kind === "Job"))
        revisions.add({ ...placed, owner: owner.uid, isIdle: dig(written, "spec.replicas") === 0 });
      else spoolOf("Pod").add(placed);
    }
    if (owner && templates.length && !locations.has(objectOf(targetOf("Pod", templates[0] as Pod))))
      locations.set(objectOf(targetOf("Pod", templates[0] as Pod)), location);
    return admitted;
  }

  const read: ReadInput = (one, rendered) =>
    readObjects(one, {
      object(written, line) {
        if (!rendered) return add(written, { file: one.origin, line });
        const { by, template, release } = rendered;
        // What a render prints has other lines than its template.
        const location = {
          ...(release?.location ?? { file: one.origin, line: 1 }),
          template,
          release: release?.target,
        };
        return add(template === undefined ? written : withoutPlaceholder(written), location, by);
      },
      list: spoolOf,
    });

  const lookup: Lookup = async (kind, name, wanted) => {
    const found = [...(referable.get(`${kind} ${name}`) ?? [])];
    if (kind === "ConfigMap" || kind === "Secret")
      await spools.get(kind)?.each(({ object }) => object.metadata.name === name && found.push({ ...object }));
    const inNamespace = (home: unknown) =>
      found.filter((one) => (dig(one, "metadata.namespace") ?? namespace) === home);
    // One that names no namespace may be put into the wanted one when it is deployed.
    const fitting = [inNamespace(wanted ?? namespace), inNamespace(namespace)].find((some) => some.length) ?? [];
    if (new Set(fitting.map(({ data, spec }) => JSON.stringify(data ?? dig(spec, "url") ?? spec))).size > 1)
      throw new UserError(
        `the files have several ${kind}s ${name} that differ. Scan each cluster's folder on its own.`,
      );
    return fitting[0];
  };

  for (const { chart, file } of (input.values ?? []).map(valuesOf)) {
    readTextFile(file, MAX_OBJECT_MIB);
    if (chart && !existsSync(join(chart, "Chart.yaml")))
      throw new UserError(`--values: ${chart} has no Chart.yaml. Name a chart's folder before the =.`);
  }
  const reader: Reader = { read, account, releases, lookup, repository, digests };
  for (const link of linksOut) noteLinkOut(reader, link);
  const folders: string[] = [];
  for (const path of readable) {
    if (existsSync(path) && statSync(path).isDirectory()) folders.push(path);
    else {
      await (path === "-" && stdin
        ? read({ chunks: stdin, origin: "stdin", isNamed: true })
        : readFile(path, true, read));
      account.judged++;
    }
  }
  await readFolders(folders, input, reader);
  if (account.objects === 0 && account.unrendered.length === 0)
    throw new UserError(
      `${paths.map((path) => (path === "-" ? "stdin" : path)).join(", ")}: there is no Kubernetes object. Name YAML or JSON manifests.`,
    );
  // An owner stands for its ReplicaSets and Jobs, and an old revision runs nothing.
  await revisions.each(({ owner, isIdle, ...placed }) => {
    if (!workloads.has(owner) && !isIdle) spoolOf("Pod").add(placed);
  });

  const onlyLive = () => Promise.reject(new NoEvidence("Only a live cluster can answer this."));
  const list: Source["list"] = async (kind, query, visit) => {
    const spool = spools.get(kind);
    if (!spool) throw new NoEvidence(`The files hold no ${kind === "Pod" ? "pod or workload" : kind}.`);
    await spool.each(({ object, key, place, render, hasNoNamespace }) => {
      if (query.namespace && object.metadata.namespace !== query.namespace) return;
      // Always set, so that a file cannot say where it is from.
      visit(
        Object.assign(object, {
          written: { render, hasNoNamespace, writtenAt: writtenAt(key, place) },
        }),
      );
    });
  };
  return {
    live: false,
    anyKind,
    locations,
    account,
    nodeEvidence,
    digests,
    repository,
    outdated,
    releases: [
      ...new Map(
        releases.flatMap(({ target, isRendered }) => (isRendered ? [] : [[objectOf(target), target] as const])),
      ).values(),
    ],
    gaps: account.unrendered.map(({ kind, path, cause }) => ({
      message: `It could not be rendered, so its objects were not judged: ${cause}`,
      target: { kind, name: path },
    })),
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
    holds: async (apiVersion, kind) => kinds.has(`${groupOf(apiVersion)}/${kind}`),
    version: async () => input.kubernetesVersion,
    configz: onlyLive,
    anonymousStatus: onlyLive,
  };
}
