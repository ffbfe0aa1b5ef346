import * as v from "valibot";
import type { KubeObject } from "../../../crds/fields.ts";
import { groupOf, type Kind, type Kinds, type Pod, RESOURCES } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { describeIssue } from "../../../lib/input/conform.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import { parseYaml } from "../../../lib/input/yaml.ts";
import { applyPodDefaults, podOf, TEMPLATE_PATHS, templateOf, templatesIn, type Workload } from "../templates.ts";
import { metadataShape, podSpecShape, SHAPES } from "./shapes.ts";

type Written = Record<string, unknown>;

/** An object that an API server would refuse as it is written. */
export class InvalidObject extends UserError {}

const TEXT_FIELDS = new Set(["name", "namespace", "generateName", "image"]);
const TEXT_COLLECTIONS = new Set(["labels", "annotations", "matchLabels", "command", "args"]);

/** An empty field is an absent one, an empty entry of a list is an empty mapping, and a name without quotes is text. */
export function tidied(value: unknown, wantsText = false, holdsText = false): unknown {
  if (Array.isArray(value)) return value.map((entry) => tidied(entry ?? (holdsText ? "" : {}), holdsText));
  if (!isRecord(value)) return wantsText ? String(value) : value;
  const result: Written = {};
  for (const key in value)
    if (key !== "managedFields" && key !== "__proto__" && (value[key] !== null || holdsText))
      result[key] = tidied(value[key] ?? "", holdsText || TEXT_FIELDS.has(key), TEXT_COLLECTIONS.has(key));
  return result;
}

function check(shape: v.GenericSchema | undefined, value: unknown, place: string): void {
  const result = shape && v.safeParse(shape, value, { abortEarly: true });
  if (result && !result.success) throw new InvalidObject(describeIssue(result.issues[0], place));
}

const KINDS = new Map(Object.keys(RESOURCES).map((kind) => [kind.toLowerCase(), kind as Kind]));

export function isKnownKind(kind: unknown): boolean {
  return typeof kind === "string" && KINDS.has(kind.replace(/List$/, "").toLowerCase());
}

/** Undefined for a kind that no rule lists, such as Knative's Service. */
function knownKind(apiVersion: string, kind: string, place: string): Kind | undefined {
  const known = KINDS.get(kind.trim().toLowerCase());
  const group = groupOf(apiVersion);
  // A group without a dot is one of Kubernetes' own, perhaps an old one such as `extensions`.
  if (!known || (group.includes(".") && group !== groupOf(RESOURCES[known].apiVersion))) return undefined;
  if (known !== kind)
    throw new InvalidObject(`${place}kind: ${JSON.stringify(kind)} is not known. Did you mean "${known}"?`);
  return known;
}

/** A workload without containers, or an object without a name. Neither can be created, whatever is substituted into it. */
export function isFragment(written: Written): boolean {
  const kind = `${written.kind}` as Kind;
  if (!Object.hasOwn(RESOURCES, kind) || written.apiVersion !== RESOURCES[kind].apiVersion) return false;
  const lacks = (path: string): boolean => {
    const holder = path.includes(".") ? path.slice(0, path.lastIndexOf(".")) : undefined;
    // A text in the place of a mapping may be a variable that stands for all of it.
    if (holder && !isRecord(dig(written, holder))) return lacks(holder);
    return (dig(written, path) ?? undefined) === undefined;
  };
  if (lacks("metadata.name") && lacks("metadata.generateName")) return true;
  if (kind === "Pod") return lacks("spec.containers");
  return kind in TEMPLATE_PATHS && lacks(`${TEMPLATE_PATHS[kind]}.spec.containers`);
}

