// Takes the objects of the files one by one, and sorts them by kind.

import { GROUP, type KubeObject } from "../../../crds/fields.ts";
import { describeRef, groupOf, type Pod } from "../../../kube/kinds.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import { describeLocation, describePlace } from "../../../reports/locations.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { removalOf } from "../../checks/removed-apis.ts";
import { type NodeEvidence, parseNodeEvidence } from "../nodes/evidence.ts";
import type { Source } from "../source.ts";
import { targetOf } from "../targets.ts";
import { type AnyKind, keepAnyKind } from "./any-kind.ts";
import type { Digests } from "./digests.ts";
import { namesOf, theOnly } from "./gitops/peek.ts";
import { type HeldField, heldAsPatch, heldFieldsOf } from "./held-fields.ts";
import { type Deployed, Locations, type Origin } from "./locations.ts";
import { type Admitted, admit, expandTemplate, InvalidObject, isFragment } from "./objects.ts";
import { releaseOf } from "./releases.ts";
import { setAside } from "./set-aside.ts";
import { Spool } from "./spool.ts";
import { isSkippedByDeployer, noteUnused } from "./unapplied.ts";

type Manifest = Record<string, unknown>;

/** An object that rules judge, and where it came from. */
export interface Placed extends Deployed {
  object: KubeObject;
  /** The object that its findings name: itself, or its owner. */
  key: string;
  /** The chart or kustomization that made it. */
  render?: string;
  hasNoNamespace?: boolean;
  template?: string;
}

export interface HeldObject {
  target: Target;
  location: Origin;
  fields: HeldField[];
}

/** The pod of a ReplicaSet or Job that has an owner. */
interface Revision extends Placed {
  /** The owner's UID. */
  owner: string;
  /** It is scaled to zero. */
  isIdle: boolean;
}

/** A release among the files. */
export interface Deploying {
  written: Record<string, unknown>;
  target: Target;
  location: Origin;
  /** How many releases lead to it. */
  depth: number;
  /** The file of the first of those, or its own. */
  entryFile: string;
  /** It, or one that leads to it, has Flux's `suspend`. */
  isSuspended?: boolean;
  /** The kustomization around its entry point does not list that. */
  isUnlisted?: boolean;
  isRendered?: boolean;
  /** It has deployed itself, or is written twice. This one was rendered in its place. */
  sameAs?: Deploying;
}

/** How an object came into the inventory. */
interface From {
  by?: string;
  release?: Deploying;
  isUnlisted?: boolean;
  /** One that is not valid is an error. */
  isStrict?: boolean;
}

export interface InventoryOptions {
  /** For objects that name none. */
  namespace?: string;
  /** Keeps objects of all kinds. */
  forPolicies?: boolean;
}

export class Inventory {
  readonly locations: Locations = new Locations();
  readonly nodeEvidence: NodeEvidence[] = [];
  readonly releases: Deploying[] = [];
  readonly held: HeldObject[] = [];
  readonly outdated: NonNullable<Source["outdated"]> = [];
  readonly anyKind: AnyKind | undefined;
  /** The objects that rules judge, by kind. */
  readonly spools: Map<string, Spool<Placed>> = new Map();

  /** Whether an object comes from a cluster. A dump can lack a kind that the cluster has. */
  isDump = false;

  readonly #account: FilesAccount;
  readonly #digests: Digests;
  readonly #namespace: string;
  readonly #isNamespaceGiven: boolean;
  /** Each kind that was seen, as GROUP/KIND. */
  readonly #kinds = new Set<string>();
  /** The UIDs of the objects that have a pod template. */
  readonly #workloads = new Set<string>();
  readonly #revisions = new Spool<Revision>();
  /** The charts and repositories that releases can refer to, by kind and name. */
  readonly #sources = new Map<string, { object: Manifest; cluster?: string }[]>();

