import * as v from "valibot";
import { describeRef } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { conformOrThrow } from "../../../lib/input/conform.ts";
import type { Target } from "../../../reports/schema.ts";
import { setting } from "../causes.ts";
import type { Check, Reporter, Scope } from "../check.ts";
import { nonEmptyText } from "../control-plane/config-files.ts";
import { type Shoot, shootCheck, workersOf } from "./shoot.ts";

const versions = v.optional(
  v.array(
    v.object({
      version: v.string(),
      classification: v.optional(v.string()),
      expirationDate: v.optional(v.string()),
      lifecycle: v.optional(v.array(v.object({ classification: v.string(), startTime: v.nullish(v.string()) }))),
    }),
  ),
  [],
);
const offer = v.object({
  kubernetes: v.optional(v.object({ versions }), {}),
  machineImages: v.optional(v.array(v.object({ name: v.string(), versions })), []),
});
const profile = v.object({
  spec: v.optional(offer, {}),
  status: v.optional(v.object({ cloudProfileSpec: v.optional(offer, {}) }), {}),
});

/** A NamespacedCloudProfile's status is its spec merged with its parent's, so it comes first. */
async function offersFor(
  { metadata, spec }: Shoot,
  { cluster, report }: Scope<unknown>,
): Promise<v.InferOutput<typeof offer>[] | undefined> {
  const { kind, name } = spec.cloudProfile ?? { kind: "CloudProfile", name: spec.cloudProfileName };
  if (!name || (kind !== "CloudProfile" && kind !== "NamespacedCloudProfile"))
    throw new UserError("The Shoot names no cloud profile of a known kind.");
  const ref = { name, ...(kind !== "CloudProfile" && { namespace: metadata.namespace }) };
  const object = await cluster.get(kind, ref);
  if (!object) {
    report("Errored", "The cloud profile does not exist.", { kind, ...ref });
    return undefined;
  }
  const found = conformOrThrow(profile, object, describeRef(kind, ref));
  return [found.status.cloudProfileSpec, found.spec];
}

/** Of a lifecycle, the last stage that has begun counts. Before the first, a version is unavailable. */
function classificationOf({ classification, lifecycle }: v.InferOutput<typeof versions>[number]): string | undefined {
  if (!lifecycle?.length) return classification;
  return (
    lifecycle.findLast(({ startTime }) => !startTime || Date.parse(startTime) <= Date.now())?.classification ??
    "unavailable"
  );
}

function judgeVersion(
  report: Reporter,
  offered: v.InferOutput<typeof versions>,
  allowed: string[],
  target: Target,
): void {
  const entries = offered.filter(({ version }) => version === target.version);
  const classification = entries.map(classificationOf).find(Boolean);
  const classified = { ...target, ...(classification && { classification }) };
  if (!entries[0]) report("Errored", "The cloud profile does not have this version.", target);
  else if (classification === "expired" || Date.parse(entries[0].expirationDate ?? "") <= Date.now())
    report("Failed", "The version has expired.", classified, {
      facts: [{ ...setting("version", "expired"), degree: 1 }],
    });
  else if (classification && allowed.includes(classification))
    report("Passed", "The version has an allowed classification.", classified);
  else report("Failed", "The version has no allowed classification.", classified, { facts: [setting("version")] });
}

const allowedClassifications = v.optional(v.array(v.picklist(["preview", "supported", "deprecated"])));

export const supportedKubernetes: Check = shootCheck(
  {
    fix: "Update spec.kubernetes.version to one that the cloud profile calls supported.",
    options: v.strictObject({ allowedClassifications }),
  },
  async (shoot, scope) => {
    const offered = (await offersFor(shoot, scope))?.flatMap(({ kubernetes }) => kubernetes.versions);
    if (offered)
      judgeVersion(scope.report, offered, scope.options?.allowedClassifications ?? ["supported"], {
        version: shoot.spec.kubernetes.version,
      });
  },
);

export const supportedImages: Check = shootCheck(
  {
    fix: "Update the worker's machine.image.version to one that the cloud profile calls supported.",
    options: v.strictObject({
      machineImages: v.optional(v.array(v.strictObject({ name: nonEmptyText, allowedClassifications }))),
    }),
  },
  async (shoot, scope) => {
    const workers = workersOf(shoot);
    const images = (await offersFor(shoot, scope))?.flatMap(({ machineImages }) => machineImages);
    if (!images) return;
    for (const { name: worker, machine } of workers) {
      const { name: image = "", version = "" } = machine?.image ?? {};
      const option = scope.options?.machineImages?.find(({ name }) => name === image);
      const offered = images.filter(({ name }) => name === image).flatMap((one) => one.versions);
      if (!version) scope.report("Errored", "The worker names no version of its image.", { worker, image });
      else
        judgeVersion(scope.report, offered, option ? (option.allowedClassifications ?? []) : ["supported"], {
          worker,
          image,
          version,
        });
    }
  },
);
