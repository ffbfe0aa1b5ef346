// Reports in ConfigMaps: gzipped, and split if one is not enough.

import * as v from "valibot";
import { GROUP, namespaceName, objectName } from "../../crds/fields.ts";
import { hasStatus, isQuotaFull } from "../../kube/api-error.ts";
import type { Kube } from "../../kube/client.ts";
import { type ConfigMap, describeRef } from "../../kube/kinds.ts";
import { marksOf, ownedByScan } from "../../kube/scan-objects.ts";
import { UserError } from "../../lib/errors.ts";
import type { SignedBytes } from "../../reports/signatures/signed-report.ts";
import type { Details, OutputContext, SealedReport, Store } from "../output.ts";
import { inWritingOrder, MAX_PARTS, PART_KEY, readParts, splitReport } from "./parts.ts";
import type { ConfigMapSpec } from "./spec.ts";

const DIGEST_ANNOTATION = `${GROUP}/report-sha256`;
const PARTS_ANNOTATION = `${GROUP}/report-parts`;

const partName = (name: string, index: number): string => (index === 0 ? name : `${name}-${index + 1}`);

const noNamespace = (name?: string) =>
  new UserError(`the namespace ${name} does not exist. Create it, or name another.`);

async function createPart(kube: Kube, part: ConfigMap, scanUid: string): Promise<void> {
  try {
    await kube.create("ConfigMap", part);
  } catch (error) {
    if (isQuotaFull(error))
      throw new UserError(
        `a quota in the namespace ${part.metadata.namespace} allows no more ConfigMaps. Raise it, or delete some.`,
      );
    if (hasStatus(error, 404)) throw noNamespace(part.metadata.namespace);
    if (!hasStatus(error, 409)) throw error;
    const existing = await kube.get("ConfigMap", part.metadata);
    if (!existing) throw error;
    const isOurs = existing.metadata.ownerReferences?.some(({ uid }) => uid === scanUid);
    if (!isOurs || existing.binaryData?.[PART_KEY] !== part.binaryData?.[PART_KEY])
      throw new UserError(`${describeRef("ConfigMap", part.metadata)} exists and is not this report. Delete it.`);
  }
}

export async function writeConfigMaps(kube: Kube, output: ConfigMapSpec, sealed: SealedReport): Promise<Details> {
  const all = splitReport(sealed);
  const parts = all.length;
  const ref = { name: output.namePrefix + sealed.scan.uid, namespace: output.namespace };
  const { labels, annotations } = marksOf(sealed.scan);
  for (const [index, part] of inWritingOrder(all)) {
    const metadata = {
      name: partName(ref.name, index),
      namespace: ref.namespace,
      labels,
      annotations: { ...annotations, [DIGEST_ANNOTATION]: sealed.sha256, [PARTS_ANNOTATION]: `${parts}` },
      ownerReferences: ownedByScan(sealed.scan),
    };
    await createPart(kube, { metadata, ...part }, sealed.scan.uid);
  }
  return { configMapRef: ref, ...(parts > 1 && { parts }) };
}

export function configMapStore(output: ConfigMapSpec, { scanned }: OutputContext): Store {
  return {
    write: (sealed) => writeConfigMaps(scanned, output, sealed),
    async test() {
      if (!(await scanned.get("Namespace", { name: output.namespace }))) throw noNamespace(output.namespace);
      return `the namespace ${output.namespace} exists`;
    },
  };
}

const location = v.object({
  configMapRef: v.object({ name: objectName, namespace: namespaceName }),
  parts: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_PARTS)), 1),
});

export async function readConfigMaps(kube: Kube, details: Details): Promise<SignedBytes> {
  const { configMapRef, parts } = v.parse(location, details);
  return readParts(
    kube,
    Array.from({ length: parts }, (_, index) => ({ ...configMapRef, name: partName(configMapRef.name, index) })),
  );
}