export function applyDefaults(kind: Kind, object: KubeObject, place: string): void {
  if (kind === "Pod") {
    check(podSpecShape, (object as Pod).spec, `${place}spec`);
    applyPodDefaults(object as Pod);
  }
  if (kind === "Namespace")
    object.metadata.labels = { ...object.metadata.labels, "kubernetes.io/metadata.name": object.metadata.name };
  if (kind === "StorageClass") (object as Kinds["StorageClass"]).reclaimPolicy ??= "Delete";
  if (kind === "NetworkPolicy") {
    const policy = object as Kinds["NetworkPolicy"];
    const { policyTypes, egress } = policy.spec ?? {};
    if (!policyTypes?.length)
      policy.spec = {
        podSelector: {},
        ...policy.spec,
        policyTypes: egress?.length ? ["Ingress", "Egress"] : ["Ingress"],
      };
  }
  if (kind === "Secret") {
    const secret = object as Kinds["Secret"];
    for (const [key, text] of Object.entries(secret.stringData ?? {}))
      secret.data = { ...secret.data, [key]: Buffer.from(`${text}`).toString("base64") };
  }
}

const QUOTING = /^(apiextensions\.k8s\.io|(cli\.)?kyverno\.io|kustomize\.config\.k8s\.io)\//;

export interface Admitted {
  kind?: Kind;
  object: KubeObject;
  templates: Workload[];
}

/** `where` is the file and line, and `uid` is for an object without one. Undefined for an object that no rule can judge. */
export function admit(written: Written, where: string, defaultNamespace: string, uid: string): Admitted | undefined {
  const { apiVersion, kind } = written;
  if (typeof apiVersion !== "string" || typeof kind !== "string")
    throw new InvalidObject(`${where}: the object has no ${typeof kind === "string" ? "apiVersion" : "kind"}. Add it.`);
  const name = dig(written, "metadata.name") ?? dig(written, "metadata.generateName");
  const place = `${where}: ${kind}${name ? ` ${name}` : ""}: `;
  const known = knownKind(apiVersion, kind, place);
  // A definition or a policy may quote a pod, and starts none.
  if (!known && (QUOTING.test(apiVersion) || templatesIn(written).next().done)) return undefined;

  const object = tidied(written) as KubeObject;
  if (name && isRecord(object.metadata)) object.metadata.name = String(name);
  check(metadataShape, object, place);
  check(SHAPES[known ?? ""], object, place);
  const { metadata } = object;
  metadata.namespace = !known || RESOURCES[known].namespaced ? metadata.namespace || defaultNamespace : undefined;

  metadata.uid ??= uid;
  if (known) applyDefaults(known, object, place);
  const found = known ? [templateOf(known, object) ?? []].flat() : [...templatesIn(object)];
  const templates = found.map((template) => {
    check(podSpecShape, template.spec, place + template.path);
    const pod = podOf(template, kind, object);
    return found.length > 1 ? { ...pod, templatePath: template.path } : pod;
  });
  return { kind: known, object, templates };
}

/** The objects of OpenShift's Template, with the defaults of its parameters. Undefined for any other kind. */
export function expandTemplate({ kind, objects, parameters, metadata }: Written): unknown[] | undefined {
  if (kind !== "Template" || !Array.isArray(objects)) return undefined;
  const defaults = new Map(
    [parameters]
      .flat()
      .filter(isRecord)
      .map(({ name, value }) => [name, value?.toString()]),
  );
  function filled(_: string, value: unknown): unknown {
    if (typeof value !== "string") return value;
    const [, typed] = /^\$\{\{(\w+)\}\}$/.exec(value) ?? [];
    // Without a default nobody knows the value, and an absent field is the nearest to that.
    if (typed)
      return parseYaml(defaults.get(typed) ?? "", { origin: `The parameter ${typed}`, scalars: "kubernetes" })[0];
    return value.replace(/\$\{(\w+)\}/g, (whole, name) => defaults.get(name) || whole);
  }
  const namespace = dig(metadata, "namespace");
  return JSON.parse(JSON.stringify(objects), filled).map((one: unknown) =>
    isRecord(one) && isRecord(one.metadata) ? { ...one, metadata: { namespace, ...one.metadata } } : one,
  );
}
