// What a Flux Kustomization deploys: its path, changed by its own fields, and then by its variables.

import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { shortHash } from "../../digests.ts";
import { requireIn } from "../../repository.ts";
import { noteFilesAt } from "../checkout.ts";
import { type Deployment, listAt, type Manifest, type Output, textAt } from "../deployment.ts";
import { describeUnjudgedFields, type FieldList, fields } from "../fields.ts";
import { hasKustomization, resourcesUnder } from "./manifests.ts";
import { fluxCheckoutOf } from "./source.ts";
import { substituted } from "./substitution.ts";

export const KUSTOMIZATION_SPEC: FieldList = {
  ...fields("honoured", "path targetNamespace namePrefix nameSuffix components ignoreMissingComponents"),
  sourceRef: { ...fields("honoured", "kind name namespace"), apiVersion: "harmless" },
  patches: fields("honoured", "patch target"),
  images: fields("honoured", "name newName newTag digest"),
  commonMetadata: fields("honoured", "labels annotations"),
  postBuild: {
    ...fields("honoured", "substitute substituteStrategy"),
    substituteFrom: fields("honoured", "kind name optional"),
  },
  kubeConfig: fields("honoured", "secretRef configMapRef"),
  // An object that is encrypted is named as not judged.
  decryption: "honoured",
  // These say when and as whom it is applied. One that is suspended has been applied, or may be.
  ...fields(
    "harmless",
    "interval retryInterval timeout dependsOn suspend serviceAccountName force prune deletionPolicy",
  ),
  ...fields("harmless", "wait healthChecks healthCheckExprs"),
  // It adds annotations about the build.
  buildMetadata: "harmless",
  // What it names keeps the value that it has in the cluster.
  ignore: "not judged",
};

/** An entry for the same image is changed, and not added. A tag and a digest replace each other. */
function withImages(own: unknown[], added: unknown[]): unknown[] {
  const all = [...own];
  for (const { name, newName, newTag, digest } of added.filter(isRecord)) {
    const place = all.findIndex((one) => dig(one, "name") === name);
    const changes = { ...(newName ? { newName } : {}), ...(newTag || digest ? { newTag, digest } : {}) };
    all[place < 0 ? all.length : place] = { name, ...(all[place] as object), ...changes };
  }
  return all;
}

function componentsOf(spec: unknown, folder: string): string[] {
  const components = listAt(spec, "components").map((one) => `${one}`);
  const remote = components.find((one) => /^\/|:\/\/|^git[@:]|^github\.com/.test(one));
  if (remote) throw new UserError(`its component ${remote} is not a relative path, which Flux demands.`);
  const exists = (one: string) => lstatSync(join(folder, one), { throwIfNoEntry: false });
  return dig(spec, "ignoreMissingComponents") === true ? components.filter(exists) : components;
}

/** Flux writes its fields into the kustomization itself, so they replace its namespace and do not lie over it. */
function edited(kustomization: Manifest, spec: unknown, folder: string): Manifest {
  const replacing = { namespace: "targetNamespace", namePrefix: "namePrefix", nameSuffix: "nameSuffix" };
  const added = { patches: listAt(spec, "patches"), components: componentsOf(spec, folder) };
  const result = { ...kustomization };
  for (const [key, field] of Object.entries(replacing)) if (dig(spec, field)) result[key] = dig(spec, field);
  for (const [key, entries] of Object.entries(added))
    if (entries.length) result[key] = [...listAt(result, key), ...entries];
  if (dig(spec, "images")) result.images = withImages(listAt(result, "images"), listAt(spec, "images"));
  // kustomize refuses a kustomization with nothing in it.
  return listAt(result, "resources").length ? result : { buildMetadata: ["managedByLabel"], ...result };
}

export function withCommonMetadata(object: Manifest, common: unknown): Manifest {
  const metadata = { ...(object.metadata as Manifest) };
  for (const key of ["labels", "annotations"])
    if (isRecord(dig(common, key))) metadata[key] = { ...(metadata[key] as object), ...(dig(common, key) as object) };
  return { ...object, metadata };
}

/** Each namespace can have a kubeconfig of one name, for a cluster of its own. */
export function destinationOf({ spec, metadata }: Manifest): Pick<Output, "destination" | "isDestinationLocal"> {
  const name = textAt(spec, "kubeConfig.secretRef.name") ?? textAt(spec, "kubeConfig.configMapRef.name");
  return name ? { destination: posix.join(textAt(metadata, "namespace") ?? "", name), isDestinationLocal: true } : {};
}

/** No rule reads a Secret's values, so only other kinds hide something. */
function encryptedIn(text: string): string[] {
  const documents = text.includes("ENC[") ? text.split(/^---\n/m) : [];
  return documents.filter((one) => /ENC\[[A-Z\d_]+,data:/.test(one) && !/^kind: (Secret|ConfigMap)$/m.test(one));
}

export async function deployKustomization(deployment: Deployment): Promise<void> {
  const { spec, metadata } = deployment.release;
  const refusal = describeUnjudgedFields(spec, KUSTOMIZATION_SPEC, "spec");
  // As for Flux, no path leads above the source's root.
  const path = posix.join(".", posix.join("/", textAt(spec, "path") ?? ""));
  const checkout = await fluxCheckoutOf(deployment, dig(spec, "sourceRef"), textAt(metadata, "namespace"), path).catch(
    async (error) => {
      for (const component of listAt(spec, "components"))
        await noteFilesAt(deployment, posix.join(path, `${component}`));
      throw error;
    },
  );
  const folder = { ...checkout.root, path: join(checkout.root.path, path).replace(/(?<=.)[/\\]$/, "") };
  requireIn(folder.repository, folder.path);
  if (refusal) deployment.leaveUnjudged(refusal);

  const resources = hasKustomization(folder.path) ? undefined : resourcesUnder(checkout, folder.path);
  const output = await deployment.kustomize(folder, (own) => edited(own, spec, folder.path), resources);
  const [{ file, text: built } = { file: "", text: "" }] = output.texts;
  const { text, doubted } = await substituted(deployment, built);
  const encrypted = encryptedIn(text);
  if (encrypted.length) deployment.leaveUnjudged("it has an encrypted object that is no Secret.");
  // The other objects are known whole, so a change to them is judged as any other.
  if (!refusal) deployment.narrowInputs([...doubted, ...encrypted.map((one) => shortHash(one))]);
  const common = dig(spec, "commonMetadata");
  deployment.deploy({
    ...output,
    texts: [{ file, text }],
    ...destinationOf(deployment.release),
    finish: common ? (object) => withCommonMetadata(object, common) : undefined,
  });
}