  constructor({ namespace, forPolicies }: InventoryOptions, account: FilesAccount, digests: Digests) {
    this.#account = account;
    this.#digests = digests;
    this.#namespace = namespace ?? "default";
    this.#isNamespaceGiven = Boolean(namespace);
    const amongOthers = (object: KubeObject, deployed: Deployed) =>
      this.locations.amongOthers(objectOf(targetOf(object.kind ?? "", object)), deployed);
    this.anyKind = forPolicies ? keepAnyKind(this.#namespace, amongOthers) : undefined;
  }

  /** A kind that has a spool is evidence, even if the spool stays empty. */
  spoolOf(kind: string): Spool<Placed> {
    if (!this.spools.has(kind)) this.spools.set(kind, new Spool());
    return this.spools.get(kind) as Spool<Placed>;
  }

  holds(apiVersion: string, kind: string): boolean {
    return this.#kinds.has(`${groupOf(apiVersion)}/${kind}`);
  }

  /** Returns the object as the API server would store it, if it is one that rules judge. */
  add(written: Manifest, location: Origin, from: From = {}): Admitted | undefined {
    const place = describePlace(location);
    const hasNoNamespace = !this.#isNamespaceGiven && !dig(written, "metadata.namespace") ? true : undefined;
    this.#noteNodeEvidence(written, location);
    const inner = expandTemplate(written);
    for (const one of inner?.filter(isRecord) ?? []) this.add({ apiVersion: "v1", ...one }, location, from);
    const outcome = inner ? undefined : this.#admit(written, location, from);
    const admitted = outcome === "set aside" ? undefined : outcome;
    this.#account.objects++;
    this.isDump ||= dig(written, "metadata.uid") !== undefined;
    this.#kinds.add(`${groupOf(`${written.apiVersion}`)}/${written.kind}`);
    const isUnlisted = from.isUnlisted || from.release?.isUnlisted;
    if (isUnlisted) noteUnused(this.#account, location);
    const isUnapplied = isUnlisted || from.release?.isSuspended || isSkippedByDeployer(written) || undefined;
    const deployed: Deployed = { place, cluster: location.cluster, isUnapplied };
    const forPolicies = inner || outcome === "set aside" ? undefined : this.anyKind?.add(written, deployed);
    const release = releaseOf(written, this.#namespace);
    const releaseKey = release && objectOf(release.target);
    if (release)
      this.releases.push({
        written,
        target: release.target,
        location,
        depth: (from.release?.depth ?? -1) + 1,
        entryFile: from.release?.entryFile ?? location.file,
        isSuspended: from.release?.isSuspended || dig(written, "spec.suspend") === true,
        isUnlisted,
      });
    this.#noteSource(written, location);
    this.#noteRemovedApi(written, location, admitted);
    if (!admitted) {
      const key = releaseKey ?? (forPolicies && describeRef(forPolicies.kind ?? "", forPolicies.metadata));
      if (key) this.locations.declare(key, location);
      this.#digests.add(key ?? "", written, location, release);
      return undefined;
    }
    const key = this.#locate(admitted, location);
    this.#noteHeldFields(admitted, location, from);
    this.#digests.add(releaseKey ?? key, written, location, release);
    this.#keep(admitted, written, { key, ...deployed, render: from.by, hasNoNamespace });
    return admitted;
  }

  #admit(written: Manifest, location: Origin, { by, isStrict }: From): Admitted | "set aside" | undefined {
    try {
      return admit(written, describeLocation(location), this.#namespace, `written-${this.#account.objects}`);
    } catch (error) {
      if (isStrict || !(error instanceof InvalidObject)) throw error;
      // A part of an object that is deployed changes the whole one in the cluster.
      const isUnused = !by && isFragment(written);
      setAside(this.#account, this.#digests, { written, location, cause: error.message, isFragment: isUnused });
      const target = { kind: `${written.kind}`, name: `${dig(written, "metadata.name")}` };
      if (by) this.held.push({ target, location, fields: [{ why: "is not valid as it is built" }] });
      return "set aside";
    }
  }

  #noteNodeEvidence(written: Manifest, location: Origin): void {
    if (written.kind !== "NodeEvidence" || !`${written.apiVersion}`.startsWith(GROUP)) return;
    const evidence = parseNodeEvidence(written, describeLocation(location));
    this.nodeEvidence.push(evidence);
    this.locations.byKey.set(objectOf({ kind: "Node", name: evidence.metadata.name }), location);
  }

  #noteSource(written: Manifest, { cluster }: Origin): void {
    if (/^(HelmChart|Bucket|ArtifactGenerator|\w+Repository)$/.test(`${written.kind}`))
      for (const name of namesOf(written))
        addToGroup(this.#sources, `${written.kind} ${name}`, { object: written, cluster });
  }

  #noteRemovedApi(written: Manifest, location: Origin, admitted: Admitted | undefined): void {
    if (!removalOf(`${written.apiVersion}`, `${written.kind}`)) return;
    const namespace = admitted ? admitted.object.metadata.namespace : dig(written, "metadata.namespace");
    const target = {
      kind: `${written.kind}`,
      name: `${dig(written, "metadata.name") ?? "(no name)"}`,
      ...(namespace ? { namespace: `${namespace}` } : {}),
    };
    this.outdated.push({ apiVersion: `${written.apiVersion}`, target });
    if (!admitted) this.locations.mention(objectOf(target), location);
  }

  #noteHeldFields({ kind, object, templates }: Admitted, location: Origin, { by }: From): void {
    const pods = kind === "Pod" ? [object as Pod] : templates;
    const fields = [...pods.flatMap(heldFieldsOf), ...(by ? [] : heldAsPatch(object, pods, location.file))];
    // What is built can have patches and variables that hold a field too.
    if (fields.length || (by && pods.length))
      this.held.push({ target: targetOf(object.kind ?? "", object), location, fields });
  }

  /** Gives a location to all that a finding on the object can name. Returns the key of the object, or of its owner. */
  #locate({ object, templates: [pod] }: Admitted, location: Origin): string {
    const { namespace, ownerReferences } = object.metadata;
    const target = targetOf(object.kind ?? "", object);
    const key = objectOf(target);
    if (target.kind === object.kind) this.locations.declare(key, location);
    else this.locations.mention(key, location);
    const inNamespace = object.kind === "Namespace" ? object.metadata.name : namespace;
    if (inNamespace) this.locations.mentionNamespace(inNamespace, location);
    if (ownerReferences?.[0] && pod) this.locations.mention(objectOf(targetOf("Pod", pod)), location);
    return key;
  }

