import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { KubeObject } from "../../../crds/fields.ts";
import { GROUP } from "../../../crds/fields.ts";
import { describeRef, groupOf, type Pod } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../lib/input/json-splitter.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import { readTextFile } from "../../../lib/input/text.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import { describeLocation, type Location, twinKey } from "../../../reports/locations.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { NoEvidence } from "../../checks/check.ts";
import { type NodeEvidence, parseNodeEvidence } from "../nodes/evidence.ts";
import type { Source } from "../source.ts";
import { targetOf } from "../targets.ts";
import { keepAnyKind } from "./any-kind.ts";
import { collectDigests, type Digests } from "./digests.ts";
import { type FolderOptions, type ReadInput, readFile, readFolder } from "./folder.ts";
import { valuesOf } from "./helm.ts";
import { type Admitted, admit, expandTemplate } from "./objects.ts";
import { readObjects } from "./read.ts";
import { releaseOf } from "./releases.ts";
import { Spool } from "./spool.ts";

// Evidence from manifests and dumps. Each file is read once, and its objects are sorted by kind.

export interface FileSource extends Source {
  /** Where each object is written, under the key that `locationOf` looks up. */
  locations: Map<string, Location>;
  account: FilesAccount;
  nodeEvidence: NodeEvidence[];
  digests: Digests;
}

export interface FileInput extends FolderOptions {
  /** `-` stands for `stdin`. */
  paths: string[];
  stdin?: AsyncIterable<Buffer>;
  /** Keeps objects of all kinds. */
  forPolicies?: boolean;
}

/** `key` is the object that findings name, and `render` the chart or kustomization that made it. */
type Placed = { object: KubeObject; key: string; place: string; render?: string };

export async function fileSource(input: FileInput): Promise<FileSource> {
  const { paths, stdin, namespace = "default" } = input;
  const spools = new Map<string, Spool<Placed>>();
  const spoolOf = (kind: string) => spools.get(kind) ?? (spools.set(kind, new Spool()).get(kind) as Spool<Placed>);
  const revisions = new Spool<Placed & { owner: string; isIdle: boolean }>();
  const [locations, twins, workloads, kinds] = [
    new Map<string, Location>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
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
  const [digests, releases] = [collectDigests(account, input.values), new Map<string, Target>()];

  const twinAt = (key: string, place: string) =>
    twins.has(key) && locations.has(twinKey(key, place)) ? place : undefined;
  const anyKind = input.forPolicies
    ? keepAnyKind(namespace, (object, place) => twinAt(objectOf(targetOf(object.kind ?? "", object)), place))
    : undefined;

  /** Returns the place as text. */
  function locate(key: string, location: Location, isOwned: boolean): string {
    const first = locations.get(key);
    if (!isOwned && declared.has(key) && first) {
      twins.add(key);
      for (const one of [first, location]) locations.set(twinKey(key, describeLocation(one)), one);
    } else if (!isOwned || !first) locations.set(key, location);
    if (!isOwned) declared.add(key);
    return describeLocation(location);
  }

  function add(written: Record<string, unknown>, location: Location, render?: string): Admitted | undefined {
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
    if (release) releases.set(objectOf(release.target), release.target);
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
    if (kind) spoolOf(kind).add({ object, key, place, render });
    for (const pod of templates) {
      workloads.add(uid);
      const placed = { object: pod, key, place, render };
      if (owner && (kind === "ReplicaSet" || kind === "Job"))
        revisions.add({ ...placed, owner: owner.uid, isIdle: dig(written, "spec.replicas") === 0 });
      else spoolOf("Pod").add(placed);
    }
    if (owner && templates.length && !locations.has(objectOf(targetOf("Pod", templates[0] as Pod))))
      locations.set(objectOf(targetOf("Pod", templates[0] as Pod)), location);
    return admitted;
  }

  // What a render prints has other lines than its template.
  const read: ReadInput = (one, render) =>
    readObjects(one, {
      object: (written, line) => add(written, { file: one.origin, line: render ? 1 : line }, render),
      list: spoolOf,
    });

  for (const { chart, file } of (input.values ?? []).map(valuesOf)) {
    readTextFile(file, MAX_OBJECT_MIB);
    if (chart && !existsSync(join(chart, "Chart.yaml")))
      throw new UserError(`--values: ${chart} has no Chart.yaml. Name a chart's folder before the =.`);
  }
  const visited = new Set<string>();
  for (const path of paths) {
    const folder =
      /^(Chart\.yaml|kustomization\.ya?ml|Kustomization)$/.test(basename(path)) && existsSync(path)
        ? dirname(path)
        : path;
    if (existsSync(folder) && statSync(folder).isDirectory()) await readFolder(folder, input, read, account, visited);
    else {
      await (path === "-" && stdin
        ? read({ chunks: stdin, origin: "stdin", isNamed: true })
        : readFile(path, true, read));
      account.judged++;
    }
  }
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
    await spool.each(({ object, key, place, render }) => {
      if (query.namespace && object.metadata.namespace !== query.namespace) return;
      // Always set, so that a file cannot say where it is from.
      visit(
        Object.assign(object, {
          written: { render, twinAt: twinAt(key, place) },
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
    releases: [...releases.values()],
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
