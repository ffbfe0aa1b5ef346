// The objects from which a release may get its source, its values or its clusters, and a binding its rights.
// Only their digests are kept.

import { groupOf } from "../../../kube/kinds.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import { dig } from "../../../lib/input/record.ts";
import { CLUSTER_SECRETS, namesIn } from "./releases.ts";

const REFERRED_KINDS = /^(ConfigMap|Secret|Bucket|HelmChart|Role|ClusterRole|\w+Repository)$/;
const VALUES_KINDS = ["ConfigMap", "Secret"];
const CLUSTER_LABEL = '"argocd.argoproj.io/secret-type":"cluster"';

/** Kubernetes' own kinds make no Secret or ConfigMap that holds a user's values. */
const isCustom = (group: string) => group.includes(".") && !group.endsWith(".k8s.io");

export class ReferredObjects {
  /** By `KIND NAME`. */
  readonly #written = new Map<string, string[]>();
  /**
   * By each name in it: a custom resource whose controller may make a Secret or a ConfigMap of that name, as those of
   * an ExternalSecret and a SealedSecret do. Any other name in it may be that of its template.
   */
  readonly #makers = new Map<string, { digest: string; names: string[] }[]>();

  /** `json` is the object's text. A release is followed or named by itself, and does not belong here. */
  add(written: Record<string, unknown>, json: string, digest: string): void {
    const isReferredKind = REFERRED_KINDS.test(`${written.kind}`);
    const isMaker = !isReferredKind && isCustom(groupOf(`${written.apiVersion}`));
    if (isReferredKind) addToGroup(this.#written, `${written.kind} ${dig(written, "metadata.name")}`, digest);
    if ((isReferredKind || isMaker) && json.includes(CLUSTER_LABEL)) addToGroup(this.#written, CLUSTER_SECRETS, digest);
    const names = isMaker ? [...new Set(namesIn(written))] : [];
    for (const name of names) addToGroup(this.#makers, name, { digest, names });
  }

  /** `reference` is `KIND NAME`. */
  digestsOf(reference: string): string[] {
    const [kind = "", name = ""] = reference.split(" ");
    const makers = (VALUES_KINDS.includes(kind) && this.#makers.get(name)) || [];
    const templates = makers.flatMap(({ names }) => names.flatMap((one) => VALUES_KINDS.map((of) => `${of} ${one}`)));
    return [
      ...makers.map(({ digest }) => digest),
      ...[reference, ...templates].flatMap((one) => this.#written.get(one) ?? []),
    ];
  }
}
