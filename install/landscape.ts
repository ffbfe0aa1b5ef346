// What the operator of a Gardener landscape decides.

import * as v from "valibot";
import { type Decisions, decisionsSchema } from "../crds/decisions.ts";
import { integer, namespaceName, objectName, text } from "../crds/fields.ts";
import type { ShootObject } from "../kube/gardener.ts";
import { selects } from "../kube/label-selector.ts";
import { sha256 } from "../lib/digest.ts";
import { requiredSchema } from "./required.ts";
import { installSettingsSchema, operatorOutputsSchema } from "./settings.ts";

const shootName = v.pipe(
  v.string(),
  v.regex(/^[-a-z0-9]+\/[-a-z0-9]+$/, "must be PROJECT/NAME, since any owner can choose a shoot's name"),
);
/** With either, a decision holds only for those shoots, and for the shoots of those projects. */
const scope = {
  shoots: v.optional(v.pipe(v.array(shootName), v.nonEmpty())),
  projects: v.optional(v.pipe(v.array(objectName), v.nonEmpty())),
};
const scopedDecisions = v.object({
  waivers: v.optional(
    v.array(v.strictObject({ ...decisionsSchema.entries.waivers.wrapped.item.entries, ...scope })),
    [],
  ),
  attestations: v.optional(
    v.array(v.strictObject({ ...decisionsSchema.entries.attestations.wrapped.item.entries, ...scope })),
    [],
  ),
});
export type ScopedDecisions = Partial<v.InferOutput<typeof scopedDecisions>>;

/** `shoot` is PROJECT/NAME, and undefined for a seed or the garden. */
export function decisionsFor(
  { waivers = [], attestations = [] }: ScopedDecisions,
  shoot: string | undefined,
): Decisions {
  const within = <T extends { shoots?: string[]; projects?: string[] }>(all: T[]) =>
    all.flatMap(({ shoots, projects, ...decision }) =>
      shoot === "all" ||
      !(shoots ?? projects) ||
      shoots?.includes(shoot ?? "") ||
      projects?.includes(shoot?.split("/")[0] ?? "")
        ? [decision]
        : [],
    );
  return { waivers: within(waivers), attestations: within(attestations) };
}

const forSomeShoots = v.strictObject({
  ...requiredSchema.entries,
  ...scopedDecisions.entries,
  /** Shoots that may leave this schedule, or have left it. */
  exempt: v.optional(v.array(shootName)),
  outputs: v.optional(operatorOutputsSchema, []),
  matchLabels: v.optional(v.record(v.string(), v.string())),
  purposes: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
});

const written = v.strictObject({
  /** Gardener's format, as YAML text, with the images `diki-functions` and `diki`. */
  imageVectorOverwrite: v.optional(v.string()),
  /** For each cluster's operator. */
  settings: v.optional(v.strictObject({ ...installSettingsSchema.entries, ...scopedDecisions.entries }), {}),
  reports: v.optional(v.strictObject({ enabled: v.optional(v.boolean(), false) }), {}),
  shoots: v.optional(
    v.strictObject({
      /** Lets the STIG cover a shoot's control plane. */
      controlPlane: v.optional(v.boolean(), false),
      /** The keys of a providerConfig that a shoot's owner may set. */
      ownerMaySet: v.optional(v.array(v.picklist(["engine", "schedule"])), ["engine", "schedule"]),
      /** A providerConfig whose keys count where the owner sets none. */
      defaults: v.optional(v.record(v.string(), v.unknown()), {}),
      required: v.optional(
        v.pipe(
          v.array(forSomeShoots),
          v.maxLength(10),
          v.check((all) => new Set(all.map(({ name }) => name)).size === all.length, "must each have another name"),
        ),
        [],
      ),
      maxScansPerSeed: v.optional(integer(1), 10),
      operator: v.optional(v.picklist(["PerShoot", "Shared"]), "PerShoot"),
      /** How many shared operators the shoots of a seed are split between. */
      shards: v.optional(integer(1, 32), 1),
    }),
    {},
  ),
});

const landscape = v.strictObject({
  ...written.entries,
  /** Where the extension runs. */
  namespace: namespaceName,
  name: objectName,
  image: text(512),
  classes: v.array(v.picklist(["shoot", "seed", "garden"])),
  seedName: v.optional(v.string()),
});

/** With a `problem`, the values could not be read. Only what needs none of them is done. */
export type Landscape = v.InferOutput<typeof landscape> & { problem?: string };
export const landscapeSchema: v.GenericSchema<unknown, Landscape> = landscape;
export const LANDSCAPE_VALUES: v.ObjectEntries = written.entries;

export function requiredOfShoot(
  { shoots }: Landscape,
  { metadata, spec }: ShootObject,
): Landscape["shoots"]["required"] {
  return shoots.required.filter(
    ({ matchLabels, purposes }) =>
      selects({ matchLabels }, metadata.labels) && (purposes?.includes(spec?.purpose ?? "evaluation") ?? true),
  );
}

/** The shared operator's Deployments, Service and ServiceAccount are named after the extension. */
export function sharedOperatorName({ name }: Landscape): string {
  return `${name.replace(/-admission$/, "")}-operator`;
}

export function shardOf(namespace: string, { shoots }: Landscape): number {
  return Number.parseInt(sha256(namespace).slice(0, 8), 16) % shoots.shards;
}