  /** Spools the object, and the pods that its templates would make. */
  #keep({ kind, object, templates }: Admitted, written: Manifest, from: Omit<Placed, "object">): void {
    const { uid = "", ownerReferences: [owner] = [] } = object.metadata;
    if (kind) this.spoolOf(kind).add({ object, ...from });
    for (const pod of templates) {
      this.#workloads.add(uid);
      const placed = { object: pod, ...from, template: pod.templatePath };
      if (owner && (kind === "ReplicaSet" || kind === "Job"))
        this.#revisions.add({ ...placed, owner: owner.uid, isIdle: dig(written, "spec.replicas") === 0 });
      else this.spoolOf("Pod").add(placed);
    }
  }

  /**
   * Call it once all files are read. An owner stands for its ReplicaSets and Jobs, and an old revision runs nothing. So
   * their pods count only if they can run and the files lack their owner.
   */
  async addPodsWithoutOwner(): Promise<void> {
    await this.#revisions.each(({ owner, isIdle, ...placed }) => {
      if (!this.#workloads.has(owner) && !isIdle) this.spoolOf("Pod").add(placed);
    });
  }

  /** Finds what a release refers to: a chart, a repository, or a ConfigMap or Secret. Without a cluster, in any. */
  async lookup(
    cluster: string | undefined,
    kind: string,
    name: string,
    wanted?: string,
  ): Promise<Manifest | undefined> {
    const all = [...(this.#sources.get(`${kind} ${name}`) ?? [])];
    if (kind === "ConfigMap" || kind === "Secret")
      await this.spools
        .get(kind)
        ?.each((one) => one.object.metadata.name === name && all.push({ ...one, object: { ...one.object } }));
    const own = all.filter((one) => one.cluster === cluster);
    const found = (own.length ? own : all.filter((one) => !cluster || !one.cluster)).map(({ object }) => object);
    const inNamespace = (namespace: unknown) =>
      found.filter((one) => (dig(one, "metadata.namespace") ?? this.#namespace) === namespace);
    const exact = inNamespace(wanted ?? this.#namespace);
    // One that names no namespace may be put into the wanted one when it is deployed.
    return theOnly(exact.length ? exact : inNamespace(this.#namespace));
  }
}
